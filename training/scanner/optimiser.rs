//! The scanner's networks in training: convolutions as matrix products (im2col), and Adam.

use super::dice::Dice;
use ndarray::{Array1, Array2, ArrayView2, Axis, Zip};
use star_omok::internals::scan::network::{MAGIC, Shape};

const WEIGHT_DECAY: f32 = 0.02;

/// Weights, and Adam's two moments of their gradient.
struct Parameters {
    values: Array2<f32>,
    moments: [Array2<f32>; 2],
}

impl Parameters {
    fn new(values: Array2<f32>) -> Self {
        Self { moments: [(); 2].map(|()| Array2::zeros(values.dim())), values }
    }

    /// The rate warms up, which stands in for Adam's correction of its first steps.
    fn step(&mut self, gradient: &Array2<f32>, rate: f32) {
        let [first, second] = &mut self.moments;
        let all = Zip::from(&mut self.values).and(first).and(second).and(gradient);
        all.for_each(|value, first, second, &slope| {
            // The small terms keep a dead unit's moments from becoming slow subnormal numbers.
            *first += 0.1 * (slope + 1e-20 - *first);
            *second += 0.01 * (slope * slope + 1e-12 - *second);
            *value -= rate * (*first / second.sqrt() + WEIGHT_DECAY * *value);
        });
    }
}

struct Layer {
    shape: Shape,
    /// Of its input.
    side: usize,
    weights: Parameters,
    biases: Parameters,
}

impl Layer {
    fn places(&self) -> usize {
        self.shape.side_after(self.side).pow(2)
    }

    fn input_length(&self) -> usize {
        self.side * self.side * self.shape.inputs
    }

    /// A row for each place of the kernel in each sample.
    fn unfold(&self, batch: &[f32]) -> Array2<f32> {
        let rows = batch.len() / self.input_length() * self.places();
        let mut columns = Vec::with_capacity(rows * self.shape.fan_in());
        let runs = self.runs();
        for sample in batch.chunks_exact(self.input_length()) {
            runs.iter().for_each(|run| columns.extend_from_slice(&sample[run.clone()]));
        }
        Array2::from_shape_vec((rows, self.shape.fan_in()), columns).expect("the rows are whole")
    }

    /// The adjoint of `unfold`.
    fn fold(&self, columns: &Array2<f32>) -> Vec<f32> {
        let mut batch = vec![0.0; columns.nrows() / self.places() * self.input_length()];
        let mut parts = flat(columns).chunks_exact(self.shape.kernel * self.shape.inputs);
        let runs = self.runs();
        for sample in batch.chunks_exact_mut(self.input_length()) {
            for (run, part) in runs.iter().zip(&mut parts) {
                sample[run.clone()].iter_mut().zip(part).for_each(|(sum, term)| *sum += term);
            }
        }
        batch
    }

    fn runs(&self) -> Vec<std::ops::Range<usize>> {
        (0..self.places()).flat_map(|place| self.shape.window(self.side, place)).collect()
    }
}

fn flat(matrix: &Array2<f32>) -> &[f32] {
    matrix.as_slice().expect("matrices are kept row by row")
}

fn product(left: ArrayView2<f32>, right: ArrayView2<f32>) -> Array2<f32> {
    let mut result = Array2::zeros((left.nrows(), right.ncols()));
    ndarray::linalg::general_mat_mul(1.0, &left, &right, 0.0, &mut result);
    result
}

pub struct Model(Vec<Layer>);

impl Model {
    /// Each layer is its kernel's side, its stride and its outputs.
    pub fn new(mut side: usize, mut inputs: usize, layers: &[[usize; 3]], dice: &mut Dice) -> Self {
        let layer = |&[kernel, stride, outputs]: &[usize; 3]| {
            let shape = Shape { kernel, stride, inputs, outputs };
            let bound = (4.0 / shape.fan_in() as f32).sqrt();
            let weights =
                Array2::from_shape_simple_fn((shape.fan_in(), outputs), || dice.around(bound));
            let (weights, biases) =
                (Parameters::new(weights), Parameters::new(Array2::zeros((1, outputs))));
            let layer = Layer { shape, side, weights, biases };
            (side, inputs) = (shape.side_after(side), outputs);
            layer
        };
        Self(layers.iter().map(layer).collect())
    }

    /// One step on a batch. `differentiate` turns a sample's outputs into its loss's gradient.
    pub fn learn(
        &mut self,
        batch: &[f32],
        rate: f32,
        mut differentiate: impl FnMut(usize, &mut [f32]),
    ) {
        let mut passes: Vec<(Array2<f32>, Array2<f32>)> = Vec::new();
        for (depth, layer) in self.0.iter().enumerate() {
            let columns = layer.unfold(passes.last().map_or(batch, |(_, outputs)| flat(outputs)));
            let mut outputs =
                product(columns.view(), layer.weights.values.view()) + &layer.biases.values;
            if depth + 1 < self.0.len() {
                outputs.mapv_inplace(|value| value.max(0.0));
            }
            passes.push((columns, outputs));
        }
        let mut gradient = passes[passes.len() - 1].1.clone();
        for (sample, mut row) in gradient.rows_mut().into_iter().enumerate() {
            differentiate(sample, row.as_slice_mut().expect("a row is contiguous"));
        }
        for (depth, layer) in self.0.iter_mut().enumerate().rev() {
            let slopes = product(passes[depth].0.t(), gradient.view());
            layer.biases.step(&gradient.sum_axis(Axis(0)).insert_axis(Axis(0)), rate);
            if let Some((_, below)) = depth.checked_sub(1).map(|depth| &passes[depth]) {
                let folded = layer.fold(&product(gradient.view(), layer.weights.values.t()));
                gradient = Array2::from_shape_vec(below.dim(), folded).expect("the shapes agree");
                gradient.zip_mut_with(below, |slope, &value| *slope *= f32::from(value > 0.0));
            }
            layer.weights.step(&slopes, rate);
        }
    }

    /// As `Network::new` reads it.
    pub fn file(&self) -> Vec<u8> {
        let mut file = MAGIC.to_vec();
        for Layer { shape, weights, biases, .. } in &self.0 {
            file.extend(
                [shape.kernel, shape.stride, shape.inputs, shape.outputs].map(|size| size as u8),
            );
            let largest =
                weights.values.fold_axis(Axis(0), 1e-9f32, |most, value| most.max(value.abs()));
            let scales: Array1<f32> = largest / 127.0;
            file.extend(scales.iter().chain(&biases.values).flat_map(|value| value.to_le_bytes()));
            file.extend((&weights.values / &scales).iter().map(|value| value.round() as i8 as u8));
        }
        file
    }
}
