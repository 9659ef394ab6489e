//! Answers, and the reasons for having none. The page tries these briefly, and then in a worker.

use super::{StarFault, star};
use crate::bits::ones;
use crate::report::plain;
use crate::report::star::{StarCells, StarStatus};
use crate::star::conflict::{Cause, Conflict, conflicts};
use crate::star::find::{Found, find};
use crate::star::minimal_conflict::{correction_sets, minimal_conflict};
use crate::wasm::{Answer, argument::Argument, to_js};
use wasm_bindgen::prelude::*;

const MAX_SEEN: usize = 10_000;

plain! {
    NextStar {
        status: StarStatus,
        answer: Option<StarCells>,
    }

    Blame {
        fault: StarFault,
        /// Whether it is proved that no fewer clues fail together.
        is_smallest: bool,
        /// Each is a set of cells whose emptying leaves an answer.
        drops: Vec<Vec<usize>>,
        /// False if the time ran out, so that more might do better.
        complete: bool,
    }
}

#[wasm_bindgen(js_name = pageNextStar, unchecked_return_type = "NextStar")]
pub fn next_star(
    #[wasm_bindgen(unchecked_param_type = "Star")] clues: JsValue,
    #[wasm_bindgen(unchecked_param_type = "{ seen: StarCells[]; timeLimitMs?: number }")]
    options: JsValue,
) -> Answer {
    let (clues, options) = (star(clues)?, Argument::options(options, &["seen", "timeLimitMs"])?);
    let seen: Result<Vec<_>, _> =
        options.field("seen").items(MAX_SEEN)?.iter().map(Argument::star).collect();
    let (status, answer) = match find(&clues, &seen?, &mut options.budget(10_000.0)?) {
        Found::Answer(answer) => (StarStatus::Solved, Some((&answer).into())),
        Found::Nothing => (StarStatus::Unsolvable, None),
        Found::Unknown => (StarStatus::Unknown, None),
    };
    to_js(&NextStar { status, answer })
}

/// The clues must be known to have no answer.
#[wasm_bindgen(js_name = pageBlameStar, unchecked_return_type = "Blame")]
pub fn blame(
    #[wasm_bindgen(unchecked_param_type = "Star")] clues: JsValue,
    #[wasm_bindgen(unchecked_param_type = "{ timeLimitMs?: number }")] options: JsValue,
) -> Answer {
    let clues = star(clues)?;
    let budget = &mut Argument::options(options, &["timeLimitMs"])?.budget(10_000.0)?;
    let (conflict, is_smallest) = match conflicts(&clues).next() {
        Some(conflict) => (conflict, None),
        None => {
            let minimal = budget.lend(0.7, |budget| minimal_conflict(&clues, budget));
            (Conflict::new(&clues, Cause::Together, minimal.cells), Some(minimal.is_smallest))
        }
    };
    // A line can fail for want of values that stand elsewhere, so then any clue may be the one.
    let suspects = match conflict.line() {
        Some(_) => clues.given_bits(),
        None => conflict.cells.iter().map(|cell| 1 << cell).sum(),
    };
    let drops = correction_sets(&clues, suspects, budget);
    to_js(&Blame {
        fault: (&conflict).into(),
        is_smallest: is_smallest == Some(true),
        complete: is_smallest != Some(false) && drops.is_complete,
        drops: drops.sets.into_iter().map(|cells| ones(cells).collect()).collect(),
    })
}
