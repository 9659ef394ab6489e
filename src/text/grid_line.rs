//! One line of a pasted grid: its cells, and whether it looks like a row.

use super::clean::{self, Symbol};
use super::{Place, grid::Layout};

/// A line with something on it, less its separators.
pub struct Line {
    pub cells: Vec<Symbol>,
    pub is_row: bool,
    /// How many of `cells` make the first word.
    pub first_word: usize,
}

impl Line {
    pub fn new(text: &str, number: usize, layout: &Layout) -> Option<Self> {
        let symbols = clean::symbols(text, number);
        // In `board = [[0, …`, the grid starts after the sign.
        let start = symbols.iter().rposition(|symbol| symbol.value == '=').map_or(0, |at| at + 1);
        let declares = symbols[..start].iter().any(|symbol| symbol.value.is_ascii_alphabetic())
            && symbols[start..].iter().any(|symbol| "[{(\"".contains(symbol.value));
        let words = symbols[if declares { start } else { 0 }..]
            .split(|symbol| " ,;|[]{}()\"'`>".contains(symbol.value))
            .filter(|word| !word.is_empty())
            .map(layout.cells_in);
        let first_word = words.clone().next()?.len();
        let cells: Vec<Symbol> = words.flatten().copied().collect();
        let count = |test: fn(char) -> bool| cells.iter().filter(|cell| test(cell.value)).count();
        let is_row = count(layout.is_telltale) >= 3
            && cells.len() >= 5
            && count(layout.is_cell) * 5 >= cells.len() * 4;
        Some(Self { cells, is_row, first_word })
    }

    pub fn resembles_a_row(&self, width: usize, layout: &Layout) -> bool {
        let telltales = self.cells.iter().filter(|cell| (layout.is_telltale)(cell.value)).count();
        self.is_row || self.cells.len() == width || 2 * telltales > width
    }

    pub fn leading_number(&self) -> Option<usize> {
        let word = clean::spelt(&self.cells[..self.first_word]);
        word.parse().ok().filter(|_| !word.starts_with(['0', '+']) && word.len() < 10)
    }

    pub fn lone_number(&self) -> Option<usize> {
        self.leading_number().filter(|_| self.first_word == self.cells.len())
    }

    pub fn start(&self) -> Place {
        self.cells[0].place
    }

    pub fn end(&self) -> Place {
        let last = self.cells[self.cells.len() - 1].place;
        Place { column: last.column + 1, ..last }
    }
}
