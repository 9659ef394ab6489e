mod picture;
mod process;
mod program;
mod strays;

use crate::clock;
use crate::output::{Failure, Outcome, Output, Status};
use program::Program;
use rayon::prelude::*;
use star_omok::internals::check::{Checker, Phase, Problem};
use star_omok::internals::report::check::CheckResult;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc;
use std::time::Duration;

#[derive(clap::Args)]
pub struct Arguments {
    /// star or omok
    problem: Problem,
    /// A source file to build and run: .c, .cpp, .py, .java, .js or .rs
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    /// The command that runs your solution
    #[arg(last = true)]
    command: Vec<OsString>,
    /// Seconds for each case [default: omok 1 and star 2 for C, C++ and Rust files, else 2 and 5]
    #[arg(long, value_name = "SECONDS", value_parser = clock::duration)]
    time_limit: Option<Duration>,
    /// Varies the random cases
    #[arg(long, default_value = "0")]
    seed: u64,
}

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn run(arguments: &Arguments, out: &mut Output) -> Outcome {
    // The programs run in groups of their own, out of Ctrl+C's reach, so we must live to stop them.
    ctrlc::set_handler(|| INTERRUPTED.store(true, Relaxed))
        .map_err(|error| Failure::Other(error.to_string()))?;
    let _strays = strays::Catcher::new();
    let program = match &arguments.source {
        Some(source) => Program::build(source)?,
        None => Program::of_command(&arguments.command),
    };
    let limit = arguments
        .time_limit
        .unwrap_or(Duration::from_millis(arguments.problem.time_limit(program.is_native)));
    let mut checker = Checker::new(arguments.problem, arguments.seed);
    let bar = clock::progress_bar(checker.score().1, "{spinner} {msg:10} {wide_bar} {pos}/{len}");
    while checker.phase() != Phase::Done {
        run_upcoming(&mut checker, &program, limit, |checker| {
            bar.set_message(checker.phase().name());
            bar.set_position(checker.score().0 as u64);
        })?;
    }
    bar.finish_and_clear();
    let result = CheckResult::from(&checker);
    out.print(
        &result,
        picture::describe(&result, checker.counterexample().map(|found| found.trial.input), limit),
    )?;
    Ok(if result.failure.is_some() { Status::No } else { Status::Done })
}

/// Runs the upcoming inputs in parallel but records them in order, so the result does not depend
/// on timing. It returns as soon as the checker wants other inputs.
fn run_upcoming(
    checker: &mut Checker,
    program: &Program,
    limit: Duration,
    show: impl Fn(&Checker),
) -> Result<(), Failure> {
    let inputs: Vec<String> = checker.upcoming().map(|input| input.text()).collect();
    let (limit, obsolete) = (limit.mul_f64(checker.patience()), AtomicBool::new(false));
    let cancelled = || obsolete.load(Relaxed) || INTERRUPTED.load(Relaxed);
    let (sender, receiver) = mpsc::channel();
    std::thread::scope(|scope| {
        scope.spawn(|| {
            let wanted = inputs.iter().enumerate().take_while(|_| !cancelled());
            wanted.par_bridge().for_each_with(sender, |sender, (index, input)| {
                // Nobody listens once the results are obsolete.
                let _ = sender.send((index, process::run(program, input, limit, &cancelled)));
            });
        });
        let mut record_in_order = || {
            let (mut early, mut next) = (BTreeMap::new(), 0);
            for (index, run) in receiver.iter().take_while(|_| !cancelled()) {
                early.insert(index, run);
                while let Some(run) = early.remove(&next) {
                    next += 1;
                    let goes_on = checker.record(run?);
                    show(checker);
                    if !goes_on {
                        return Ok(());
                    }
                }
            }
            Err(Failure::Other("interrupted".into()))
        };
        let result = record_in_order();
        obsolete.store(true, Relaxed);
        result
    })
}
