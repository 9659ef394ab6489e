//! The transposition table: what earlier searches found, by Zobrist key, kept from move to move.
//! Threads share it without locks. An entry may be another position's, so it is only ever a hint.

use super::score::{Score, is_decisive};
use crate::omok::Point;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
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

/// An entry as one word, so that no thread reads half of one.
#[derive(Clone, Copy)]
struct PackedEntry {
    score: i16,
    /// One more than the point's index, or 0.
    best_move: u16,
    depth: u16,
    bound: Bound,
    generation: u8,
}

impl PackedEntry {
    #[inline]
    fn to_bits(self) -> u64 {
        u64::from(self.score as u16)
            | u64::from(self.best_move) << 16
            | u64::from(self.depth) << 32
            | (self.bound as u64) << 48
            | u64::from(self.generation) << 56
    }

    #[inline]
    fn from_bits(bits: u64) -> Self {
        Self {
            score: bits as i16,
            best_move: (bits >> 16) as u16,
            depth: (bits >> 32) as u16,
            bound: match (bits >> 48) & 3 {
                0 => Bound::None,
                1 => Bound::Upper,
                2 => Bound::Lower,
                _ => Bound::Exact,
            },
            generation: (bits >> 56) as u8,
        }
    }
}

const DEPTH_SCALE: f32 = 16.0;
const SLOTS: usize = 5;

/// One cache line. A slot's check is the key's low half (the high half chose the cluster) XOR the
/// entry's score and move. So, as in Hyatt and Mann's lockless hashing, a check from one write and
/// an entry from another match neither key.
#[derive(Default)]
#[repr(align(64))]
struct Cluster {
    entries: [AtomicU64; SLOTS],
    checks: [AtomicU32; SLOTS],
}

impl Cluster {
    /// This key's slot and entry.
    #[inline]
    fn find(&self, key: u64) -> Option<(usize, PackedEntry)> {
        (0..SLOTS).find_map(|slot| {
            let bits = self.entries[slot].load(Relaxed);
            let is_same = self.checks[slot].load(Relaxed) == (key ^ bits) as u32;
            is_same.then(|| (slot, PackedEntry::from_bits(bits)))
        })
    }

    /// The slot whose entry is the shallowest for its age.
    #[inline]
    fn least_valuable(&self, generation: u8) -> usize {
        // With the slot in a value's low three bits, the least is found without a branch.
        let ranked = |slot: usize| {
            let old = PackedEntry::from_bits(self.entries[slot].load(Relaxed));
            let age = generation.wrapping_sub(old.generation);
            (i32::from(old.depth) - 64 * i32::from(age)) << 3 | slot as i32
        };
        ((0..SLOTS).map(ranked).fold(i32::MAX, i32::min) & 7) as usize
    }

    #[inline]
    fn write(&self, slot: usize, key: u64, entry: PackedEntry) {
        let bits = entry.to_bits();
        self.entries[slot].store(bits, Relaxed);
        self.checks[slot].store((key ^ bits) as u32, Relaxed);
    }
}

/// A clone shares its entries.
#[derive(Clone)]
pub struct TranspositionTable {
    clusters: Arc<[Cluster]>,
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
        Self { clusters: (0..clusters).map(|_| Cluster::default()).collect(), generation: 0 }
    }

    /// What was stored before now gives way more easily.
    pub fn new_search(&mut self) {
        self.generation = self.generation.wrapping_add(1);
    }

    #[inline]
    fn cluster(&self, key: u64) -> &Cluster {
        &self.clusters[(key >> 32) as usize & (self.clusters.len() - 1)]
    }

    #[inline]
    pub fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        let (_, slot) =
            self.cluster(key).find(key).filter(|(_, slot)| slot.bound != Bound::None)?;
        Some(Entry {
            score: shift_mate_distance(slot.score.into(), -(ply as Score)),
            bound: slot.bound,
            depth: f32::from(slot.depth) / DEPTH_SCALE,
            best_move: slot.best_move.checked_sub(1).map(|index| Point::from_index(index.into())),
        })
    }

    #[inline]
    pub fn store(&self, key: u64, ply: usize, entry: Entry) {
        let (cluster, generation) = (self.cluster(key), self.generation);
        let depth = (entry.depth * DEPTH_SCALE).ceil() as u16;
        let (slot, kept) = match cluster.find(key) {
            Some((slot, old)) => {
                let is_much_shallower = f32::from(depth) + 3.0 * DEPTH_SCALE < f32::from(old.depth);
                if is_much_shallower && entry.bound != Bound::Exact && !is_decisive(entry.score) {
                    return;
                }
                (slot, old.best_move)
            }
            None => (cluster.least_valuable(generation), 0),
        };
        let new = PackedEntry {
            score: shift_mate_distance(entry.score, ply as Score) as i16,
            best_move: entry.best_move.map_or(kept, |point| point.index() as u16 + 1),
            depth,
            bound: entry.bound,
            generation,
        };
        cluster.write(slot, key, new);
    }
}
