//! A star of any size as text: its cells along the outline, `x` for an empty one.

use super::{POINTS, Star, messages};
use crate::text::{Error, Place, check_length, choice::excerpt, clean, joined};

pub fn write(star: &Star) -> String {
    joined(star.cells().map(|cell| cell.map_or("x".into(), |value| value.to_string())), " ")
}

pub fn read(text: &str) -> Result<Star, Error> {
    check_length(text.len())?;
    let mut words = Vec::new();
    for line in clean::symbol_lines(text) {
        let parts = line.split(|symbol| " ,;[]`\"".contains(symbol.value));
        words.extend(parts.filter_map(|word| Some((word.first()?.place, clean::spelt(word)))));
    }
    if words.len() % 2 == 1 || !POINTS.contains(&(words.len() / 2)) {
        let place = words.last().map_or(Place { line: 1, column: 1 }, |word| word.0);
        return Err(messages::CELL_LIST.with("found", words.len()).at(place));
    }
    let mut star = Star::empty(words.len() / 2)?;
    for (cell, (place, word)) in words.iter().enumerate() {
        match word.parse::<u8>() {
            Ok(value) if (1..=words.len()).contains(&value.into()) => star.set(cell, Some(value)),
            _ if ["x", "X", "_", "?", "null"].contains(&word.as_str()) => {}
            _ => {
                let message = messages::CELL_VALUE.with("max", words.len());
                return Err(message.with("found", excerpt(word)).at(*place));
            }
        }
    }
    Ok(star)
}

/// Reads the judge's grid if the text has its dots, and a list otherwise.
pub fn read_grid_or_list(text: &str) -> Result<Star, Error> {
    check_length(text.len())?;
    let is_grid = clean::symbol_lines(text).flatten().any(|symbol| symbol.value == '.');
    if is_grid || text.trim().is_empty() { text.parse() } else { read(text) }
}
