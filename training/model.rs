//! The network in floating point, with the gradient of its loss on one position.

use star_omok::internals::omok::Laws;
use star_omok::internals::random::Random;
use star_omok::internals::search::engine::channels::{SCALE, WEIGHT_SCALE};
use star_omok::internals::search::engine::features::{Feature, LineFeatures, factor, features};
use star_omok::internals::search::engine::network::{
    CHANNELS, HEADER, HIDDEN, Network, OFFSET_BUCKETS, POOLING, weights_start,
};
use star_omok::{Color, Rule};
use wide::{CmpGt, f32x8};

type Vector = [f32; CHANNELS];
type Hidden = [f32; HIDDEN];

/// Beside the value loss, which counts in full.
const POLICY_LOSS_WEIGHT: f32 = 0.12;
const SPREAD_LOSS_WEIGHT: f32 = 0.01;
/// Beyond these log-odds a game is as good as decided, and a difference does not count as spread.
const MAX_LOG_ODDS: f32 = 5.0;
/// Added to each miss, so that a decided position does not drive the spread down without end.
const LEAST_MISS: f32 = 0.05;
/// Keeps a point's sum, and the change that a move makes, within 16 bits.
const MAX_EMBEDDING_WEIGHT: f32 = 3.0;

/// Black's and white's embeddings for straight lines, then those for diagonals.
const TABLES: usize = 4;

/// The network's input for one active point.
pub struct PointInput {
    /// Of each of its lines, for each colour.
    pub embeddings: [u16; 8],
    /// The offset buckets from the last move and the one before, where they are known.
    pub offsets: [Option<u8>; 2],
    /// Whether it is among the moves that the search would choose from.
    pub is_candidate: bool,
}

/// Where in `Model::embeddings` a point's are.
pub fn embeddings_of(lines: [LineFeatures; 4], features: usize) -> [u16; 8] {
    std::array::from_fn(|at| (at % TABLES * features) as u16 + lines[at / 2].features()[at % 2])
}

#[derive(Clone, Copy)]
pub struct ValueTarget {
    /// How the game went on.
    pub win_rate: f32,
    /// What the search made of this position, as log-odds.
    pub searched: f32,
}

#[derive(Default)]
pub struct Sample {
    pub mover: Option<Color>,
    pub inputs: Vec<PointInput>,
    /// `None` where the quiescence search finds a win, since the value is not asked for there.
    pub value: Option<ValueTarget>,
    /// Which of the points the search chose.
    pub best: Option<usize>,
}

/// As in the engine. Each layer has a row for each input, and then its bias.
#[derive(Clone)]
pub struct Head {
    hidden: [Hidden; CHANNELS + 1],
    value_hidden: [Hidden; HIDDEN + 1],
    value: [f32; HIDDEN + 1],
    spread: [f32; HIDDEN + 1],
    policy: [Vector; HIDDEN + 1],
    offset_biases: [[f32; OFFSET_BUCKETS]; 2],
}

impl Head {
    const ZERO: Self = Self {
        hidden: [[0.0; _]; _],
        value_hidden: [[0.0; _]; _],
        value: [0.0; _],
        spread: [0.0; _],
        policy: [[0.0; _]; _],
        offset_biases: [[0.0; _]; _],
    };

    /// In the order of the file, each with what 1.0 is stored as.
    fn parts(&mut self) -> [(&mut [f32], i32); 6] {
        [
            (self.hidden.as_flattened_mut(), WEIGHT_SCALE),
            (self.value_hidden.as_flattened_mut(), WEIGHT_SCALE),
            (&mut self.value, SCALE),
            (&mut self.spread, SCALE),
            (self.policy.as_flattened_mut(), WEIGHT_SCALE),
            (self.offset_biases.as_flattened_mut(), SCALE),
        ]
    }
}

#[derive(Clone)]
pub struct Model {
    /// Table after table, one for each feature.
    pub embeddings: Vec<Vector>,
    pub heads: [Head; 2],
}

/// Those of every rule, so that one family's network can start from another's.
pub fn all_features() -> Vec<Feature> {
    let with_overlines = Laws::from(Rule::Caro).overline_wins_for(Color::ALL);
    let laws = Rule::ALL.iter().map(|&rule| rule.into()).chain([with_overlines]);
    let mut all: Vec<_> = laws.flat_map(features).collect();
    all.sort_unstable();
    all.dedup();
    all
}

/// For each embedding, the first of the same colour and likeness.
fn first_alike<T: PartialEq>(features: &[Feature], likeness: impl Fn(Feature) -> T) -> Vec<usize> {
    let first = |&feature| features.iter().position(|&other| likeness(other) == likeness(feature));
    let table =
        |table| features.iter().filter_map(first).map(move |at| table % 2 * features.len() + at);
    (0..TABLES).flat_map(table).collect()
}

/// Groups of embeddings that share part of their training: those of a feature, and those of a factor.
pub fn groupings(features: &[Feature]) -> [Vec<usize>; 2] {
    [first_alike(features, |feature| feature), first_alike(features, factor)]
}

#[inline(always)]
pub fn add_scaled<const N: usize>(sum: &mut [f32; N], vector: &[f32; N], scale: f32) {
    for (sum, vector) in sum.as_chunks_mut().0.iter_mut().zip(vector.as_chunks().0) {
        *sum = f32x8::new(*vector).mul_add(f32x8::splat(scale), f32x8::new(*sum)).to_array();
    }
    (N / 8 * 8..N).for_each(|at| sum[at] += vector[at] * scale);
}

#[inline(always)]
fn dot(a: &[f32], b: &[f32]) -> f32 {
    let mut sums = f32x8::ZERO;
    for (a, b) in a.as_chunks().0.iter().zip(b.as_chunks().0) {
        sums = f32x8::new(*a).mul_add(f32x8::new(*b), sums);
    }
    sums.reduce_add()
}

fn dense<const I: usize, const O: usize>(rows: &[[f32; O]], inputs: &[f32; I]) -> [f32; O] {
    let mut outputs = rows[I];
    rows.iter().zip(inputs).for_each(|(row, &input)| add_scaled(&mut outputs, row, input));
    outputs
}

#[inline(always)]
fn relu<const N: usize>(mut values: [f32; N]) -> [f32; N] {
    for values in values.as_chunks_mut().0 {
        *values = f32x8::new(*values).fast_max(f32x8::ZERO).to_array();
    }
    values
}

/// The gradient before a ReLU, from its outputs and theirs.
#[inline(always)]
fn relu_backward<const N: usize>(outputs: &[f32; N], mut gradients: [f32; N]) -> [f32; N] {
    for (gradients, outputs) in gradients.as_chunks_mut().0.iter_mut().zip(outputs.as_chunks().0) {
        let is_active = f32x8::new(*outputs).cmp_gt(f32x8::ZERO);
        *gradients = (f32x8::new(*gradients) & is_active).to_array();
    }
    gradients
}

/// Adds a layer's gradient, and returns that of its inputs.
fn dense_backward<const I: usize, const O: usize>(
    rows: &[[f32; O]],
    gradients: &mut [[f32; O]],
    inputs: &[f32; I],
    outputs: &[f32; O],
) -> [f32; I] {
    for (gradient, &input) in gradients.iter_mut().zip(inputs.iter().chain(&[1.0])) {
        add_scaled(gradient, outputs, input);
    }
    std::array::from_fn(|at| dot(&rows[at], outputs))
}

impl Model {
    pub fn zero(features: usize) -> Self {
        Self { embeddings: vec![[0.0; CHANNELS]; TABLES * features], heads: [Head::ZERO; 2] }
    }

    pub fn random(features: &[Feature], random: &mut Random) -> Self {
        let mut model = Self::zero(features.len());
        let mut draw = |reach: f32| (random.below(2001) as f32 / 1000.0 - 1.0) * reach;
        for (at, first) in first_alike(features, factor).into_iter().enumerate() {
            let fresh = std::array::from_fn(|_| draw(0.08) - 0.005);
            model.embeddings[at] = if first == at { fresh } else { model.embeddings[first] };
        }
        for head in &mut model.heads {
            head.hidden.as_flattened_mut().fill_with(|| draw(0.2));
            head.value_hidden.as_flattened_mut().fill_with(|| draw(0.3));
            head.value.fill_with(|| draw(0.05));
        }
        model
    }

    pub fn zeroed(&self) -> Self {
        Self::zero(self.embeddings.len() / TABLES)
    }

    /// The embeddings, and then the heads', each with what 1.0 is stored as.
    fn scaled_parts(&mut self) -> impl Iterator<Item = (&mut [f32], i32)> {
        let embeddings = (self.embeddings.as_flattened_mut(), SCALE);
        [embeddings].into_iter().chain(self.heads.iter_mut().flat_map(Head::parts))
    }

    fn scaled_weights(&mut self) -> impl Iterator<Item = (&mut f32, f32)> {
        self.scaled_parts()
            .flat_map(|(part, scale)| part.iter_mut().map(move |weight| (weight, scale as f32)))
    }

    pub fn parts(&mut self) -> Vec<&mut [f32]> {
        self.scaled_parts().map(|(part, _)| part).collect()
    }

    pub fn weights(&mut self) -> impl Iterator<Item = &mut f32> {
        self.parts().into_iter().flatten()
    }

    pub fn add(&mut self, mut other: Self) {
        for (own, others) in self.parts().into_iter().zip(other.parts()) {
            own.iter_mut().zip(others).for_each(|(own, other)| *own += *other);
        }
    }

    pub fn clip_weights(&mut self) {
        let limits = [MAX_EMBEDDING_WEIGHT]
            .into_iter()
            .chain(std::iter::repeat(f32::from(i16::MAX) / WEIGHT_SCALE as f32));
        for (part, most) in self.parts().into_iter().zip(limits) {
            part.iter_mut().for_each(|weight| *weight = weight.clamp(-most, most));
        }
    }

    /// The file that `Network::read` reads.
    pub fn to_file(&self, features: &[Feature]) -> Vec<u8> {
        let heading =
            HEADER.into_iter().chain([features.len() as u32]).chain(features.iter().copied());
        let stored =
            |(weight, scale): (&mut f32, f32)| ((*weight * scale).round() as i16).to_le_bytes();
        let mut file: Vec<u8> = heading.flat_map(u32::to_le_bytes).collect();
        file.extend(self.clone().scaled_weights().flat_map(stored));
        file
    }

    pub fn from_file(file: &[u8], features: usize) -> Result<Self, &'static str> {
        if Network::read(file)?.features.len() != features {
            return Err("expected weights for today's features");
        }
        let mut model = Self::zero(features);
        let stored = file[weights_start(features)..].as_chunks().0;
        for ((weight, scale), &bytes) in model.scaled_weights().zip(stored) {
            *weight = f32::from(i16::from_le_bytes(bytes)) / scale;
        }
        Ok(model)
    }

    /// Adds the gradient to `gradients`, and returns the losses of value, spread and policy.
    pub fn backpropagate(
        &self,
        sample: &Sample,
        activations: &mut Vec<Vector>,
        gradients: &mut Self,
    ) -> [f32; 3] {
        let Some(mover) = sample.mover else { return [0.0; 3] };
        let (head, head_gradients) =
            (&self.heads[mover as usize], &mut gradients.heads[mover as usize]);
        let mut pooled = [0.0; CHANNELS];
        activations.clear();
        for input in &sample.inputs {
            let mut sum = [0.0; CHANNELS];
            for at in input.embeddings {
                add_scaled(&mut sum, &self.embeddings[usize::from(at)], 1.0);
            }
            let activation = relu(sum);
            add_scaled(&mut pooled, &activation, 1.0 / POOLING as f32);
            activations.push(activation);
        }
        let hidden = relu(dense(&head.hidden, &pooled));
        let value_hidden = relu(dense(&head.value_hidden, &hidden));

        let mut unit_gradients = [0.0; HIDDEN];
        let mut value_losses = [0.0; 2];
        if let Some(target) = sample.value {
            let output =
                |weights: &[f32; HIDDEN + 1]| dot(&value_hidden, weights) + weights[HIDDEN];
            let outputs = [output(&head.value), output(&head.spread)];
            let slopes;
            (slopes, value_losses) = value_gradients(outputs, target);
            let layers = [
                (&head.value, &mut head_gradients.value),
                (&head.spread, &mut head_gradients.spread),
            ];
            for ((weights, gradients), slope) in layers.into_iter().zip(slopes) {
                for (gradient, unit) in gradients.iter_mut().zip(value_hidden.iter().chain(&[1.0]))
                {
                    *gradient += slope * unit;
                }
                unit_gradients
                    .iter_mut()
                    .zip(weights)
                    .for_each(|(sum, weight)| *sum += slope * weight);
            }
        }
        let unit_gradients = relu_backward(&value_hidden, unit_gradients);
        let mut hidden_gradients = dense_backward(
            &head.value_hidden,
            &mut head_gradients.value_hidden,
            &hidden,
            &unit_gradients,
        );

        let policy = dense(&head.policy, &hidden);
        let (logit_gradients, policy_loss) = logit_gradients(head, &policy, sample, activations);
        let mut policy_gradients = [0.0; CHANNELS];
        for ((input, activation), &gradient) in
            sample.inputs.iter().zip(&*activations).zip(&logit_gradients)
        {
            if gradient == 0.0 {
                continue;
            }
            add_scaled(&mut policy_gradients, activation, gradient);
            for (weights, offsets) in head_gradients.offset_biases.iter_mut().zip(input.offsets) {
                offsets.inspect(|&at| weights[usize::from(at)] += gradient);
            }
        }
        add_scaled(
            &mut hidden_gradients,
            &dense_backward(&head.policy, &mut head_gradients.policy, &hidden, &policy_gradients),
            1.0,
        );

        let hidden_gradients = relu_backward(&hidden, hidden_gradients);
        let pooled_gradients =
            dense_backward(&head.hidden, &mut head_gradients.hidden, &pooled, &hidden_gradients)
                .map(|gradient| gradient / POOLING as f32);
        for ((input, activation), &gradient) in
            sample.inputs.iter().zip(&*activations).zip(&logit_gradients)
        {
            let mut activation_gradients = pooled_gradients;
            add_scaled(&mut activation_gradients, &policy, gradient);
            let sum_gradients = relu_backward(activation, activation_gradients);
            for at in input.embeddings {
                add_scaled(&mut gradients.embeddings[usize::from(at)], &sum_gradients, 1.0);
            }
        }
        [value_losses[0], value_losses[1], policy_loss]
    }
}

/// The gradients of the value and of the spread, and their losses: a divergence, and the likelihood
/// of the search's score under a Laplace distribution round the value, which is taken as given.
fn value_gradients([log_odds, spread]: [f32; 2], target: ValueTarget) -> ([f32; 2], [f32; 2]) {
    let rate = (1.0 / (1.0 + (-log_odds).exp())).clamp(1e-6, 1.0 - 1e-6);
    let kl_term = |truth: f32, guess: f32| truth * (truth.max(1e-6) / guess).ln();
    let divergence = kl_term(target.win_rate, rate) + kl_term(1.0 - target.win_rate, 1.0 - rate);
    let bounded = |log_odds: f32| log_odds.clamp(-MAX_LOG_ODDS, MAX_LOG_ODDS);
    let miss = ((bounded(target.searched) - bounded(log_odds)).abs() + LEAST_MISS) / spread.exp();
    (
        [rate - target.win_rate, SPREAD_LOSS_WEIGHT * (1.0 - miss).max(-10.0)],
        [divergence, miss + spread],
    )
}

/// The gradient of each point's logit under a softmax over the candidates, and the cross-entropy.
fn logit_gradients(
    head: &Head,
    policy: &Vector,
    sample: &Sample,
    activations: &[Vector],
) -> (Vec<f32>, f32) {
    let Some(best) = sample.best else { return (vec![0.0; activations.len()], 0.0) };
    let logit = |(input, activation): (&PointInput, &Vector)| {
        let near = head
            .offset_biases
            .iter()
            .zip(input.offsets)
            .filter_map(|(row, at)| Some(row[usize::from(at?)]));
        if input.is_candidate {
            dot(activation, policy) + near.sum::<f32>()
        } else {
            f32::NEG_INFINITY
        }
    };
    let mut gradients: Vec<f32> = sample.inputs.iter().zip(activations).map(logit).collect();
    let top = gradients.iter().copied().fold(f32::MIN, f32::max);
    gradients
        .iter_mut()
        .for_each(|logit| *logit = if *logit < top - 9.0 { 0.0 } else { (*logit - top).exp() });
    let total: f32 = gradients.iter().sum();
    let loss = -(gradients[best] / total).max(1e-6).ln();
    gradients[best] -= total;
    gradients.iter_mut().for_each(|gradient| *gradient *= POLICY_LOSS_WEIGHT / total);
    (gradients, loss)
}

#[cfg(test)]
mod tests;
