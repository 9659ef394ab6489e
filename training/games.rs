//! Games that the engine played against itself, with what its search made of each position.

use crate::Fallible;
use star_omok::{Point, Rule};
use std::path::Path;

#[derive(Clone, Copy)]
pub struct Turn {
    pub played: Point,
    /// The search's move and its score for the mover; `None` in the opening.
    pub searched: Option<(Point, i16)>,
}

pub struct SelfPlayGame {
    pub rule: Rule,
    pub size: usize,
    /// Black's first.
    pub turns: Vec<Turn>,
    /// Whether it was stopped as a draw. Otherwise the last score tells the result.
    pub is_drawn: bool,
}

const NO_POINT: u16 = u16::MAX;

fn number(point: Point) -> u16 {
    (32 * point.row() + point.col()) as u16
}

fn point(number: u16) -> Option<Point> {
    Point::new(usize::from(number % 32), usize::from(number / 32))
}

/// Words of 16 bits: four for a game's heading, then three for each turn.
pub fn write(path: &Path, games: &[SelfPlayGame]) -> Fallible {
    let mut words = Vec::new();
    for game in games {
        words.extend([
            game.rule as u16,
            game.size as u16,
            game.is_drawn.into(),
            game.turns.len() as u16,
        ]);
        for turn in &game.turns {
            let (best, score) =
                turn.searched.map_or((NO_POINT, 0), |(best, score)| (number(best), score));
            words.extend([number(turn.played), best, score as u16]);
        }
    }
    Ok(std::fs::write(path, words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<_>>())?)
}

pub fn read(path: &Path) -> Fallible<Vec<SelfPlayGame>> {
    let damaged = || format!("{} is no file of games", path.display());
    let bytes = std::fs::read(path).map_err(|error| format!("{}: {error}", path.display()))?;
    let words: Vec<u16> =
        bytes.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair)).collect();
    let (mut rest, mut games) = (&words[..], Vec::new());
    while let &[rule, size, is_drawn, length, ref more @ ..] = rest {
        let (turns, after) = more.split_at_checked(3 * usize::from(length)).ok_or_else(damaged)?;
        let turn = |&[played, best, score]: &[u16; 3]| {
            Some(Turn {
                played: point(played)?,
                searched: point(best).map(|best| (best, score as i16)),
            })
        };
        games.push(SelfPlayGame {
            rule: *Rule::ALL.get(usize::from(rule)).ok_or_else(damaged)?,
            size: size.into(),
            turns: turns
                .as_chunks()
                .0
                .iter()
                .map(turn)
                .collect::<Option<_>>()
                .ok_or_else(damaged)?,
            is_drawn: is_drawn != 0,
        });
        rest = after;
    }
    Ok(games)
}
