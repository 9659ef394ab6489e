//! The transposition table: what earlier searches found, by Zobrist key, kept from move to move.

use super::score::{Score, is_decisive};
use crate::omok::Point;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    None,
    Upper,
    Lower,
    Exact,
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub score: Score,
    pub bound: Bound,
    pub depth: f32,
    pub best_move: Option<Point>,
}

impl Entry {
    /// Whether its bound tells on which side of `threshold` the true score lies.
    #[inline]
    pub fn is_usable_against(&self, threshold: Score) -> bool {
        let bound = if self.score >= threshold { Bound::Lower } else { Bound::Upper };
        self.bound == bound || self.bound == Bound::Exact
    }
}

#[derive(Clone, Copy, Default)]
struct PackedEntry {
    /// The key's low half; the high half chose the cluster.
    key_check: u32,
    score: i16,
    /// One more than the point's index, or 0.
    best_move: u16,
    depth: u16,
    bound: Bound,
    generation: u8,
}

const DEPTH_SCALE: f32 = 16.0;

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Cluster([PackedEntry; 5]);

pub struct TranspositionTable {
    clusters: Vec<Cluster>,
    generation: u8,
}

/// Mate distance is stored as counted from the node, since its ply may differ next time.
#[inline]
fn shift_mate_distance(score: Score, plies: Score) -> Score {
    if is_decisive(score) { score + score.signum() * plies } else { score }
}

impl TranspositionTable {
    pub fn new(bytes: usize) -> Self {
        let clusters = 1 << (bytes / size_of::<Cluster>()).max(16).ilog2();
        Self { clusters: vec![Cluster::default(); clusters], generation: 0 }
    }

    /// What was stored before now gives way more easily.
    pub fn new_search(&mut self) {
        self.generation = self.generation.wrapping_add(1);
    }

    #[inline]
    fn index(&self, key: u64) -> usize {
        (key >> 32) as usize & (self.clusters.len() - 1)
    }

    #[inline]
    pub fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        let mut slots = self.clusters[self.index(key)].0.iter();
        let slot = slots.find(|slot| slot.key_check == key as u32 && slot.bound != Bound::None)?;
        Some(Entry {
            score: shift_mate_distance(slot.score.into(), -(ply as Score)),
            bound: slot.bound,
            depth: f32::from(slot.depth) / DEPTH_SCALE,
            best_move: slot.best_move.checked_sub(1).map(|index| Point::from_index(index.into())),
        })
    }

    #[inline]
    pub fn store(&mut self, key: u64, ply: usize, entry: Entry) {
        let (index, generation) = (self.index(key), self.generation);
        let priority = |slot: &PackedEntry| match slot.key_check == key as u32 {
            true => i32::MIN,
            false => {
                i32::from(slot.depth) - 64 * i32::from(generation.wrapping_sub(slot.generation))
            }
        };
        let Some(slot) = self.clusters[index].0.iter_mut().min_by_key(|slot| priority(slot)) else {
            return;
        };
        let depth = (entry.depth * DEPTH_SCALE).ceil() as u16;
        let is_same = slot.key_check == key as u32;
        let is_much_shallower = f32::from(depth) + 3.0 * DEPTH_SCALE < f32::from(slot.depth);
        if is_same && is_much_shallower && entry.bound != Bound::Exact && !is_decisive(entry.score)
        {
            return;
        }
        let kept = if is_same { slot.best_move } else { 0 };
        *slot = PackedEntry {
            key_check: key as u32,
            score: shift_mate_distance(entry.score, ply as Score) as i16,
            best_move: entry.best_move.map_or(kept, |point| point.index() as u16 + 1),
            depth,
            bound: entry.bound,
            generation,
        };
    }
}
