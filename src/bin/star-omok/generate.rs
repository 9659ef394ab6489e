use crate::output::{Outcome, Output, Status};
use star_omok::internals::report::star::StarCells;
use star_omok::internals::{star::puzzle::PUZZLE_POINTS, text::choice::within};
use star_omok::{Difficulty, Pattern, generate_star_with_pattern};
use std::hash::{BuildHasher, RandomState};

#[derive(clap::Args)]
pub struct Arguments {
    /// 6 to 10
    #[arg(long, value_name = "N", default_value = "6")]
    points: usize,
    /// Join each tip to the one K further on, from 2 to below half the points
    #[arg(long, value_name = "K", default_value = "2")]
    step: usize,
    /// easy, medium or hard
    #[arg(long, default_value = "medium")]
    difficulty: Difficulty,
    /// The same seed gives the same puzzle [default: a random one]
    #[arg(long)]
    seed: Option<u64>,
}

pub fn run(arguments: &Arguments, out: &mut Output) -> Outcome {
    let seed = arguments.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
    let pattern = Pattern::new(within("points", PUZZLE_POINTS, arguments.points)?, arguments.step)?;
    let puzzle = generate_star_with_pattern(pattern, seed, arguments.difficulty)?;
    out.print(&StarCells::from(&puzzle), puzzle)?;
    if arguments.seed.is_none() {
        out.remark(format_args!("seed {seed}"));
    }
    Ok(Status::Done)
}
