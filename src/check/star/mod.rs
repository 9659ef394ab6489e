//! The Magic Star problem: the clues to try, and the usual mistakes.

pub mod cases;
pub mod mistakes;
mod probes;
mod table;

pub use table::wrong_cell;

use super::messages;
use crate::star::Star;
use crate::text::Message;

/// A program that prints every answer is judged on its first.
fn printed_star(output: &str) -> Option<Star> {
    let first: String = output.chars().filter(|symbol| !symbol.is_whitespace()).take(45).collect();
    first.parse::<Star>().ok().filter(|star| star.to_string().replace('\n', "") == first)
}

fn line_name(line: usize) -> Message {
    use messages::*;
    [&TOP_TO_RIGHT, &RIGHT_TO_BOTTOM, &LOWER_ROW, &LEFT_TO_BOTTOM, &TOP_TO_LEFT, &UPPER_ROW][line]
        .message()
}
