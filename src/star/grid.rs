//! The judge's text for a hexagram: five rows of nine characters.

use super::{Star, messages};
use crate::text::Error;
use crate::text::grid::{self, Grid, Layout};

const WIDTH: usize = 9;
const HEIGHT: usize = 5;

/// The cells in the order in which the grid is read.
pub const READING_ORDER: [usize; 12] = [0, 10, 11, 1, 2, 9, 3, 8, 7, 5, 4, 6];
/// Where those cells stand among the grid's 45 characters.
const PLACES: [usize; 12] = [4, 10, 12, 14, 16, 20, 24, 28, 30, 32, 34, 40];

pub static LAYOUT: Layout = Layout {
    is_cell: |symbol| matches!(symbol, '.' | 'x' | 'X' | 'A'..='L' | 'a'..='l'),
    height: |width| (width == WIDTH).then_some(HEIGHT),
    usual_width: WIDTH,
    is_telltale: |symbol| symbol == '.',
    cells_in: |word| word,
    is_answered_by,
    no_grid: &messages::NO_STAR,
    stray: &messages::STAR_CHARACTER,
};

fn is_answered_by(clues: &Grid, answer: &Grid) -> bool {
    let stars = from_grid(clues).ok().zip(from_grid(answer).ok());
    stars.is_some_and(|(clues, answer)| answer.is_full() && clues.is_kept_by(&answer))
}

pub fn from_grid(grid: &Grid) -> Result<Star, Error> {
    let mut star = Star::HEXAGRAM;
    for (place, symbol) in grid.cells.iter().enumerate() {
        let cell = PLACES.iter().position(|&known| known == place).map(|at| READING_ORDER[at]);
        match (cell, symbol.value.to_ascii_uppercase()) {
            (None, '.') | (Some(_), 'X') => {}
            (None, _) => {
                return Err(messages::OFF_STAR.with("found", symbol.value).at(symbol.place));
            }
            (Some(_), '.') => return Err(messages::FILLER_IN_CELL.message().at(symbol.place)),
            (Some(cell), letter) => star.set(cell, Some(letter as u8 - b'A' + 1)),
        }
    }
    Ok(star)
}

pub fn letter(value: u8) -> char {
    char::from(b'A' + value - 1)
}

pub fn read(text: &str) -> Result<Star, Error> {
    from_grid(&grid::read_one(&LAYOUT, text)?)
}

/// The grid with the given symbol in each cell.
pub fn write(symbol: impl Fn(usize) -> char) -> String {
    let mut symbols = ['.'; WIDTH * HEIGHT];
    for (cell, place) in READING_ORDER.into_iter().zip(PLACES) {
        symbols[place] = symbol(cell);
    }
    symbols.chunks(WIDTH).flat_map(|row| row.iter().chain(&['\n'])).collect()
}
