//! What the search knows of a position before it tries a move, and the correction history.

use super::channels::SCALE;
use super::score::Score;
use crate::omok::{Color, Point};
use crate::random::GOLDEN_RATIO;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Evaluation {
    pub score: Score,
    pub spread: Spread,
    /// Whether the side to move faces no three.
    pub is_quiet: bool,
    /// Whether the quiescence search has been run, and found no win.
    pub lacks_vcf: bool,
}

/// How far a search is expected to differ from an evaluation, in tenths of a natural logarithm.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spread(pub u8);

impl Spread {
    pub const BITS: u32 = 5;
    /// What stands for a difference of 1 in log-odds, and for that of a usual position.
    const ONE: i32 = 24;
    const USUAL: f32 = 19.0;

    /// From the network's output.
    #[inline(always)]
    pub fn new(logarithm: i32) -> Self {
        Self((logarithm * 10 / SCALE + Self::ONE).clamp(0, (1 << Self::BITS) - 1) as u8)
    }

    /// The logarithm of its ratio to the usual one: above 0 in a sharp position.
    #[inline(always)]
    pub fn sharpness(self) -> f32 {
        (f32::from(self.0) - Self::USUAL) * 0.1
    }
}

/// The correction history: by how much searches have lately beaten the evaluation, after the same
/// two moves.
pub struct Corrections([[i16; 1 << Self::BITS]; 2]);

impl Corrections {
    pub const EMPTY: Self = Self([[0; _]; 2]);
    const BITS: u32 = 12;
    /// A greater miss is a matter of tactics, which seldom carries over.
    const MAX_MISS: Score = 300;

    #[inline(always)]
    fn slot(last_moves: [Option<Point>; 2]) -> usize {
        let [last, previous] = last_moves.map(|point| point.map_or(0, Point::index) as u64);
        ((last << 10 | previous).wrapping_mul(GOLDEN_RATIO) >> (u64::BITS - Self::BITS)) as usize
    }

    #[inline(always)]
    pub fn get(&self, mover: Color, last_moves: [Option<Point>; 2]) -> f32 {
        self.0[mover as usize][Self::slot(last_moves)].into()
    }

    #[inline]
    pub fn update(&mut self, mover: Color, last_moves: [Option<Point>; 2], miss: Score, rate: f32) {
        let entry = &mut self.0[mover as usize][Self::slot(last_moves)];
        let gap = miss.clamp(-Self::MAX_MISS, Self::MAX_MISS) - Score::from(*entry);
        *entry += (gap as f32 * rate.clamp(0.0, 0.3)) as i16;
    }
}
