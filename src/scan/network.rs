//! A small convolutional network. `training/scanner` makes its weights.
//!
//! A file of weights is `MAGIC`, and then for each layer: its kernel's side, its stride, and its
//! channels in and out, a byte each; a scale and then a bias for each output, as little-endian
//! `f32`; and a signed byte for each weight, by kernel row, kernel column, input and output.

use wide::f32x4;

/// The last byte is the format's version.
pub const MAGIC: &[u8] = b"scan\x01";
/// Outputs are computed this many at a time, so each layer has a multiple of it.
const BLOCK: usize = 16;

/// A convolution with no padding. A dense layer is one whose kernel covers its input.
#[derive(Clone, Copy)]
pub struct Shape {
    pub kernel: usize,
    pub stride: usize,
    pub inputs: usize,
    pub outputs: usize,
}

impl Shape {
    pub fn side_after(&self, side: usize) -> usize {
        (side - self.kernel) / self.stride + 1
    }

    pub fn fan_in(&self) -> usize {
        self.kernel * self.kernel * self.inputs
    }

    /// Where the inputs under the kernel lie, for each of its rows.
    pub fn window(
        &self,
        side: usize,
        output: usize,
    ) -> impl Iterator<Item = std::ops::Range<usize>> {
        let across = self.side_after(side);
        let (top, left) = (output / across * self.stride, output % across * self.stride);
        (top..top + self.kernel).map(move |row| {
            let start = (row * side + left) * self.inputs;
            start..start + self.kernel * self.inputs
        })
    }
}

type Block = [f32x4; BLOCK / 4];

struct Layer {
    shape: Shape,
    /// For each block of outputs, its biases and each input's weights.
    blocks: Vec<(Block, Vec<Block>)>,
}

pub struct Network(Vec<Layer>);

impl Network {
    /// Reads weights that are built in, and so can be trusted.
    pub fn new(file: &[u8]) -> Self {
        let mut rest = file.strip_prefix(MAGIC).expect("the weights are of this version");
        let mut layers = Vec::new();
        while let Some((head, tail)) = rest.split_first_chunk::<4>() {
            let [kernel, stride, inputs, outputs] = head.map(usize::from);
            let shape = Shape { kernel, stride, inputs, outputs };
            let (floats, tail) = tail.split_at(8 * outputs);
            let (weights, tail) = tail.split_at(shape.fan_in() * outputs);
            let float = |index: usize| f32::from_le_bytes(floats.as_chunks().0[index]);
            let block = |first: usize, value: &dyn Fn(usize) -> f32| -> Block {
                [0, 4, 8, 12].map(|lane| [0, 1, 2, 3].map(|at| value(first + lane + at)).into())
            };
            let blocks = (0..outputs).step_by(BLOCK).map(|first| {
                let scaled = |row: &[u8]| block(first, &|at| f32::from(row[at] as i8) * float(at));
                let biases = block(first, &|at| float(outputs + at));
                (biases, weights.chunks_exact(outputs).map(scaled).collect())
            });
            layers.push(Layer { shape, blocks: blocks.collect() });
            rest = tail;
        }
        Self(layers)
    }

    /// The input is a square, by row, column and channel. Each layer but the last is rectified.
    pub fn run(&self, mut values: Vec<f32>) -> Vec<f32> {
        let mut side = (values.len() / self.0[0].shape.inputs).isqrt();
        for (depth, Layer { shape, blocks }) in self.0.iter().enumerate() {
            let floor = f32x4::splat(if depth + 1 == self.0.len() { f32::MIN } else { 0.0 });
            let places = shape.side_after(side).pow(2);
            let mut next = Vec::with_capacity(places * shape.outputs);
            let mut active = vec![(0, 0.0); shape.fan_in()];
            for place in 0..places {
                // Most rectified values are zero, and are left out without a branch.
                let (mut count, mut input) = (0, 0);
                for row in shape.window(side, place) {
                    for &value in &values[row] {
                        active[count] = (input, value);
                        count += usize::from(value != 0.0);
                        input += 1;
                    }
                }
                for (biases, weights) in blocks {
                    let mut sums = *biases;
                    for &(input, value) in &active[..count] {
                        for (sum, weight) in sums.iter_mut().zip(&weights[input]) {
                            *sum += *weight * f32x4::splat(value);
                        }
                    }
                    sums.iter().for_each(|sum| next.extend(sum.fast_max(floor).to_array()));
                }
            }
            (values, side) = (next, shape.side_after(side));
        }
        values
    }
}

/// Turns logits into probabilities.
pub fn softmax(logits: &mut [f32]) {
    let most = logits.iter().copied().fold(f32::MIN, f32::max);
    logits.iter_mut().for_each(|logit| *logit = (*logit - most).exp());
    let sum: f32 = logits.iter().sum();
    logits.iter_mut().for_each(|logit| *logit /= sum);
}

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}
