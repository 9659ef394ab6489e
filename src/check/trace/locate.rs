//! The line at fault, where no tool names one.

use super::events::Trace;
use super::recorder::Recorder;
use crate::check::instrument::{StepKind, StepSite};
use crate::check::runner::Runner;
use crate::check::syntax::SyntaxTree;
use crate::check::{Diagnostic, Input, messages};

/// Far more steps than a small input needs.
const FUEL: u64 = 300_000;
const LAST_STEPS: u64 = 2000;

async fn ending(recorder: &Recorder<'_>, input: &Input) -> Option<Trace> {
    let counted = recorder.record(input, FUEL, 0..0).await?;
    recorder.record_before(input, FUEL, counted.length, LAST_STEPS).await
}

fn sites_in<'a>(
    recorder: &'a Recorder,
    trace: &'a Trace,
) -> impl Iterator<Item = &'a StepSite> + Clone {
    trace.steps.iter().rev().map(|step| &recorder.sites.steps[step.site])
}

/// The line that a program was on when it crashed, or the call that overflowed its stack.
pub async fn last_line(
    runner: &Runner,
    tree: &SyntaxTree,
    input: &Input,
    overflows: bool,
) -> Option<usize> {
    let recorder = Recorder::new(runner, tree);
    let trace = ending(&recorder, input).await?;
    let mut sites = sites_in(&recorder, &trace);
    let call = sites.clone().find(|site| overflows && site.kind == StepKind::RecursiveCall);
    call.or(sites.next().filter(|_| overflows || !trace.is_out_of_fuel)).map(|site| site.line)
}

/// The outermost loop that is still turning after all the fuel, or else the recursive call.
pub async fn endless_line(runner: &Runner, tree: &SyntaxTree, input: &Input) -> Option<Diagnostic> {
    let recorder = Recorder::new(runner, tree);
    let trace = ending(&recorder, input).await.filter(|trace| trace.is_out_of_fuel)?;
    let sites = sites_in(&recorder, &trace);
    let depth = |site: &StepSite| match site.kind {
        StepKind::LoopHead { depth } => Some((depth, site.line)),
        _ => None,
    };
    let (line, cause) = match sites.clone().find(|site| site.kind == StepKind::RecursiveCall) {
        Some(call) => (call.line, &messages::STILL_RECURSING),
        None => (sites.filter_map(depth).min()?.1, &messages::STILL_LOOPING),
    };
    Some(Diagnostic::at(Some(line), cause.with("steps", FUEL)))
}
