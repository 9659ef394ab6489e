use crate::output::{Outcome, Output, Status};
use crate::{clock, input, workload::Clues};
use star_omok::internals::report::solution::StarSolution;
use star_omok::internals::star::{conflict::Spelling, grid, outline};
use star_omok::{Conflict, Solution, Star, solve_star};
use std::path::PathBuf;
use std::time::{Duration, Instant};

#[derive(clap::Args)]
pub struct Arguments {
    /// The judge's input, or stars as `generate` prints them [default: standard input]
    #[arg(conflicts_with_all = ["points", "cells"])]
    file: Option<PathBuf>,
    #[command(flatten)]
    clues: Clues,
    /// Seconds before it gives up
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = clock::duration)]
    time_limit: Duration,
}

pub fn run(arguments: &Arguments, out: &mut Output) -> Outcome {
    let mut answer = |clues: Star, spelling: Spelling| {
        let solution = solve_star(&clues, &mut clock::budget(Instant::now(), arguments.time_limit));
        let report = StarSolution::new(&clues, &solution, spelling);
        let (status, text, remark) = match (&solution, &report.reason) {
            (Solution::Solved(star), _) => {
                let text = report.output.clone().unwrap_or_else(|| outline::write(star) + "\n");
                (Status::Done, text, None)
            }
            (Solution::Unsolvable(conflict), Some(reason)) => {
                let remark = format!(
                    "No answer. {}\n{}",
                    reason.message,
                    picture(&clues, conflict, spelling)
                );
                (Status::No, String::new(), Some(remark))
            }
            _ => (Status::OutOfTime, String::new(), Some("Unknown: the time ran out.".into())),
        };
        out.print(&report, text)?;
        remark.into_iter().for_each(|remark| out.remark(remark.trim_end()));
        Ok(status)
    };
    match arguments.clues.star()? {
        Some(clues) => answer(clues, arguments.clues.spelling()),
        None => input::each_star(arguments.file.as_deref(), arguments.clues.step, answer),
    }
}

/// The star as it was given, with a dash for each cell that is not at fault.
fn picture(clues: &Star, conflict: &Conflict, spelling: Spelling) -> String {
    let at_fault = |cell: usize| conflict.cells.contains(&cell).then(|| clues.get(cell));
    match spelling {
        _ if conflict.cells.is_empty() => String::new(),
        Spelling::Letters => {
            grid::write(|cell| at_fault(cell).map_or('-', |value| value.map_or('x', grid::letter)))
        }
        Spelling::Numbers => {
            let words = outline::cells(clues);
            let words = words
                .split(' ')
                .enumerate()
                .map(|(cell, word)| at_fault(cell).map_or("-", |_| word));
            words.collect::<Vec<_>>().join(" ")
        }
    }
}
