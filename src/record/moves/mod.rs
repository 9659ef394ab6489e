//! Move lists as people paste them: `h8i9j10`, `H8, I9`, `1. h8 i9 2. j10`.
//!
//! A first line such as `19x19 renju` gives the size and the rule. A word that might be a move is
//! never dropped, and one that might be a title is never played: either is an error.

mod list;
mod title;
mod word;
mod wrapping;

use super::entry::{Edge, Entries, Entry, Request, no_game};
use super::game::Game;
use super::heading::USUAL_SIZE;
use super::tree::{Tree, notes::Notes};
use crate::omok::Move;
use crate::text::clean::{self, Locator, Symbol};
use crate::text::{Error, Place, check_length, joined};

/// The one game in a list, or the game in each `<move>` element of RenjuNet's XML.
pub fn read(text: &str, Request { size, .. }: Request) -> Entries<'_> {
    if wrapping::move_elements(text).next().is_none() {
        let start = Place { line: 1, column: 1 };
        return Box::new(std::iter::once(read_list(text, start, size, false)));
    }
    let mut locator = Locator::new(text);
    Box::new(
        wrapping::move_elements(text)
            .map(move |(offset, content)| read_list(content, locator.place(offset), size, true)),
    )
}

fn read_list(text: &str, start: Place, size: usize, may_be_empty: bool) -> Result<Entry, Error> {
    check_length(text.len())?;
    let mut lines: Vec<Vec<Symbol>> = clean::symbol_lines(text).collect();
    for Symbol { place, .. } in lines.iter_mut().flatten() {
        place.column += if place.line == 1 { start.column - 1 } else { 0 };
        place.line += start.line - 1;
    }
    let wrapping = wrapping::unwrap(&mut lines);
    let mut lines: Vec<_> = lines.iter().map(|line| word::words(line)).collect();
    lines.retain(|words| !words.is_empty());
    let title = title::take(&mut lines)?;

    let mut game = list::set_up(title.size.unwrap_or(size), &wrapping.setup)?;
    list::play(&mut game, &lines.concat())?;
    if game.stones().next().is_none()
        && game.moves().is_empty()
        && !may_be_empty
        && (title.size.is_none() || title.has_prose)
    {
        return Err(no_game());
    }
    let heading = Notes::naming(title.rule).with_players(&wrapping.players);
    let tree = Tree::of_variation(&game, heading, wrapping.shown);
    Ok(Entry { tree, unsized_from: title.size.is_none().then_some(Edge::Bottom) })
}

pub fn write(game: &Game) -> String {
    let (size, moves) =
        (game.size(), joined(game.moves().iter().map(|&point| Move::from(point)), " "));
    match game.rule() {
        Some(rule) => format!("{size}x{size} {rule}\n{moves}\n"),
        None if size != USUAL_SIZE || moves.is_empty() => format!("{size}x{size}\n{moves}\n"),
        None => moves + "\n",
    }
}
