//! The priority queue of a best-first walk: partial stars of one depth, the cheapest first.
//!
//! A depth-first walk compares only siblings. Where answers are few, comparing all partial stars of
//! one depth finds an answer far sooner.

use crate::star::values::Values;
use std::{cmp::Reverse, collections::BinaryHeap};

/// One partial star is searched for so many that are added, so that an easy star need not wait.
const ADDED_PER_SEARCH: usize = 20;
/// Beyond this many, which take 10 MiB, one is searched for each that is added.
const CAPACITY: usize = 1 << 17;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct PartialStar {
    pub free: Values,
    /// Those of empty cells mean nothing.
    pub values: [u8; 64],
}

#[derive(Default)]
pub struct Frontier {
    heap: BinaryHeap<Reverse<(u64, PartialStar)>>,
    added: usize,
}

impl Frontier {
    pub fn push(&mut self, cost: f64, star: PartialStar) {
        // No cost is negative, and such floats are in the same order as their bits.
        self.heap.push(Reverse((cost.to_bits(), star)));
        self.added += 1;
    }

    pub fn pop(&mut self) -> Option<PartialStar> {
        self.heap.pop().map(|Reverse((_, star))| star)
    }

    /// The cheapest, if it is time to search one. There is then room for any one choice's values.
    pub fn pop_due(&mut self) -> Option<PartialStar> {
        if self.added < ADDED_PER_SEARCH && self.heap.len() + 64 <= CAPACITY {
            return None;
        }
        self.added = self.added.saturating_sub(ADDED_PER_SEARCH);
        self.pop()
    }
}
