//! The judge's text for a board: rows of 0, 1 and 2.

use super::{Board, Color, JUDGE_SIZE, SIZES, messages};
use crate::text::grid::{self, Grid, Layout};
use crate::text::{Error, clean::Symbol};
use std::{fmt, str::FromStr};

fn is_digit(symbol: char) -> bool {
    matches!(symbol, '0'..='2')
}

/// NumPy and spreadsheets write 1 as `1.`, `1.0` or `1.000e+00`.
fn without_zero_fraction(word: &[Symbol]) -> &[Symbol] {
    match word {
        [_, point, rest @ ..]
            if point.value == '.' && rest.iter().all(|symbol| "0eE+".contains(symbol.value)) =>
        {
            &word[..1]
        }
        _ => word,
    }
}

pub static LAYOUT: Layout = Layout {
    is_cell: is_digit,
    height: |width| SIZES.contains(&width).then_some(width),
    usual_width: JUDGE_SIZE,
    is_telltale: is_digit,
    cells_in: without_zero_fraction,
    is_answered_by: |_, _| false,
    no_grid: &messages::NO_BOARD,
    stray: &messages::BOARD_CHARACTER,
};

pub fn from_grid(grid: &Grid) -> Result<Board, Error> {
    let mut board = Board::new(grid.width)?;
    for (point, symbol) in board.points().zip(&grid.cells) {
        board.set(point, Color::from_number(symbol.value as usize - '0' as usize));
    }
    Ok(board)
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        from_grid(&grid::read_one(&LAYOUT, text)?)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.points().try_for_each(|point| {
            let end = if point.col() + 1 == self.size() { '\n' } else { ' ' };
            write!(out, "{}{end}", self.get(point).map_or(0, Color::number))
        })
    }
}
