//! One line of a pasted grid: its cells, and whether it looks like a row.

use super::layout::{Layout, SHORTEST_SIDE};
use crate::text::clean::{self, Symbol};
use crate::text::{Error, Place, messages};

const SEPARATORS: &str = " ,;|[]{}()\"'`>";

/// A line with something on it, less its separators.
pub struct Line {
    pub cells: Vec<Symbol>,
    pub is_row: bool,
    /// How many of `cells` make the first word, and the last.
    first_word: usize,
    last_word: usize,
}

/// In `board = [[0, …`, the grid starts after the sign.
fn without_declaration(symbols: &[Symbol]) -> &[Symbol] {
    let Some(sign) = symbols.iter().rposition(|symbol| symbol.value == '=') else { return symbols };
    let (name, value) = (&symbols[..sign], &symbols[sign + 1..]);
    let declares = name.iter().any(|symbol| symbol.value.is_ascii_alphabetic())
        && value.iter().any(|symbol| "[{(\"".contains(symbol.value));
    if declares { value } else { symbols }
}

/// Most of a row is cells, so that one with a typing error is still taken for a row and blamed.
fn is_row(cells: &[Symbol], layout: &Layout) -> bool {
    let count = |test: fn(char) -> bool| cells.iter().filter(|cell| test(cell.value)).count();
    let is_size = matches!(cells, [a, b, by, c, d] if by.value.eq_ignore_ascii_case(&'x')
        && a.value != '0' && (a.value, b.value) == (c.value, d.value));
    cells.len() >= SHORTEST_SIDE
        && count(layout.is_telltale) >= 3
        && count(layout.is_cell) * 5 >= cells.len() * 4
        && !is_size
}

impl Line {
    pub fn new(text: &str, number: usize, layout: &Layout) -> Option<Self> {
        let symbols = clean::symbols(text, number);
        let words = without_declaration(&symbols)
            .split(|symbol| SEPARATORS.contains(symbol.value))
            .filter(|word| !word.is_empty())
            .map(layout.cells_in);
        let (first_word, last_word) =
            (words.clone().next()?.len(), words.clone().next_back()?.len());
        let cells: Vec<Symbol> = words.flatten().copied().collect();
        Some(Self { is_row: is_row(&cells, layout), cells, first_word, last_word })
    }

    pub fn resembles_a_row(&self, width: usize, layout: &Layout) -> bool {
        let telltales = self.cells.iter().filter(|cell| (layout.is_telltale)(cell.value)).count();
        self.is_row || self.cells.len() == width || 2 * telltales > width
    }

    pub fn leading_count(&self) -> Option<usize> {
        let word = clean::spelt(&self.cells[..self.first_word]);
        word.parse().ok().filter(|_| !word.starts_with(['0', '+']) && word.len() < 10)
    }

    pub fn lone_count(&self) -> Option<usize> {
        self.leading_count().filter(|_| self.first_word == self.cells.len())
    }

    pub fn cells_after_first_word(&self) -> usize {
        self.cells.len() - self.first_word
    }

    pub fn take_cells(&mut self, count: usize) -> Vec<Symbol> {
        (self.first_word, self.last_word) = (0, 0);
        self.cells.drain(..count).collect()
    }

    /// The number in front of a row such as `12 0 1 …` or `12: 0 1 …`.
    pub fn row_number(&self) -> Option<usize> {
        let label = clean::spelt(&self.cells[..self.first_word]);
        let number = label.trim_end_matches([':', '.']).parse::<u8>().ok();
        number.map(usize::from).filter(|_| self.cells_after_first_word() >= SHORTEST_SIDE)
    }

    pub fn repeats_row_number(&self) -> bool {
        let last_word = clean::spelt(&self.cells[self.cells.len() - self.last_word..]);
        self.cells_after_first_word() > self.last_word
            && last_word.parse().ok() == self.row_number()
    }

    pub fn drop_row_number(&mut self, at_both_ends: bool, layout: &Layout) {
        if at_both_ends && self.repeats_row_number() {
            self.cells.truncate(self.cells.len() - self.last_word);
        }
        self.cells.drain(..self.first_word);
        (self.first_word, self.last_word) = (0, 0);
        self.is_row = is_row(&self.cells, layout);
    }

    pub fn check_width(&self, width: usize) -> Result<(), Error> {
        let (template, place) = match self.cells.get(width) {
            Some(extra) => (&messages::LONG_ROW, extra.place),
            None if self.cells.len() < width => (&messages::SHORT_ROW, self.end()),
            None => return Ok(()),
        };
        Err(template.with("expected", width).with("found", self.cells.len()).at(place))
    }

    pub fn start(&self) -> Place {
        self.cells[0].place
    }

    fn end(&self) -> Place {
        let last = self.cells[self.cells.len() - 1].place;
        Place { column: last.column + 1, ..last }
    }
}
