//! A JVM takes a hundred times longer to start than most inputs take to judge, so many are
//! first tried in one. Only a right answer is taken from there: any other is run again for real.

use super::build::Program;
use super::process;
use rayon::prelude::*;
use star_omok::internals::check::{Checker, Input, Limits, Manner, Phase, Run, Trial};
use std::collections::HashMap;

/// Together they get the time of one case, so each that ends was within it.
const BATCH: usize = 96;
/// The last stars take most of the time, so they are better spread over the cores, and timed.
const HARDEST: usize = 8;

/// The right runs on the upcoming inputs, by their input's text.
pub fn right_runs(
    program: &Program,
    checker: &Checker,
    limits: Limits,
    cancelled: &(dyn Fn() -> bool + Sync),
) -> HashMap<String, Run> {
    let mut inputs = checker.upcoming();
    inputs.truncate(inputs.len().saturating_sub(HARDEST));
    // Shrinking soon meets an input that fails, and leaves the rest.
    let is_worth_it = inputs.len() > BATCH / 4 && checker.phase() != Phase::Shrinking;
    let Some(rehearsal) = program.rehearsal.as_ref().filter(|_| is_worth_it) else {
        return HashMap::new();
    };
    let rehearse = |batch: &[Input]| {
        let text: String = batch.iter().map(|input| input.text() + "\0").collect();
        let run =
            process::run(rehearsal, &text, limits, Manner::PLAIN, cancelled).unwrap_or_default();
        let outputs =
            run.output.split_inclusive('\0').map_while(|output| output.strip_suffix('\0'));
        let trial = |(input, output): (&Input, &str)| Trial {
            input: input.clone(),
            run: Run { output: output.to_owned(), ..Run::default() },
        };
        let right = batch.iter().zip(outputs).map(trial).filter(|trial| !trial.fails());
        right.map(|trial| (trial.input.text(), trial.run)).collect::<Vec<_>>()
    };
    inputs.par_chunks(BATCH).flat_map(rehearse).collect()
}
