//! How many cells each of the last three layers takes, with a byte for each class.

use super::words::parities;
use crate::star::layers::draft::Instance;

/// A pair is for the lower halves of the classes, and the upper.
pub struct Quotas {
    pub third: u32,
    pub fourth: [u32; 2],
    pub fifth: [u32; 2],
    /// The upper halves in which each layer is odd.
    pub fourth_odd: usize,
    pub fifth_odd: usize,
    /// The cells in both the fourth and the fifth layer, which are one or none for each half.
    pub both: u64,
    /// All ones where they are none.
    pub never_both: [u32; 2],
}

impl Quotas {
    pub fn new(instance: &Instance) -> Self {
        let word = |layer: usize, first_class: usize| {
            u32::from_le_bytes(std::array::from_fn(|class| {
                instance.quotas[layer][first_class + class]
            }))
        };
        let (fourth, both) = ([word(3, 0), word(3, 4)], [word(4, 8), word(4, 12)]);
        let fifth = [word(4, 0) + both[0], word(4, 4) + both[1]];
        Self {
            third: word(2, 0),
            fourth,
            fifth,
            fourth_odd: parities(fourth[1] & 0x0101_0101),
            fifth_odd: parities(fifth[1] & 0x0101_0101),
            both: u64::from(both[0]) | u64::from(both[1]) << 32,
            never_both: both.map(|word| !word.wrapping_mul(255)),
        }
    }
}
