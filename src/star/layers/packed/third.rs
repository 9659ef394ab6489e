//! A choice of the third layer, and what it leaves for the last two. It cuts each class into an
//! upper half, which it takes, and a lower half.

use super::lookups::{LineCounts, Lookups, NIBBLES};
use super::sieve::{Basis, MAX_KERNEL};
use super::words::{Cells, parities};
use crate::bits::ones;

#[derive(Clone, Default)]
pub struct Third {
    pub layer: Cells,
    /// In units of the fourth layer.
    pub lacks: LineCounts,
    /// The kernel, with the equations of the halves of the classes added.
    pub kernel: Basis,
    /// For each choice of upper halves, a set that is odd in those and even in every other equation.
    corrections: [Cells; 16],
}

impl Third {
    /// False if the layer does not suit the lines.
    #[inline]
    pub fn choose(&mut self, lookups: &Lookups, layer: Cells) -> bool {
        let line_counts = lookups.line_counts(layer);
        let (left, is_short) = lookups.lacks.overflowing_sub(line_counts);
        // With the parities right, an odd nibble shows a borrow from it.
        if is_short || (lookups.lacks ^ line_counts | left) & NIBBLES != 0 {
            return false;
        }
        (self.layer, self.lacks) = (layer, left >> 1);

        // A row for each upper half, of the kernel vectors that are odd in it.
        let rows = lookups.terms(layer);
        let matrix = rows.iter().rev().fold(0, |matrix, &row| matrix << 16 | u64::from(row));
        // The product lines up bits 0, 16, 32 and 48 at the top.
        let column = |at: usize| {
            (matrix >> at & 0x1_0001_0001_0001).wrapping_mul(0x1000_2000_4000_8000) >> 60
        };
        let set = |at: usize| lookups.kernel.sets[at % MAX_KERNEL];
        let pivots = pivots(rows);
        // With its column kept below a set, one exclusive or adds both.
        let [a, b, c, d] = pivots.map(|pivot| match pivot.trailing_zeros() as usize {
            32 => 0,
            at => u64::from(set(at)) << 32 | column(at),
        });
        for low in [0, a, b, a ^ b] {
            for high in [0, c, d, c ^ d] {
                self.corrections[(low ^ high) as usize % 16] = ((low ^ high) >> 32) as Cells;
            }
        }
        let others =
            pivots.iter().fold((1 << lookups.kernel.count) - 1, |others, pivot| others ^ pivot);
        self.kernel
            .fill(ones(others.into()).map(|at| set(at) ^ self.corrections[column(at) as usize]));
        true
    }

    /// The cells in the lower and in the upper halves of the classes.
    #[inline]
    pub fn halves(&self, cells: Cells) -> [Cells; 2] {
        [cells & !self.layer, cells & self.layer]
    }

    /// `set`, made odd in just the upper halves that `odd` has a bit for, if that can be done.
    #[inline]
    pub fn corrected(&self, set: Cells, odd: usize) -> Cells {
        set ^ self.corrections[(parities(set & self.layer) ^ odd) % 16]
    }
}

/// For each row the bit of its pivot in Gaussian elimination, or 0 if it depends on earlier rows.
#[inline]
fn pivots(mut rows: [u32; 4]) -> [u32; 4] {
    std::array::from_fn(|at| {
        let (row, pivot) = (rows[at], rows[at] & rows[at].wrapping_neg());
        for later in &mut rows[at + 1..] {
            *later ^= if *later & pivot != 0 { row } else { 0 };
        }
        pivot
    })
}
