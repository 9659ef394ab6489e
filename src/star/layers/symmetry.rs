//! The ways to make one magic star of another: turning, mirroring, and swapping small for large.

use crate::{bits::ones, random::mix};

/// The symmetries that leave a partly filled star as it is. In each word, bit `2k` is the turn by
/// `k` tips, and bit `2k + 1` is that turn after mirroring.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Symmetries {
    plain: u64,
    /// Those that also swap each value `v` for `2n + 1 - v`.
    swapping: u64,
}

impl Symmetries {
    pub const NONE: Self = Self { plain: 1, swapping: 0 };

    pub fn all(size: usize) -> Self {
        Self { plain: (1 << size) - 1, swapping: (1 << size) - 1 }
    }

    pub fn count(self) -> u32 {
        self.plain.count_ones() + self.swapping.count_ones()
    }

    /// Those that keep `layer`, which swapping makes `swapped`. `None` if one of its images is to
    /// be searched in its place.
    pub fn keeping(self, layer: u64, swapped: u64, size: usize) -> Option<Self> {
        if self == Self::NONE {
            return Some(self);
        }
        let keeping = |symmetries: u64, cells: u64| {
            let mirrored = cells.reverse_bits() >> (64 - size);
            ones(symmetries).try_fold(0, |kept, symmetry| {
                // Reversing sends cell 0 to the last, so the odd turn brings tips back to tips.
                let cells = if symmetry % 2 == 0 { cells } else { mirrored };
                let image = (cells << symmetry | cells >> (size - symmetry)) & ((1 << size) - 1);
                // Ranked by hash, the chosen ones lie evenly, so a list never waits long for one.
                (mix(image) >= mix(layer)).then(|| kept | u64::from(image == layer) << symmetry)
            })
        };
        Some(Self {
            plain: keeping(self.plain, layer)?,
            swapping: keeping(self.swapping, swapped)?,
        })
    }
}
