//! The index of positions, for a collection of games and for the nodes of one tree.
//!
//! It is a filter: it names every item that has a position, and a few that do not, which the caller
//! tells apart by their stones. So a collision of keys never shows in a result.

use crate::omok::{Board, Color, Point, SIZES, symmetry::Symmetry};
use crate::random::mix;
use std::sync::OnceLock;

/// One more than the highest `Point::index`.
const POINTS: usize = 32 * *SIZES.end();

/// A Zobrist hash of the stones under each of the eight symmetries.
#[derive(Clone, Copy)]
pub struct Zobrist {
    hashes: [u32; 8],
    /// By point and colour.
    codes: &'static [[u32; 8]],
}

impl Zobrist {
    /// Of an empty board.
    pub fn new(size: usize) -> Self {
        static CODES: [OnceLock<Vec<[u32; 8]>>; *SIZES.end() + 1] =
            [const { OnceLock::new() }; *SIZES.end() + 1];
        let codes = CODES[size].get_or_init(|| {
            let code = |slot: usize, symmetry: Symmetry| {
                let point = Point::from_index(slot / 2);
                let is_on_board = point.col().max(point.row()) < size;
                let image = if is_on_board { symmetry.apply(point, size) } else { point };
                mix((2 * image.index() + slot % 2 + 1) as u64) as u32
            };
            let of_slot = |slot| std::array::from_fn(|at| code(slot, Symmetry::ALL[at]));
            (0..2 * POINTS).map(of_slot).collect()
        });
        Self { hashes: [size as u32; 8], codes }
    }

    pub fn of(board: &Board) -> Self {
        let mut hash = Self::new(board.size());
        board.stones().for_each(|(point, color)| hash.toggle(point, color));
        hash
    }

    /// Puts a stone on, or takes it off.
    #[inline]
    pub fn toggle(&mut self, point: Point, color: Color) {
        let codes = self.codes[2 * point.index() + color as usize];
        self.hashes.iter_mut().zip(codes).for_each(|(hash, code)| *hash ^= code);
    }

    /// The same however the board is turned or mirrored. Stored collections depend on its value.
    #[inline]
    pub fn key(&self) -> u32 {
        // The least of eight is a small number, so it is scattered again.
        mix(self.hashes.into_iter().fold(u32::MAX, u32::min).into()) as u32
    }
}

/// An entry is an item in its high bits, and the low bits of its key in the rest.
const CHECK_BITS: u32 = 8;
const CHECK: u32 = (1 << CHECK_BITS) - 1;
const ENTRIES_PER_BUCKET: usize = 16;

/// A hash table that is built once, with each bucket's entries side by side.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PositionIndex {
    /// Where each bucket ends.
    pub(super) ends: Vec<u32>,
    pub(super) entries: Vec<u32>,
}

impl PositionIndex {
    /// By counting sort. `each` is called twice, and gives about `count` keys, each with an item
    /// below 2^24.
    pub fn new(count: usize, each: impl Fn(&mut dyn FnMut(u32, u32))) -> Self {
        let mut ends = vec![0; count / ENTRIES_PER_BUCKET + 1];
        let buckets = ends.len();
        each(&mut |key, _| ends[bucket(key, buckets)] += 1);
        let mut total = 0;
        for end in &mut ends {
            total += std::mem::replace(end, total);
        }
        let mut entries = vec![0; total as usize];
        each(&mut |key, item| {
            let end = &mut ends[bucket(key, buckets)];
            entries[*end as usize] = item << CHECK_BITS | key & CHECK;
            *end += 1;
        });
        Self { ends, entries }
    }

    /// In the order in which they were given.
    pub fn candidates(&self, key: u32) -> impl DoubleEndedIterator<Item = u32> {
        let bucket = bucket(key, self.ends.len());
        let end = |bucket: usize| self.ends.get(bucket).map_or(0, |&end| end as usize);
        let entries =
            self.entries.get(end(bucket.wrapping_sub(1))..end(bucket)).unwrap_or_default();
        let matching = entries.iter().filter(move |&entry| (entry ^ key) & CHECK == 0);
        matching.map(|entry| entry >> CHECK_BITS)
    }
}

fn bucket(key: u32, buckets: usize) -> usize {
    ((u64::from(key) * buckets as u64) >> 32) as usize
}

/// Some of the eight symmetries, a bit each.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Symmetries(u8);

impl Symmetries {
    pub fn iter(self) -> impl Iterator<Item = Symmetry> {
        crate::bits::ones(self.0.into()).map(|bit| Symmetry::ALL[bit])
    }
}

/// A position that is sought, prepared so that a candidate costs one look-up a stone.
pub struct Pattern {
    /// By point and colour, the symmetries that take such a stone to one of the position's.
    fits: Vec<u8>,
    pub stone_count: usize,
}

impl Pattern {
    pub fn new(board: &Board) -> Self {
        let mut fits = vec![0; 2 * POINTS];
        for (bit, symmetry) in Symmetry::ALL.iter().enumerate() {
            let inverse = symmetry.inverse();
            for (point, color) in board.stones() {
                fits[2 * inverse.apply(point, board.size()).index() + color as usize] |= 1 << bit;
            }
        }
        Self { fits, stone_count: board.stones().count() }
    }

    /// The symmetries that take these stones to just the position's.
    #[inline]
    pub fn symmetries(&self, stones: impl Iterator<Item = (Point, Color)>) -> Symmetries {
        let (fits, count) = stones.fold((u8::MAX, 0), |(fits, count), (point, color)| {
            (fits & self.fits[2 * point.index() + color as usize], count + 1)
        });
        Symmetries(if count == self.stone_count { fits } else { 0 })
    }
}
