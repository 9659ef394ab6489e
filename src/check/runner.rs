//! Where the pipeline asks for runs, and waits while its caller makes them.
//!
//! The pipeline is `async` only so that it reads from top to bottom. Nothing wakes it: the checker
//! polls it after each run.

use super::{Execution, Input, TestResult, messages};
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
pub struct RunOptions {
    /// The share of the time limit that it gets.
    pub time_factor: f64,
    /// With sanitizers or tracing, and unbuffered. No verdict rests on such a run.
    pub is_sanitized: bool,
}

impl RunOptions {
    pub const NORMAL: Self = Self::with_time_factor(1.0);
    /// For inputs that a program either answers at once or hangs on.
    pub const QUICK: Self = Self::with_time_factor(0.2);

    pub const fn with_time_factor(time_factor: f64) -> Self {
        Self { time_factor, is_sanitized: false }
    }
}

pub struct Runner {
    pub phase: Cell<Phase>,
    /// The cases passed, and all cases.
    pub score: Cell<(usize, usize)>,
    pub options: Cell<RunOptions>,
    pub queue: RefCell<VecDeque<Input>>,
    /// Counts the times that the queue was replaced.
    pub batch: Cell<usize>,
    pub finished: Cell<Option<TestResult>>,
}

impl Runner {
    pub fn new() -> Self {
        Self {
            phase: Cell::new(Phase::Testing),
            score: Cell::default(),
            options: Cell::new(RunOptions::NORMAL),
            queue: RefCell::default(),
            batch: Cell::default(),
            finished: Cell::default(),
        }
    }

    pub fn record(&self, execution: Execution) {
        self.finished
            .set(self.queue.borrow_mut().pop_front().map(|input| TestResult { input, execution }));
    }

    /// Runs the inputs in order, up to and including the first on which `stops` holds.
    pub async fn until(
        &self,
        inputs: Vec<Input>,
        options: RunOptions,
        stops: &dyn Fn(&TestResult) -> bool,
    ) -> Vec<TestResult> {
        self.queue.replace(inputs.into());
        self.options.set(options);
        self.batch.set(self.batch.get() + 1);
        let mut results = Vec::new();
        while !self.queue.borrow().is_empty() {
            let next =
                std::future::poll_fn(|_| self.finished.take().map_or(Poll::Pending, Poll::Ready));
            let result = next.await;
            if stops(&result) {
                self.queue.take();
            }
            results.push(result);
        }
        results
    }

    pub async fn all(&self, inputs: Vec<Input>) -> Vec<TestResult> {
        self.until(inputs, RunOptions::NORMAL, &|_| false).await
    }

    /// The first result on which `holds` holds.
    pub async fn find(
        &self,
        inputs: Vec<Input>,
        options: RunOptions,
        holds: &dyn Fn(&TestResult) -> bool,
    ) -> Option<TestResult> {
        self.until(inputs, options, holds).await.pop().filter(holds)
    }

    pub async fn passes(&self, inputs: Vec<Input>) -> bool {
        self.find(inputs, RunOptions::NORMAL, &TestResult::fails).await.is_none()
    }
}
