//! The evaluation: a small quantised NNUE for value, spread and policy, trained by self-play.
//!
//! Each of an empty point's four lines adds the embedding of black's feature and of white's. The
//! ReLU of that sum is the point's *activation*. The activations of all points are sum-pooled, and
//! go through two hidden layers to the value and its spread. A move's policy logit is the dot
//! product of its point's activation with weights that come from the first hidden layer.

use super::channels::{Channels, Dense, SCALE};
use super::features::{Feature, LineFeatures};
use super::simd::Simd;
use crate::omok::{Color, Direction, Laws, Point};
use std::sync::{Arc, OnceLock};

pub const CHANNELS: usize = 32;
pub const HIDDEN: usize = 32;
/// The pooled sum is divided by this, to bring it near 1.
pub const POOLING: i32 = 8;
/// A score of this much is odds of e to 1.
pub const SCORE_SCALE: i32 = 200;
/// A logit that is this much higher makes a move e times as likely to be best.
pub const LOGIT_SCALE: i32 = SCALE;
/// The ways in which a point can lie to an earlier move; see `offset_bucket`.
pub const OFFSET_BUCKETS: usize = 36;

/// How a file of weights begins: its kind, its version and its shape.
pub const HEADER: [u32; 4] = [u32::from_le_bytes(*b"omNN"), 3, CHANNELS as u32, HIDDEN as u32];

/// The byte after a file's header and its list of features.
pub fn weights_start(features: usize) -> usize {
    4 * (HEADER.len() + 1 + features)
}

/// A power of two, so that a look-up needs no check.
const MAX_FEATURES: usize = 512;

pub type Sum = Channels<CHANNELS>;
/// The activations of the whole board, summed.
pub type Pooled = [i32; CHANNELS];
pub type Hidden = Channels<HIDDEN>;

/// The layers above the points, for one side to move.
pub struct Head {
    hidden: Dense<CHANNELS, HIDDEN>,
    value_hidden: Dense<HIDDEN, HIDDEN>,
    value: Hidden,
    value_bias: i16,
    spread: Hidden,
    spread_bias: i16,
    policy: Dense<HIDDEN, CHANNELS>,
    /// What a move's offset from the last move, and from the one before, adds to its logit.
    offset_biases: [OffsetBiases; 2],
}

impl Head {
    fn read(next: &mut impl FnMut() -> i16) -> Self {
        Self {
            hidden: Dense::read(next),
            value_hidden: Dense::read(next),
            value: Channels::read(next),
            value_bias: next(),
            spread: Channels::read(next),
            spread_bias: next(),
            policy: Dense::read(next),
            offset_biases: [(); 2].map(|()| OffsetBiases::new(Channels::read(next).0)),
        }
    }

    #[inline(always)]
    pub fn hidden(&self, pooled: &Pooled, simd: impl Simd) -> Hidden {
        self.hidden.apply(&Channels::saturated(pooled, POOLING), simd).relu_if(true, simd)
    }

    /// The score for the side to move, and its *spread*: the logarithm of how far a search is
    /// expected to differ from it, in units of `SCALE`.
    #[inline(always)]
    pub fn value(&self, hidden: &Hidden, simd: impl Simd) -> (i32, i32) {
        let units = self.value_hidden.apply(hidden, simd);
        let log_odds = units.relu_dot(&self.value, simd) / SCALE + i32::from(self.value_bias);
        let spread = units.relu_dot(&self.spread, simd) / SCALE + i32::from(self.spread_bias);
        (log_odds * SCORE_SCALE / SCALE, spread)
    }

    /// What the last two moves, where they are known, add to a move's logit.
    #[inline(always)]
    pub fn offset_bias(&self, point: Point, last_moves: [Option<Point>; 2]) -> i32 {
        let bias = |at: usize| {
            last_moves[at].map_or(0, |last| self.offset_biases[at].between(point, last))
        };
        bias(0) + bias(1)
    }

    #[inline(always)]
    pub fn policy(&self, hidden: &Hidden, simd: impl Simd) -> Policy {
        Policy(self.policy.apply(hidden, simd))
    }
}

/// One position's weights for its moves' logits.
pub struct Policy(Channels<CHANNELS>);

impl Policy {
    #[inline(always)]
    pub fn logit(&self, point: &Sum, simd: impl Simd) -> i32 {
        point.relu_dot(&self.0, simd) >> SCALE.ilog2()
    }
}

/// Columns and rows apart, the larger first, each counted up to 5.
pub fn offset_bucket(cols: usize, rows: usize) -> usize {
    6 * cols.max(rows).min(5) + cols.min(rows).min(5)
}

/// A bias for each offset between two points, in rows wide enough that no two offsets meet.
struct OffsetBiases(Box<[i16; Self::WIDTH * Self::WIDTH]>);

impl OffsetBiases {
    const WIDTH: usize = 64;

    fn new(buckets: [i16; OFFSET_BUCKETS]) -> Self {
        let apart = |along: usize| along.abs_diff(Self::WIDTH / 2);
        let bias = |at| buckets[offset_bucket(apart(at % Self::WIDTH), apart(at / Self::WIDTH))];
        Self(Box::new(std::array::from_fn(bias)))
    }

    #[inline(always)]
    fn between(&self, point: Point, earlier: Point) -> i32 {
        let index = |point: Point| point.row() * Self::WIDTH + point.col();
        let centre = Self::WIDTH / 2 * (Self::WIDTH + 1);
        self.0[(index(point) + (centre - index(earlier))) % self.0.len()].into()
    }
}

pub struct Network {
    pub features: Vec<Feature>,
    /// For straight lines and for diagonal ones, for black and for white, and for each feature.
    embeddings: Vec<[[Sum; MAX_FEATURES]; 2]>,
    pub heads: [Head; 2],
}

crate::text::named! {
    /// Rules that forbid moves to the same sides share a network.
    Family "family" {
        Free "free"
        BlackRestricted "black-restricted"
        BothRestricted "both-restricted"
    }
}

impl Family {
    pub fn of(laws: Laws) -> Self {
        Self::ALL[Color::ALL.iter().filter(|&&color| laws.restricts(color)).count()]
    }

    /// The network that ships.
    pub fn network(self) -> Arc<Network> {
        static READ: [OnceLock<Arc<Network>>; 3] = [const { OnceLock::new() }; 3];
        let file: &[u8] = match self {
            Self::Free => include_bytes!("weights/free.bin"),
            Self::BlackRestricted => include_bytes!("weights/black-restricted.bin"),
            Self::BothRestricted => include_bytes!("weights/both-restricted.bin"),
        };
        READ[self as usize]
            .get_or_init(|| Arc::new(Network::read(file).expect("it is tested")))
            .clone()
    }
}

impl Network {
    /// What one line adds to its point.
    #[inline(always)]
    pub fn embedding(&self, direction: Direction, line: LineFeatures, simd: impl Simd) -> Sum {
        let [black, white] = line.features();
        let [blacks, whites] = &self.embeddings[direction as usize % 2];
        blacks[usize::from(black) % MAX_FEATURES]
            .plus(&whites[usize::from(white) % MAX_FEATURES], simd)
    }

    /// A file is little-endian. In 32 bits it has `HEADER`, the number of features and each of
    /// them; then in 16 bits the rest of the fields, in order.
    pub fn read(file: &[u8]) -> Result<Self, &'static str> {
        let mut words = file.as_chunks().0.iter().map(|&bytes| u32::from_le_bytes(bytes));
        if !words.by_ref().take(HEADER.len()).eq(HEADER) {
            return Err("expected weights of this version and shape");
        }
        let count = (words.next().unwrap_or(0) as usize).clamp(1, MAX_FEATURES);
        let features = words.take(count).collect();
        let stored = file.get(weights_start(count)..).unwrap_or_default().as_chunks().0;
        let mut taken = 0;
        let mut next = || {
            taken += 1;
            stored.get(taken - 1).map_or(0, |&bytes| i16::from_le_bytes(bytes))
        };
        let mut embeddings = vec![[[Sum::ZERO; MAX_FEATURES]; 2]; 2];
        for table in embeddings.as_flattened_mut() {
            table[..count].fill_with(|| Channels::read(&mut next));
        }
        let heads = [(); 2].map(|()| Head::read(&mut next));
        if taken != stored.len() {
            return Err("expected as many weights as the header gives");
        }
        Ok(Self { features, embeddings, heads })
    }
}
