//! The Omok problem: what each judge expects, the boards to try, and the usual mistakes.

pub mod cases;
mod coord;
mod decoys;
pub mod mistakes;
mod probes;
mod sixes;

use super::Judge;
use crate::omok::{Board, Rule, judge::judge_omok};

/// For no winner, black and white.
pub const ASCODE_ANSWERS: [&str; 3] = ["Yet", "Black wins!", "White wins!"];

pub fn expected(judge: Judge, board: &Board) -> String {
    let verdict = judge_omok(board, Rule::Standard);
    let winner = verdict.winner().map_or(0, |color| usize::from(color.number()));
    match (judge.printed_stone(), verdict.lines().first()) {
        (None, _) => format!("{}\n", ASCODE_ANSWERS[winner]),
        (Some(_), None) => "0\n".to_owned(),
        (Some(stone), Some(five)) => {
            let (row, col) = board.judge_place(five.stones[stone]);
            format!("{winner}\n{row} {col}\n")
        }
    }
}

pub fn is_fair(judge: Judge, board: &Board) -> bool {
    let verdict = judge_omok(board, Rule::Standard);
    verdict.lines().len() <= 1 && (judge.sets_sixes() || verdict.idle_runs().is_empty())
}
