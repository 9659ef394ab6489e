//! Stones and a turn, which may be anything.

use super::{Board, Color, Move};
use crate::text::Error;

/// Stones that were put on a board without being played, and who moves next.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    /// The stones. No rule applies to how they came there.
    pub board: Board,
    /// Who moves next.
    pub turn: Color,
}

impl Setup {
    /// Makes a move with no regard to any rule.
    pub(crate) fn play(&mut self, chosen: Move) -> Result<(), Error> {
        if let Move::Place(point) = chosen {
            self.board.place(point, self.turn)?;
        }
        self.turn = self.turn.opponent();
        Ok(())
    }
}

/// A bare board names no turn: white moves if black has more stones, and otherwise black.
impl From<Board> for Setup {
    fn from(board: Board) -> Self {
        let count = |color| board.stones_of(color).count();
        let black_is_ahead = count(Color::Black) > count(Color::White);
        Self { turn: if black_is_ahead { Color::White } else { Color::Black }, board }
    }
}
