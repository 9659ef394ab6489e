//! Answers, and the reasons for having none. The page tries these briefly, and then in a worker.

use super::StarFault;
use crate::bits::ones;
use crate::report::plain;
use crate::report::star::{StarCells, StarStatus};
use crate::star::conflict::{Cause, Conflict, conflicts};
use crate::star::find::{Found, find};
use crate::star::minimal_conflict::{correction_sets, minimal_conflict};
use crate::wasm::{prelude::*, star_types::Star};

const MAX_SEEN: usize = 10_000;

plain! {
    NextStar {
        status: StarStatus,
        answer: Option<StarCells>,
    }

    StarConflict {
        fault: StarFault,
        /// Whether it is proved that no fewer clues fail together.
        is_smallest: bool,
        /// Each is a set of cells whose emptying leaves an answer.
        drops: Vec<Vec<usize>>,
        /// False if the time ran out, so that more might do better.
        complete: bool,
    }
}

fields! {
    options NextStarOptions {
        seen "seen": Vec<crate::Star> = |given| given.list(MAX_SEEN, Argument::star),
        time_limit "timeLimitMs": f64 = Argument::time_limit,
    }
}

#[wasm_bindgen(js_name = pageNextStar)]
pub fn next_star(clues: Ts<Star>, options: Ts<NextStarOptions>) -> Answer<NextStar> {
    let (clues, options) = (clues.read("star")?, options.read("options")?);
    let budget = &mut milliseconds(options.time_limit);
    let (status, found) = match find(&clues, &options.seen, budget) {
        Found::Answer(answer) => (StarStatus::Solved, Some((&answer).into())),
        Found::Nothing => (StarStatus::Unsolvable, None),
        Found::Unknown => (StarStatus::Unknown, None),
    };
    answer(&NextStar { status, answer: found })
}

/// The clues must be known to have no answer.
#[wasm_bindgen(js_name = pageStarConflict)]
pub fn conflict(clues: Ts<Star>, options: Ts<TimeOptions>) -> Answer<StarConflict> {
    let clues = clues.read("star")?;
    let budget = &mut options.read("options")?.budget();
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
    answer(&StarConflict {
        fault: (&conflict).into(),
        is_smallest: is_smallest == Some(true),
        complete: is_smallest != Some(false) && drops.is_complete,
        drops: drops.sets.into_iter().map(|cells| ones(cells).collect()).collect(),
    })
}
