//! Reading a proof, or a player's library of wins, from a file.

use crate::input;
use crate::output::Failure;
use star_omok::internals::record::read::open;
use star_omok::internals::search::book::Goal;
use star_omok::internals::search::book::claims::{Claim, read_book};
use star_omok::{Color, Rule};
use std::path::Path;

/// What to take in place of what the file says.
#[derive(Default)]
pub struct Choices {
    pub rule: Option<Rule>,
    pub size: Option<usize>,
    pub winner: Option<Color>,
    /// How many moves of the main line lead to the start.
    pub after: usize,
}

pub fn read(path: &Path, choices: &Choices) -> Result<(Goal, Vec<Claim>), Failure> {
    parse(path, &input::record_bytes(Some(path))?, choices)
}

/// `path` only names the file in an error.
pub fn parse(path: &Path, bytes: &[u8], choices: &Choices) -> Result<(Goal, Vec<Claim>), Failure> {
    let tree = open(bytes, &Default::default())?.read(choices.size, choices.rule)?.tree;
    let [game] = tree.games().collect::<Vec<_>>()[..] else {
        return Err(Failure::of_file(path, "expected one game with variations, but found several"));
    };
    let (mut line, mut moves) = (vec![game], 0);
    while moves < choices.after {
        let Some(next) = line[line.len() - 1].children().next() else {
            return Err(Failure::of_file(path, format!("its main line ends after move {moves}")));
        };
        moves += usize::from(next.played().is_some());
        line.push(next);
    }
    Ok(read_book(line, choices.rule, choices.winner)?)
}
