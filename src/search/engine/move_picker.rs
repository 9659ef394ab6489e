//! Move ordering: a node's moves by logit, and the history heuristic.

use super::network::LOGIT_SCALE;
use crate::omok::{Color, Point};

/// The logit above the point's index, so that plain integers compare as moves do.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct ScoredMove(i32);

const POINT_BITS: u32 = 10;
const MAX_LOGIT: i32 = 1 << 18;

impl ScoredMove {
    /// What `next_best` starts from.
    pub const ABOVE_ALL: Self = Self(1 << 30);

    #[inline]
    pub fn new(point: Point, logit: i32) -> Self {
        Self(logit.clamp(-MAX_LOGIT, MAX_LOGIT) << POINT_BITS | point.index() as i32)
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

/// The best of the moves that come after `previous`. Few are ever tried, so they are not sorted.
#[inline(always)]
pub fn next_best(moves: &[ScoredMove], previous: ScoredMove) -> Option<ScoredMove> {
    // For a move that is no worse, the distance wraps round to a great one.
    let distance = |other: &ScoredMove| (previous.0 - 1).wrapping_sub(other.0) as u32;
    let least = i32::try_from(moves.iter().map(distance).fold(u32::MAX, u32::min)).ok()?;
    Some(ScoredMove(previous.0 - 1 - least))
}

/// The history heuristic: how often each move has lately been best where it was tried.
pub struct History([[i16; 1024]; 2]);

impl History {
    pub const EMPTY: Self = Self([[0; 1024]; 2]);
    /// What a move that is always best comes to. One that never is comes to its negative.
    const MOST: i32 = 1 << 14;

    #[inline]
    pub fn share_of(&self, bonus: i32, color: Color, point: Point) -> i32 {
        (i32::from(self.0[color as usize][point.index() % 1024]) * bonus) >> Self::MOST.ilog2()
    }

    #[inline]
    pub fn update(&mut self, color: Color, point: Point, was_best: bool, depth: f32) {
        let entry = &mut self.0[color as usize][point.index() % 1024];
        let gap = if was_best { Self::MOST } else { -Self::MOST } - i32::from(*entry);
        *entry += (gap as f32 * (depth / 64.0).clamp(0.0, 0.25)) as i16;
    }
}
