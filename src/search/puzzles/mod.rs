//! Numbered puzzles. They ship as data, so that a number means one board in every release.
//!
//! A line of a collection is the length of the win, then black's stones, then white's.

use crate::omok::{Board, Color, Rule, Setup};
use crate::text::{Error, choice::within};

pub const RULE: Rule = Rule::Renju;
const SIZE: usize = 15;

crate::text::named! {
    Collection "collection" {
        Short "short"
        Medium "medium"
        Long "long"
    }
}

pub struct Puzzle {
    pub setup: Setup,
    /// The attacker's moves in the shortest win, the five included.
    pub length: usize,
}

impl Collection {
    fn lines(self) -> std::str::Lines<'static> {
        match self {
            Self::Short => include_str!("short.txt"),
            Self::Medium => include_str!("medium.txt"),
            Self::Long => include_str!("long.txt"),
        }
        .lines()
    }

    pub fn count(self) -> usize {
        self.lines().count()
    }

    /// The puzzle with this number, from 1.
    pub fn puzzle(self, number: usize) -> Result<Puzzle, Error> {
        let line = self.lines().nth(within("number", 1..=self.count(), number)? - 1);
        let mut fields = line.unwrap_or_default().split(' ');
        let length = fields.next().and_then(|length| length.parse().ok()).unwrap_or(0);
        let mut board = Board::new(SIZE)?;
        for (&color, stones) in Color::ALL.iter().zip(fields) {
            let rows = stones.split(char::is_alphabetic).skip(1);
            for (column, row) in stones.matches(char::is_alphabetic).zip(rows) {
                board.place([column, row].concat().parse()?, color)?;
            }
        }
        Ok(Puzzle { setup: board.into(), length })
    }
}
