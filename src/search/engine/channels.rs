//! The network's arithmetic, all in integers, so that every machine gets the same numbers.

use std::array::from_fn;
use std::ops::{Add, BitAnd, Sub};
use wide::{i16x8, i16x16, i32x4, i32x8};

/// What 1.0 is stored as in a dense layer's weights.
pub const WEIGHT_SCALE: i32 = 2048;
/// And in everything else.
pub const SCALE: i32 = 256;

/// Runs `work` as compiled for the widest vectors that this machine has. Only what is inlined into
/// it gains.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub fn with_widest_vectors<T>(work: impl FnOnce() -> T) -> T {
    work()
}

/// One number for each channel.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Channels<const N: usize>(pub [i16; N]);

impl<const N: usize> Channels<N> {
    pub const ZERO: Self = Self([0; N]);

    /// `wide` picks its vectors when it is compiled, so only a plain loop can use those of
    /// `with_widest_vectors`. But in wasm such a loop stays partly scalar.
    #[inline(always)]
    fn zip(
        mut self,
        other: &Self,
        one: impl Fn(i16, i16) -> i16,
        eight: impl Fn(i16x8, i16x8) -> i16x8,
    ) -> Self {
        if cfg!(target_arch = "x86_64") {
            for at in 0..N {
                self.0[at] = one(self.0[at], other.0[at]);
            }
        } else {
            for (own, other) in self.0.as_chunks_mut().0.iter_mut().zip(other.0.as_chunks().0) {
                *own = eight(i16x8::new(*own), i16x8::new(*other)).to_array();
            }
        }
        self
    }

    #[inline(always)]
    pub fn plus(self, other: &Self) -> Self {
        self.zip(other, i16::wrapping_add, i16x8::add)
    }

    #[inline(always)]
    pub fn minus(self, other: &Self) -> Self {
        self.zip(other, i16::wrapping_sub, i16x8::sub)
    }

    #[inline(always)]
    pub fn relu(self) -> Self {
        self.zip(&Self::ZERO, i16::max, i16x8::max)
    }

    /// Its ReLU if it counts, and else zeros, without a branch.
    #[inline(always)]
    pub fn relu_if(self, counts: bool) -> Self {
        self.relu().zip(&Self([-i16::from(counts); N]), i16::bitand, i16x8::bitand)
    }

    /// The dot product of its ReLU with `weights`.
    #[inline(always)]
    pub fn relu_dot(&self, weights: &Self) -> i32 {
        let mut sums = i32x4::ZERO;
        for (values, weights) in self.0.as_chunks().0.iter().zip(weights.0.as_chunks().0) {
            sums += i16x8::new(*values).max(i16x8::ZERO).dot(i16x8::new(*weights));
        }
        sums.reduce_add()
    }

    #[inline(always)]
    pub fn add_to(&self, sums: &mut [i32; N]) {
        for (sums, values) in sums.as_chunks_mut().0.iter_mut().zip(self.0.as_chunks().0) {
            *sums = (i32x8::new(*sums) + i32x8::from_i16x8(i16x8::new(*values))).to_array();
        }
    }

    pub fn read(next: &mut impl FnMut() -> i16) -> Self {
        Self(from_fn(|_| next()))
    }

    /// Each sum divided by a power of two.
    #[inline(always)]
    pub fn saturated(sums: &[i32; N], divisor: i32) -> Self {
        let mut narrow = Self::ZERO;
        for (narrow, sums) in narrow.0.as_chunks_mut().0.iter_mut().zip(sums.as_chunks().0) {
            *narrow = i16x8::from_i32x8_saturate(i32x8::new(*sums) >> divisor.ilog2()).to_array();
        }
        narrow
    }
}

/// Each output's two weights for a pair of inputs lie together, as the dot instruction takes them.
pub struct Dense<const INPUTS: usize, const OUTPUTS: usize> {
    pairs: Vec<[[i16; 2]; OUTPUTS]>,
    bias: [i32; OUTPUTS],
}

impl<const INPUTS: usize, const OUTPUTS: usize> Dense<INPUTS, OUTPUTS> {
    /// A row of weights for each input, and then the biases.
    pub fn read(next: &mut impl FnMut() -> i16) -> Self {
        let mut row = || Channels::<OUTPUTS>::read(next).0;
        let pairs = (0..INPUTS / 2).map(|_| [row(), row()]);
        let pairs = pairs.map(|[even, odd]| from_fn(|at| [even[at], odd[at]])).collect();
        // Half a step more makes the division round to the nearest.
        Self { pairs, bias: row().map(|bias| i32::from(bias) * SCALE + WEIGHT_SCALE / 2) }
    }

    #[inline(always)]
    pub fn apply(&self, inputs: &Channels<INPUTS>) -> Channels<OUTPUTS> {
        let mut sums = self.bias;
        for (weights, &[a, b]) in self.pairs.iter().zip(inputs.0.as_chunks().0) {
            let pair: i16x16 = bytemuck::cast(i32x8::splat(bytemuck::cast([a, b])));
            let weights = weights.as_flattened().as_chunks().0;
            for (sums, weights) in sums.as_chunks_mut().0.iter_mut().zip(weights) {
                *sums = (i32x8::new(*sums) + pair.dot(i16x16::new(*weights))).to_array();
            }
        }
        Channels::saturated(&sums, WEIGHT_SCALE)
    }
}
