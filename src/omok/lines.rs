//! A board kept as its rows, columns and diagonals, so that a move costs four XORs and a shape
//! one look-up. The referee and the search both play on this.

use super::shape::{CELL_BITS, Kind, OFF_BOARD, REACH, Shape, Table};
use super::{Board, Color, Direction, Laws, Point, SIZES};
use crate::{bits::ones, random::GOLDEN_RATIO, random::mix};

/// One for each direction.
pub type Shapes = [Shape; 4];

const LONGEST: usize = *SIZES.end();
/// Each word starts with `REACH` cells that are off the board, so that every point has a window.
const MARGIN_BITS: usize = REACH * CELL_BITS;
/// The lower bit of every cell in a word.
const LOW_BITS: u64 = u64::MAX / OFF_BOARD;
/// The number of the rising diagonal through a1.
const MAIN_DIAGONAL: usize = 31;

/// The bits of the cells from `from` up to `to`.
const fn cells(from: usize, to: usize) -> u64 {
    ((1 << (CELL_BITS * (to - from))) - 1) << (CELL_BITS * from)
}

/// The lower bit of each empty cell.
#[inline]
fn empty_cells(word: u64) -> u64 {
    !(word | word >> 1) & LOW_BITS
}

/// The lower bit of each cell that holds a stone of this colour.
#[inline]
fn stone_cells(word: u64, color: Color) -> u64 {
    empty_cells(word ^ (LOW_BITS * u64::from(color.number())))
}

#[derive(Clone)]
pub struct Lines {
    /// For each direction, its lines. A cell is 0 if empty, a colour's number, or `OFF_BOARD`.
    words: [[u64; 64]; 4],
    tables: [&'static Table; 2],
    hash: u64,
    size: usize,
    laws: Laws,
    /// How many threes the test for fouls has followed up, which on some boards is a great many.
    pub(super) effort: u64,
}

/// Which line of a direction holds a point, and how far along it.
#[inline]
fn locate(point: Point, direction: Direction) -> (usize, usize) {
    let (col, row) = (point.col(), point.row());
    match direction {
        Direction::East => (row, col),
        Direction::SouthEast => (row + col, col),
        Direction::South => (col, (LONGEST - 1).wrapping_sub(row) % 32),
        Direction::NorthEast => (col + MAIN_DIAGONAL - row, col),
    }
}

/// What a stone adds to a position's hash.
#[inline]
pub fn stone_hash(point: Point, color: Color) -> u64 {
    mix(((2 * point.index() + color as usize + 1) as u64).wrapping_mul(GOLDEN_RATIO))
}

impl Lines {
    pub fn new(board: &Board, laws: Laws) -> Self {
        let size = board.size();
        let mut words = [[u64::MAX; 64]; 4];
        let span = |from: usize, to: usize| !(cells(from, to) << MARGIN_BITS);
        words[Direction::East as usize][..size].fill(span(0, size));
        words[Direction::South as usize][..size].fill(span(LONGEST - size, LONGEST));
        for line in 0..2 * size - 1 {
            let diagonal = span(line.saturating_sub(size - 1), size.min(line + 1));
            words[Direction::SouthEast as usize][line] = diagonal;
            words[Direction::NorthEast as usize][MAIN_DIAGONAL + 1 - size + line] = diagonal;
        }
        let tables = [Table::of(laws, Color::Black), Table::of(laws, Color::White)];
        let mut lines = Self { words, tables, hash: 0, size, laws, effort: 0 };
        board.stones().for_each(|(point, color)| lines.flip(point, color));
        lines
    }

    #[inline]
    pub fn laws(&self) -> Laws {
        self.laws
    }

    #[inline]
    pub fn hash(&self) -> u64 {
        self.hash
    }

    /// The work on fouls since this was last asked, in a budget's steps.
    #[inline]
    pub fn take_effort(&mut self) -> u64 {
        std::mem::take(&mut self.effort)
    }

    /// The hash of the stones and the side to move.
    #[inline]
    pub fn key(&self, mover: Color) -> u64 {
        if mover == Color::Black { self.hash } else { !self.hash }
    }

    /// Puts a stone on an empty point, or takes it back.
    #[inline]
    pub fn flip(&mut self, point: Point, color: Color) {
        for direction in Direction::FOUR {
            let (line, along) = locate(point, direction);
            self.words[direction as usize][line] ^=
                u64::from(color.number()) << MARGIN_BITS << (CELL_BITS * along);
        }
        self.hash ^= stone_hash(point, color);
    }

    /// Runs `look` with one more stone on the board.
    #[inline]
    pub fn supposing<T>(
        &mut self,
        point: Point,
        color: Color,
        look: impl FnOnce(&mut Self) -> T,
    ) -> T {
        self.flip(point, color);
        let seen = look(self);
        self.flip(point, color);
        seen
    }

    /// A line from `REACH` cells before `point` on.
    #[inline]
    pub fn window(&self, point: Point, direction: Direction) -> u64 {
        let (line, along) = locate(point, direction);
        self.words[direction as usize][line] >> (CELL_BITS * along)
    }

    #[inline]
    pub fn is_empty(&self, point: Point) -> bool {
        self.window(point, Direction::East) >> MARGIN_BITS & OFF_BOARD == 0
    }

    /// The empty points up to five steps from `point` on one line, each with its own window.
    #[inline]
    pub fn empty_windows(
        &self,
        point: Point,
        direction: Direction,
    ) -> impl Iterator<Item = (Point, u64)> + use<> {
        const BOTH_SIDES: u64 = cells(0, REACH) | cells(REACH + 1, 2 * REACH + 1);
        let (line, along) = locate(point, direction);
        let word = self.words[direction as usize][line];
        ones(empty_cells(word >> (CELL_BITS * along)) & BOTH_SIDES).map(move |bit| {
            let steps = (bit / CELL_BITS) as i32 - REACH as i32;
            (point.along(direction, steps), word >> (CELL_BITS * along + bit - MARGIN_BITS))
        })
    }

    /// Those on all four lines: all that the point's shapes see.
    pub fn empty_around(&self, point: Point) -> impl Iterator<Item = Point> {
        let windows = Direction::FOUR.into_iter().flat_map(move |d| self.empty_windows(point, d));
        windows.map(|(point, _)| point)
    }

    /// Every empty point, from the bottom row up.
    pub fn empty_points(&self) -> impl Iterator<Item = Point> + use<> {
        let rows = self.words[Direction::East as usize];
        (0..self.size).flat_map(move |row| {
            let empty = ones(empty_cells(rows[row]) >> MARGIN_BITS);
            empty.map(move |bit| Point::from_index(row * 32 + bit / CELL_BITS))
        })
    }

    /// At least the empty points that share a row of five with two stones of this colour, some of
    /// them more than once.
    pub fn beside_pairs(&self, color: Color) -> impl Iterator<Item = Point> {
        const NEXT_FOUR: u64 = cells(REACH + 1, REACH + 5);
        let stones = (0..self.size).flat_map(move |row| {
            let own = stone_cells(self.words[Direction::East as usize][row], color);
            ones(own >> MARGIN_BITS).map(move |bit| Point::from_index(row * 32 + bit / CELL_BITS))
        });
        stones
            .flat_map(|stone| Direction::FOUR.map(|direction| (stone, direction)))
            .filter(move |&(stone, direction)| {
                stone_cells(self.window(stone, direction), color) & NEXT_FOUR != 0
            })
            .flat_map(|(stone, direction)| self.empty_windows(stone, direction))
            .map(|(point, _)| point)
    }

    /// What a stone of `color` on `point` makes, whether or not it is there yet.
    #[inline(always)]
    pub fn shapes(&self, point: Point, color: Color) -> Shapes {
        let table = self.tables[color as usize];
        let shape = |direction| table.shape(color, self.window(point, direction));
        let [east, south_east, south, north_east] = Direction::FOUR;
        [shape(east), shape(south_east), shape(south), shape(north_east)]
    }

    #[inline]
    pub fn makes_five(&self, point: Point, color: Color) -> bool {
        best(&self.shapes(point, color)) == Kind::Five
    }
}

#[inline]
pub fn best(shapes: &Shapes) -> Kind {
    shapes[0].kind.max(shapes[1].kind).max(shapes[2].kind.max(shapes[3].kind))
}

#[inline]
pub fn by_direction(shapes: &Shapes) -> impl Iterator<Item = (Direction, Shape)> {
    Direction::FOUR.into_iter().zip(*shapes)
}

#[cfg(test)]
mod tests;
