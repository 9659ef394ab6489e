//! Boards and positions, as JavaScript passes them.

use super::prelude::*;
use crate::omok::{self, Color, MAX_MOVES, Move, Position, Rule, SIZES, Setup};
use crate::report::omok::Stones;
use crate::text::Error;

parameter! {
    /// The grid of 0, 1 and 2, or the stones.
    #[serde(untagged)]
    enum Board { Text(String), Stones(Stones) } => omok::Board = Argument::board
}

fields! {
    options RuleOptions {
        rule "rule": Option<Rule> = Argument::parsed,
    }
}

fields! {
    /// A position, and moves from it. Without `turn`, the stones tell whose it is.
    object "{ board, turn, rule, moves }" Variation {
        board "board": omok::Board = Argument::board,
        turn "turn": Option<Color> = Argument::color,
        rule "rule": Rule = Argument::parsed,
        moves "moves": Option<Vec<Move>> = Argument::moves,
    }
}

impl Variation {
    pub fn start(&self) -> Position {
        let setup = Setup::from(self.board.clone());
        Position::new(Setup { turn: self.turn.unwrap_or(setup.turn), ..setup }, self.rule)
    }

    pub fn moves(&self) -> &[Move] {
        self.moves.as_deref().unwrap_or_default()
    }

    /// The position after all the moves.
    pub fn end(&self) -> Result<Position, Error> {
        let mut position = self.start();
        self.moves().iter().try_for_each(|&chosen| position.play(chosen))?;
        Ok(position)
    }
}

pub fn position(board: omok::Board, turn: Color, rule: Option<Rule>) -> Position {
    Position::new(Setup { board, turn }, rule.unwrap_or_default())
}

impl Argument {
    pub fn board(&self) -> Result<omok::Board, Error> {
        if self.value.is_string() {
            return self.parsed();
        }
        self.check_is_object("a string or { size, black, white }")?;
        self.stones()
    }

    /// A board that is not text, whose reader a small module does without.
    pub fn stones(&self) -> Result<omok::Board, Error> {
        let mut board = omok::Board::new(self.field("size").size()?)?;
        for &color in Color::ALL {
            for point in self.field(color.name()).items(SIZES.end().pow(2))? {
                board.place(point.parsed()?, color)?;
            }
        }
        Ok(board)
    }

    pub fn size(&self) -> Result<usize, Error> {
        self.index(SIZES)
    }

    pub fn color(&self) -> Result<Color, Error> {
        Ok(Color::ALL[self.index(1..=2)? - 1])
    }

    pub fn moves(&self) -> Result<Vec<Move>, Error> {
        self.list(MAX_MOVES, Self::parsed)
    }

    pub fn flag(&self) -> Result<bool, Error> {
        self.value.as_bool().ok_or_else(|| self.wrong("true or false"))
    }
}
