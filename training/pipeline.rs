//! Rounds of self-play and learning, for each family of rules.

use crate::{Fallible, learn, self_play};
use star_omok::Rule;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// Where the games and the weights go
    folder: PathBuf,
    /// A folder of weights to improve [default: start from random ones]
    #[arg(long)]
    from: Option<PathBuf>,
    /// Only this file of weights, such as free.bin
    #[arg(long)]
    only: Option<String>,
    /// From random weights, each round plays twice as many games as the last, up to --games
    #[arg(long, default_value = "8")]
    rounds: u64,
    #[arg(long, default_value = "40000")]
    games: u64,
    /// Positions searched for each move
    #[arg(long, default_value = "2000")]
    nodes: u64,
}

const FAMILIES: [(&str, &[Rule]); 3] = [
    ("free.bin", &[Rule::Freestyle, Rule::Standard, Rule::Freestyle, Rule::Standard, Rule::Caro]),
    ("black-restricted.bin", &[Rule::Renju]),
    ("both-restricted.bin", &[Rule::Omok]),
];
const FIRST_GAMES: u64 = 2000;
/// The rounds that are learnt from. Older games were played by a much weaker network.
const REPLAY_WINDOW: usize = 3;
/// The positions that are learnt from for each game of a round: each about ten times.
const SAMPLES_PER_GAME: f64 = 300.0;
const LEARNING_RATE: f32 = 0.002;

pub fn run(Arguments { folder, from, only, rounds, games, nodes }: &Arguments) -> Fallible {
    std::fs::create_dir_all(folder)?;
    for (name, rules) in FAMILIES {
        if only.as_ref().is_some_and(|only| only != name) {
            continue;
        }
        let (weights, mut played) = (folder.join(name), Vec::new());
        let learn = |from: Option<PathBuf>, games: &[PathBuf], millions| {
            let (out, games) = (weights.clone(), games.to_vec());
            learn::run(&learn::Arguments { out, games, from, millions, rate: LEARNING_RATE })
        };
        learn(from.as_ref().map(|from| from.join(name)), &[], 0.0)?;
        for seed in 0..*rounds {
            let games =
                if from.is_some() { *games } else { (*games).min(FIRST_GAMES << seed.min(20)) };
            let out = weights.with_extension(format!("{seed}.games"));
            played.push(out.clone());
            let series = self_play::Series { rules: rules.to_vec(), games, nodes: *nodes };
            self_play::run(&self_play::Arguments { weights: weights.clone(), out, series, seed })?;
            let recent = &played[played.len().saturating_sub(REPLAY_WINDOW)..];
            learn(Some(weights.clone()), recent, games as f64 * SAMPLES_PER_GAME / 1e6)?;
        }
    }
    Ok(())
}
