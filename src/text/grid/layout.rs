//! What sets one problem's grid apart.

use crate::text::{Error, Template, choice::excerpt, clean::Symbol};

/// No grid is narrower or lower than this.
pub const SHORTEST_SIDE: usize = 5;

pub struct Grid {
    pub width: usize,
    pub cells: Vec<Symbol>,
}

pub struct Layout {
    pub is_cell: fn(char) -> bool,
    /// The rows of a grid whose rows are this wide, if any is.
    pub height: fn(usize) -> Option<usize>,
    /// The width of the judge's own grid.
    pub usual_width: usize,
    /// A row has at least three of these, which tells it from a title.
    pub is_telltale: fn(char) -> bool,
    /// The part of a word that holds its cells.
    pub cells_in: fn(&[Symbol]) -> &[Symbol],
    /// Whether the second grid is the first one's answer, which people paste along with a sample.
    pub is_answered_by: fn(&Grid, &Grid) -> bool,
    pub no_grid: &'static Template,
    pub stray: &'static Template,
}

impl Layout {
    pub(super) fn area(&self, width: usize) -> Option<usize> {
        (self.height)(width).map(|rows| rows * width)
    }

    pub(super) fn width_of_area(&self, cells: usize) -> Option<usize> {
        (SHORTEST_SIDE..=cells / SHORTEST_SIDE).find(|&width| self.area(width) == Some(cells))
    }

    pub(super) fn check_characters(&self, cells: &[Symbol]) -> Result<(), Error> {
        match cells.iter().find(|cell| !(self.is_cell)(cell.value)) {
            Some(stray) => {
                Err(self.stray.with("found", excerpt(&stray.value.to_string())).at(stray.place))
            }
            None => Ok(()),
        }
    }
}
