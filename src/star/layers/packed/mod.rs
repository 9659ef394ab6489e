//! The last three layers of a star of up to 16 points, where a count spends nearly all its time.
//!
//! Two layers leave four classes of at most eight cells. Here each class gets one byte of a word
//! and each line one nibble, so that a few operations test every class or line at once. The
//! equations only propose layers; the quotas and the sums are then checked exactly.

mod lookups;
mod quotas;
mod sieve;
mod third;
mod words;

use super::draft::{Draft, Instance};
use lookups::Lookups;
use quotas::Quotas;
use std::array::from_fn;
use third::Third;
use words::{Cells, SOLUTIONS, UNKNOWNS, counts, parity_table};

/// Each stage runs over this many third layers before the next stage starts. The processor can
/// then overlap one turn of a loop with the next, and the batch still fits its fastest cache.
const BATCH: usize = 32;

/// A fourth layer, the place in the batch of the third below it, and one fifth layer that has the
/// right parities in the lines and in the halves.
#[derive(Clone, Copy)]
struct Fourth {
    layer: Cells,
    third: u32,
    fifth: Cells,
}

/// The memory that one draft after another reuses.
pub struct Packed {
    quotas: Quotas,
    lookups: Lookups,
    batch: [Third; BATCH],
    fourths: Vec<Fourth>,
    /// With a bit for each choice of kernel vectors that gives the fifth layer all its parities.
    candidates: Vec<(Fourth, u128)>,
}

impl Packed {
    pub fn new(instance: &Instance) -> Self {
        Self {
            quotas: Quotas::new(instance),
            lookups: Lookups::new(),
            batch: from_fn(|_| Third::default()),
            fourths: Vec::new(),
            candidates: Vec::new(),
        }
    }

    /// Tells `visit` how to get the last three layers of each answer. Returns the steps it took.
    pub fn walk(
        &mut self,
        instance: &Instance,
        draft: &Draft,
        mut visit: impl FnMut(&dyn Fn() -> [u64; 3]),
    ) -> u64 {
        self.lookups.fill(instance, draft);
        let (lookups, mut thirds) = (&self.lookups, Vec::with_capacity(256));
        let first = lookups.bases[0] ^ lookups.matching(lookups.lacks);
        lookups.kernel.sift(first, self.quotas.third, &mut thirds, |layer| layer);
        let mut steps = 10 + thirds.len() / 2;
        for thirds in thirds.chunks(BATCH) {
            self.find_fourths(thirds);
            self.start_fifths();
            steps += self.fourths.len() * 2 / 3;
            self.solve_fifths();
            self.check(&mut visit);
        }
        steps as u64
    }

    #[inline(never)]
    fn find_fourths(&mut self, thirds: &[Cells]) {
        let (lookups, quotas) = (&self.lookups, &self.quotas);
        let chosen = thirds.iter().fold(0, |chosen, &layer| {
            chosen + usize::from(self.batch[chosen % BATCH].choose(lookups, layer))
        });
        self.fourths.clear();
        // Whole classes are quicker to count than halves, and let few more through.
        let quota = quotas.fourth[0] + quotas.fourth[1];
        for (third, at) in self.batch[..chosen].iter().zip(0..) {
            let first = third
                .corrected(lookups.bases[1] ^ lookups.matching(third.lacks), quotas.fourth_odd);
            third.kernel.sift(first, quota, &mut self.fourths, |layer| Fourth {
                layer,
                third: at,
                fifth: 0,
            });
        }
    }

    /// Gives each fourth layer a fifth, and drops it if that cannot keep off its barred cells.
    #[inline(never)]
    fn start_fifths(&mut self) {
        let (lookups, quotas) = (&self.lookups, &self.quotas);
        for fourth in &mut self.fourths {
            let third = &self.batch[fourth.third as usize % BATCH];
            let lacks = third.lacks.wrapping_sub(lookups.line_counts(fourth.layer)) >> 1;
            fourth.fifth =
                third.corrected(lookups.bases[2] ^ lookups.matching(lacks), quotas.fifth_odd);
        }
        // This is `retain` without its branch.
        let mut kept = 0;
        for at in 0..self.fourths.len() {
            let fourth = self.fourths[at];
            let third = &self.batch[fourth.third as usize % BATCH];
            let [lower, upper] = third.halves(fourth.layer);
            let barred = lower & quotas.never_both[0] | upper & quotas.never_both[1];
            self.fourths[kept] = fourth;
            kept += usize::from(third.kernel.may_avoid(fourth.fifth, barred));
        }
        self.fourths.truncate(kept);
    }

    /// The fourth layer brings an equation for each half. Their solutions are looked up.
    #[inline(never)]
    fn solve_fifths(&mut self) {
        self.candidates.clear();
        for &fourth in &self.fourths {
            let third = &self.batch[fourth.third as usize % BATCH];
            let [lower, upper] = third.halves(fourth.layer).map(u64::from);
            let shared =
                |set: Cells| (lower | upper << 32) & (u64::from(set) << 32 | u64::from(set));
            third.kernel.each(fourth.fifth, UNKNOWNS, |fifth| {
                let terms =
                    from_fn(|at| shared(if at < UNKNOWNS { third.kernel.sets[at] } else { fifth }));
                let equations = (parity_table(terms) ^ self.quotas.both << UNKNOWNS).to_le_bytes();
                let choices =
                    equations.iter().fold(u128::MAX, |all, &row| all & SOLUTIONS[usize::from(row)]);
                let length = self.candidates.len() + usize::from(choices != 0);
                self.candidates.push((Fourth { fifth, ..fourth }, choices));
                self.candidates.truncate(length);
            });
        }
    }

    #[inline(never)]
    fn check(&self, visit: &mut impl FnMut(&dyn Fn() -> [u64; 3])) {
        let (lookups, quotas) = (&self.lookups, &self.quotas);
        for &(fourth, choices) in &self.candidates {
            let third = &self.batch[fourth.third as usize % BATCH];
            let mut choices =
                choices & u128::MAX >> (128 - (1 << third.kernel.count.min(UNKNOWNS)));
            while choices != 0 {
                let fifth = fourth.fifth ^ third.kernel.sum(choices.trailing_zeros());
                choices &= choices - 1;
                if lookups.line_counts(fourth.layer) + 2 * lookups.line_counts(fifth) == third.lacks
                    && third.halves(fourth.layer).map(counts) == quotas.fourth
                    && third.halves(fifth).map(counts) == quotas.fifth
                {
                    visit(&|| {
                        [third.layer, fourth.layer, fifth].map(|layer| lookups.unpacked(layer))
                    });
                }
            }
        }
    }
}
