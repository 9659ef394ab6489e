//! Numbered puzzles. They ship as data, so that a number means one board in every release.
//!
//! A line of a collection is the length of the win, then black's stones, then white's. White is
//! to move if black has more.

use super::prove::WinKind;
use crate::omok::{Board, Color, Rule, Setup};
use crate::text::{Error, choice::within};

pub const RULE: Rule = Rule::Renju;
pub const SIZE: usize = 15;

crate::text::named! {
    Collection "collection" {
        /// Black wins by fours.
        Short "short"
        Medium "medium"
        Long "long"
        /// Black wins by threats, and fours alone do not.
        Threats "threats"
        LongThreats "long-threats"
        /// White wins by threats, or by fours.
        White "white"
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
            Self::Threats => include_str!("threats.txt"),
            Self::LongThreats => include_str!("long-threats.txt"),
            Self::White => include_str!("white.txt"),
        }
        .lines()
    }

    /// The moves among which each puzzle's length is proved the shortest.
    pub fn kind(self) -> WinKind {
        match self {
            Self::Short | Self::Medium | Self::Long => WinKind::Vcf,
            Self::Threats | Self::LongThreats | Self::White => WinKind::FullVct,
        }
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
