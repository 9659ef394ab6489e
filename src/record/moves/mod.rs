//! Move lists as people paste them: `h8i9j10`, `H8, I9`, `1. h8 i9 2. j10`.
//!
//! A first line such as `19x19 renju` gives the size and the rule. A word that might be a move is
//! never dropped, and one that might be a title is never played: either is an error.

mod colors;
mod layout;
mod list;
mod numbering;
mod title;
mod word;
mod wrapping;

use super::entry::{Edge, Entries, Entry, Request, no_game};
use super::game::Game;
use super::heading::USUAL_SIZE;
use super::messages::STRAY_MOVE;
use super::tree::{Builder, notes::Notes, notes::OPENS_HERE};
use crate::omok::Move;
use crate::text::clean;
use crate::text::{Error, Place, check_length, joined};
use layout::{Line, split_into_games};
use title::Title;

pub use colors::color_named;

pub fn read(text: &str, Request { size, .. }: Request) -> Entries<'_> {
    if let Err(error) = check_length(text.len()) {
        return Box::new(std::iter::once(Err(error)));
    }
    let mut title = Title::default();
    let mut lines: Vec<Line> = clean::symbol_lines(text).collect();
    word::drop_hyphens(&mut lines);
    let games = split_into_games(lines);
    Box::new(games.into_iter().map(move |lines| read_list(lines, &mut title, size)))
}

/// Beside a board or an address, a move would be a second record, which must not be dropped unseen.
pub fn check_has_no_moves(line: &str, number: usize) -> Result<(), Error> {
    match word::words(&clean::symbols(line, number)).iter().find(|word| word.first_move().is_some())
    {
        Some(word) => Err(STRAY_MOVE.with("found", word.text()).at(word.place())),
        None => Ok(()),
    }
}

/// `title` has the size and the rule of the games before, which hold until another is named.
fn read_list(mut lines: Vec<Line>, title: &mut Title, size: usize) -> Result<Entry, Error> {
    let wrapping = wrapping::unwrap(&mut lines);
    layout::check(&lines)?;
    let mut lines = word::words_by_line(lines.iter().map(Vec::as_slice));
    lines.retain(|words| !words.is_empty());
    colors::take(&mut lines)?;
    let own = title::take(&mut lines)?;
    *title = Title { size: own.size.or(title.size), rule: own.rule.or(title.rule), ..own };

    let (mut builder, variation) =
        (Builder::new(), list::set_up(title.size.unwrap_or(size), &wrapping.setup)?);
    let is_bare = variation.set_up_stones().is_empty();
    let start =
        builder.add_start(&variation, Notes::naming(title.rule).with_players(&wrapping.players))?;
    let nodes = list::play(&mut builder, (start, variation), &lines.concat())?;
    if is_bare && nodes.len() == 1 && (title.size.is_none() || title.has_prose) {
        let is_blank = title.size.is_none() && !title.has_prose;
        return Err(if is_blank { no_game().at(Place { line: 1, column: 1 }) } else { no_game() });
    }
    if let Some(&shown) = wrapping.shown.and_then(|shown| nodes.get(shown)) {
        let mut opening = Notes::default();
        opening.set(OPENS_HERE, "1");
        builder.annotate(shown, opening)?;
    }
    Ok(Entry { tree: builder.finish(), unsized_from: title.size.is_none().then_some(Edge::Bottom) })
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
