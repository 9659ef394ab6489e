//! The next thing that a player could work out, in words.

use super::deduce::{Difficulty, Sheet, Step};
use super::puzzle::PUZZLE_POINTS;
use super::solve::{Solution, solve_anew};
use super::{Star, messages};
use crate::text::{Error, Message, choice::within, joined};
use crate::{bits::ones, budget::Budget};

/// One sentence of a hint, and what to show with it.
#[derive(Debug)]
pub struct Remark {
    pub message: Message,
    pub line: Option<usize>,
    pub cells: Vec<usize>,
    /// The cell and value that it settles.
    pub placement: Option<(usize, u8)>,
}

/// The one answer of a puzzle.
pub fn answer(clues: &Star) -> Result<Star, Error> {
    within("points", PUZZLE_POINTS, clues.points())?;
    let solve = |seen: &[Star]| solve_anew(clues, seen, &mut Budget::unlimited());
    match solve(&[]) {
        Solution::Solved(answer) if matches!(solve(&[answer]), Solution::Unsolvable(_)) => {
            Ok(answer)
        }
        _ => Err(messages::NOT_A_PUZZLE.message().into()),
    }
}

pub fn mistakes(filled: &Star, answer: &Star) -> Vec<usize> {
    let is_wrong =
        |&cell: &usize| filled.get(cell).is_some() && filled.get(cell) != answer.get(cell);
    (0..answer.size()).filter(is_wrong).collect()
}

/// The reasoning from `filled` to one more value; a mistake comes first. Empty when it is solved.
pub fn hint(filled: &Star, answer: &Star) -> Vec<Remark> {
    let about = |cell: usize, template: &'static crate::text::Template, value: Option<u8>| Remark {
        message: template.with("value", value.unwrap_or(0)),
        line: None,
        cells: vec![cell],
        placement: value.filter(|_| value == answer.get(cell)).map(|value| (cell, value)),
    };
    if let Some(&cell) = mistakes(filled, answer).first() {
        return vec![about(cell, &messages::HINT_MISTAKE, filled.get(cell))];
    }
    let Some(empty) = filled.empty_cells().next() else { return Vec::new() };
    match steps_to_a_value(filled) {
        Some(steps) => describe(filled, &without_detours(filled, steps)),
        None => vec![about(empty, &messages::HINT_SEARCH, answer.get(empty))],
    }
}

fn steps_to_a_value(filled: &Star) -> Option<Vec<Step>> {
    let mut sheet = Sheet::new(filled);
    let mut steps = Vec::new();
    loop {
        let step = sheet.next_step(Difficulty::Hard)?;
        steps.push(step);
        if step.placement().is_some() {
            return Some(steps);
        }
        sheet.take(step);
    }
}

/// Drops each step that the conclusion does not need.
fn without_detours(filled: &Star, mut steps: Vec<Step>) -> Vec<Step> {
    for index in (0..steps.len() - 1).rev() {
        let mut fewer = steps.clone();
        fewer.remove(index);
        let mut sheet = Sheet::new(filled);
        let holds = fewer.iter().all(|&step| {
            let follows = match step {
                Step::Pairs { .. } => true,
                Step::Trial { cell, value } => sheet.fails(cell, value),
                _ => sheet.settled_by_marks() == Some(step),
            };
            sheet.take(step);
            follows
        });
        if holds {
            steps = fewer;
        }
    }
    steps
}

fn describe(filled: &Star, steps: &[Step]) -> Vec<Remark> {
    let mut sheet = Sheet::new(filled);
    let same_trial = |a: &Step, b: &Step| matches!((a, b), (Step::Trial { cell, .. }, Step::Trial { cell: other, .. }) if cell == other);
    let remarks = steps.chunk_by(same_trial).map(|group| {
        let (message, line, cells) = match group[0] {
            Step::LastCell { line, cell, value } => {
                (messages::HINT_LAST_CELL.with("value", value), Some(line), vec![cell])
            }
            Step::OnlyValue { cell, value } => {
                (messages::HINT_ONLY_VALUE.with("value", value), None, vec![cell])
            }
            Step::OnlyCell { cell, value } => {
                (messages::HINT_ONLY_CELL.with("value", value), None, vec![cell])
            }
            Step::Pairs { line } => (pairs(&sheet, line), Some(line), filled.gaps(line).to_vec()),
            Step::Trial { cell, .. } => {
                let tried = group.iter().filter_map(|step| match step {
                    Step::Trial { value, .. } => Some(value),
                    _ => None,
                });
                (messages::HINT_TRIAL.with("values", joined(tried, ", ")), None, vec![cell])
            }
        };
        group.iter().for_each(|&step| sheet.take(step));
        Remark { message, line, cells, placement: group[0].placement() }
    });
    remarks.collect()
}

fn pairs(sheet: &Sheet, line: usize) -> Message {
    let lack = sheet.lack(line) as usize;
    let values = sheet.pairs(line).map_or(0, |[first, second]| first.1 | second.1);
    let sums =
        ones(values).filter(|low| 2 * low < lack).map(|low| format!("{low} + {}", lack - low));
    let template =
        if values.count_ones() == 2 { &messages::HINT_ONE_PAIR } else { &messages::HINT_PAIRS };
    template.with("lack", lack).with("pairs", joined(sums, ", "))
}
