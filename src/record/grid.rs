//! The judge's grid of 0, 1 and 2, as a game of set-up stones.

use super::entry::{Entries, Request};
use super::heading::USUAL_SIZE;
use super::moves;
use super::tree::{Tree, notes::Notes};
use crate::omok::{Board, Variation};

/// A grid with a fault is still a grid, unless the text reads as moves.
pub fn opening(text: &str) -> Option<usize> {
    let is_grid = text.parse::<Board>().map_or_else(
        |fault| {
            let request = Request { size: USUAL_SIZE, wants_variations: false };
            let has_no_moves = |error: crate::text::Error| {
                error.code() == "no-game"
                    || error.message().values().contains(&("move", "1".into()))
            };
            !["no-board", "too-large"].contains(&fault.code())
                && moves::read(text, request).next().and_then(Result::err).is_some_and(has_no_moves)
        },
        |_| true,
    );
    is_grid.then_some(text.len())
}

pub fn read(text: &str, _: Request) -> Entries<'_> {
    let line = text
        .parse()
        .and_then(|board: Board| Variation::set_up(board.size(), board.stones().collect(), None));
    Box::new(std::iter::once(line.map(|line| Tree::of_variation(&line, Notes::default()).into())))
}
