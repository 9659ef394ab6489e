//! Shares of a count.

use crate::text::{Error, choice::within};

/// One share of a count. The counts of parts `0..of` add up to the whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    pub(super) index: u64,
    pub(super) of: u64,
}

impl Part {
    /// All of the count.
    pub const WHOLE: Self = Self { index: 0, of: 1 };
    /// The most parts that a count can be cut into.
    pub const MOST: usize = 1_000_000;

    /// Part `index`, from 0, of at most a million.
    pub fn new(index: usize, of: usize) -> Result<Self, Error> {
        let of = within("part[1]", 1..=Self::MOST, of)?;
        Ok(Self { index: within("part[0]", 0..=of - 1, index)? as u64, of: of as u64 })
    }

    /// Of things that the parts take in turn, the first that is this part's. `turn` tells who
    /// starts, and may be any number below 2⁶³.
    pub(super) fn first_after(self, turn: u64) -> u64 {
        (turn + self.index) % self.of
    }
}

/// Cuts a part into smaller ones.
#[cfg(feature = "internals")]
pub fn pieces(part: Part, count: u32) -> impl Iterator<Item = Part> {
    let of = part.of * u64::from(count);
    (0..count.into()).map(move |piece: u64| Part { index: part.index + piece * part.of, of })
}

/// From 0 to 1.
#[cfg(feature = "internals")]
pub fn share(part: Part) -> f64 {
    1.0 / part.of as f64
}
