//! Where the pipeline asks for runs, and waits while its caller makes them.
//!
//! The pipeline is `async` only so that it reads from top to bottom. Nothing wakes it: the checker
//! polls it after each run.

use super::{Build, Execution, Input, Job, TestResult, messages};
use crate::text::Message;
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::sync::Arc;
use std::task::Poll;

crate::text::named! {
    Phase "phase" {
        Testing "testing"
        Shrinking "shrinking"
        /// Runs inputs whose results help to name the mistake.
        Diagnosing "diagnosing"
        /// Runs the program under sanitizers, to find the line.
        Inspecting "inspecting"
        Repairing "repairing"
        /// Runs the groups of cases that the first failure cut short.
        Surveying "surveying"
        Tracing "tracing"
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
            Self::Repairing => &messages::REPAIRING,
            Self::Surveying => &messages::SURVEYING,
            Self::Tracing => &messages::TRACING,
        }
        .message()
    }
}

/// The share of the time limit for inputs that a program either answers at once or hangs on.
pub const QUICK: f64 = 0.2;

pub struct Runner {
    /// The program as it was given.
    pub submission: Arc<Build>,
    pub phase: Cell<Phase>,
    /// The cases passed, and all cases.
    pub score: Cell<(usize, usize)>,
    pub queue: RefCell<VecDeque<Job>>,
    /// Counts the times that the queue was replaced.
    pub batch: Cell<usize>,
    /// Set by the caller, who has the clock.
    pub is_repair_time_up: Cell<bool>,
    finished: Cell<Option<TestResult>>,
}

impl Runner {
    pub fn new(submission: Arc<Build>) -> Self {
        Self {
            submission,
            phase: Cell::new(Phase::Testing),
            score: Cell::default(),
            queue: RefCell::default(),
            batch: Cell::default(),
            is_repair_time_up: Cell::default(),
            finished: Cell::default(),
        }
    }

    pub fn record(&self, execution: Execution) {
        let job = self.queue.borrow_mut().pop_front();
        self.finished.set(job.map(|Job { input, .. }| TestResult { input, execution }));
    }

    /// Runs the jobs in order, up to and including the first on which `stops` holds.
    pub async fn run(
        &self,
        jobs: Vec<Job>,
        stops: &dyn Fn(&TestResult) -> bool,
    ) -> Vec<TestResult> {
        self.queue.replace(jobs.into());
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

    /// The first result on which `holds` holds.
    pub async fn find(
        &self,
        jobs: Vec<Job>,
        holds: &dyn Fn(&TestResult) -> bool,
    ) -> Option<TestResult> {
        self.run(jobs, holds).await.pop().filter(holds)
    }

    /// Runs of the submission, each with this share of the time limit.
    pub fn jobs(&self, inputs: Vec<Input>, time_factor: f64) -> Vec<Job> {
        let job = |input| Job { time_factor, ..Job::new(&self.submission, input) };
        inputs.into_iter().map(job).collect()
    }

    pub async fn all(&self, inputs: Vec<Input>) -> Vec<TestResult> {
        self.run(self.jobs(inputs, 1.0), &|_| false).await
    }

    pub async fn passes(&self, inputs: Vec<Input>) -> bool {
        self.find(self.jobs(inputs, 1.0), &TestResult::fails).await.is_none()
    }
}
