//! A position, and what the side to move must do in it.

use super::board;
use super::code::{Bits, intact, seal, unseal};
use crate::omok::{Rule, Setup};
use crate::text::Error;

const KIND: u8 = b'q';

crate::text::named! {
    Goal "goal" {
        /// To win by force.
        Win "win"
        /// To leave the opponent no win by threats.
        Defend "defend"
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SharedPuzzle {
    pub start: Setup,
    pub rule: Rule,
    pub goal: Goal,
}

/// A board's code does for a win by the side that its stones tell.
pub fn write(SharedPuzzle { start, rule, goal }: &SharedPuzzle) -> String {
    if *goal == Goal::Win && *start == start.board.clone().into() {
        return board::write(&start.board, *rule);
    }
    let mut bits = Bits::default();
    bits.write_position(start, *rule);
    bits.write(2, *goal as usize);
    seal(KIND, bits.bytes)
}

/// `None` for a code of another kind.
pub fn read(code: &str) -> Result<Option<SharedPuzzle>, Error> {
    match unseal(code)? {
        (KIND, bits) => intact(unpack(bits)).map(Some),
        _ => Ok(board::read(code)?.map(|(board, rule)| SharedPuzzle {
            start: board.into(),
            rule,
            goal: Goal::Win,
        })),
    }
}

fn unpack(mut bits: Bits) -> Option<SharedPuzzle> {
    let (start, rule) = bits.read_position()?;
    Some(SharedPuzzle { start, rule, goal: *Goal::ALL.get(bits.read(2)?)? })
}
