//! A star and the values in its cells.

use super::messages;
use super::pattern::{MAX_CELLS, Pattern};
use super::values::{self, Values};
use crate::text::{Error, choice::within};

/// A star of 5 to 30 points, with some of its cells filled in.
///
/// Cells are numbered along the outline, clockwise from the top tip. A star parses from, and
/// displays as, its cells in that order; a hexagram as the judge's grid.
///
/// ```
/// use star_omok::Star;
/// let star: Star = "....x....\n.A.I.D.x.\n..x...x..\n.x.x.x.x.\n....x....".parse()?;
/// assert_eq!((star.points(), star.get(10), star.get(0)), (6, Some(1), None));
/// let star: Star = "step 3: 1 x x x x x x x x x x x x 14".parse()?;
/// assert_eq!((star.points(), star.pattern().step(), star.get(13)), (7, 3, Some(14)));
/// # Ok::<(), star_omok::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Star {
    pattern: Pattern,
    /// 0 is an empty cell.
    cells: [u8; MAX_CELLS],
}

impl From<Pattern> for Star {
    /// The star with no clues.
    fn from(pattern: Pattern) -> Self {
        Self { pattern, ..Self::HEXAGRAM }
    }
}

impl Star {
    /// The judge's star, with no clues.
    pub const HEXAGRAM: Self = Self { pattern: Pattern::HEXAGRAM, cells: [0; MAX_CELLS] };

    /// A star of step 2 with no clues.
    pub fn empty(points: usize) -> Result<Self, Error> {
        Pattern::new(points, Pattern::USUAL_STEP).map(Self::from)
    }

    /// A star of step 2 with the given `2 * points` cells, each empty or from 1 to `2 * points`.
    pub fn new(points: usize, cells: &[Option<u8>]) -> Result<Self, Error> {
        Self::with_pattern(Pattern::new(points, Pattern::USUAL_STEP)?, cells)
    }

    /// As [`Star::new`], for any pattern.
    pub fn with_pattern(pattern: Pattern, cells: &[Option<u8>]) -> Result<Self, Error> {
        let mut star = Self::from(pattern);
        if cells.len() != star.size() {
            let message = messages::CELL_COUNT.with("expected", star.size());
            return Err(message.with("points", star.points()).with("found", cells.len()).into());
        }
        for (cell, &value) in cells.iter().enumerate() {
            if let Some(value) = value {
                within(&format!("cells[{cell}]"), 1..=star.size(), value.into())?;
            }
            star.set(cell, value);
        }
        Ok(star)
    }

    /// How the star is drawn.
    pub fn pattern(&self) -> Pattern {
        self.pattern
    }

    /// The number of tips.
    pub fn points(&self) -> usize {
        self.pattern.points()
    }

    /// The value in a cell; `None` if it is empty or the star has no such cell.
    pub fn get(&self, cell: usize) -> Option<u8> {
        self.cells.get(cell).copied().filter(|&value| value != 0)
    }

    /// What each cell holds, in order.
    pub fn cells(&self) -> impl Iterator<Item = Option<u8>> + Clone {
        (0..self.size()).map(|cell| self.get(cell))
    }

    /// This star with one cell filled or emptied.
    ///
    /// # Panics
    ///
    /// If the star has no such cell or no such value.
    #[must_use]
    pub fn with(mut self, cell: usize, value: Option<u8>) -> Self {
        let is_value = |value: u8| (1..=self.size()).contains(&value.into());
        assert!(cell < self.size() && value.is_none_or(is_value), "no such cell or value");
        self.set(cell, value);
        self
    }

    /// Whether no cell is empty.
    pub fn is_full(&self) -> bool {
        self.empty_cells().next().is_none()
    }

    /// Whether every cell is empty.
    pub fn is_blank(&self) -> bool {
        self.cells == [0; MAX_CELLS]
    }

    /// This star turned and mirrored in every way, itself first. Every second image is a mirror's.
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

    pub(crate) fn size(&self) -> usize {
        self.pattern.size()
    }

    pub(crate) fn target(&self) -> i32 {
        self.pattern.target()
    }

    pub(crate) fn line(&self, line: usize) -> [usize; 4] {
        self.pattern.line(line)
    }

    pub(crate) fn set(&mut self, cell: usize, value: Option<u8>) {
        self.cells[cell] = value.unwrap_or(0);
    }

    pub(crate) fn empty_cells(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.size()).filter(|&cell| self.cells[cell] == 0)
    }

    /// The empty cells, one bit each.
    pub(crate) fn empty_bits(&self) -> u64 {
        self.empty_cells().map(|cell| 1 << cell).sum()
    }

    pub(crate) fn given_bits(&self) -> u64 {
        ((1 << self.size()) - 1) ^ self.empty_bits()
    }

    /// The sum of a line's filled cells.
    pub(crate) fn sum(&self, line: usize) -> i32 {
        self.line(line).iter().map(|&cell| i32::from(self.cells[cell])).sum()
    }

    /// What a line's empty cells must sum to.
    pub(crate) fn lack(&self, line: usize) -> i32 {
        self.target() - self.sum(line)
    }

    pub(crate) fn gaps(&self, line: usize) -> arrayvec::ArrayVec<usize, 4> {
        self.line(line).into_iter().filter(|&cell| self.cells[cell] == 0).collect()
    }

    pub(crate) fn unused(&self) -> Values {
        let all = values::between(1, self.size() as i32);
        self.cells[..self.size()].iter().fold(all, |unused, &value| unused & !(1 << value))
    }

    /// Whether every clue stands in `answer` too.
    pub(crate) fn is_kept_by(&self, answer: &Self) -> bool {
        self.pattern == answer.pattern
            && self.cells().zip(answer.cells()).all(|(clue, value)| clue.is_none() || clue == value)
    }
}
