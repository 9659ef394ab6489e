//! A game's review: a position at a time, in any worker, and then a move at a time.

use crate::omok::{Color, MAX_MOVES, Point};
use crate::record::tree::review::Assessment;
use crate::report::plain;
use crate::search::review::{Evaluation, ProofStatus, Reviewer, positions_around};
use crate::text::{Error, choice::within};
use crate::wasm::{omok_types::Variation, prelude::*};
use std::cell::RefCell;

crate::text::named! {
    PositionStatus "status" {
        Wins "wins"
        Loses "loses"
        Open "open"
        Unsettled "unsettled"
    }
}

plain! {
    /// The page only carries it from `pageEvaluate` to `pageReview`.
    PositionEvaluation {
        turn: Color,
        status: PositionStatus,
        line: Vec<Point>,
        win_rate: f64,
        rated: Option<Point>,
        sound: Option<Point>,
    }
}

impl From<Evaluation> for PositionEvaluation {
    fn from(Evaluation { turn, status, win_rate, rated, sound }: Evaluation) -> Self {
        let (status, line) = match status {
            ProofStatus::Wins(line) => (PositionStatus::Wins, line),
            ProofStatus::Loses(line) => (PositionStatus::Loses, line),
            ProofStatus::Open => (PositionStatus::Open, Vec::new()),
            ProofStatus::Unsettled => (PositionStatus::Unsettled, Vec::new()),
        };
        Self { turn, status, line, win_rate, rated, sound }
    }
}

fn evaluation(given: &Argument) -> Result<Evaluation, Error> {
    given.check_is_object("what pageEvaluate returns")?;
    let (line, rate) =
        (given.field("line").list(MAX_MOVES, Argument::parsed)?, given.field("winRate"));
    let win_rate = rate.value.as_f64().filter(|rate| (0.0..=1.0).contains(rate));
    Ok(Evaluation {
        turn: given.field("turn").color()?,
        status: match given.field("status").parsed()? {
            PositionStatus::Wins => ProofStatus::Wins(line),
            PositionStatus::Loses => ProofStatus::Loses(line),
            PositionStatus::Open => ProofStatus::Open,
            PositionStatus::Unsettled => ProofStatus::Unsettled,
        },
        win_rate: win_rate.ok_or_else(|| rate.wrong("a number from 0 to 1"))?,
        rated: given.field("rated").optional(Argument::parsed)?,
        sound: given.field("sound").optional(Argument::parsed)?,
    })
}

parameter! {
    /// Of the start and the position after each move, as far as the move after the reviewed one.
    struct Evaluations(Vec<PositionEvaluation>) => Vec<Evaluation> =
        |given| given.list(MAX_MOVES + 1, evaluation)
}

fields! {
    options ReviewOptions {
        /// From 1.
        number "move": usize = |given| given.index(1..=MAX_MOVES),
        time_limit "timeLimitMs": f64 = Argument::time_limit,
    }
}

thread_local! {
    static REVIEWER: RefCell<Reviewer> = RefCell::default();
}

#[wasm_bindgen(js_name = pageEvaluate)]
pub fn evaluate(variation: Ts<Variation>, options: Ts<TimeOptions>) -> Answer<PositionEvaluation> {
    let (position, options) = (variation.read("variation")?.end()?, options.read("options")?);
    let found =
        REVIEWER.with_borrow_mut(|reviewer| reviewer.evaluate(&position, &mut options.budget()));
    answer(&PositionEvaluation::from(found))
}

#[wasm_bindgen(js_name = pageReview)]
pub fn review(
    variation: Ts<Variation>,
    evaluations: Ts<Evaluations>,
    options: Ts<ReviewOptions>,
) -> Answer<Assessment> {
    let (variation, options) = (variation.read("variation")?, options.read("options")?);
    let (start, moves, evaluations) =
        (variation.start(), variation.moves(), evaluations.read("evaluations")?);
    let index = within("options.move", 1..=moves.len(), options.number)? - 1;
    let around = positions_around(index, moves.len());
    within("evaluations.length", around.end() + 1..=moves.len() + 1, evaluations.len())?;
    let annotation = REVIEWER.with_borrow_mut(|reviewer| {
        let budget = &mut milliseconds(options.time_limit);
        reviewer.review(&start, moves, index, &evaluations[around], budget)
    })?;
    answer(&Assessment::from(annotation))
}
