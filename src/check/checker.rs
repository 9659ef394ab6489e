//! A check in progress. The caller runs each input that it asks for, and tells it what happened.

use super::bench::{Bench, Manner, Phase};
use super::{Fault, Input, Outcome, Run, Scope, Source, Task, course};
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

pub struct Checker {
    bench: Rc<Bench>,
    course: Pin<Box<dyn Future<Output = Outcome>>>,
    outcome: Option<Outcome>,
}

impl Checker {
    pub fn new(task: Task, scope: Scope, source: Source) -> Self {
        let bench = Rc::new(Bench::new());
        let course = Box::pin(course::check(Rc::clone(&bench), task, scope, source));
        let mut checker = Self { bench, course, outcome: None };
        checker.advance();
        checker
    }

    /// Judges the output of a program that was run elsewhere, and so cannot be probed.
    pub fn of_output(task: Task, input: Input, output: String) -> Self {
        let mut checker = Self::new(task, Scope::Own(input), Source::default());
        checker.record(Run { output, ..Run::default() });
        while checker.outcome.is_none() {
            checker.record(Run { stopped: Some(Fault::Unsupported), ..Run::default() });
        }
        checker
    }

    pub fn phase(&self) -> Phase {
        self.bench.phase.get()
    }

    /// The cases passed so far, and all cases.
    pub fn score(&self) -> (usize, usize) {
        self.bench.score.get()
    }

    /// The next input to run; `None` once there is an outcome.
    pub fn next_input(&self) -> Option<Input> {
        self.bench.queue.borrow().front().cloned()
    }

    /// The inputs that may be wanted next, in order, for a caller that runs several at once.
    pub fn upcoming(&self) -> Vec<Input> {
        self.bench.queue.borrow().iter().cloned().collect()
    }

    /// How to run the upcoming inputs.
    pub fn manner(&self) -> Manner {
        self.bench.manner.get()
    }

    /// Takes the run on the next input. False if the rest of the upcoming ones are no longer wanted.
    pub fn record(&mut self, run: Run) -> bool {
        let batch = self.bench.batch.get();
        if self.outcome.is_none() {
            self.bench.record(run);
            self.advance();
        }
        self.outcome.is_none() && batch == self.bench.batch.get()
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    fn advance(&mut self) {
        let context = &mut Context::from_waker(Waker::noop());
        if let Poll::Ready(outcome) = self.course.as_mut().poll(context) {
            self.bench.phase.set(Phase::Done);
            self.outcome = Some(outcome);
        }
    }
}
