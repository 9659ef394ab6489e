//! A game's review, a move at a time.

use crate::omok::{Color, Move, Point};
use crate::report::plain;
use crate::search::review::{Evaluation, Mark, ProofStatus, Reviewer};
use crate::wasm::{Answer, argument::Argument, milliseconds, to_js};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

plain! {
    Outlook {
        /// Black's expected result.
        black: f64,
        is_proved: bool,
        /// The win that the side to move is proved to have.
        win: Option<Vec<Point>>,
    }

    MoveReview {
        r#move: Move,
        color: Color,
        marks: Vec<Mark>,
        cost: f64,
        better: Option<Point>,
        is_unsettled: bool,
        before: Outlook,
        after: Outlook,
    }
}

impl From<Evaluation> for Outlook {
    fn from(Evaluation { turn, status, win_rate, .. }: Evaluation) -> Self {
        Self {
            black: if turn == Color::Black { win_rate } else { 1.0 - win_rate },
            is_proved: matches!(status, ProofStatus::Wins(_) | ProofStatus::Loses(_)),
            win: if let ProofStatus::Wins(line) = status { Some(line) } else { None },
        }
    }
}

thread_local! {
    static REVIEWER: RefCell<Reviewer> = RefCell::default();
}

/// `move` counts from 1, and the time is for each position.
#[wasm_bindgen(js_name = pageReview, unchecked_return_type = "MoveReview")]
pub fn review(
    #[wasm_bindgen(unchecked_param_type = "Course")] course: JsValue,
    #[wasm_bindgen(unchecked_param_type = "{ move: number; timeLimitMs?: number }")]
    options: JsValue,
) -> Answer {
    let (start, moves) = Argument::new(course, "course").course()?;
    let options = Argument::options(options, &["move", "timeLimitMs"])?;
    let index = options.field("move").index(1..=moves.len())? - 1;
    let limit = options.time_limit(1000.0)?;
    let comment = REVIEWER.with_borrow_mut(|reviewer| {
        reviewer.review(&start, &moves, index, || milliseconds(limit))
    })?;
    to_js(&MoveReview {
        r#move: moves[index],
        color: comment.before.turn,
        marks: comment.marks,
        cost: comment.cost,
        better: comment.better,
        is_unsettled: comment.is_unsettled,
        before: comment.before.into(),
        after: comment.after.into(),
    })
}
