//! Picks out, of all the layers with the right parities, those that meet the quotas.

use super::words::{Cells, counts};
use crate::star::layers::draft::MAX_PACKED_LINES;
use std::array::from_fn;

/// A blank star's lines leave one kernel vector more than this, and its first class takes one.
pub const MAX_KERNEL: usize = MAX_PACKED_LINES;
/// Layers are tried in blocks of this many, which the compiler turns into vector code.
const BLOCK_BITS: usize = 5;
const BLOCK: usize = 1 << BLOCK_BITS;
/// Finds are written this many at a time, wanted or not, which spares mispredicted branches.
const BURST: usize = 6;

/// A basis of the kernel.
#[derive(Clone, Copy, Default)]
pub struct Basis {
    /// Padded with empty ones.
    pub sets: [Cells; MAX_KERNEL],
    pub count: usize,
    /// Entry `i` is the sum of the sets that `i` has a bit for.
    block: [Cells; BLOCK],
}

impl Basis {
    /// Takes at most `MAX_KERNEL` sets.
    #[inline]
    pub fn fill(&mut self, sets: impl Iterator<Item = Cells>) {
        self.sets = [0; MAX_KERNEL];
        self.count = sets.fold(0, |count, set| {
            self.sets[count % MAX_KERNEL] = set;
            count + 1
        });
        self.fill_block();
    }

    // Inlined, this is no longer vector code.
    #[inline(never)]
    fn fill_block(&mut self) {
        let sets = self.sets;
        let term = |at: usize, bit: usize| sets[bit] & (at as Cells >> bit & 1).wrapping_neg();
        self.block = from_fn(|at| (0..BLOCK_BITS).fold(0, |sum, bit| sum ^ term(at, bit)));
    }

    /// The sum of the sets that `choice`, which is below 128, has a bit for.
    #[inline]
    pub fn sum(&self, choice: u32) -> Cells {
        let low = self.block[choice as usize % BLOCK];
        (BLOCK_BITS..7).fold(low, |sum, bit| sum ^ (self.sets[bit] * (choice >> bit & 1)))
    }

    /// False only if no toggling of `first` keeps clear of `cells`.
    #[inline]
    pub fn may_avoid(&self, first: Cells, cells: Cells) -> bool {
        self.count > BLOCK_BITS
            || self.block.iter().fold(false, |any, toggle| any | (toggle & cells == first & cells))
    }

    /// Visits `first` toggled by each choice among the sets from `skipped` on.
    #[inline]
    pub fn each(&self, mut first: Cells, skipped: usize, mut visit: impl FnMut(Cells)) {
        let choices = 1_u32 << self.count.saturating_sub(skipped);
        for next in 1..choices + 1 {
            visit(first);
            // In Gray's order, each choice differs from the last in one set.
            first ^= self.sets[(skipped + next.trailing_zeros() as usize) % MAX_KERNEL];
        }
    }

    /// Adds to `found` each toggling of `first` that has `quota` cells in its bytes.
    #[inline]
    pub fn sift<T: Copy>(
        &self,
        first: Cells,
        quota: u32,
        found: &mut Vec<T>,
        entry: impl Fn(Cells) -> T,
    ) {
        let distinct = u32::MAX >> (BLOCK - (1 << self.count.min(BLOCK_BITS)));
        self.each(first, BLOCK_BITS, |first| {
            let mut passed = 0;
            for (at, toggle) in self.block.iter().enumerate() {
                passed |= u32::from(counts(first ^ toggle) == quota) << at;
            }
            passed &= distinct;
            let total = found.len() + passed.count_ones() as usize;
            loop {
                found.extend_from_slice(&from_fn::<_, BURST, _>(|_| {
                    let at = passed.trailing_zeros() as usize;
                    passed &= passed.wrapping_sub(1);
                    entry(first ^ self.block[at % BLOCK])
                }));
                if passed == 0 {
                    break;
                }
            }
            found.truncate(total);
        });
    }
}
