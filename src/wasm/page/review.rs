//! A game's review, a move at a time.

use crate::omok::MAX_MOVES;
use crate::record::tree::review::Assessment;
use crate::search::review::Reviewer;
use crate::text::choice::within;
use crate::wasm::{omok_types::Variation, prelude::*};
use std::cell::RefCell;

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
pub fn review(variation: Ts<Variation>, options: Ts<ReviewOptions>) -> Answer<Assessment> {
    let (variation, options) = (variation.read("variation")?, options.read("options")?);
    let (start, moves) = (variation.start(), variation.moves());
    let index = within("options.move", 1..=moves.len(), options.number)? - 1;
    let limit = options.time_limit.unwrap_or(1000.0);
    let annotation = REVIEWER.with_borrow_mut(|reviewer| {
        reviewer.review(&start, moves, index, || milliseconds(limit))
    })?;
    answer(&Assessment::from(annotation))
}
