//! Where the course of a check asks for runs, and waits while its caller makes them.
//!
//! The course is `async` only so that it reads from top to bottom. Nothing wakes it: the checker
//! polls it after each run.

use super::{Input, Run, Trial, messages};
use crate::text::Message;
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::task::Poll;

crate::text::named! {
    Phase "phase" {
        Testing "testing"
        Shrinking "shrinking"
        /// Runs inputs whose results help to name the mistake.
        Diagnosing "diagnosing"
        /// Runs the program under sanitizers, to find the line.
        Inspecting "inspecting"
        Done "done"
    }
}

impl Phase {
    pub fn label(self) -> Message {
        match self {
            Self::Testing | Self::Done => &messages::TESTING,
            Self::Shrinking => &messages::SHRINKING,
            Self::Diagnosing => &messages::DIAGNOSING,
            Self::Inspecting => &messages::INSPECTING,
        }
        .message()
    }
}

/// How to make a run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Manner {
    /// The share of the time limit that it gets.
    pub patience: f64,
    /// With sanitizers or tracing, and unbuffered. No verdict rests on such a run.
    pub inspects: bool,
}

impl Manner {
    pub const PLAIN: Self = Self::patient(1.0);
    /// For inputs that a program either answers at once or hangs on.
    pub const HURRIED: Self = Self::patient(0.2);

    pub const fn patient(patience: f64) -> Self {
        Self { patience, inspects: false }
    }
}

pub struct Bench {
    pub phase: Cell<Phase>,
    /// The cases passed, and all cases.
    pub score: Cell<(usize, usize)>,
    pub manner: Cell<Manner>,
    pub queue: RefCell<VecDeque<Input>>,
    /// Counts the times that the queue was replaced.
    pub batch: Cell<usize>,
    pub finished: Cell<Option<Trial>>,
}

impl Bench {
    pub fn new() -> Self {
        Self {
            phase: Cell::new(Phase::Testing),
            score: Cell::default(),
            manner: Cell::new(Manner::PLAIN),
            queue: RefCell::default(),
            batch: Cell::default(),
            finished: Cell::default(),
        }
    }

    pub fn record(&self, run: Run) {
        self.finished.set(self.queue.borrow_mut().pop_front().map(|input| Trial { input, run }));
    }

    /// Runs the inputs in order, up to and including the first on which `stops` holds.
    pub async fn until(
        &self,
        inputs: Vec<Input>,
        manner: Manner,
        stops: &dyn Fn(&Trial) -> bool,
    ) -> Vec<Trial> {
        self.queue.replace(inputs.into());
        self.manner.set(manner);
        self.batch.set(self.batch.get() + 1);
        let mut trials = Vec::new();
        while !self.queue.borrow().is_empty() {
            let next =
                std::future::poll_fn(|_| self.finished.take().map_or(Poll::Pending, Poll::Ready));
            let trial = next.await;
            if stops(&trial) {
                self.queue.take();
            }
            trials.push(trial);
        }
        trials
    }

    pub async fn all(&self, inputs: Vec<Input>) -> Vec<Trial> {
        self.until(inputs, Manner::PLAIN, &|_| false).await
    }

    /// The first trial on which `holds` holds.
    pub async fn find(
        &self,
        inputs: Vec<Input>,
        manner: Manner,
        holds: &dyn Fn(&Trial) -> bool,
    ) -> Option<Trial> {
        self.until(inputs, manner, holds).await.pop().filter(holds)
    }

    pub async fn passes(&self, inputs: Vec<Input>) -> bool {
        self.find(inputs, Manner::PLAIN, &Trial::fails).await.is_none()
    }
}
