use crate::output::{Outcome, Output, Status};
use crate::{clock, input, workload::Clues};
use star_omok::internals::report::star::StarSolution;
use star_omok::internals::star::grid;
use star_omok::{Solution, Star, solve_star};
use std::path::PathBuf;
use std::time::{Duration, Instant};

#[derive(clap::Args)]
pub struct Arguments {
    /// The judge's input [default: standard input]
    #[arg(conflicts_with_all = ["points", "cells"])]
    file: Option<PathBuf>,
    #[command(flatten)]
    clues: Clues,
    /// Seconds before it gives up
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = clock::duration)]
    time_limit: Duration,
}

pub fn run(arguments: &Arguments, out: &mut Output) -> Outcome {
    let mut answer = |clues: Star| {
        let solution = solve_star(&clues, &mut clock::budget(Instant::now(), arguments.time_limit));
        let (status, text, remark) = match &solution {
            Solution::Solved(star) => (Status::Done, star.to_string(), None),
            Solution::Unsolvable(why) => {
                (Status::No, String::new(), Some(format!("No answer. {why}")))
            }
            Solution::Unknown => {
                (Status::OutOfTime, String::new(), Some("Unknown: the time ran out.".into()))
            }
        };
        out.print(&StarSolution::new(&clues, &solution), text)?;
        remark.into_iter().for_each(|remark| out.remark(remark));
        Ok(status)
    };
    match arguments.clues.star()? {
        Some(clues) => answer(clues),
        None => input::each_grid(arguments.file.as_deref(), &grid::LAYOUT, |found| {
            answer(grid::from_grid(found)?)
        }),
    }
}
