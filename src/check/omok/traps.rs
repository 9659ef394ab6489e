//! Lines that look like a win and are none. They are packed many to a board with no winner, where
//! any one of them gives a wrong program away.

use super::spot::{LANDINGS, Spot};
use crate::check::Judge;
use crate::omok::{Board, Color, Direction, Point, Rule, judge::judge_omok};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trap {
    pub stones: Vec<Point>,
    /// The points at its two ends, which a stone of its colour would spoil.
    ends: Vec<Point>,
}

impl Trap {
    fn new(start: Spot, direction: Direction, length: i32, landing: fn(Spot) -> Spot) -> Self {
        let at = |steps| landing(start.along(direction, steps)).point();
        let stones: Vec<_> = (0..length).filter_map(at).collect();
        let ends = [-1, length].into_iter().filter_map(at).filter(|end| !stones.contains(end));
        Self { ends: ends.collect(), stones }
    }
}

/// A six in each of the 924 places where one can lie.
pub fn sixes() -> Vec<Trap> {
    let along = |direction| {
        Spot::starts(direction, 6).map(move |start| Trap::new(start, direction, 6, |spot| spot))
    };
    Direction::FOUR.into_iter().flat_map(along).collect()
}

/// Five stones that are in a row only if the line goes on across an edge, wherever that can be.
pub fn wraps() -> Vec<Trap> {
    let mut traps = Vec::new();
    for direction in Direction::FOUR {
        for start in Spot::all().filter(|start| !start.along(direction, 4).is_on_board()) {
            traps.extend(LANDINGS.map(|landing| Trap::new(start, direction, 5, landing)));
        }
    }
    for direction in Direction::FOUR {
        // A four that ends on an edge, with the stone that a look kept within the board would find.
        for four in Spot::starts(direction, 4) {
            for (start, off) in [(four, 4), (four.along(direction, -1), 0)] {
                if !start.along(direction, off).is_on_board() {
                    traps.push(Trap::new(start, direction, 5, Spot::clamped));
                }
            }
        }
    }
    // Across the top or the bottom, both landings are the same.
    traps.dedup();
    traps
}

/// A board without a winner, and the traps on it.
#[derive(Clone)]
pub struct Packed {
    pub board: Board,
    pub traps: Vec<(Trap, Color)>,
    /// For each colour, a stone wherever that colour may not go.
    barred: [Board; 2],
}

impl Packed {
    fn new() -> Self {
        let barred = [Board::for_judge(), Board::for_judge()];
        Self { board: Board::for_judge(), traps: Vec::new(), barred }
    }

    fn take(&mut self, judge: Judge, trap: &Trap, color: Color) -> bool {
        let barred = &mut self.barred[color as usize];
        let is_free = |&point: &Point| {
            barred.get(point).is_none() && self.board.get(point) != Some(color.opponent())
        };
        if !trap.stones.iter().all(is_free)
            || trap.ends.iter().any(|&end| self.board.get(end) == Some(color))
        {
            return false;
        }
        let mut board = self.board.clone();
        trap.stones.iter().for_each(|&point| board.set(point, Some(color)));
        if judge_omok(&board, Rule::Standard).winner().is_some() || !super::is_fair(judge, &board) {
            return false;
        }
        trap.ends.iter().for_each(|&end| barred.set(end, Some(color)));
        self.board = board;
        self.traps.push((trap.clone(), color));
        true
    }
}

/// Puts each trap on the first board that has room for it, in either colour.
pub fn pack(judge: Judge, traps: &[Trap]) -> Vec<Packed> {
    let mut boards: Vec<Packed> = Vec::new();
    for (index, trap) in traps.iter().enumerate() {
        let first = Color::ALL[index % 2];
        let fits = |packed: &mut Packed| {
            packed.take(judge, trap, first) || packed.take(judge, trap, first.opponent())
        };
        if !boards.iter_mut().any(fits) {
            let mut packed = Packed::new();
            fits(&mut packed);
            boards.push(packed);
        }
    }
    boards
}
