//! The evaluation: a small quantised NNUE with a value head and a policy head, trained by self-play.
//!
//! Each of an empty point's four lines adds the embedding of black's feature and of white's. The
//! ReLU of that sum is the point's *activation*. The activations of all points are sum-pooled, and
//! go through one hidden layer to the value. A move's policy logit is the dot product of its point's
//! activation with weights that come from the same hidden layer.

use super::features::{Feature, LineFeatures};
use crate::omok::{Color, Laws, Point};
use std::sync::{Arc, OnceLock};
use wide::{f32x8, i16x8, i16x16, i32x8};

pub const CHANNELS: usize = 32;
pub const HIDDEN: usize = 32;
/// Quantisation: what 1.0 is stored as in an embedding, and in a head.
pub const EMBEDDING_SCALE: f32 = 256.0;
pub const HEAD_SCALE: f32 = 2048.0;
/// The pooled sum is divided by this, to bring it near 1.
pub const POOLING: f32 = 8.0;
/// A score of this much is odds of e to 1.
pub const SCORE_SCALE: f32 = 200.0;
/// A logit that is this much higher makes a move e times as likely to be best.
pub const LOGIT_SCALE: i32 = 256;
/// The ways in which a point can lie to an earlier move; see `offset_bucket`.
pub const OFFSET_BUCKETS: usize = 36;

/// How a file of weights begins: its kind, its version and its shape.
pub const HEADER: [u32; 4] = [u32::from_le_bytes(*b"omNN"), 1, CHANNELS as u32, HIDDEN as u32];

/// The byte after a file's header and its list of features.
pub fn weights_start(features: usize) -> usize {
    4 * (HEADER.len() + 1 + features)
}

/// A power of two, so that a look-up needs no check.
const MAX_FEATURES: usize = 512;

const LANES: usize = 16;
/// One number for each channel, in as few vector registers as the machine allows.
#[derive(Clone, Copy)]
pub struct Channels([i16x16; CHANNELS / LANES]);

impl Channels {
    /// A constant, since in wasm `wide`'s `default` is a call, which spills every vector register.
    pub const ZERO: Self = Self([i16x16::ZERO; _]);

    fn new(value: impl Fn(usize) -> i16) -> Self {
        use std::array::from_fn;
        Self(from_fn(|part| i16x16::new(from_fn(|lane| value(part * LANES + lane)))))
    }

    #[inline(always)]
    fn zip(self, other: &Self, join: impl Fn(i16x16, i16x16) -> i16x16) -> Self {
        Self(std::array::from_fn(|part| join(self.0[part], other.0[part])))
    }

    #[inline(always)]
    pub fn plus(self, other: &Self) -> Self {
        self.zip(other, |a, b| a + b)
    }

    #[inline(always)]
    pub fn minus(self, other: &Self) -> Self {
        self.zip(other, |a, b| a - b)
    }

    #[inline(always)]
    pub fn relu(self) -> Self {
        self.zip(&Self::ZERO, i16x16::max)
    }

    /// Its ReLU if it counts, and else zeros, without a branch.
    #[inline(always)]
    pub fn relu_if(self, counts: bool) -> Self {
        let mask = i16x16::splat(-i16::from(counts));
        Self(self.relu().0.map(|part| part & mask))
    }

    #[inline(always)]
    fn dot(self, other: &Self) -> i32 {
        let products = self.0.iter().zip(other.0).map(|(a, b)| a.dot(b));
        products.fold(i32x8::ZERO, |sum, product| sum + product).reduce_add()
    }

    #[inline]
    pub fn add_to(&self, pooled: &mut Pooled) {
        for (pooled, part) in pooled.chunks_exact_mut(LANES).zip(&self.0) {
            pooled.iter_mut().zip(part.as_array_ref()).for_each(|(sum, &x)| *sum += i32::from(x));
        }
    }
}

/// The activations of the whole board, summed.
pub type Pooled = [i32; CHANNELS];
pub type Hidden = [f32; HIDDEN];

/// The layers above the points, for one side to move.
#[derive(Clone)]
pub struct Head {
    /// A row for each channel, then the bias.
    pub hidden: [Hidden; CHANNELS + 1],
    /// A weight for each hidden unit, then the bias.
    pub value: [f32; HIDDEN + 1],
    /// A row for each hidden unit, then the bias.
    pub policy: [[f32; CHANNELS]; HIDDEN + 1],
    /// What a move's offset from the last move, and from the one before, adds to its logit.
    pub offset_biases: [[f32; OFFSET_BUCKETS]; 2],
}

/// A dense layer: the last row, plus each other row times its input.
#[inline]
pub fn dense<const N: usize>(rows: &[[f32; N]], inputs: impl Iterator<Item = f32>) -> [f32; N] {
    let mut outputs = rows[rows.len() - 1];
    for (row, input) in rows.iter().zip(inputs) {
        outputs.iter_mut().zip(row).for_each(|(output, weight)| *output += weight * input);
    }
    outputs
}

/// Columns and rows apart, the larger first, each counted up to 5.
#[inline]
pub fn offset_bucket(point: Point, earlier: Point) -> usize {
    let apart = |a: usize, b: usize| a.abs_diff(b).min(5);
    let (cols, rows) = (apart(point.col(), earlier.col()), apart(point.row(), earlier.row()));
    6 * cols.max(rows) + cols.min(rows)
}

impl Head {
    pub const ZERO: Self = Self {
        hidden: [[0.0; HIDDEN]; CHANNELS + 1],
        value: [0.0; HIDDEN + 1],
        policy: [[0.0; CHANNELS]; HIDDEN + 1],
        offset_biases: [[0.0; OFFSET_BUCKETS]; 2],
    };

    /// Every weight, in the order of the file.
    pub fn parts(&mut self) -> [&mut [f32]; 4] {
        let Self { hidden, value, policy, offset_biases } = self;
        [
            hidden.as_flattened_mut(),
            value,
            policy.as_flattened_mut(),
            offset_biases.as_flattened_mut(),
        ]
    }

    #[inline]
    pub fn hidden(&self, pooled: &Pooled) -> Hidden {
        let inputs = pooled.map(|total| total as f32 * (1.0 / (EMBEDDING_SCALE * POOLING)));
        dense(&self.hidden, inputs.into_iter()).map(|x| if x > 0.0 { x } else { 0.0 })
    }

    /// For the side to move.
    #[inline]
    pub fn value(&self, hidden: &Hidden) -> i32 {
        let mut sums = [0.0; 4];
        for (units, weights) in hidden.chunks_exact(4).zip(self.value.chunks_exact(4)) {
            (0..4).for_each(|lane| sums[lane] += units[lane] * weights[lane]);
        }
        ((sums.iter().sum::<f32>() + self.value[HIDDEN]) * SCORE_SCALE) as i32
    }

    #[inline]
    pub fn policy(&self, hidden: &Hidden) -> Policy {
        let weights = dense(&self.policy, hidden.iter().copied());
        // With a cast for each channel, wasm would get the whole layer as scalar code.
        let eights = weights.as_chunks().0;
        let whole: [i16x8; CHANNELS / 8] = std::array::from_fn(|at| {
            i16x8::from_i32x8_saturate((f32x8::new(eights[at]) * LOGIT_SCALE as f32).trunc_int())
        });
        Policy(Channels::new(|channel| whole[channel / 8].as_array_ref()[channel % 8]))
    }
}

/// One position's weights for its moves' logits.
pub struct Policy(Channels);

impl Policy {
    #[inline]
    pub fn logit(&self, point: &Channels) -> i32 {
        point.relu().dot(&self.0) >> (EMBEDDING_SCALE as i32).ilog2()
    }
}

pub struct Network {
    pub features: Vec<Feature>,
    /// For each feature, black's embedding and white's.
    embeddings: Box<[[Channels; 2]; MAX_FEATURES]>,
    pub heads: [Head; 2],
    /// The heads' `offset_biases`, quantised as logits.
    pub offset_logits: [[[i32; OFFSET_BUCKETS]; 2]; 2],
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
    pub fn embedding(&self, line: LineFeatures) -> Channels {
        let [black, white] = line.features().map(|feature| usize::from(feature) % MAX_FEATURES);
        self.embeddings[black][0].plus(&self.embeddings[white][1])
    }

    /// A file is little-endian. In 32 bits it has `HEADER`, the number of features and each of
    /// them; then in 16 bits the embeddings, and the two heads.
    pub fn read(file: &[u8]) -> Result<Self, &'static str> {
        let mut words = file.as_chunks().0.iter().map(|&bytes| u32::from_le_bytes(bytes));
        if !words.by_ref().take(HEADER.len()).eq(HEADER) {
            return Err("expected weights of this version and shape");
        }
        let count = (words.next().unwrap_or(0) as usize).min(MAX_FEATURES);
        let features = words.take(count).collect();
        let head_length: usize = { Head::ZERO }.parts().iter().map(|part| part.len()).sum();
        let weights = file.get(weights_start(count)..).unwrap_or_default().as_chunks().0;
        if weights.len() != 2 * (CHANNELS * count + head_length) {
            return Err("expected as many weights as the header gives");
        }
        let (vectors, heads) = weights.split_at(2 * CHANNELS * count);
        let vector =
            |at: usize| Channels::new(|lane| i16::from_le_bytes(vectors[at * CHANNELS + lane]));
        let mut embeddings = Box::new([[Channels::ZERO; 2]; MAX_FEATURES]);
        (0..count).for_each(|at| embeddings[at] = [vector(2 * at), vector(2 * at + 1)]);
        let mut stored =
            heads.iter().map(|&bytes| f32::from(i16::from_le_bytes(bytes)) / HEAD_SCALE);
        let heads = [Head::ZERO; 2].map(|mut head| {
            head.parts()
                .into_iter()
                .flatten()
                .zip(&mut stored)
                .for_each(|(weight, value)| *weight = value);
            head
        });
        let as_logits = |row: [f32; OFFSET_BUCKETS]| row.map(|x| (x * LOGIT_SCALE as f32) as i32);
        let offset_logits = heads.each_ref().map(|head| head.offset_biases.map(as_logits));
        Ok(Self { features, embeddings, heads, offset_logits })
    }
}
