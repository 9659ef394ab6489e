//! Finds the flaw in a program's search, with stars that each need one thing of it.

use super::cases::keeping;
use super::{line_name, printed_star};
use crate::check::runner::Runner;
use crate::check::{Input, TestResult, messages};
use crate::star::grid::{READING_ORDER, letter};
use crate::star::{Star, hexagram};
use crate::text::Message;
use crate::text::joined;

/// How many stars of a kind must agree before a pattern is named.
const WITNESSES: usize = 4;

/// Answers from all over the table, so that neighbours are unlike.
fn spread() -> impl Iterator<Item = &'static Star> {
    let all: Vec<_> = hexagram::answers(&Star::HEXAGRAM).collect();
    (0..all.len()).map(move |index| all[index * 371 % all.len()])
}

/// Stars with this many cells empty.
fn with_gaps(gaps: usize) -> impl Iterator<Item = Star> {
    spread()
        .enumerate()
        .map(move |(turn, answer)| keeping(answer, |cell| (cell * 5 + turn) % 12 >= gaps))
}

async fn run(runner: &Runner, stars: &[Star]) -> Vec<TestResult> {
    runner.all(stars.iter().copied().map(Input::Star).collect()).await
}

/// Why a program finds no answer.
pub async fn why_stuck(runner: &Runner) -> Option<Message> {
    match untried_letters(runner).await? {
        letters if letters.is_empty() => missing_undo(runner).await,
        letters => Some(messages::NEVER_TRIES.with("letters", joined(letters, ", "))),
    }
}

/// The letters that it cannot place even in the last empty cell; `None` if letters do not explain it.
async fn untried_letters(runner: &Runner) -> Option<Vec<char>> {
    let lacking = |value: u8| {
        spread()
            .take(WITNESSES)
            .map(move |answer| keeping(answer, |cell| answer.get(cell) != Some(value)))
    };
    let results = run(runner, &(1..=12).flat_map(lacking).collect::<Vec<_>>()).await;
    let mut letters = Vec::new();
    for (value, results) in (1..).zip(results.chunks(WITNESSES)) {
        match results.iter().filter(|result| result.fails()).count() {
            0 => {}
            WITNESSES => letters.push(letter(value)),
            _ => return None,
        }
    }
    (letters.len() < 12).then_some(letters)
}

/// It is right exactly when the first letter that it accepts for each cell is the answer.
async fn missing_undo(runner: &Runner) -> Option<Message> {
    // A search accepts any unused letter, or only one that completes no wrong line.
    for lines in [&[][..], &[0, 1, 2, 3, 4, 5]] {
        let is_straight = |clues: &Star| {
            first_filling(clues, lines, false)
                .is_some_and(|star| hexagram::answers(clues).next() == Some(&star))
        };
        let candidates = || with_gaps(3).zip(with_gaps(5)).flat_map(<[Star; 2]>::from);
        let straight = candidates().filter(is_straight).take(WITNESSES);
        let winding = candidates().filter(|clues| !is_straight(clues)).take(2 * WITNESSES);
        let stars: Vec<_> = straight.chain(winding).collect();
        let results = run(runner, &stars).await;
        if stars.iter().zip(&results).all(|(clues, result)| result.fails() != is_straight(clues)) {
            return Some(messages::MISSING_UNDO.message());
        }
    }
    None
}

/// Its answers are exactly those of a search that leaves some lines out.
pub async fn unchecked_lines(runner: &Runner, clues: &Star, printed: &Star) -> Option<Message> {
    let stars: Vec<_> = with_gaps(7).take(4 * WITNESSES).collect();
    let mut answers = vec![(*clues, *printed)];
    for (clues, result) in stars.iter().zip(run(runner, &stars).await) {
        answers.push((*clues, printed_star(&result.execution.output)?));
    }
    let is_kept = |&line: &usize| answers.iter().all(|(_, star)| star.sum(line) == star.target());
    let (checked, unchecked): (Vec<_>, Vec<_>) = (0..6).partition(is_kept);
    let names: Vec<_> = unchecked.into_iter().map(line_name).collect();
    let explains =
        |(clues, star): &(Star, Star)| first_filling(clues, &checked, true) == Some(*star);
    answers.iter().all(explains).then(|| messages::NEVER_CHECKS.with_messages("lines", &names))
}

/// The first filling in reading order that gets `lines` right, with or without taking letters back.
fn first_filling(star: &Star, lines: &[usize], takes_back: bool) -> Option<Star> {
    let Some(&cell) = READING_ORDER.iter().find(|&&cell| star.get(cell).is_none()) else {
        return Some(*star);
    };
    let unused = (1..=12).filter(|&value| star.cells().all(|other| other != Some(value)));
    let is_sound = |next: &Star| {
        lines.iter().all(|&line| !next.gaps(line).is_empty() || next.sum(line) == next.target())
    };
    let tries = unused.map(|value| star.with(cell, Some(value))).filter(is_sound);
    tries
        .take(if takes_back { 12 } else { 1 })
        .find_map(|next| first_filling(&next, lines, takes_back))
}
