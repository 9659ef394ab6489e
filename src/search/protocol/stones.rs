//! The board as the protocol has it: our stones and theirs, with no word of who is black.

use crate::omok::{Board, Color, Laws, Point, Position, Setup};
use crate::text::choice::excerpt;

#[derive(Clone, Copy)]
pub enum Owner {
    Ours,
    Theirs,
}

/// Ours are kept as black.
#[derive(Clone)]
pub struct Stones(Board);

fn numbers(text: &str) -> Option<Vec<usize>> {
    let words = text.split([',', ' ', '\t']).filter(|word| !word.is_empty());
    words.map(|number| number.parse().ok()).collect()
}

impl Stones {
    /// From `15`, `15,15` or `15 15`.
    pub fn of_size(spelt: &str) -> Result<Self, String> {
        let size = match numbers(spelt).as_deref() {
            Some(&[width, height]) if width != height => {
                return Err("only square boards are supported".to_owned());
            }
            Some(&[size] | &[size, _]) => size,
            _ => 0,
        };
        Ok(Self(Board::new(size).map_err(|_| "expected a size from 5 to 22")?))
    }

    pub fn cleared(&self) -> Self {
        let mut board = self.0.clone();
        self.0.stones().for_each(|(point, _)| board.set(point, None));
        Self(board)
    }

    pub fn spelt(&self, point: Point) -> String {
        let (row, col) = self.0.judge_place(point);
        format!("{},{}", col - 1, row - 1)
    }

    pub fn set(&mut self, point: Point, owner: Option<Owner>) {
        self.0.set(point, owner.map(|owner| Color::ALL[owner as usize]));
    }

    pub fn size(&self) -> usize {
        self.0.size()
    }

    pub fn point(&self, spelt: &str) -> Result<Point, String> {
        let point = match numbers(spelt).as_deref() {
            Some(&[x, y]) => self.0.point_from_top(x, y),
            _ => None,
        };
        point.ok_or_else(|| format!("expected x,y on the board, but found {}", excerpt(spelt)))
    }

    pub fn put(&mut self, spelt: &str, owner: Option<Owner>) -> Result<(), String> {
        let point = self.point(spelt)?;
        if self.0.get(point).is_some() == owner.is_some() {
            return Err(format!(
                "{} is {}",
                excerpt(spelt),
                if owner.is_some() { "taken" } else { "empty" }
            ));
        }
        self.set(point, owner);
        Ok(())
    }

    /// One line of a listed board. Those of `SWAP2BOARD` name no owner, and take turns.
    pub fn list(&mut self, line: &str, takes_turns: bool) -> Result<(), String> {
        if takes_turns {
            let is_first_side = Setup::from(self.0.clone()).turn == Color::Black;
            return self.put(line, Some(if is_first_side { Owner::Ours } else { Owner::Theirs }));
        }
        match line.rsplit_once(',').map(|(point, owner)| (point, owner.trim())) {
            Some((point, "1")) => self.put(point, Some(Owner::Ours)),
            Some((point, "2")) => self.put(point, Some(Owner::Theirs)),
            _ => Err(format!("expected x,y,1 or x,y,2, but found {}", excerpt(line))),
        }
    }

    fn exchanged(&self) -> Board {
        let mut board = self.0.clone();
        self.0.stones().for_each(|(point, color)| board.set(point, Some(color.opponent())));
        board
    }

    pub fn swap(&mut self) {
        self.0 = self.exchanged();
    }

    /// Makes ours the side that is a stone behind, if one is.
    pub fn give_next_move_to_engine(&mut self) {
        if Setup::from(self.0.clone()).turn == Color::White {
            self.swap();
        }
    }

    /// With the engine to move. It is black unless the opponent is a stone ahead.
    pub fn position(&self, laws: Laws) -> Position {
        let as_white = Setup::from(self.exchanged());
        let as_black = || Setup { board: self.0.clone(), turn: Color::Black };
        Position::under(if as_white.turn == Color::White { as_white } else { as_black() }, laws)
    }
}
