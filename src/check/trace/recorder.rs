//! Runs a traced program.

use super::events::{COUNTED_EVERY, Trace};
use crate::check::instrument::{self, Instrumented, Settings, Sites};
use crate::check::runner::Runner;
use crate::check::syntax::SyntaxTree;
use crate::check::{Input, Job};
use std::ops::Range;

/// Enough for the longest window.
const MAX_TRACE_BYTES: usize = 16 << 20;

pub struct Recorder<'a> {
    runner: &'a Runner,
    program: Instrumented,
    pub sites: Sites,
}

impl<'a> Recorder<'a> {
    pub fn new(runner: &'a Runner, tree: &SyntaxTree) -> Self {
        let (edits, sites) = instrument::trace(tree);
        Self { runner, program: Instrumented::new(tree, edits), sites }
    }

    /// `None` if it could not be built or run.
    pub async fn record(&self, input: &Input, fuel: u64, window: Range<u64>) -> Option<Trace> {
        let job = self.program.job(&Settings { mutant: 0, fuel, window }, input.clone());
        let job = Job { max_output: MAX_TRACE_BYTES, ..job };
        let execution = self.runner.run(vec![job], &|_| false).await.pop()?.execution;
        let trace = Trace::read(&execution.output, &self.sites);
        (trace.length > 0).then_some(trace)
    }

    /// At least `count` steps before the one that `near` counts, and a few after it. Nothing is kept
    /// in the program, which may crash or hang: the run is made again with another window.
    pub async fn record_before(
        &self,
        input: &Input,
        fuel: u64,
        near: u64,
        count: u64,
    ) -> Option<Trace> {
        self.record(input, fuel, near.saturating_sub(count)..near + 2 * COUNTED_EVERY).await
    }
}
