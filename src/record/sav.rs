//! Yixin-Board's `.sav`: the height, the width, the number of moves, and then a row and a column for
//! each, from 0 at the top left.

use super::entry::{Entries, Entry, Request};
use super::heading::size_in;
use super::messages::MOVE_COUNT;
use super::tree::{Tree, notes::Notes};
use crate::omok::{SIZES, Variation};
use crate::text::{Error, Place, check_length, clean};

/// Each line that is not blank, with its words.
fn lines(text: &str) -> impl Iterator<Item = (Place, String)> {
    clean::symbol_lines(text).filter_map(|symbols| {
        let place = symbols.iter().find(|symbol| symbol.value != ' ')?.place;
        Some((place, clean::spelt(&symbols).trim().to_owned()))
    })
}

fn numbers(line: &str) -> Option<Vec<usize>> {
    line.split([' ', ',', ';'])
        .filter(|word| !word.is_empty())
        .map(|word| word.parse().ok())
        .collect()
}

fn header(lines: &mut impl Iterator<Item = (Place, String)>) -> Option<[(Place, usize); 3]> {
    let mut next = || match lines.next().map(|(place, line)| (place, numbers(&line)))? {
        (place, Some(only)) if only.len() == 1 => Some((place, only[0])),
        _ => None,
    };
    Some([next()?, next()?, next()?])
        .filter(|sides| sides[..2].iter().all(|side| SIZES.contains(&side.1)))
}

pub fn opening(text: &str) -> Option<usize> {
    check_length(text.len()).ok().and_then(|()| header(&mut lines(text))).map(|_| 0)
}

pub fn read(text: &str, _: Request) -> Entries<'_> {
    let mut lines = lines(text);
    Box::new(header(&mut lines).map(|header| read_game(header, lines)).into_iter())
}

fn read_game(
    [(start, height), (_, width), (counted_at, count)]: [(Place, usize); 3],
    lines: impl Iterator<Item = (Place, String)>,
) -> Result<Entry, Error> {
    let size = size_in(&format!("{width}x{height}")).map_err(|error| error.at(start))?;
    let mut game = Variation::new(size)?;
    for (place, line) in lines {
        let played = match numbers(&line).as_deref() {
            Some(&[row, column]) => game.play_from_top(column, row, &line),
            _ => Err(game.bad_move(&line)),
        };
        played.map_err(|error| error.at(place))?;
    }
    if game.moves().len() != count {
        return Err(MOVE_COUNT
            .with("expected", count)
            .with("found", game.moves().len())
            .at(counted_at));
    }
    Ok(Tree::of_variation(&game, Notes::default()).into())
}
