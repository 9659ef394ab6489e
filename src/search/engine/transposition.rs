//! The transposition table: what earlier searches found, by Zobrist key, kept from move to move.
//! Threads share it without locks. An entry may be another position's, so it is only ever a hint.

use super::evaluation::{Evaluation, Spread};
use super::score::{INFINITE, MAX_EVAL, Score, is_decisive};
use super::simd::prefetch;
use crate::omok::Point;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    None,
    Upper,
    Lower,
    Exact,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry {
    pub evaluation: Evaluation,
    pub score: Score,
    pub bound: Bound,
    pub depth: f32,
    pub best_move: Option<Point>,
}

impl Entry {
    #[inline]
    pub fn unsearched(evaluation: Evaluation) -> Self {
        Self { evaluation, score: 0, bound: Bound::None, depth: 0.0, best_move: None }
    }

    /// Whether its bound tells on which side of `threshold` the true score lies.
    #[inline]
    pub fn is_usable_against(&self, threshold: Score) -> bool {
        let bound = if self.score >= threshold { Bound::Lower } else { Bound::Upper };
        self.bound == bound || self.bound == Bound::Exact
    }

    /// The static evaluation, or the searched score where that is a better one.
    #[inline]
    pub fn estimate(&self) -> Score {
        let is_better = self.is_usable_against(self.evaluation.score) && !is_decisive(self.score);
        if is_better { self.score } else { self.evaluation.score }
    }
}

/// An entry as one word, so that no thread reads half of one.
#[derive(Clone, Copy)]
struct PackedEntry(u64);

/// A part of that word: its lowest bit, and how many it has.
#[derive(Clone, Copy)]
struct Field(u32, u32);

const SCORE: Field = Field(0, 16);
/// One more than the point's index, or 0.
const BEST_MOVE: Field = Field(16, 10);
const GENERATION: Field = Field(26, 6);
const DEPTH: Field = Field(32, 10);
const BOUND: Field = Field(42, 2);
const STATIC_SCORE: Field = Field(44, 13);
const IS_QUIET: Field = Field(57, 1);
const LACKS_VCF: Field = Field(58, 1);
const SPREAD: Field = Field(59, Spread::BITS);

impl Field {
    #[inline]
    fn most(self) -> i32 {
        (1 << self.1) - 1
    }

    #[inline]
    fn holding(self, value: i32) -> u64 {
        ((value & self.most()) as u64) << self.0
    }
}

impl PackedEntry {
    #[inline]
    fn new(entry: Entry, generation: u8) -> Self {
        let Entry { evaluation, score, bound, depth, best_move } = entry;
        Self(
            SCORE.holding(score + INFINITE)
                | BEST_MOVE.holding(best_move.map_or(0, |point| point.index() as i32 + 1))
                | GENERATION.holding(generation.into())
                | DEPTH.holding(((depth * DEPTH_SCALE + 0.999) as i32).clamp(0, DEPTH.most()))
                | BOUND.holding(bound as i32)
                | STATIC_SCORE.holding(evaluation.score + MAX_EVAL)
                | SPREAD.holding(evaluation.spread.0.into())
                | IS_QUIET.holding(evaluation.is_quiet.into())
                | LACKS_VCF.holding(evaluation.lacks_vcf.into()),
        )
    }

    #[inline]
    fn get(self, field: Field) -> i32 {
        (self.0 >> field.0) as i32 & field.most()
    }

    #[inline]
    fn unpacked(self) -> Entry {
        Entry {
            evaluation: Evaluation {
                score: self.get(STATIC_SCORE) - MAX_EVAL,
                spread: Spread(self.get(SPREAD) as u8),
                is_quiet: self.get(IS_QUIET) == 1,
                lacks_vcf: self.get(LACKS_VCF) == 1,
            },
            score: self.get(SCORE) - INFINITE,
            bound: [Bound::None, Bound::Upper, Bound::Lower, Bound::Exact]
                [self.get(BOUND) as usize],
            depth: self.get(DEPTH) as f32 / DEPTH_SCALE,
            best_move: (self.get(BEST_MOVE) as usize).checked_sub(1).map(Point::from_index),
        }
    }

    #[inline]
    fn check(self, key: u64) -> u32 {
        (key ^ self.0 ^ self.0 >> 32) as u32
    }
}

const DEPTH_SCALE: f32 = 16.0;
const SLOTS: usize = 5;

/// One cache line. A slot's check is the key's low half (the high half chose the cluster) XOR the
/// entry's two halves. So, as in Hyatt and Mann's lockless hashing, a check from one write and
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
            let entry = PackedEntry(self.entries[slot].load(Relaxed));
            let is_same = self.checks[slot].load(Relaxed) == entry.check(key) && entry.0 != 0;
            is_same.then_some((slot, entry))
        })
    }

    /// The slot whose entry is the shallowest for its age.
    #[inline]
    fn least_valuable(&self, generation: u8) -> usize {
        // With the slot in a value's low three bits, the least is found without a branch.
        let ranked = |slot: usize| {
            let old = PackedEntry(self.entries[slot].load(Relaxed));
            let age = (i32::from(generation) - old.get(GENERATION)) & GENERATION.most();
            let worth = if old.0 == 0 { -(1 << 20) } else { old.get(DEPTH) - 64 * age };
            worth << 3 | slot as i32
        };
        ((0..SLOTS).map(ranked).fold(i32::MAX, i32::min) & 7) as usize
    }

    #[inline]
    fn write(&self, slot: usize, key: u64, entry: PackedEntry) {
        self.entries[slot].store(entry.0, Relaxed);
        self.checks[slot].store(entry.check(key), Relaxed);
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

    /// Starts to fetch a key's cache line, which else is a sixth of a search's time.
    #[inline]
    pub fn prefetch(&self, key: u64) {
        prefetch(self.cluster(key));
    }

    #[inline]
    pub fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        let entry = self.cluster(key).find(key)?.1.unpacked();
        Some(Entry { score: shift_mate_distance(entry.score, -(ply as Score)), ..entry })
    }

    #[inline]
    pub fn store(&self, key: u64, ply: usize, mut entry: Entry) {
        let (cluster, generation) = (self.cluster(key), self.generation);
        entry.score = shift_mate_distance(entry.score, ply as Score);
        let slot = match cluster.find(key) {
            Some((slot, old)) => {
                let old = old.unpacked();
                let says_less = entry.bound == Bound::None
                    || entry.depth + 3.0 < old.depth
                        && entry.bound != Bound::Exact
                        && !is_decisive(entry.score);
                entry = match says_less {
                    true => Entry { evaluation: entry.evaluation, ..old },
                    false => Entry { best_move: entry.best_move.or(old.best_move), ..entry },
                };
                slot
            }
            None => cluster.least_valuable(generation),
        };
        cluster.write(slot, key, PackedEntry::new(entry, generation));
    }
}
