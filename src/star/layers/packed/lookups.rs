//! A draft of two layers, with its cells renumbered and its equations turned into look-ups.

use super::sieve::Basis;
use super::words::{Cells, span};
use crate::bits::ones;
use crate::star::layers::draft::{Draft, Instance, MAX_PACKED_LINES};
use std::ops::{Add, BitXor};

/// A small number for each line, a nibble each.
pub type LineCounts = u64;

pub const NIBBLES: LineCounts = 0x1111_1111_1111_1111;

/// A bit for each odd nibble, in an order of its own.
#[inline]
fn odd_lines(line_counts: LineCounts) -> usize {
    let odd = line_counts & NIBBLES;
    let odd = odd | odd >> 30;
    usize::from((odd | odd >> 15) as u16)
}

pub struct Lookups {
    cell_at: [u8; 32],
    /// In units of the third layer.
    pub lacks: LineCounts,
    pub kernel: Basis,
    /// For each of the last three layers, a set with its parities in the classes and even lines.
    pub bases: [Cells; 3],
    /// By a byte of `odd_lines`: a set that is odd in those lines and even in the classes.
    odd_at: [[Cells; 256]; 2],
    /// By a class's byte: how many of those cells each line has.
    class_line_counts: [[LineCounts; 256]; 4],
    /// By a class's byte: a bit for each kernel vector that is odd in those cells.
    terms: [[u16; 256]; 4],
}

impl Lookups {
    pub fn new() -> Self {
        Self {
            cell_at: [0; 32],
            lacks: 0,
            kernel: Basis::default(),
            bases: [0; 3],
            odd_at: [[0; 256]; 2],
            class_line_counts: [[0; 256]; 4],
            terms: [[0; 256]; 4],
        }
    }

    pub fn fill(&mut self, instance: &Instance, draft: &Draft) {
        let (mut bit_of, mut terms_of) = ([0; 32], [0; 32]);
        for (class, &cells) in draft.classes.iter().enumerate() {
            for (at, cell) in (8 * class..).zip(ones(cells)) {
                (self.cell_at[at], bit_of[cell]) = (cell as u8, 1 << at);
            }
        }
        let packed = |cells: u64| ones(cells).fold(0, |packed, cell| packed | bit_of[cell % 32]);

        self.lacks = (0..instance.lines.len())
            .map(|line| LineCounts::from(draft.lacks[line]) << (4 * line))
            .sum();
        self.kernel.fill(draft.parities.kernel.iter().map(|&set| packed(set)));
        for (at, &set) in draft.parities.kernel.iter().enumerate() {
            ones(set).for_each(|cell| terms_of[cell % 32] |= 1 << at);
        }
        for (class, &cells) in draft.classes.iter().enumerate() {
            let lines = ones(cells).map(|cell| instance.clues.pattern().lines_through(cell));
            let class_line_counts =
                lines.map(|[first, second]| 1 << (4 * first) | 1 << (4 * second));
            span(&mut self.class_line_counts[class], class_line_counts, Add::add);
            span(&mut self.terms[class], ones(cells).map(|cell| terms_of[cell]), BitXor::bitxor);
        }

        let lines = instance.lines.len();
        let mut odd_at = [0; MAX_PACKED_LINES];
        for line in 0..lines {
            odd_at[odd_lines(1 << (4 * line)).ilog2() as usize] =
                packed(draft.parities.attempt(1 << line));
        }
        for (table, sets) in self.odd_at.iter_mut().zip(odd_at.chunks(8)) {
            span(table, sets.iter().copied(), BitXor::bitxor);
        }
        self.bases = [2, 3, 4]
            .map(|layer| packed(draft.parities.attempt(instance.class_parities[layer] << lines)));
    }

    pub fn unpacked(&self, cells: Cells) -> u64 {
        ones(cells.into()).map(|at| 1 << self.cell_at[at]).sum()
    }

    #[inline]
    pub fn line_counts(&self, cells: Cells) -> LineCounts {
        (0..4)
            .map(|class| self.class_line_counts[class][(cells >> (8 * class)) as u8 as usize])
            .sum()
    }

    /// A set that is odd in the lines where `lacks` is.
    #[inline]
    pub fn matching(&self, lacks: LineCounts) -> Cells {
        let odd = odd_lines(lacks);
        self.odd_at[0][odd % 256] ^ self.odd_at[1][odd / 256]
    }

    /// For each class, the kernel vectors that are odd in its share of `cells`.
    #[inline]
    pub fn terms(&self, cells: Cells) -> [u32; 4] {
        std::array::from_fn(|class| self.terms[class][(cells >> (8 * class)) as u8 as usize].into())
    }
}
