mod batch;
mod driver;
mod folder;
mod invocation;
mod monitor;
mod process;
mod subreaper;
mod terminal;
mod toolchain;

use crate::output::{Failure, Outcome, Output, Status};
use crate::{clock, input, interrupt, locale::LocaleOption, names::one_of, unzip};
use driver::Driver;
use serde_json::json;
use star_omok::internals::check::syntax::SyntaxTree;
use star_omok::internals::check::{
    CheckOutcome, Checker, Fault, Input, Judge, Language, Limits, Problem,
};
use star_omok::internals::check::{ProblemSpec, Selection, Source, messages};
use star_omok::internals::record::encoding;
use star_omok::internals::report::check::CheckResult;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;
use toolchain::Toolchain;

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
    /// A source file to build and run (.c, .cpp, .py, .java, .js or .rs), or a folder or a zip of them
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
    /// Seconds to look for a repair of a wrong program [default: 60, and in a folder 10]
    #[arg(long, value_name = "SECONDS", value_parser = clock::duration)]
    repair_time: Option<Duration>,
    /// Do not look for a repair
    #[arg(long, conflicts_with = "repair_time")]
    no_repair: bool,
    /// For a zip: the encoding of its file names, such as EUC-KR from Korean Windows
    #[arg(long, default_value = "UTF-8")]
    encoding: String,
    /// For a folder: save the table as CSV too
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    #[command(flatten)]
    language: LocaleOption,
}

pub fn run(arguments: &Arguments, out: &mut Output) -> Outcome {
    let (spec, locale) = (arguments.spec.spec()?, arguments.language.locale());
    let selection = match &arguments.input {
        Some(path) => Selection::Own(Input::read(spec, &input::whole_text(Some(path))?)?),
        None if arguments.samples => Selection::Samples,
        None => Selection::Cases { seed: arguments.spec.seed },
    };
    // The programs run in groups of their own, out of Ctrl+C's reach, so we must live to stop them.
    interrupt::catch()?;
    let _subreaper = subreaper::Subreaper::new();
    if let Some(path) = arguments.source.as_deref().filter(|it| it.is_dir() || unzip::is_zip(it)) {
        let encoding = encoding::by_name(&arguments.encoding)?;
        let unpacked = (!path.is_dir()).then(|| unzip::unpack(path, encoding)).transpose()?;
        let folder = unpacked.as_ref().map_or(path, |folder| folder.path());
        let judge = |file: &Path| Ok(judge(arguments, Some(file), &selection, 10)?.0);
        return folder::run(folder, path, &judge, arguments.csv.as_deref(), locale, out);
    }
    let (result, outcome) = judge(arguments, arguments.source.as_deref(), &selection, 60)?;
    let text = terminal::describe(&result, &outcome, locale);
    match result.failure.as_ref().map(|failure| failure.fault) {
        // It is an error of usage, with the JSON of one.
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

/// Judges a file, or else the command.
fn judge(
    arguments: &Arguments,
    path: Option<&Path>,
    selection: &Selection,
    repair_seconds: u64,
) -> Result<(CheckResult, CheckOutcome), Failure> {
    let (spec, locale) = (arguments.spec.spec()?, arguments.language.locale());
    let read_source = |path: &Path| {
        let text = input::whole_text(Some(path))?;
        let by_name = path.extension().and_then(|ending| Language::of_extension(ending.to_str()?));
        let unknown =
            || Failure::of_file(path, locale.format(&messages::UNKNOWN_LANGUAGE.message()));
        let language = by_name.or_else(|| Language::of_code(&text)).ok_or_else(unknown)?;
        Ok::<_, Failure>(Source::new(&text, language, |code| SyntaxTree::parse(language, code)))
    };
    let source = path.map(read_source).transpose()?.unwrap_or_default();
    let mut limits = Limits::new(spec.problem, source.language);
    if let Some(limit) = arguments.time_limit {
        limits.millis = u32::try_from(limit.as_millis()).unwrap_or(u32::MAX).max(1);
    }
    let toolchain = match path {
        Some(path) => Toolchain::find(&source, path, spec.problem, limits, locale)?,
        None => Toolchain::of_command(&arguments.command),
    };
    let usual = Duration::from_secs(if arguments.no_repair { 0 } else { repair_seconds });
    let driver =
        Driver { toolchain, limits, repair_time: arguments.repair_time.unwrap_or(usual), locale };
    let mut checker = Checker::new(spec, selection.clone(), source);
    let bar =
        clock::progress_bar(checker.score().1, "{prefix}{spinner} {msg:26} {wide_bar} {pos}/{len}");
    let show = |checker: &Checker| {
        bar.set_message(locale.format(&checker.phase().label()));
        bar.set_position(checker.score().0 as u64);
        // The verdict stands above the bar while its cause is sought.
        if let Some(outcome) = checker.outcome().filter(|_| bar.prefix().is_empty()) {
            bar.set_prefix(locale.format(&CheckResult::new(&outcome, limits).verdict.0) + "\n");
        }
    };
    let ended = driver.run(&mut checker, &show);
    bar.finish_and_clear();
    ended?;
    let outcome = checker.outcome().expect("a check that is done has its outcome").clone();
    Ok((CheckResult::new(&outcome, limits), outcome))
}
