//! "Black to win" puzzles, taken from games that the computer plays against itself.

use super::opponent::{Level, Opponent};
use super::prover::{Attack, Proof, Prover};
use crate::omok::{Board, Color, Rule};
use crate::{budget::Budget, random::Random};
use std::ops::RangeInclusive;

pub const RULE: Rule = Rule::Renju;
const SIZE: usize = 15;
const TABLE_BYTES: usize = 4 << 20;

crate::text::named! {
    Length "length" {
        Short "short"
        Medium "medium"
        Long "long"
    }
}

impl Length {
    /// Black's moves in the shortest win by fours, the five included.
    pub fn moves(self) -> RangeInclusive<usize> {
        match self {
            Self::Short => 3..=4,
            Self::Medium => 5..=6,
            Self::Long => 7..=12,
        }
    }
}

/// The same number always gives the same board, with the length of its shortest win by fours.
pub fn generate(length: Length, number: u64) -> (Board, usize) {
    let mut random = Random::new(number * 3 + length as u64);
    loop {
        if let Some(puzzle) = first_in_a_game(length, random.bits()) {
            return puzzle;
        }
    }
}

fn first_in_a_game(length: Length, seed: u64) -> Option<(Board, usize)> {
    let mut board = Board::new(SIZE).ok()?;
    let mut prover = Prover::new(RULE, Color::Black, TABLE_BYTES);
    for color in (0..70).map(Color::of_move) {
        if color == Color::Black
            && let Proof::Win(_) = prover.find(&board, Attack::Vcf, &mut Budget::steps(20_000))
            && let Proof::Win(line) =
                prover.find_neatest(&board, Attack::Vcf, &mut Budget::unlimited())
            && length.moves().contains(&line.len().div_ceil(2))
        {
            return Some((board, line.len().div_ceil(2)));
        }
        let level = if color == Color::Black { Level::Easy } else { Level::Medium };
        let player = Opponent { rule: RULE, color, level, seed, table_bytes: TABLE_BYTES };
        board.set(player.choose(&board, &mut Budget::unlimited())?, Some(color));
    }
    None
}
