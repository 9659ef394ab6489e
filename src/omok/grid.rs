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

/// Reads the judge's own spelling eight bytes at a time. Anything else is left to the full reader.
fn read_exact(mut text: &[u8]) -> Option<Board> {
    let mut board = Board::for_judge();
    for row in &mut board.rows[..JUDGE_SIZE] {
        let (line, rest) = text.split_first_chunk::<{ 2 * JUDGE_SIZE - 1 }>()?;
        let mut faults = 0;
        // Four cells to a word. The last word is read from the blank before its first cell.
        for (at, turn, col) in [(0, 0, 0), (8, 0, 4), (16, 0, 8), (24, 0, 12), (29, 8, 15)] {
            let word = u64::from_le_bytes(*line[at..].first_chunk()?).rotate_right(turn);
            let digits = word ^ u64::from_le_bytes(*b"0 0 0 0 ");
            const LOW_BITS: u64 = 0x0001_0001_0001_0001;
            faults |= digits & !(3 * LOW_BITS) | digits & digits >> 1;
            // The product lines up bits 0, 16, 32 and 48 as bits 60 to 63.
            let gather = |bits: u64| (bits & LOW_BITS).wrapping_mul(0x1000_2000_4000_8000) >> 60;
            *row |= (gather(digits) | gather(digits >> 1) << 32) << col;
        }
        text = match rest {
            _ if faults != 0 => return None,
            [b'\n', rest @ ..] | [b'\r' | b' ', b'\n', rest @ ..] => rest,
            [] => rest,
            _ => return None,
        };
    }
    text.is_empty().then_some(board)
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        read_exact(text.as_bytes()).map_or_else(|| from_grid(&grid::read_one(&LAYOUT, text)?), Ok)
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
