//! A JVM takes a hundred times longer to start than most inputs take to judge, so many are first
//! tried in one. A verdict takes only a right answer from there: any other is run again for real.

use super::invocation::Invocation;
use super::process;
use rayon::prelude::*;
use star_omok::internals::check::{Execution, Job, Limits, MAX_OUTPUT, Profile, TestResult};
use std::collections::HashMap;

/// Together they get the time of one case, so each that ends was within it.
const BATCH: usize = 96;
/// The last stars take most of the time, so they are better spread over the cores, and timed.
const HARDEST: usize = 8;

/// The runs that need not be made again, by their place among the jobs.
pub fn run(
    command: &Invocation,
    jobs: &[Job],
    limits: Limits,
    cancelled: &(dyn Fn() -> bool + Sync),
) -> HashMap<usize, Execution> {
    let is_screening = jobs[0].build.profile == Profile::Instrumented;
    let (left_out, least) = if is_screening { (0, 2) } else { (HARDEST, BATCH / 4) };
    let jobs: Vec<_> = jobs[..jobs.len().saturating_sub(left_out)].iter().enumerate().collect();
    let run_batch = |batch: &[(usize, &Job)]| {
        let text: String = batch.iter().map(|(_, job)| job.stdin() + "\0").collect();
        let whole = Job { max_output: MAX_OUTPUT, ..batch[0].1.clone() };
        let printed =
            process::run(command, &whole, &text, limits, cancelled).unwrap_or_default().output;
        let outputs = printed.split_inclusive('\0').map_while(|output| output.strip_suffix('\0'));
        let results = batch.iter().zip(outputs).map(|(&(index, job), output)| {
            let execution = Execution { output: output.to_owned(), ..Execution::default() };
            (index, TestResult { input: job.input.clone(), execution })
        });
        let kept = results.filter(|(_, result)| is_screening || !result.fails());
        kept.map(|(index, result)| (index, result.execution)).collect::<Vec<_>>()
    };
    if jobs.len() < least {
        HashMap::new()
    } else {
        jobs.par_chunks(BATCH).flat_map(run_batch).collect()
    }
}
