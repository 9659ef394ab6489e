//! A board kept as its rows, columns and diagonals, so that a move costs four XORs and a shape
//! one look-up. The referee and the search both play on this.

use super::shape::{Kind, Shape, Table};
use super::{Board, Color, Direction, Point, Rule};
use crate::random::mix;

/// One for each direction.
pub type Shapes = [Shape; 4];

#[derive(Clone)]
pub struct Lines {
    /// Two bits a point: 0 empty, 1 black, 2 white, 3 off the board. The first five are off it.
    words: [[u64; 64]; 4],
    tables: [&'static Table; 2],
    hash: u64,
    size: usize,
    rule: Rule,
}

/// Which line of a direction holds a point, and how far along it.
#[inline]
fn locate(point: Point, direction: Direction) -> (usize, usize) {
    let (col, row) = (point.col(), point.row());
    match direction {
        Direction::East => (row, col),
        Direction::SouthEast => (row + col, col),
        Direction::South => (col, 21usize.wrapping_sub(row) % 32),
        Direction::NorthEast => (col + 31 - row, col),
    }
}

/// What a stone adds to a position's hash.
#[inline]
pub fn stone_hash(point: Point, color: Color) -> u64 {
    mix(((2 * point.index() + color as usize + 1) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15))
}

impl Lines {
    pub fn new(board: &Board, rule: Rule) -> Self {
        let size = board.size();
        let mut words = [[u64::MAX; 64]; 4];
        let span = |from: usize, to: usize| !(((1 << (2 * (to - from))) - 1) << (2 * from + 10));
        words[Direction::East as usize][..size].fill(span(0, size));
        words[Direction::South as usize][..size].fill(span(22 - size, 22));
        for line in 0..2 * size - 1 {
            let diagonal = span(line.saturating_sub(size - 1), size.min(line + 1));
            words[Direction::SouthEast as usize][line] = diagonal;
            words[Direction::NorthEast as usize][line + 32 - size] = diagonal;
        }
        let tables = [Table::of(rule, Color::Black), Table::of(rule, Color::White)];
        let mut lines = Self { words, tables, hash: 0, size, rule };
        board.stones().for_each(|(point, color)| lines.flip(point, color));
        lines
    }

    #[inline]
    pub fn rule(&self) -> Rule {
        self.rule
    }

    #[inline]
    pub fn hash(&self) -> u64 {
        self.hash
    }

    /// Puts a stone on an empty point, or takes it back.
    #[inline]
    pub fn flip(&mut self, point: Point, color: Color) {
        for direction in Direction::FOUR {
            let (line, along) = locate(point, direction);
            self.words[direction as usize][line] ^= u64::from(color.number()) << 10 << (2 * along);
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

    #[inline]
    fn window(&self, point: Point, direction: Direction) -> u64 {
        let (line, along) = locate(point, direction);
        self.words[direction as usize][line] >> (2 * along)
    }

    #[inline]
    pub fn is_empty(&self, point: Point) -> bool {
        self.window(point, Direction::East) >> 10 & 3 == 0
    }

    /// The empty points up to five steps from `point` on its four lines: all that its shapes see.
    pub fn empty_around(&self, point: Point) -> impl Iterator<Item = Point> {
        Direction::FOUR.into_iter().flat_map(move |direction| {
            let window = self.window(point, direction);
            let empty = !(window | window >> 1) & 0x15_5155;
            crate::bits::ones(empty).map(move |bit| point.along(direction, bit as i32 / 2 - 5))
        })
    }

    /// Every empty point, from the bottom row up.
    pub fn empty_points(&self) -> impl Iterator<Item = Point> + use<> {
        let rows = self.words[Direction::East as usize];
        (0..self.size).flat_map(move |row| {
            let empty = !(rows[row] | rows[row] >> 1) >> 10 & 0x555_5555_5555;
            crate::bits::ones(empty).map(move |bit| Point::from_index(row * 32 + bit / 2))
        })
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
