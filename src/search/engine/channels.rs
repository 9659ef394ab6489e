//! The network's arithmetic, all in integers, so that every machine gets the same numbers.

use super::simd::Simd;
use bytemuck::{Zeroable, cast};
use std::array::from_fn;
use wide::{i16x8, i32x8};

/// What 1.0 is stored as in a dense layer's weights.
pub const WEIGHT_SCALE: i32 = 2048;
/// And in everything else.
pub const SCALE: i32 = 256;

/// The channels in one vector.
const LANES: usize = 16;

/// One number for each channel.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Channels<const N: usize>(pub [i16; N]);

impl<const N: usize> Channels<N> {
    pub const ZERO: Self = Self([0; N]);

    #[inline(always)]
    fn vector<S: Simd>(&self, at: usize) -> S::Vector {
        cast(self.0.as_chunks::<LANES>().0[at])
    }

    #[inline(always)]
    fn set_vector<S: Simd>(&mut self, at: usize, vector: S::Vector) {
        self.0.as_chunks_mut::<LANES>().0[at] = cast(vector);
    }

    #[inline(always)]
    pub fn plus<S: Simd>(mut self, other: &Self, simd: S) -> Self {
        for at in 0..N / LANES {
            self.set_vector::<S>(at, simd.add(self.vector::<S>(at), other.vector::<S>(at)));
        }
        self
    }

    #[inline(always)]
    pub fn minus<S: Simd>(mut self, other: &Self, simd: S) -> Self {
        for at in 0..N / LANES {
            self.set_vector::<S>(at, simd.sub(self.vector::<S>(at), other.vector::<S>(at)));
        }
        self
    }

    /// Its ReLU if it counts, and else zeros, without a branch.
    #[inline(always)]
    pub fn relu_if<S: Simd>(mut self, counts: bool, simd: S) -> Self {
        let mask = cast([-i32::from(counts); LANES / 2]);
        for at in 0..N / LANES {
            let relu = simd.max(self.vector::<S>(at), S::Vector::zeroed());
            self.set_vector::<S>(at, simd.and(relu, mask));
        }
        self
    }

    /// The dot product of its ReLU with `weights`.
    #[inline(always)]
    pub fn relu_dot<S: Simd>(&self, weights: &Self, simd: S) -> i32 {
        let mut sums = S::Vector::zeroed();
        for at in 0..N / LANES {
            let relu = simd.max(self.vector::<S>(at), S::Vector::zeroed());
            sums = simd.add_products(sums, relu, weights.vector::<S>(at));
        }
        simd.total(sums)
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
    pub fn apply(&self, inputs: &Channels<INPUTS>, simd: impl Simd) -> Channels<OUTPUTS> {
        let mut sums = self.bias;
        for (weights, &[a, b]) in self.pairs.iter().zip(inputs.0.as_chunks().0) {
            let pair = cast([cast::<_, i32>([a, b]); LANES / 2]);
            let weights = weights.as_flattened().as_chunks::<LANES>().0;
            for (sums, &weights) in sums.as_chunks_mut::<{ LANES / 2 }>().0.iter_mut().zip(weights)
            {
                *sums = cast(simd.add_products(cast(*sums), pair, cast(weights)));
            }
        }
        Channels::saturated(&sums, WEIGHT_SCALE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;
    use crate::search::engine::simd::{Portable, with_simd};

    fn agrees_with_plain_arithmetic(simd: impl Simd) {
        const N: usize = 32;
        let mut random = Random::new(1);
        for _ in 0..50 {
            let mut next = || random.below(6001) as i16 - 3000;
            let [a, b] = [(); 2].map(|()| Channels::<N>::read(&mut next));
            assert_eq!(a.plus(&b, simd).0, from_fn(|at| a.0[at] + b.0[at]));
            assert_eq!(a.minus(&b, simd).0, from_fn(|at| a.0[at] - b.0[at]));
            assert_eq!(a.relu_if(true, simd).0, a.0.map(|value| value.max(0)));
            assert_eq!(a.relu_if(false, simd).0, [0; N]);
            let product = |at: usize| i32::from(a.0[at].max(0)) * i32::from(b.0[at]);
            assert_eq!(a.relu_dot(&b, simd), (0..N).map(product).sum::<i32>());

            let rows: Vec<[i16; N]> = (0..=N).map(|_| from_fn(|_| next())).collect();
            let mut stored = rows.iter().flatten().copied();
            let layer = Dense::<N, N>::read(&mut || stored.next().unwrap());
            let output = |at: usize| {
                let inputs = a.0.into_iter().map(i32::from).chain([SCALE]);
                let sum: i32 =
                    inputs.zip(&rows).map(|(input, row)| input * i32::from(row[at])).sum();
                let rounded = (sum + WEIGHT_SCALE / 2).div_euclid(WEIGHT_SCALE);
                rounded.clamp(i16::MIN.into(), i16::MAX.into()) as i16
            };
            assert_eq!(layer.apply(&a, simd).0, from_fn(output));
        }
    }

    #[test]
    fn every_set_of_instructions_gives_the_same_numbers() {
        agrees_with_plain_arithmetic(Portable);
        with_simd!(|simd| agrees_with_plain_arithmetic(simd));
    }
}
