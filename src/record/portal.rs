//! RenjuPortal's addresses: `?mvs=` and then two hex digits a move, for the column and the row.

use super::entry::{Entries, Entry, Request};
use super::heading::USUAL_SIZE;
use super::moves::check_has_no_moves;
use super::tree::{Tree, notes::Notes};
use crate::omok::Variation;
use crate::text::{Error, clean, clean::Locator};

/// Where each address's digits begin.
fn fields(text: &str) -> impl Iterator<Item = usize> {
    text.match_indices(['?', '&']).filter_map(|(at, _)| {
        let name = ["mvs=", "mv="].into_iter().find(|name| text[at + 1..].starts_with(name))?;
        Some(at + 1 + name.len())
    })
}

pub fn opening(text: &str) -> Option<usize> {
    fields(text).next()
}

pub fn read(text: &str, _: Request) -> Entries<'_> {
    let mut locator = Locator::new(text);
    let others = clean::lines(text).zip(1..).filter(|(line, _)| opening(line).is_none());
    let stray = others.map(|(line, number)| check_has_no_moves(line, number)).find_map(Result::err);
    let games = fields(text).map(move |start| {
        read_game(&text[start..]).map_err(|(at, error)| error.at(locator.place(start + at)))
    });
    Box::new(stray.map(Err).into_iter().chain(games))
}

fn read_game(field: &str) -> Result<Entry, (usize, Error)> {
    let length = field.bytes().take_while(u8::is_ascii_alphanumeric).count();
    let mut line = Variation::new(USUAL_SIZE).map_err(|error| (0, error))?;
    for at in (0..length).step_by(2) {
        let pair = &field[at..length.min(at + 2)];
        let played = match usize::from_str_radix(pair, 16) {
            Ok(both) if pair.len() == 2 => line.play_from_top(both / 16, both % 16, pair),
            _ => Err(line.bad_move(pair)),
        };
        played.map_err(|error| (at, error))?;
    }
    Ok(Tree::of_variation(&line, Notes::default()).into())
}
