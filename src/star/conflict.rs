//! Why a star has no answer, and the reasons that show at a glance: a value twice, or a line that
//! cannot be completed.

use super::{Pattern, Star, grid::letter, messages};
use crate::bits::ones;
use crate::text::{Message, joined};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Repeated,
    Line(usize),
    /// It took a search to find out.
    Together,
}

/// How a message writes values.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spelling {
    Numbers,
    /// As far as there are letters.
    Letters,
}

/// Why a star has no answer. It displays as an English sentence, with letters for a hexagram.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conflict {
    /// The cells at fault. Where clues fail only together, they are as few as a short search finds.
    pub cells: Vec<usize>,
    // A private field would break `Conflict { cells, ..other }`, which is released.
    #[doc(hidden)]
    pub clues: Star,
    #[doc(hidden)]
    pub cause: Cause,
}

impl Conflict {
    pub(crate) fn new(clues: &Star, cause: Cause, cells: u64) -> Self {
        Self { cells: ones(cells).collect(), clues: *clues, cause }
    }

    /// A stable kebab-case name for the cause.
    pub fn code(&self) -> &'static str {
        self.message(Spelling::Numbers).code()
    }

    /// The line at fault, as [`Pattern::line`] numbers it.
    pub fn line(&self) -> Option<usize> {
        match self.cause {
            Cause::Line(line) => Some(line),
            Cause::Repeated | Cause::Together => None,
        }
    }

    pub(crate) fn message(&self, spelling: Spelling) -> Message {
        let clues = &self.clues;
        let name = |cell: &usize| match clues.get(*cell) {
            Some(value) if spelling == Spelling::Letters && clues.size() <= 26 => {
                letter(value).into()
            }
            Some(value) => value.to_string(),
            None => "_".into(),
        };
        let values = joined(self.cells.iter().map(name), ", ");
        match self.cause {
            Cause::Repeated => {
                messages::REPEATED_VALUE.with("value", joined(self.cells.first().map(name), ""))
            }
            Cause::Line(line) => {
                let is_full = clues.gaps(line).is_empty();
                let template =
                    if is_full { &messages::LINE_SUM } else { &messages::LINE_UNREACHABLE };
                let message = template.with("line", line + 1).with("values", values);
                message.with("sum", clues.sum(line)).with("target", clues.target())
            }
            Cause::Together if self.cells.is_empty() => {
                messages::NO_MAGIC_STAR.with("points", clues.points())
            }
            Cause::Together => messages::NO_ANSWER.with("values", values),
        }
    }
}

impl fmt::Display for Conflict {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_lettered = self.clues.pattern() == Pattern::HEXAGRAM;
        self.message(if is_lettered { Spelling::Letters } else { Spelling::Numbers }).fmt(out)
    }
}

/// Every conflict that shows at a glance, the plainest first.
pub fn conflicts(star: &Star) -> impl Iterator<Item = Conflict> {
    let repeats = (1..=star.size() as u8).filter_map(move |value| {
        let cells = (0..star.size()).filter(|&cell| star.get(cell) == Some(value));
        cells.clone().nth(1)?;
        Some(Conflict { cells: cells.collect(), clues: *star, cause: Cause::Repeated })
    });
    let sums = reachable_sums(star);
    let lines = (0..star.points()).filter_map(move |line| {
        let (gaps, lack) = (star.gaps(line).len(), star.lack(line));
        let is_reachable = lack >= 0 && sums[gaps] >> lack & 1 == 1;
        (!is_reachable).then(|| Conflict {
            cells: star.line(line).to_vec(),
            clues: *star,
            cause: Cause::Line(line),
        })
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
