//! The ways to draw a star, and the lines that each gives.

use crate::text::{Error, choice::within};
use std::ops::RangeInclusive;

pub const POINTS: RangeInclusive<usize> = 5..=30;
pub(super) const MAX_LINES: usize = *POINTS.end();
pub(super) const MAX_CELLS: usize = 2 * MAX_LINES;

/// A way to draw a star: each of its tips is joined to the one `step` further on.
///
/// The cells are the tips and the corners between them, numbered clockwise from the top tip. There
/// is a line for each tip, and each cell lies on two lines.
///
/// ```
/// let heptagram = star_omok::Pattern::new(7, 3)?;
/// assert_eq!((heptagram.line(0), heptagram.target()), ([0, 1, 5, 6], 30));
/// # Ok::<(), star_omok::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pattern {
    points: u8,
    step: u8,
}

impl Pattern {
    /// The judge's star.
    pub const HEXAGRAM: Self = Self { points: 6, step: 2 };
    /// The step of a star that names none.
    pub const USUAL_STEP: usize = 2;

    /// A star of 5 to 30 points, with a step from 2 to below half of them.
    pub fn new(points: usize, step: usize) -> Result<Self, Error> {
        let points = within("points", POINTS, points)?;
        Ok(Self { points: points as u8, step: within("step", Self::steps(points), step)? as u8 })
    }

    /// The steps with which a star of so many points can be drawn.
    pub fn steps(points: usize) -> RangeInclusive<usize> {
        Self::USUAL_STEP..=points.saturating_sub(1) / 2
    }

    /// The number of tips, and of lines.
    pub fn points(self) -> usize {
        self.points.into()
    }

    /// How many tips further on a line ends.
    pub fn step(self) -> usize {
        self.step.into()
    }

    /// The number of cells, which is also the largest value.
    pub fn size(self) -> usize {
        2 * self.points()
    }

    /// What each line must sum to.
    pub fn target(self) -> i32 {
        4 * i32::from(self.points) + 2
    }

    /// The cells of the line that starts at tip `line`, in the order in which it meets them.
    pub fn line(self, line: usize) -> [usize; 4] {
        let wrapped = |cell| if cell >= self.size() { cell - self.size() } else { cell };
        let span = 2 * self.step();
        [0, 1, span - 1, span].map(|offset| wrapped(2 * line + offset))
    }

    /// The two lines through a cell.
    pub(crate) fn lines_through(self, cell: usize) -> [usize; 2] {
        let earlier = cell / 2 + self.points() - self.step() + cell % 2;
        [cell / 2, earlier % self.points()]
    }

    /// A line's cells, one bit each.
    pub(crate) fn line_bits(self, line: usize) -> u64 {
        self.line(line).iter().map(|cell| 1 << cell).sum()
    }

    /// The step, unless it is the one that goes without saying.
    pub(crate) fn stated_step(self) -> Option<usize> {
        Some(self.step()).filter(|&step| step != Self::USUAL_STEP)
    }
}
