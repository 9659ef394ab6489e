//! A game's review, a move at a time.

use crate::omok::{Color, MAX_MOVES, Move, Point};
use crate::report::plain;
use crate::search::review::{Evaluation, Mark, ProofStatus, Reviewer};
use crate::text::choice::within;
use crate::wasm::{omok_types::Variation, prelude::*};
use std::cell::RefCell;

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

fields! {
    options ReviewOptions {
        /// From 1.
        number "move": usize = |given| given.index(1..=MAX_MOVES),
        /// For each position.
        time_limit "timeLimitMs": Option<f64> = Argument::time_limit,
    }
}

thread_local! {
    static REVIEWER: RefCell<Reviewer> = RefCell::default();
}

#[wasm_bindgen(js_name = pageReview)]
pub fn review(variation: Ts<Variation>, options: Ts<ReviewOptions>) -> Answer<MoveReview> {
    let (variation, options) = (variation.read("variation")?, options.read("options")?);
    let (start, moves) = (variation.start(), variation.moves());
    let index = within("options.move", 1..=moves.len(), options.number)? - 1;
    let limit = options.time_limit.unwrap_or(1000.0);
    let comment = REVIEWER.with_borrow_mut(|reviewer| {
        reviewer.review(&start, moves, index, || milliseconds(limit))
    })?;
    answer(&MoveReview {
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
