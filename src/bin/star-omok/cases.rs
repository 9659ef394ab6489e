use crate::output::{Failure, Outcome, Output, Status};
use crate::{check::ProblemOptions, locale::LocaleOption};
use serde_json::json;
use star_omok::internals::check::{cases, messages};
use std::{fs, path::PathBuf};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    spec: ProblemOptions,
    /// The folder to write to; it is made if need be
    dir: PathBuf,
    #[command(flatten)]
    language: LocaleOption,
}

pub fn run(Arguments { spec, dir, language }: &Arguments, out: &mut Output) -> Outcome {
    let cases = cases(spec.spec()?, spec.seed);
    fs::create_dir_all(dir).map_err(|error| Failure::of_file(dir, error))?;
    for case in &cases {
        for (extension, text) in [("in", case.input.text()), ("ans", case.input.expected())] {
            let path = dir.join(&case.name).with_extension(extension);
            fs::write(&path, text).map_err(|error| Failure::of_file(&path, error))?;
        }
    }
    let names: Vec<_> = cases.iter().map(|case| &case.name).collect();
    let wrote = messages::WROTE_CASES.with("count", cases.len()).with("folder", dir.display());
    out.print(&json!({ "cases": names }), language.locale().format(&wrote) + "\n")?;
    Ok(Status::Done)
}
