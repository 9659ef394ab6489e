//! A check in progress. The caller runs each input that it asks for, and tells it what happened.

use super::runner::{Phase, RunOptions, Runner};
use super::{CheckOutcome, Execution, Fault, Input, ProblemSpec, Selection, Source, pipeline};
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

pub struct Checker {
    runner: Rc<Runner>,
    pipeline: Pin<Box<dyn Future<Output = CheckOutcome>>>,
    outcome: Option<CheckOutcome>,
}

impl Checker {
    pub fn new(spec: ProblemSpec, selection: Selection, source: Source) -> Self {
        let runner = Rc::new(Runner::new());
        let pipeline = Box::pin(pipeline::check(Rc::clone(&runner), spec, selection, source));
        let mut checker = Self { runner, pipeline, outcome: None };
        checker.advance();
        checker
    }

    /// Judges the output of a program that was run elsewhere, and so cannot be probed.
    pub fn of_output(spec: ProblemSpec, input: Input, output: String) -> Self {
        let mut checker = Self::new(spec, Selection::Own(input), Source::default());
        checker.record(Execution { output, ..Execution::default() });
        while checker.outcome.is_none() {
            checker.record(Execution { stopped: Some(Fault::Unsupported), ..Execution::default() });
        }
        checker
    }

    pub fn phase(&self) -> Phase {
        self.runner.phase.get()
    }

    /// The cases passed so far, and all cases.
    pub fn score(&self) -> (usize, usize) {
        self.runner.score.get()
    }

    /// The next input to run; `None` once there is an outcome.
    pub fn next_input(&self) -> Option<Input> {
        self.runner.queue.borrow().front().cloned()
    }

    /// The inputs that may be wanted next, in order, for a caller that runs several at once.
    #[cfg(feature = "internals")]
    pub fn upcoming(&self) -> Vec<Input> {
        self.runner.queue.borrow().iter().cloned().collect()
    }

    /// How to run the upcoming inputs.
    pub fn options(&self) -> RunOptions {
        self.runner.options.get()
    }

    /// Takes the run on the next input. False if the rest of the upcoming ones are no longer wanted.
    pub fn record(&mut self, execution: Execution) -> bool {
        let batch = self.runner.batch.get();
        if self.outcome.is_none() {
            self.runner.record(execution);
            self.advance();
        }
        self.outcome.is_none() && batch == self.runner.batch.get()
    }

    pub fn outcome(&self) -> Option<&CheckOutcome> {
        self.outcome.as_ref()
    }

    fn advance(&mut self) {
        let context = &mut Context::from_waker(Waker::noop());
        if let Poll::Ready(outcome) = self.pipeline.as_mut().poll(context) {
            self.runner.phase.set(Phase::Done);
            self.outcome = Some(outcome);
        }
    }
}
