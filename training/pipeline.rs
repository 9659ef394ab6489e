//! Rounds of self-play and learning, for each family of rules. Each step writes one file, and is
//! skipped if that file is there, so a run that was stopped goes on where it was.

use crate::{Fallible, learn, self_play};
use star_omok::Rule;
use std::path::{Path, PathBuf};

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
/// The games in one file, and in the first round.
const FILE_GAMES: u64 = 2000;
/// The rounds that are learnt from. Older games were played by a much weaker network.
const REPLAY_WINDOW: usize = 3;
/// The positions that are learnt from for each game of a round: each about ten times.
const SAMPLES_PER_GAME: f64 = 300.0;
const LEARNING_RATE: f32 = 0.002;

/// Has `make` write the file under another name first, so that one which is there is whole.
pub fn write_whole(file: &Path, make: impl FnOnce(PathBuf) -> Fallible) -> Fallible {
    let draft = file.with_extension("part");
    make(draft.clone())?;
    Ok(std::fs::rename(draft, file)?)
}

/// Makes the file, unless an earlier run has.
fn step(file: PathBuf, make: impl FnOnce(PathBuf) -> Fallible) -> Fallible<PathBuf> {
    if !file.exists() {
        write_whole(&file, make)?;
    }
    Ok(file)
}

fn train(arguments: &Arguments, name: &str, rules: &[Rule]) -> Fallible {
    let Arguments { folder, from, rounds, games, nodes, .. } = arguments;
    let latest = folder.join(name);
    let learn = |round: u64, from, games, millions| {
        step(latest.with_extension(format!("{round}.bin")), |out| {
            learn::run(&learn::Arguments { out, games, from, millions, rate: LEARNING_RATE })
        })
    };
    let mut weights = learn(0, from.as_ref().map(|from| from.join(name)), Vec::new(), 0.0)?;
    let mut played: Vec<Vec<PathBuf>> = Vec::new();
    for round in 0..*rounds {
        let games = if from.is_some() { *games } else { (*games).min(FILE_GAMES << round.min(20)) };
        let play = |first: u64| {
            let part = first / FILE_GAMES;
            step(latest.with_extension(format!("{round}.{part}.games")), |out| {
                let games = FILE_GAMES.min(games - first);
                let series = self_play::Series { rules: rules.to_vec(), games, nodes: *nodes };
                let (weights, seed) = (weights.clone(), round << 16 | part);
                self_play::run(&self_play::Arguments { weights, out, series, seed })
            })
        };
        played.push((0..games).step_by(FILE_GAMES as usize).map(play).collect::<Fallible<_>>()?);
        let recent = played[played.len().saturating_sub(REPLAY_WINDOW)..].concat();
        weights = learn(round + 1, Some(weights), recent, games as f64 * SAMPLES_PER_GAME / 1e6)?;
        std::fs::copy(&weights, &latest)?;
    }
    Ok(())
}

pub fn run(arguments: &Arguments) -> Fallible {
    std::fs::create_dir_all(&arguments.folder)?;
    let wanted = |(name, _): &_| arguments.only.as_ref().is_none_or(|only| only == name);
    let mut families = FAMILIES.into_iter().filter(wanted);
    families.try_for_each(|(name, rules)| train(arguments, name, rules))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_that_is_resumed_makes_what_is_missing_and_ends_the_same() {
        let folder = tempfile::tempdir().unwrap();
        let (path, only) = (|name| folder.path().join(name), Some("free.bin".into()));
        let arguments =
            Arguments { folder: path(""), from: None, only, rounds: 2, games: 8, nodes: 1 };
        run(&arguments).unwrap();
        let results =
            || ["free.bin", "free.1.0.games"].map(|name| std::fs::read(path(name)).unwrap());
        let whole = results();

        for name in ["free.bin", "free.2.bin", "free.1.0.games"] {
            std::fs::remove_file(path(name)).unwrap();
        }
        let written = || path("free.0.0.games").metadata().unwrap().modified().unwrap();
        let before = written();
        run(&arguments).unwrap();
        assert!(results() == whole);
        assert_eq!(written(), before);
    }
}
