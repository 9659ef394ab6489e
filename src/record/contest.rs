//! The records of Chinese university contests: `{[C5][black][white][result][date][event];B(H,8);W(I,9)}`.

use super::entry::{Entries, Entry, Request};
use super::messages::{MOVE_COLOR, UNCLOSED_RECORD};
use super::tree::{Tree, notes, notes::Notes};
use crate::omok::{Color, Variation};
use crate::text::{Error, clean::Locator};

const OPENING: &str = "{[C5]";
const RESULTS: [(&str, &str); 4] = [("先手胜", "B+"), ("后手胜", "W+"), ("平", "0"), ("和", "0")];

pub fn opening(text: &str) -> Option<usize> {
    text.find(OPENING)
}

pub fn read(text: &str, request: Request) -> Entries<'_> {
    let mut locator = Locator::new(text);
    Box::new(text.match_indices(OPENING).map(move |(start, _)| {
        read_game(text, start, request).map_err(|(offset, error)| error.at(locator.place(offset)))
    }))
}

fn read_game(text: &str, start: usize, request: Request) -> Result<Entry, (usize, Error)> {
    let (mut at, mut fields) = (start + OPENING.len(), Vec::new());
    while let Some((field, rest)) =
        text[at..].trim_start().strip_prefix('[').and_then(|rest| rest.split_once(']'))
    {
        fields.push(field.trim());
        at = text.len() - rest.len();
    }
    let length = text[at..].find(['{', '}']).filter(|end| text[at + end..].starts_with('}'));
    let length = length.ok_or((start, UNCLOSED_RECORD.message().into()))?;
    let mut line = Variation::new(request.size).map_err(|error| (start, error))?;
    for item in text[at..at + length].split(';') {
        let offset = at + item.len() - item.trim_start().len();
        play(&mut line, item.trim()).map_err(|error| (offset, error))?;
        at += item.len() + 1;
    }
    let field = |index: usize| fields.get(index).copied().unwrap_or("");
    let mut heading = Notes::default().with_players(&[0, 1].map(|side| field(side).to_owned()));
    let result = RESULTS.iter().find(|(word, _)| field(2).contains(word));
    heading.set(notes::RESULT, result.map_or(field(2), |(_, result)| result));
    heading.set(notes::DATE, field(3));
    heading.set(notes::EVENT, field(4));
    Ok(Tree::of_variation(&line, heading).into())
}

/// A move may be followed by its judges' `MARK[…]`.
fn play(line: &mut Variation, item: &str) -> Result<(), Error> {
    if item.is_empty() {
        return Ok(());
    }
    let parts = || {
        let (letter, rest) = item.split_once('(')?;
        let ((column, row), after) = rest
            .split_once(')')
            .and_then(|(point, after)| Some((point.split_once(',')?, after.trim())))?;
        let color = Color::ALL[["B", "W"].iter().position(|known| *known == letter.trim())?];
        let is_mark = after.starts_with("MARK[") && after.ends_with(']') && !after.contains('(');
        (after.is_empty() || is_mark).then(|| (color, [column.trim(), row.trim()].concat()))
    };
    let (color, name) = parts().ok_or_else(|| line.bad_move(item))?;
    if color != line.end().turn {
        return Err(MOVE_COLOR.with("move", line.moves().len() + 1).into());
    }
    line.play(line.move_named(&name)?)
}
