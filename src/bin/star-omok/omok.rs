use crate::output::{Outcome, Output, Status};
use crate::{input, names::one_of};
use star_omok::internals::omok::grid;
use star_omok::internals::report::omok::Judgement;
use star_omok::{Rule, judge_omok};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// The judge's input [default: standard input]
    file: Option<PathBuf>,
    /// What wins
    #[arg(long, value_parser = one_of(Rule::ALL, Rule::name), default_value = "standard")]
    rule: Rule,
}

pub fn run(arguments: &Arguments, out: &mut Output) -> Outcome {
    input::each_grid(arguments.file.as_deref(), &grid::LAYOUT, |found| {
        let judgement = Judgement::from(&judge_omok(&grid::from_grid(found)?, arguments.rule));
        out.print(&judgement, &judgement.output)?;
        for warning in &judgement.warnings {
            out.remark(format_args!("warning: {}", warning.message));
        }
        Ok(Status::Done)
    })
}
