//! What earlier searches found, kept from move to move.

use super::score::{DECIDED, Score};
use crate::omok::Point;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    Unused,
    AtMost,
    AtLeast,
    Exact,
}

#[derive(Clone, Copy)]
pub struct Finding {
    pub score: Score,
    pub bound: Bound,
    pub depth: f32,
    pub best: Option<Point>,
}

impl Finding {
    /// Whether the score is as good as exact for a question about this threshold.
    #[inline]
    pub fn settles(&self, beta: Score) -> bool {
        let bound = if self.score >= beta { Bound::AtLeast } else { Bound::AtMost };
        self.bound == bound || self.bound == Bound::Exact
    }
}

#[derive(Clone, Copy, Default)]
struct Slot {
    check: u32,
    score: i16,
    /// One more than the point's index, or 0.
    best: u16,
    depth: u16,
    bound: Bound,
    age: u8,
}

const DEPTH_STEPS: f32 = 16.0;

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Slot; 5]);

pub struct Table {
    buckets: Vec<Bucket>,
    age: u8,
}

/// A win is stored as counted from its own position, since the way there may differ next time.
#[inline]
fn recounted(score: Score, plies: Score) -> Score {
    if score.abs() > DECIDED { score + score.signum() * plies } else { score }
}

impl Table {
    pub fn new(bytes: usize) -> Self {
        let buckets = 1 << (bytes / size_of::<Bucket>()).max(16).ilog2();
        Self { buckets: vec![Bucket::default(); buckets], age: 0 }
    }

    pub fn clear(&mut self) {
        self.buckets.fill(Bucket::default());
    }

    /// What was stored before now gives way more easily.
    pub fn begin_search(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    #[inline]
    fn index(&self, key: u64) -> usize {
        (key >> 32) as usize & (self.buckets.len() - 1)
    }

    #[inline]
    pub fn get(&self, key: u64, ply: usize) -> Option<Finding> {
        let mut slots = self.buckets[self.index(key)].0.iter();
        let slot = slots.find(|slot| slot.check == key as u32 && slot.bound != Bound::Unused)?;
        Some(Finding {
            score: recounted(slot.score.into(), -(ply as Score)),
            bound: slot.bound,
            depth: f32::from(slot.depth) / DEPTH_STEPS,
            best: slot.best.checked_sub(1).map(|index| Point::from_index(index.into())),
        })
    }

    #[inline]
    pub fn set(&mut self, key: u64, ply: usize, found: Finding) {
        let (index, age) = (self.index(key), self.age);
        let worth = |slot: &Slot| match slot.check == key as u32 {
            true => i32::MIN,
            false => i32::from(slot.depth) - 64 * i32::from(age.wrapping_sub(slot.age)),
        };
        let Some(slot) = self.buckets[index].0.iter_mut().min_by_key(|slot| worth(slot)) else {
            return;
        };
        let depth = (found.depth * DEPTH_STEPS).ceil() as u16;
        let is_same = slot.check == key as u32;
        let is_much_shallower = f32::from(depth) + 3.0 * DEPTH_STEPS < f32::from(slot.depth);
        if is_same
            && is_much_shallower
            && found.bound != Bound::Exact
            && found.score.abs() < DECIDED
        {
            return;
        }
        let kept = if is_same { slot.best } else { 0 };
        *slot = Slot {
            check: key as u32,
            score: recounted(found.score, ply as Score) as i16,
            best: found.best.map_or(kept, |point| point.index() as u16 + 1),
            depth,
            bound: found.bound,
            age,
        };
    }
}
