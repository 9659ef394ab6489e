mod batch;
mod build;
mod monitor;
mod process;
mod subreaper;
mod terminal;

use crate::output::{Failure, Outcome, Output, Status};
use crate::{clock, input, locale::LocaleOption, names::one_of};
use build::Program;
use rayon::prelude::*;
use serde_json::json;
use star_omok::internals::check::{
    Checker, Execution, Fault, Input, Judge, Language, Limits, Problem, ProblemSpec, Selection,
    Source, messages,
};
use star_omok::internals::report::check::CheckResult;
use star_omok::internals::text::Locale;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc;
use std::time::Duration;

#[derive(clap::Args)]
pub struct ProblemOptions {
    /// star or omok
    problem: Problem,
    /// Whose input and output to use; Magic Star has only the first
    #[arg(long, value_parser = one_of(Judge::ALL, Judge::name), default_value = "baekjoon")]
    judge: Judge,
    /// Varies the random cases
    #[arg(long, default_value = "0")]
    pub seed: u64,
}

impl ProblemOptions {
    pub fn spec(&self) -> Result<ProblemSpec, Failure> {
        Ok(ProblemSpec::new(self.problem, self.judge)?)
    }
}

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    spec: ProblemOptions,
    /// A source file to build and run: .c, .cpp, .py, .java, .js or .rs
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    /// The command that runs your solution
    #[arg(last = true)]
    command: Vec<OsString>,
    /// Run on this input alone, and show the output beside the right one
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// Run on the samples alone
    #[arg(long, conflicts_with = "input")]
    samples: bool,
    /// Seconds of CPU time for each case [default: 1 to 20, by problem and language]
    #[arg(long, value_name = "SECONDS", value_parser = clock::duration)]
    time_limit: Option<Duration>,
    #[command(flatten)]
    language: LocaleOption,
}

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn run(arguments: &Arguments, out: &mut Output) -> Outcome {
    let (spec, locale) = (arguments.spec.spec()?, arguments.language.locale());
    let selection = match &arguments.input {
        Some(path) => Selection::Own(Input::read(spec, &input::whole_text(Some(path))?)?),
        None if arguments.samples => Selection::Samples,
        None => Selection::Cases { seed: arguments.spec.seed },
    };
    let source = arguments
        .source
        .as_deref()
        .map(|path| read_source(path, locale))
        .transpose()?
        .unwrap_or_default();
    let mut limits = Limits::new(spec.problem, source.language);
    if let Some(limit) = arguments.time_limit {
        limits.millis = u32::try_from(limit.as_millis()).unwrap_or(u32::MAX).max(1);
    }
    // The programs run in groups of their own, out of Ctrl+C's reach, so we must live to stop them.
    ctrlc::set_handler(|| INTERRUPTED.store(true, Relaxed))
        .map_err(|error| Failure::Other(error.to_string()))?;
    let _subreaper = subreaper::Subreaper::new();
    let built = match &arguments.source {
        Some(path) => build::build(&source, path, spec.problem, limits, locale)?,
        None => Ok(Program::of_command(&arguments.command)),
    };
    let mut checker = Checker::new(spec, selection, source);
    match built {
        Err(run) => drop(checker.record(run)),
        Ok(program) => run_all(&mut checker, &program, limits, locale)?,
    }
    let outcome = checker
        .outcome()
        .ok_or_else(|| Failure::Other(locale.format(&messages::INTERRUPTED.message())))?;
    let result = CheckResult::new(outcome, limits);
    let text = terminal::describe(&result, outcome, locale);
    match result.failure.as_ref().map(|failure| failure.fault) {
        // This has always been an error of usage, with the JSON of one.
        Some(Fault::CompileError) => {
            let mut report = json!(result);
            let line = result.findings.first().and_then(|diagnostic| diagnostic.line);
            report["file"] = json!(null);
            report["error"] = json!({ "code": "failed", "message": text, "line": line });
            out.print(&report, "")?;
            out.remark(text.trim_end());
            Ok(Status::BadInput)
        }
        fault => {
            out.print(&result, text)?;
            Ok(if fault.is_some() { Status::No } else { Status::Done })
        }
    }
}

fn read_source(path: &Path, locale: &'static Locale) -> Result<Source, Failure> {
    let text = input::whole_text(Some(path))?;
    let by_name = path.extension().and_then(|ending| Language::of_extension(ending.to_str()?));
    let unknown = || Failure::of_file(path, locale.format(&messages::UNKNOWN_LANGUAGE.message()));
    Ok(Source::new(&text, by_name.or_else(|| Language::of_code(&text)).ok_or_else(unknown)?))
}

fn run_all(
    checker: &mut Checker,
    program: &Program,
    limits: Limits,
    locale: &'static Locale,
) -> Result<(), Failure> {
    let bar = clock::progress_bar(checker.score().1, "{spinner} {msg:26} {wide_bar} {pos}/{len}");
    while checker.outcome().is_none() && !INTERRUPTED.load(Relaxed) {
        bar.set_message(locale.format(&checker.phase().label()));
        let options = checker.options();
        let batched =
            batch::passing_executions(program, checker, limits, &|| INTERRUPTED.load(Relaxed));
        let run = |input: &str, cancelled: &dyn Fn() -> bool| {
            if let Some(run) = batched.get(input) {
                return Ok(run.clone());
            }
            let Some(command) = program.command(options.is_sanitized) else {
                return Ok(Execution::default());
            };
            process::run(command, input, limits, options, cancelled).map_err(|error| {
                let message = messages::CANNOT_START.with("program", command.words[0].display());
                Failure::Other(locale.format(&message.with("cause", error)))
            })
        };
        run_upcoming(checker, &run, |checker| bar.set_position(checker.score().0 as u64))?;
    }
    bar.finish_and_clear();
    Ok(())
}

/// Makes one run, which it gives up when told that nobody wants it.
type Executor<'a> = &'a (dyn Fn(&str, &dyn Fn() -> bool) -> Result<Execution, Failure> + Sync);

/// Runs the upcoming inputs on every core but records them in order, so the result does not depend
/// on timing. It returns as soon as the checker wants other inputs.
fn run_upcoming(
    checker: &mut Checker,
    run: Executor,
    show: impl Fn(&Checker),
) -> Result<(), Failure> {
    let (inputs, obsolete) = (checker.upcoming(), AtomicBool::new(false));
    let cancelled = || obsolete.load(Relaxed) || INTERRUPTED.load(Relaxed);
    let (sender, receiver) = mpsc::channel();
    std::thread::scope(|scope| {
        scope.spawn(|| {
            let wanted = inputs.iter().enumerate().take_while(|_| !cancelled());
            wanted.par_bridge().for_each_with(sender, |sender, (index, input)| {
                // Nobody listens once the results are obsolete.
                let _ = sender.send((index, run(&input.text(), &cancelled)));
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
            Ok(())
        };
        let result = record_in_order();
        obsolete.store(true, Relaxed);
        result
    })
}
