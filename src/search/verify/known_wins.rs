//! The wins that have been confirmed already, in bounded memory.

use super::threats::Win;
use crate::omok::lines::stone_hash;
use crate::omok::{Board, Color, Direction, Point};
use std::collections::HashMap;

/// The board is compared too, so that no collision of hashes can pass for a win.
type Generation = HashMap<u64, Box<(Board, Win)>>;

pub struct KnownWins {
    newer: Generation,
    older: Generation,
    generation_size: usize,
}

impl KnownWins {
    pub fn new(bytes: usize) -> Self {
        let generation_size = bytes / 2 / size_of::<(Board, Win)>();
        Self { newer: HashMap::new(), older: HashMap::new(), generation_size }
    }

    pub fn add(&mut self, board: &Board, hash: u64, win: &Win) {
        if self.newer.len() >= self.generation_size {
            self.older = std::mem::take(&mut self.newer);
        }
        self.newer.insert(hash, Box::new((board.clone(), win.clone())));
    }

    /// A win of this board, or of one without one of the defender's stones that tolerates it.
    pub fn get(&self, board: &Board, hash: u64, defender: Color, moves_left: u8) -> Option<Win> {
        let find = |hash| {
            let found = self.newer.get(&hash).or_else(|| self.older.get(&hash));
            found.map(|found| &**found).filter(|(_, win)| win.length <= moves_left)
        };
        if let Some((_, win)) = find(hash).filter(|(known, _)| known == board) {
            return Some(win.clone());
        }
        board.stones_of(defender).find_map(|extra| {
            let (known, win) = find(hash ^ stone_hash(extra, defender))?;
            (win.tolerance.rank(extra) > 0 && *known == board.with(extra, None)).then(|| {
                let mut win = win.clone();
                win.tolerance.lower_around(extra, in_line(board, extra));
                win
            })
        })
    }
}

/// The points that share a row of five with this one.
fn in_line(board: &Board, point: Point) -> impl Iterator<Item = Point> {
    let along = move |direction| {
        [-4, -3, -2, -1, 1, 2, 3, 4].map(|steps| board.step(point, direction, steps))
    };
    Direction::FOUR.into_iter().flat_map(along).flatten()
}
