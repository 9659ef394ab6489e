//! A star's cells and lines.

use super::messages;
use super::values::{self, Values};
use crate::text::{Error, choice::within};
use std::ops::RangeInclusive;

pub const POINTS: RangeInclusive<usize> = 5..=30;
pub(super) const MAX_CELLS: usize = 2 * *POINTS.end();

/// A star of 5 to 30 points, with some of its cells filled in.
///
/// Cells are numbered along the outline, clockwise from the top tip. A hexagram also parses from
/// the judge's grid, and displays as it.
///
/// ```
/// let star: star_omok::Star = "....x....\n.A.I.D.x.\n..x...x..\n.x.x.x.x.\n....x....".parse()?;
/// assert_eq!((star.points(), star.get(10), star.get(0)), (6, Some(1), None));
/// # Ok::<(), star_omok::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Star {
    points: u8,
    /// 0 is an empty cell.
    cells: [u8; MAX_CELLS],
}

impl Star {
    /// A star with no clues.
    pub fn empty(points: usize) -> Result<Self, Error> {
        Ok(Self { points: within("points", POINTS, points)? as u8, cells: [0; MAX_CELLS] })
    }

    /// A star with the given `2 * points` cells, each empty or from 1 to `2 * points`.
    pub fn new(points: usize, cells: &[Option<u8>]) -> Result<Self, Error> {
        let mut star = Self::empty(points)?;
        if cells.len() != star.size() {
            let message = messages::CELL_COUNT.with("expected", star.size()).with("points", points);
            return Err(message.with("found", cells.len()).into());
        }
        for (cell, &value) in cells.iter().enumerate() {
            if let Some(value) = value {
                within(&format!("cells[{cell}]"), 1..=star.size(), value.into())?;
            }
            star.set(cell, value);
        }
        Ok(star)
    }

    /// The number of tips.
    pub fn points(&self) -> usize {
        self.points.into()
    }

    /// The value in a cell; `None` if it is empty or the star has no such cell.
    pub fn get(&self, cell: usize) -> Option<u8> {
        self.cells.get(cell).copied().filter(|&value| value != 0)
    }
}

#[doc(hidden)]
impl Star {
    pub const HEXAGRAM: Self = Self { points: 6, cells: [0; MAX_CELLS] };

    /// The number of cells, which is also the largest value.
    pub fn size(&self) -> usize {
        2 * self.points()
    }

    /// What each line must sum to.
    pub fn target(&self) -> i32 {
        4 * i32::from(self.points) + 2
    }

    pub fn set(&mut self, cell: usize, value: Option<u8>) {
        self.cells[cell] = value.unwrap_or(0);
    }

    pub fn with(mut self, cell: usize, value: Option<u8>) -> Self {
        self.set(cell, value);
        self
    }

    pub fn cells(&self) -> impl Iterator<Item = Option<u8>> + Clone {
        (0..self.size()).map(|cell| self.get(cell))
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.size()).filter(|&cell| self.cells[cell] == 0)
    }

    pub fn is_full(&self) -> bool {
        self.empty_cells().next().is_none()
    }

    pub fn is_blank(&self) -> bool {
        self.cells == [0; MAX_CELLS]
    }

    pub fn line(&self, line: usize) -> [usize; 4] {
        let wrapped = |cell| if cell >= self.size() { cell - self.size() } else { cell };
        [0, 1, 3, 4].map(|step| wrapped(2 * line + step))
    }

    /// The two lines through a cell.
    pub fn lines_through(&self, cell: usize) -> [usize; 2] {
        let earlier = cell / 2 + self.points() - 2 + cell % 2;
        [cell / 2, earlier % self.points()]
    }

    /// The sum of a line's filled cells.
    pub fn sum(&self, line: usize) -> i32 {
        self.line(line).iter().map(|&cell| i32::from(self.cells[cell])).sum()
    }

    pub fn gaps(&self, line: usize) -> arrayvec::ArrayVec<usize, 4> {
        self.line(line).into_iter().filter(|&cell| self.cells[cell] == 0).collect()
    }

    pub fn unused(&self) -> Values {
        let all = values::between(1, self.size() as i32);
        self.cells[..self.size()].iter().fold(all, |unused, &value| unused & !(1 << value))
    }

    /// Whether every clue stands in `answer` too.
    pub fn is_kept_by(&self, answer: &Self) -> bool {
        self.points == answer.points
            && self.cells().zip(answer.cells()).all(|(clue, value)| clue.is_none() || clue == value)
    }

    /// This star turned and mirrored in every way, itself first.
    pub fn images(self) -> impl Iterator<Item = Self> {
        let size = self.size();
        (0..size).map(move |image| {
            let mut moved = self;
            for cell in 0..size {
                let source = if image % 2 == 0 { image + cell } else { image - 1 + size - cell };
                moved.cells[cell] = self.cells[source % size];
            }
            moved
        })
    }
}
