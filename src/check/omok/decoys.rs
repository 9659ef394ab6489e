//! Lines that look like a win and are none. They are packed many to a board with no winner, where
//! any one of them gives a wrong program away.

use super::coord::{Coord, LANDINGS};
use crate::check::Judge;
use crate::omok::{Board, Color, Direction, Point, Rule, judge::judge_omok};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decoy {
    pub stones: Vec<Point>,
    /// The points at its two ends, which a stone of its colour would spoil.
    ends: Vec<Point>,
}

impl Decoy {
    fn new(start: Coord, direction: Direction, length: i32, landing: fn(Coord) -> Coord) -> Self {
        let at = |steps| landing(start.along(direction, steps)).point();
        let stones: Vec<_> = (0..length).filter_map(at).collect();
        let ends = [-1, length].into_iter().filter_map(at).filter(|end| !stones.contains(end));
        Self { ends: ends.collect(), stones }
    }
}

/// A six in each of the 924 places where one can lie.
pub fn sixes() -> Vec<Decoy> {
    let along = |direction| {
        Coord::starts(direction, 6).map(move |start| Decoy::new(start, direction, 6, |coord| coord))
    };
    Direction::FOUR.into_iter().flat_map(along).collect()
}

/// Five stones that are in a row only if the line goes on across an edge, wherever that can be.
pub fn wraps() -> Vec<Decoy> {
    let mut decoys = Vec::new();
    for direction in Direction::FOUR {
        for start in Coord::all().filter(|start| !start.along(direction, 4).is_on_board()) {
            decoys.extend(LANDINGS.map(|landing| Decoy::new(start, direction, 5, landing)));
        }
    }
    for direction in Direction::FOUR {
        // A four that ends on an edge, with the stone that a look kept within the board would find.
        for four in Coord::starts(direction, 4) {
            for (start, off) in [(four, 4), (four.along(direction, -1), 0)] {
                if !start.along(direction, off).is_on_board() {
                    decoys.push(Decoy::new(start, direction, 5, Coord::clamped));
                }
            }
        }
    }
    // Across the top or the bottom, both landings are the same.
    decoys.dedup();
    decoys
}

/// A board without a winner, and the decoys on it.
#[derive(Clone)]
pub struct Packed {
    pub board: Board,
    pub decoys: Vec<(Decoy, Color)>,
    /// For each colour, a stone wherever that colour may not go.
    barred: [Board; 2],
}

impl Packed {
    fn new() -> Self {
        let barred = [Board::for_judge(), Board::for_judge()];
        Self { board: Board::for_judge(), decoys: Vec::new(), barred }
    }

    fn take(&mut self, judge: Judge, decoy: &Decoy, color: Color) -> bool {
        let barred = &mut self.barred[color as usize];
        let is_free = |&point: &Point| {
            barred.get(point).is_none() && self.board.get(point) != Some(color.opponent())
        };
        if !decoy.stones.iter().all(is_free)
            || decoy.ends.iter().any(|&end| self.board.get(end) == Some(color))
        {
            return false;
        }
        let mut board = self.board.clone();
        decoy.stones.iter().for_each(|&point| board.set(point, Some(color)));
        if judge_omok(&board, Rule::Standard).winner().is_some() || !super::is_fair(judge, &board) {
            return false;
        }
        decoy.ends.iter().for_each(|&end| barred.set(end, Some(color)));
        self.board = board;
        self.decoys.push((decoy.clone(), color));
        true
    }
}

/// Puts each decoy on the first board that has room for it, in either colour.
pub fn pack(judge: Judge, decoys: &[Decoy]) -> Vec<Packed> {
    let mut boards: Vec<Packed> = Vec::new();
    for (index, decoy) in decoys.iter().enumerate() {
        let first = Color::ALL[index % 2];
        let fits = |packed: &mut Packed| {
            packed.take(judge, decoy, first) || packed.take(judge, decoy, first.opponent())
        };
        if !boards.iter_mut().any(fits) {
            let mut packed = Packed::new();
            fits(&mut packed);
            boards.push(packed);
        }
    }
    boards
}
