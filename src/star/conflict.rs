//! What is wrong with a star at a glance: a value twice, or a line that cannot be completed.

use super::{Star, messages};
use crate::{bits::ones, text::Message};
use std::fmt;

/// Why a star has no answer. It displays as an English sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conflict {
    #[doc(hidden)]
    pub message: Message,
    /// The cells at fault.
    pub cells: Vec<usize>,
    #[doc(hidden)]
    pub line: Option<usize>,
}

impl fmt::Display for Conflict {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message.fmt(out)
    }
}

/// Every conflict, the plainest first.
pub fn conflicts(star: &Star) -> impl Iterator<Item = Conflict> {
    let repeats = (1..=star.size() as u8).filter_map(move |value| {
        let cells = (0..star.size()).filter(|&cell| star.get(cell) == Some(value));
        cells.clone().nth(1)?;
        let message = messages::REPEATED_VALUE.with("value", value);
        Some(Conflict { message, cells: cells.collect(), line: None })
    });
    let sums = reachable_sums(star);
    let lines = (0..star.points()).filter_map(move |line| {
        let (gaps, sum) = (star.gaps(line).len(), star.sum(line));
        if sum <= star.target() && sums[gaps] >> (star.target() - sum) & 1 == 1 {
            return None;
        }
        let template = if gaps == 0 { &messages::LINE_SUM } else { &messages::LINE_UNREACHABLE };
        let message =
            template.with("line", line + 1).with("sum", sum).with("target", star.target());
        Some(Conflict { message, cells: star.line(line).to_vec(), line: Some(line) })
    });
    repeats.chain(lines)
}

/// Bit `s` of entry `k` tells whether `k` different unused values can sum to `s`.
fn reachable_sums(star: &Star) -> [u128; 5] {
    let mut sums = [1, 0, 0, 0, 0];
    for value in ones(star.unused()) {
        for count in (1..5).rev() {
            sums[count] |= sums[count - 1] << value;
        }
    }
    sums
}
