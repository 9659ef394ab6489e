//! From an input that fails to the smallest that fails in the same way.

use super::runner::{QUICK, Runner};
use super::{Fault, Input, Judge, TestResult};
use crate::omok::Board;
use crate::star::{Star, hexagram};

pub async fn smallest(runner: &Runner, failed: &TestResult) -> TestResult {
    if failed.fault() == Some(Fault::TimeLimit) {
        // A program that hangs would take the full time over every step.
        let quick = shrink(runner, failed, QUICK).await;
        if quick.input == failed.input {
            return failed.clone();
        }
        let is_alike = |result: &TestResult| result.fault() == failed.fault();
        if let Some(confirmed) = runner.find(runner.jobs(vec![quick.input], 1.0), &is_alike).await {
            return confirmed;
        }
    }
    shrink(runner, failed, 1.0).await
}

async fn shrink(runner: &Runner, failed: &TestResult, time_factor: f64) -> TestResult {
    let (mut smallest, mut boldest) = (failed.clone(), usize::MAX);
    let is_alike = |result: &TestResult| result.fault() == failed.fault();
    loop {
        let (cuts, inputs): (Vec<_>, _) = smaller(&smallest.input, boldest).into_iter().unzip();
        let mut results = runner.run(runner.jobs(inputs, time_factor), &is_alike).await;
        let Some(result) = results.pop().filter(is_alike) else { return smallest };
        (smallest, boldest) = (result, cuts[results.len()]);
    }
}

/// Smaller inputs that the judge could set, the boldest first, each with the size of its cut.
/// Cuts are at most `boldest`, and always include every single stone or cell.
fn smaller(input: &Input, boldest: usize) -> Vec<(usize, Input)> {
    let mut inputs = match input {
        Input::Omok(judge, boards) => {
            [with_fewer_boards(*judge, boards), with_fewer_stones(*judge, boards, boldest)].concat()
        }
        Input::Star(clues) => with_more_clues(clues),
    };
    inputs.retain(|(_, input)| input.is_fair());
    inputs
}

fn with_fewer_boards(judge: Judge, boards: &[Board]) -> Vec<(usize, Input)> {
    let alone = boards.iter().map(|board| vec![board.clone()]);
    let all_but_one = (0..boards.len()).map(|at| [&boards[..at], &boards[at + 1..]].concat());
    let fewer = alone.chain(all_but_one).filter(|rest| (1..boards.len()).contains(&rest.len()));
    fewer.map(|rest| (usize::MAX, Input::Omok(judge, rest))).collect()
}

fn with_fewer_stones(judge: Judge, boards: &[Board], boldest: usize) -> Vec<(usize, Input)> {
    let on_board = |at: usize| boards[at].stones().map(move |(point, _)| (at, point));
    let stones: Vec<_> = (0..boards.len()).flat_map(on_board).collect();
    let cuts = std::iter::successors(Some(boldest.min(stones.len() / 2).max(1)), |&cut| {
        (cut > 1).then_some(cut / 2)
    });
    let without = |cut: usize, taken: &[(usize, _)]| {
        let mut boards = boards.to_vec();
        taken.iter().for_each(|&(at, point)| boards[at].set(point, None));
        (cut, Input::Omok(judge, boards))
    };
    cuts.flat_map(|cut| stones.chunks(cut).map(move |taken| without(cut, taken))).collect()
}

fn with_more_clues(clues: &Star) -> Vec<(usize, Input)> {
    let mut inputs = Vec::new();
    for answer in hexagram::answers(clues) {
        for cell in clues.empty_cells() {
            let input = (1, Input::Star(clues.with(cell, answer.get(cell))));
            if !inputs.contains(&input) {
                inputs.push(input);
            }
        }
    }
    inputs
}
