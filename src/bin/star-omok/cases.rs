use crate::output::{Failure, Outcome, Output, Status};
use serde_json::json;
use star_omok::internals::check::{Problem, cases};
use std::{fs, path::PathBuf};

#[derive(clap::Args)]
pub struct Arguments {
    /// star or omok
    problem: Problem,
    /// The folder to write to; it is made if need be
    dir: PathBuf,
    /// Varies the random cases
    #[arg(long, default_value = "0")]
    seed: u64,
}

pub fn run(Arguments { problem, dir, seed }: &Arguments, out: &mut Output) -> Outcome {
    fs::create_dir_all(dir).map_err(|error| Failure::of_file(dir, error))?;
    let cases = cases(*problem, *seed);
    for case in &cases {
        for (extension, text) in [("in", case.input.text()), ("ans", case.input.expected())] {
            let path = dir.join(&case.name).with_extension(extension);
            fs::write(&path, text).map_err(|error| Failure::of_file(&path, error))?;
        }
    }
    let names: Vec<_> = cases.iter().map(|case| &case.name).collect();
    out.print(
        &json!({ "cases": names }),
        format_args!("Wrote {} cases to {}\n", cases.len(), dir.display()),
    )?;
    Ok(Status::Done)
}
