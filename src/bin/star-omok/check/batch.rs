//! A JVM takes a hundred times longer to start than most inputs take to judge, so many are
//! first tried in one. Only a right answer is taken from there: any other is run again for real.

use super::build::Program;
use super::process;
use rayon::prelude::*;
use star_omok::internals::check::{
    Checker, Execution, Input, Limits, Phase, RunOptions, TestResult,
};
use std::collections::HashMap;

/// Together they get the time of one case, so each that ends was within it.
const BATCH: usize = 96;
/// The last stars take most of the time, so they are better spread over the cores, and timed.
const HARDEST: usize = 8;

/// The right runs on the upcoming inputs, by their input's text.
pub fn passing_executions(
    program: &Program,
    checker: &Checker,
    limits: Limits,
    cancelled: &(dyn Fn() -> bool + Sync),
) -> HashMap<String, Execution> {
    let mut inputs = checker.upcoming();
    inputs.truncate(inputs.len().saturating_sub(HARDEST));
    // Shrinking soon meets an input that fails, and leaves the rest.
    let is_worth_it = inputs.len() > BATCH / 4 && checker.phase() != Phase::Shrinking;
    let Some(batch_runner) = program.batch_runner.as_ref().filter(|_| is_worth_it) else {
        return HashMap::new();
    };
    let run_batch = |batch: &[Input]| {
        let text: String = batch.iter().map(|input| input.text() + "\0").collect();
        let run = process::run(batch_runner, &text, limits, RunOptions::NORMAL, cancelled)
            .unwrap_or_default();
        let outputs =
            run.output.split_inclusive('\0').map_while(|output| output.strip_suffix('\0'));
        let result = |(input, output): (&Input, &str)| TestResult {
            input: input.clone(),
            execution: Execution { output: output.to_owned(), ..Execution::default() },
        };
        let right = batch.iter().zip(outputs).map(result).filter(|result| !result.fails());
        right.map(|result| (result.input.text(), result.execution)).collect::<Vec<_>>()
    };
    inputs.par_chunks(BATCH).flat_map(run_batch).collect()
}
