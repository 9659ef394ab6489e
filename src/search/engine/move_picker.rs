//! Move ordering: a node's moves by logit, and the history heuristic.

use super::network::LOGIT_SCALE;
use crate::omok::{Color, Point};

/// The logit above the point's index, so that plain integers compare as moves do.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct ScoredMove(i32);

const POINT_BITS: u32 = 10;

impl ScoredMove {
    #[inline]
    pub fn new(point: Point, logit: i32) -> Self {
        Self(logit << POINT_BITS | point.index() as i32)
    }

    #[inline]
    pub fn point(self) -> Point {
        Point::from_index((self.0 & ((1 << POINT_BITS) - 1)) as usize)
    }

    /// How far its logit falls short of the best move's.
    #[inline]
    pub fn logit_gap(self, best: Self) -> f32 {
        ((best.0 - self.0) >> POINT_BITS) as f32 / LOGIT_SCALE as f32
    }
}

/// Takes the best of the moves from `base` on. Few are ever tried, so they are not sorted.
#[inline]
pub fn pick_best(moves: &mut Vec<ScoredMove>, base: usize) -> Option<ScoredMove> {
    let best = ScoredMove(moves[base..].iter().map(|scored| scored.0).max()?);
    let at = moves[base..].iter().position(|&scored| scored == best)?;
    Some(moves.swap_remove(base + at))
}

/// The history heuristic: how often each move has lately been best where it was tried, from -1 to 1.
pub struct History([[f32; 1024]; 2]);

impl History {
    pub const EMPTY: Self = Self([[0.0; 1024]; 2]);

    #[inline]
    pub fn get(&self, color: Color, point: Point) -> f32 {
        self.0[color as usize][point.index() % 1024]
    }

    #[inline]
    pub fn update(&mut self, color: Color, point: Point, was_best: bool, depth: f32) {
        let entry = &mut self.0[color as usize][point.index() % 1024];
        *entry += (if was_best { 1.0 } else { -1.0 } - *entry) * (depth / 64.0).min(0.25);
    }
}
