//! The smaller inputs to try in place of one that fails.

use super::{Fault, Input};
use crate::omok::Board;
use crate::star::{Star, hexagram};

/// Smaller inputs that the judge could set, the boldest first, each with the size of its cut.
/// Cuts are at most `boldest`, and always include every single stone or cell.
pub fn smaller(input: &Input, fault: Fault, boldest: usize) -> Vec<(usize, Input)> {
    let mut inputs = match input {
        Input::Omok(board) => with_fewer_stones(board, boldest),
        Input::Star(clues) => with_more_clues(clues, fault),
    };
    inputs.retain(|(_, input)| input.is_fair());
    inputs
}

fn with_fewer_stones(board: &Board, boldest: usize) -> Vec<(usize, Input)> {
    let stones: Vec<_> = board.stones().map(|(point, _)| point).collect();
    let cuts = std::iter::successors(Some(boldest.min(stones.len() / 2).max(1)), |&cut| {
        (cut > 1).then_some(cut / 2)
    });
    let without = |cut: usize, taken: &[_]| {
        (
            cut,
            Input::Omok(taken.iter().fold(board.clone(), |board, &point| board.with(point, None))),
        )
    };
    cuts.flat_map(|cut| stones.chunks(cut).map(move |taken| without(cut, taken))).collect()
}

fn with_more_clues(clues: &Star, fault: Fault) -> Vec<(usize, Input)> {
    // A slow program takes seconds over each try, so it gets the judge's own answer only.
    let answers = if fault == Fault::TimeLimit { 1 } else { usize::MAX };
    let mut inputs = Vec::new();
    for answer in hexagram::answers(clues).take(answers) {
        for cell in clues.empty_cells() {
            let input = (1, Input::Star(clues.with(cell, answer.get(cell))));
            if !inputs.contains(&input) {
                inputs.push(input);
            }
        }
    }
    inputs
}
