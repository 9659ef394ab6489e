//! What stands between a property's brackets: escaped text, points and colours.

use crate::omok::{Color, Point};

/// Each character, and whether it was escaped. An escaped line break is no character.
fn symbols(escaped: &str) -> impl Iterator<Item = (char, bool)> {
    let mut given = escaped.chars().filter(|&symbol| symbol != '\0').peekable();
    std::iter::from_fn(move || {
        loop {
            let first = given.next()?;
            let second = if first == '\\' { given.next() } else { None };
            let mut symbol = second.unwrap_or(first);
            if symbol == '\r' {
                given.next_if_eq(&'\n');
                symbol = '\n';
            }
            if symbol != '\n' || second.is_none() {
                return Some((symbol, second.is_some()));
            }
        }
    })
}

/// Whether a value has swallowed the move after it, as one that lacks its closing bracket does.
pub fn ends_in_a_move(escaped: &str) -> bool {
    let Some((before, point)) = escaped.rsplit_once('[') else { return false };
    let is_point = point.len() == 2 && point.bytes().all(|byte| byte.is_ascii_lowercase());
    is_point && before.strip_suffix(['B', 'W']).is_some_and(|rest| rest.trim_end().ends_with(';'))
}

/// Whether a bracket after this text may be the second byte of a character in GBK, Big5 or
/// Shift JIS, or a backslash before it may be.
pub fn may_end_in_half_a_character(before: &str) -> bool {
    before.trim_end_matches('\\').ends_with(|last: char| !last.is_ascii())
}

fn spell(symbols: impl Iterator<Item = (char, bool)>) -> String {
    let (mut spelt, mut is_garbled) = (String::new(), false);
    for (symbol, was_escaped) in symbols {
        is_garbled |= symbol == char::REPLACEMENT_CHARACTER;
        if symbol == ']' && is_garbled && may_end_in_half_a_character(&spelt) {
            spelt += "\\\n";
        }
        if matches!(symbol, '\\' | ']') || symbol == ':' && was_escaped {
            spelt.push('\\');
        }
        spelt.push(symbol);
    }
    if ends_in_a_move(&spelt) {
        spelt.insert(spelt.len() - "[hh".len(), '\\');
    }
    spelt
}

pub fn text(escaped: &str) -> String {
    symbols(escaped).map(|(symbol, _)| symbol).collect()
}

pub fn escaped(text: &str) -> String {
    spell(text.chars().map(|symbol| (symbol, false)))
}

/// The same value, spelt so that it is sure to read back.
pub fn respelt(escaped: &str) -> String {
    spell(symbols(escaped))
}

/// The column and the row that two letters name, from 0 at the top left.
pub fn coordinates(name: &str) -> Option<(usize, usize)> {
    let &[col, row] = name.trim().as_bytes() else { return None };
    let index =
        |letter: u8| letter.is_ascii_alphabetic().then(|| usize::from((letter | 32) - b'a'));
    index(col).zip(index(row))
}

pub fn point(name: &str, size: usize) -> Option<Point> {
    let (col, row) = coordinates(name).filter(|&(col, row)| col.max(row) < size)?;
    Point::new(col, size - 1 - row)
}

/// One point, or all those of a rectangle such as `hh:jh`.
pub fn points(value: &str, size: usize) -> Option<impl Iterator<Item = Point>> {
    let (first, last) = value.split_once(':').unwrap_or((value, value));
    let (first, last) = (point(first, size)?, point(last, size)?);
    let span = |a: usize, b: usize| a.min(b)..=a.max(b);
    let in_row =
        move |row| span(first.col(), last.col()).filter_map(move |col| Point::new(col, row));
    Some(span(first.row(), last.row()).rev().flat_map(in_row))
}

pub fn spelt(point: Point, size: usize) -> String {
    String::from_iter(
        [point.col(), size - 1 - point.row()].map(|index| char::from(b'a' + index as u8)),
    )
}

pub fn color_letter(color: Color) -> &'static str {
    if color == Color::Black { "B" } else { "W" }
}
