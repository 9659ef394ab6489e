//! What is wrong with the star that a program printed.

use super::messages;
use crate::star::{Star, grid::letter};
use crate::text::{Message, joined};

pub fn name(clues: &Star, output: &str) -> Option<Message> {
    // A program that prints every answer is judged on its first.
    let first: String = output.chars().filter(|symbol| !symbol.is_whitespace()).take(45).collect();
    let star =
        first.parse::<Star>().ok().filter(|star| star.to_string().replace('\n', "") == first);
    let Some(star) = star else { return Some(messages::NOT_A_STAR.message()) };
    if let Some((Some(clue), _)) =
        clues.cells().zip(star.cells()).find(|(clue, value)| clue.is_some() && clue != value)
    {
        return Some(messages::CHANGES_CLUE.with("letter", letter(clue)));
    }
    if !star.is_full() {
        return Some(messages::LEAVES_EMPTY.message());
    }
    let mut values = star.cells().flatten();
    if let Some(twice) =
        values.find(|&value| star.cells().filter(|&other| other == Some(value)).count() > 1)
    {
        return Some(messages::REPEATS_LETTER.with("letter", letter(twice)));
    }
    if let Some(line) = (0..star.points()).find(|&line| star.sum(line) != star.target()) {
        let letters = joined(
            star.line(line).into_iter().filter_map(|cell| star.get(cell).map(letter)),
            " + ",
        );
        let message = messages::WRONG_SUM.with("line", line + 1).with("letters", letters);
        return Some(message.with("sum", star.sum(line)));
    }
    let is_first = crate::star::hexagram::answers(clues).next() == Some(&star);
    Some(if is_first { &messages::EXTRA_OUTPUT } else { &messages::NOT_FIRST }.message())
}
