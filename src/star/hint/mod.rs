//! The next thing that a player could work out, by as short an argument as can be found.

mod chain;
mod trials;
mod words;

pub use words::Remark;

use super::deduce::Sheet;
use super::{Star, messages, puzzle::mistakes};

/// The reasoning from `filled` to one more value; a mistake comes first. Empty when it is solved.
pub fn hint(filled: &Star, answer: &Star) -> Vec<Remark> {
    let value_in = |star: &Star, cell| star.get(cell).unwrap_or(0);
    if let Some(&cell) = mistakes(filled, answer).first() {
        let message = messages::HINT_MISTAKE.with("value", value_in(filled, cell));
        return vec![Remark::new(message, None, &[cell], None)];
    }
    let Some(empty) = filled.empty_cells().next() else { return Vec::new() };
    let mut sheet = Sheet::new(filled);
    match chain::to_a_value(&sheet, chain::BEAM_WIDTH).or_else(|| trials::argument(&sheet)) {
        Some(deductions) => words::remarks(&mut sheet, &deductions),
        None => {
            let message = messages::HINT_SEARCH.with("value", value_in(answer, empty));
            vec![Remark::new(message, None, &[empty], answer.get(empty))]
        }
    }
}
