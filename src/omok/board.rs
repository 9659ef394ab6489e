//! A board as bitboards: one word a row.

use super::{Color, Direction, Point, SIZES, messages};
use crate::bits::ones;
use crate::text::{Error, choice::within};

pub const JUDGE_SIZE: usize = 19;

/// A square board of 5 to 22 lines, with its stones. It parses from the judge's grid, and displays
/// as it.
///
/// ```
/// use star_omok::{Board, Color};
/// let mut board = Board::new(15)?;
/// board.place("h8".parse()?, Color::Black)?;
/// assert_eq!(board.to_string().parse(), Ok(board));
/// # Ok::<(), star_omok::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: usize,
    /// Rows from the top. Black's columns are the low half of a word, and white's the high half.
    pub(super) rows: [u64; *SIZES.end()],
}

impl Board {
    /// An empty board.
    pub fn new(size: usize) -> Result<Self, Error> {
        Ok(Self { size: within("size", SIZES, size)?, rows: Default::default() })
    }

    /// The number of lines each way.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The stone on a point; `None` if it is empty or off the board.
    pub fn get(&self, point: Point) -> Option<Color> {
        let row = self.rows.get((self.size - 1).wrapping_sub(point.row()))? >> point.col();
        Color::from_number((row & 1 | row >> 31 & 2) as usize)
    }

    /// Puts a stone on an empty point.
    pub fn place(&mut self, point: Point, color: Color) -> Result<(), Error> {
        self.check_holds(point)?;
        if self.get(point).is_some() {
            return Err(messages::OCCUPIED.with("point", point).into());
        }
        self.set(point, Some(color));
        Ok(())
    }

    /// Takes the stone off a point, and returns it.
    pub fn remove(&mut self, point: Point) -> Option<Color> {
        self.get(point).inspect(|_| self.set(point, None))
    }

    #[cfg(feature = "app-omok")]
    pub(crate) fn for_judge() -> Self {
        Self { size: JUDGE_SIZE, rows: Default::default() }
    }

    pub(crate) fn check_holds(&self, point: Point) -> Result<(), Error> {
        if point.col().max(point.row()) < self.size {
            return Ok(());
        }
        Err(messages::OFF_BOARD.with("size", self.size).with("point", point).into())
    }

    /// Sets or clears a point that is on the board.
    pub(crate) fn set(&mut self, point: Point, stone: Option<Color>) {
        let row = &mut self.rows[self.size - 1 - point.row()];
        *row &= !((1 << 32 | 1) << point.col());
        *row |= stone.map_or(0, |color| 1 << (32 * color as usize + point.col()));
    }

    #[cfg(feature = "app-omok")]
    pub(crate) fn with(&self, point: Point, stone: Option<Color>) -> Self {
        let mut board = self.clone();
        board.set(point, stone);
        board
    }

    /// The point in a column from the left and a row from the top, both from 0.
    pub(crate) fn point_from_top(&self, col: usize, row: usize) -> Option<Point> {
        (col.max(row) < self.size).then(|| Point::from_index((self.size - 1 - row) * 32 + col))
    }

    /// The judge's row and column: from 1 at the top left.
    pub fn judge_place(&self, point: Point) -> (usize, usize) {
        (self.size - point.row(), point.col() + 1)
    }

    /// The point `steps` along a line, if it is on the board.
    pub(crate) fn step(&self, point: Point, direction: Direction, steps: i32) -> Option<Point> {
        let (right, up) = direction.delta();
        let moved = |from: usize, by: i32| {
            from.checked_add_signed((by * steps) as isize).filter(|&to| to < self.size)
        };
        Point::new(moved(point.col(), right)?, moved(point.row(), up)?)
    }

    /// The unbroken line of one colour that goes on from the stone at `start`.
    pub(crate) fn run(
        &self,
        start: Point,
        direction: Direction,
    ) -> impl Iterator<Item = Point> + Clone {
        let line = (0..).map_while(move |steps| self.step(start, direction, steps));
        line.take_while(move |&point| self.get(point) == self.get(start))
    }

    /// Every point, in reading order.
    pub fn points(&self) -> impl Iterator<Item = Point> + Clone + use<> {
        let size = self.size;
        (0..size)
            .rev()
            .flat_map(move |row| (0..size).map(move |col| Point::from_index(row * 32 + col)))
    }

    #[cfg(feature = "app-omok")]
    pub(crate) fn empty_points(&self) -> impl Iterator<Item = Point> + Clone {
        self.points().filter(|&point| self.get(point).is_none())
    }

    /// Every stone, from the top row down.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Color)> + Clone {
        self.rows[..self.size].iter().enumerate().flat_map(move |(from_top, &word)| {
            let row = (self.size - 1 - from_top) * 32;
            ones(word).map(move |bit| (Point::from_index(row + bit % 32), Color::ALL[bit / 32]))
        })
    }

    pub(crate) fn stones_of(&self, color: Color) -> impl Iterator<Item = Point> + Clone {
        self.stones().filter(move |stone| stone.1 == color).map(|stone| stone.0)
    }

    pub(crate) fn is_full(&self) -> bool {
        let stones: u32 = self.rows.iter().map(|row| row.count_ones()).sum();
        stones as usize == self.size * self.size
    }
}
