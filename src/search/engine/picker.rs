//! A position's moves, the most promising first.

use super::network::PROMISE_UNIT;
use crate::omok::{Color, Point};

/// The promise above the point's index, so that plain integers compare as moves do.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Candidate(i32);

const POINT_BITS: u32 = 10;

impl Candidate {
    #[inline]
    pub fn new(point: Point, promise: i32) -> Self {
        Self(promise << POINT_BITS | point.index() as i32)
    }

    #[inline]
    pub fn point(self) -> Point {
        Point::from_index((self.0 & ((1 << POINT_BITS) - 1)) as usize)
    }

    #[inline]
    pub fn doubt_beside(self, best: Self) -> f32 {
        ((best.0 - self.0) >> POINT_BITS) as f32 / PROMISE_UNIT as f32
    }
}

/// Takes the best of the candidates from `base` on. Few are ever tried, so they are not sorted.
#[inline]
pub fn take_best(candidates: &mut Vec<Candidate>, base: usize) -> Option<Candidate> {
    let best = Candidate(candidates[base..].iter().map(|candidate| candidate.0).max()?);
    let at = candidates[base..].iter().position(|&candidate| candidate == best)?;
    Some(candidates.swap_remove(base + at))
}

/// How often each move has lately been best where it was tried, from -1 to 1.
pub struct History([[f32; 1024]; 2]);

impl History {
    pub const NONE: Self = Self([[0.0; 1024]; 2]);

    #[inline]
    pub fn of(&self, color: Color, point: Point) -> f32 {
        self.0[color as usize][point.index() % 1024]
    }

    #[inline]
    pub fn note(&mut self, color: Color, point: Point, was_best: bool, depth: f32) {
        let known = &mut self.0[color as usize][point.index() % 1024];
        *known += (if was_best { 1.0 } else { -1.0 } - *known) * (depth / 64.0).min(0.25);
    }
}
