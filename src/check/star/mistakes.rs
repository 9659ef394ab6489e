//! What is wrong with the star that a program printed.

use super::{line_name, printed_star, probes};
use crate::check::messages;
use crate::check::runner::Runner;
use crate::star::{Star, grid::letter, hexagram};
use crate::text::Message;
use crate::text::joined;

pub async fn name(runner: &Runner, clues: &Star, output: &str) -> Option<Message> {
    let star = printed_star(output);
    if let Some(star) = star.filter(Star::is_full) {
        return name_in_full_star(runner, clues, &star).await;
    }
    // It gave up, or left a cell empty, or printed the zero of an unset cell as `@`.
    if let Some(pattern) = probes::why_stuck(runner).await {
        return Some(pattern);
    }
    match star {
        Some(_) => Some(messages::LEAVES_EMPTY.message()),
        None => (!output.trim().is_empty()).then(|| messages::NOT_A_STAR.message()),
    }
}

async fn name_in_full_star(runner: &Runner, clues: &Star, star: &Star) -> Option<Message> {
    if let Some((Some(clue), _)) =
        clues.cells().zip(star.cells()).find(|(clue, value)| clue.is_some() && clue != value)
    {
        return Some(messages::CHANGES_CLUE.with("letter", letter(clue)));
    }
    let mut values = star.cells().flatten();
    if let Some(twice) =
        values.find(|&value| star.cells().filter(|&other| other == Some(value)).count() > 1)
    {
        return Some(messages::REPEATS_LETTER.with("letter", letter(twice)));
    }
    if let Some(line) = (0..star.points()).find(|&line| star.sum(line) != star.target()) {
        if let Some(pattern) = probes::unchecked_lines(runner, clues, star).await {
            return Some(pattern);
        }
        let letters = star.line(line).into_iter().filter_map(|cell| star.get(cell).map(letter));
        let message = messages::WRONG_SUM.with("line", line + 1).with("sum", star.sum(line));
        return Some(
            message
                .with("letters", joined(letters, " + "))
                .with_messages("name", &[line_name(line)]),
        );
    }
    let is_first = hexagram::answers(clues).next() == Some(star);
    Some(if is_first { &messages::EXTRA_OUTPUT } else { &messages::NOT_FIRST }.message())
}
