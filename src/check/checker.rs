//! A check in progress. The caller runs each job that it asks for, and tells it what happened.

use super::pipeline::{self, Published};
use super::runner::{Phase, Runner};
use super::trace::Replay;
use super::{
    Build, CheckOutcome, Execution, Fault, Input, Job, ProblemSpec, Profile, Selection, Source,
};
use std::cell::{Ref, RefCell};
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Waker};

pub struct Checker {
    runner: Rc<Runner>,
    stages: Pin<Box<dyn Future<Output = ()>>>,
    published: Rc<Published>,
    replay: Rc<RefCell<Option<Replay>>>,
}

impl Checker {
    fn idle(source: &Source) -> Self {
        Self {
            runner: Rc::new(Runner::new(Build::new(&source.code, Profile::Release))),
            stages: Box::pin(async {}),
            published: Rc::default(),
            replay: Rc::default(),
        }
    }

    pub fn new(spec: ProblemSpec, selection: Selection, source: Source) -> Self {
        let mut checker = Self::idle(&source);
        let (runner, published) = (Rc::clone(&checker.runner), Rc::clone(&checker.published));
        checker.stages = Box::pin(async move {
            pipeline::check(&runner, &published, spec, selection, &source).await;
        });
        checker.advance();
        checker
    }

    /// Records the program's steps on one input, and judges nothing.
    pub fn tracing(input: Input, source: Source) -> Self {
        let mut checker = Self::idle(&source);
        let (runner, replay) = (Rc::clone(&checker.runner), Rc::clone(&checker.replay));
        runner.phase.set(Phase::Tracing);
        checker.stages = Box::pin(async move {
            if let Some(tree) = &source.tree {
                replay.replace(Replay::record(&runner, tree, input).await);
            }
        });
        checker.advance();
        checker
    }

    /// Judges the output of a program that was run elsewhere, and so cannot be probed.
    pub fn of_output(spec: ProblemSpec, input: Input, output: String) -> Self {
        let mut checker = Self::new(spec, Selection::Own(input), Source::default());
        checker.record(Execution { output, ..Execution::default() });
        while !checker.is_done() {
            checker.record(Execution { stopped: Some(Fault::Unsupported), ..Execution::default() });
        }
        checker
    }

    pub fn phase(&self) -> Phase {
        self.runner.phase.get()
    }

    pub fn is_done(&self) -> bool {
        self.phase() == Phase::Done
    }

    /// The cases passed so far, and all cases.
    pub fn score(&self) -> (usize, usize) {
        self.runner.score.get()
    }

    /// `None` once it is done.
    pub fn next_job(&self) -> Option<Job> {
        self.runner.queue.borrow().front().cloned()
    }

    /// The jobs that may be wanted next, in order, for a caller that runs several at once.
    #[cfg(feature = "internals")]
    pub fn upcoming(&self) -> Vec<Job> {
        self.runner.queue.borrow().iter().cloned().collect()
    }

    /// Takes the run of the next job. False if the rest of the upcoming ones are no longer wanted.
    pub fn record(&mut self, execution: Execution) -> bool {
        let batch = self.runner.batch.get();
        if !self.is_done() {
            self.runner.record(execution);
            self.advance();
        }
        !self.is_done() && batch == self.runner.batch.get()
    }

    /// The search for a repair tries no further edit, but finishes testing one that looks right.
    pub fn end_repair_search(&self) {
        self.runner.is_repair_time_up.set(true);
    }

    /// There is one as soon as the verdict is known, and it grows until the check is done.
    pub fn outcome(&self) -> Option<Ref<'_, CheckOutcome>> {
        Ref::filter_map(self.published.outcome.borrow(), Option::as_ref).ok()
    }

    /// Changes whenever the outcome does.
    pub fn revision(&self) -> usize {
        self.published.revision.get()
    }

    /// `None` if the program could not be traced.
    pub fn take_replay(&self) -> Option<Replay> {
        self.replay.take()
    }

    fn advance(&mut self) {
        if self.stages.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_ready() {
            self.runner.phase.set(Phase::Done);
        }
    }
}
