//! The network in floating point, with the gradient of its loss on one position.

use star_omok::internals::omok::Laws;
use star_omok::internals::random::Random;
use star_omok::internals::search::engine::features::{Feature, factor, features};
use star_omok::internals::search::engine::network::*;
use star_omok::{Color, Rule};

type Vector = [f32; CHANNELS];

/// Beside the value loss, which counts in full.
const POLICY_LOSS_WEIGHT: f32 = 0.12;
/// Keeps a point's sum, and the change that a move makes, within 16 bits.
const MAX_EMBEDDING_WEIGHT: f32 = 3.0;

/// The network's input for one active point.
pub struct PointInput {
    /// For each direction, black's feature and white's.
    pub features: [[u16; 2]; 4],
    /// The offset buckets from the last move and the one before, where they are known.
    pub offsets: [Option<u8>; 2],
    /// Whether it is among the moves that the search would choose from.
    pub is_candidate: bool,
}

#[derive(Default)]
pub struct Sample {
    pub mover: Option<Color>,
    pub inputs: Vec<PointInput>,
    pub win_rate: f32,
    /// Which of the points the search chose.
    pub best: Option<usize>,
}

#[derive(Clone)]
pub struct Model {
    pub embeddings: Vec<[Vector; 2]>,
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

/// For each feature, the first that has the same factor.
pub fn factors(features: &[Feature]) -> Vec<usize> {
    let first = |&feature| features.iter().position(|&other| factor(other) == factor(feature));
    features.iter().filter_map(first).collect()
}

#[inline]
pub fn add_scaled<const N: usize>(sum: &mut [f32; N], vector: &[f32; N], scale: f32) {
    sum.iter_mut().zip(vector).for_each(|(sum, value)| *sum += value * scale);
}

/// In eight running sums, which the compiler can keep in one vector.
#[inline]
fn dot(a: &[f32], b: &[f32]) -> f32 {
    let mut sums = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        (0..8).for_each(|lane| sums[lane] += a[lane] * b[lane]);
    }
    sums.iter().sum()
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
        Self { embeddings: vec![[[0.0; CHANNELS]; 2]; features], heads: [Head::ZERO; 2] }
    }

    pub fn random(features: &[Feature], random: &mut Random) -> Self {
        let mut model = Self::zero(features.len());
        let mut draw = |reach: f32| (random.below(2001) as f32 / 1000.0 - 1.0) * reach;
        for (at, first) in factors(features).into_iter().enumerate() {
            let fresh = [(); 2].map(|()| std::array::from_fn(|_| draw(0.08) - 0.005));
            model.embeddings[at] = if first == at { fresh } else { model.embeddings[first] };
        }
        for head in &mut model.heads {
            head.hidden.as_flattened_mut().fill_with(|| draw(0.2));
            head.value.fill_with(|| draw(0.05));
        }
        model
    }

    /// The embeddings, and then the heads'.
    pub fn parts(&mut self) -> Vec<&mut [f32]> {
        let embeddings = self.embeddings.as_flattened_mut().as_flattened_mut();
        [embeddings].into_iter().chain(self.heads.iter_mut().flat_map(Head::parts)).collect()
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
            .chain(std::iter::repeat(f32::from(i16::MAX) / HEAD_SCALE));
        for (part, most) in self.parts().into_iter().zip(limits) {
            part.iter_mut().for_each(|weight| *weight = weight.clamp(-most, most));
        }
    }

    fn scales(&self) -> impl Iterator<Item = f32> + use<> {
        std::iter::repeat_n(EMBEDDING_SCALE, self.embeddings.len() * 2 * CHANNELS)
            .chain(std::iter::repeat(HEAD_SCALE))
    }

    /// The file that `Network::read` reads.
    pub fn to_file(&self, features: &[Feature]) -> Vec<u8> {
        let heading =
            HEADER.into_iter().chain([features.len() as u32]).chain(features.iter().copied());
        let stored =
            |(weight, scale): (&mut f32, f32)| ((*weight * scale).round() as i16).to_le_bytes();
        let mut file: Vec<u8> = heading.flat_map(u32::to_le_bytes).collect();
        file.extend(self.clone().weights().zip(self.scales()).flat_map(stored));
        file
    }

    pub fn from_file(file: &[u8], features: usize) -> Result<Self, &'static str> {
        if Network::read(file)?.features.len() != features {
            return Err("expected weights for today's features");
        }
        let mut model = Self::zero(features);
        let stored = file[weights_start(features)..].as_chunks().0.iter().zip(model.scales());
        for (weight, (&bytes, scale)) in model.weights().zip(stored) {
            *weight = f32::from(i16::from_le_bytes(bytes)) / scale;
        }
        Ok(model)
    }

    /// Adds the gradient to `gradients`, and returns the value loss and the policy loss.
    pub fn backpropagate(
        &self,
        sample: &Sample,
        activations: &mut Vec<Vector>,
        gradients: &mut Self,
    ) -> [f32; 2] {
        let Some(mover) = sample.mover else { return [0.0; 2] };
        let (head, head_gradients) =
            (&self.heads[mover as usize], &mut gradients.heads[mover as usize]);
        let mut pooled = [0.0; CHANNELS];
        activations.clear();
        for input in &sample.inputs {
            let mut sum = [0.0; CHANNELS];
            for [black, white] in input.features {
                add_scaled(&mut sum, &self.embeddings[usize::from(black)][0], 1.0);
                add_scaled(&mut sum, &self.embeddings[usize::from(white)][1], 1.0);
            }
            let activation = sum.map(|x| if x > 0.0 { x } else { 0.0 });
            add_scaled(&mut pooled, &activation, 1.0 / POOLING);
            activations.push(activation);
        }
        let hidden = dense(&head.hidden, pooled.into_iter()).map(|x| x.max(0.0));

        let value_logit = dot(&hidden, &head.value) + head.value[HIDDEN];
        let rate = (1.0 / (1.0 + (-value_logit).exp())).clamp(1e-6, 1.0 - 1e-6);
        let kl_term = |truth: f32, guess: f32| truth * (truth.max(1e-6) / guess).ln();
        let value_loss =
            kl_term(sample.win_rate, rate) + kl_term(1.0 - sample.win_rate, 1.0 - rate);
        let miss = rate - sample.win_rate;
        for (gradient, unit) in head_gradients.value.iter_mut().zip(hidden.iter().chain(&[1.0])) {
            *gradient += miss * unit;
        }
        let mut hidden_gradients: Hidden = std::array::from_fn(|unit| miss * head.value[unit]);

        let policy = dense(&head.policy, hidden.into_iter());
        let (logit_gradients, policy_loss) = logit_gradients(head, &policy, sample, activations);
        let mut policy_gradients = [0.0; CHANNELS];
        for ((input, activation), &gradient) in
            sample.inputs.iter().zip(&*activations).zip(&logit_gradients)
        {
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

        let hidden_gradients =
            std::array::from_fn(|at| if hidden[at] > 0.0 { hidden_gradients[at] } else { 0.0 });
        let pooled_gradients =
            dense_backward(&head.hidden, &mut head_gradients.hidden, &pooled, &hidden_gradients);
        for ((input, activation), &gradient) in
            sample.inputs.iter().zip(&*activations).zip(&logit_gradients)
        {
            let whole = |at: usize| pooled_gradients[at] * (1.0 / POOLING) + gradient * policy[at];
            let sum_gradients =
                std::array::from_fn(|at| whole(at) * f32::from(activation[at] > 0.0));
            for [black, white] in input.features {
                add_scaled(&mut gradients.embeddings[usize::from(black)][0], &sum_gradients, 1.0);
                add_scaled(&mut gradients.embeddings[usize::from(white)][1], &sum_gradients, 1.0);
            }
        }
        [value_loss, policy_loss]
    }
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
        .for_each(|logit| *logit = if *logit < top - 12.0 { 0.0 } else { (*logit - top).exp() });
    let total: f32 = gradients.iter().sum();
    let loss = -(gradients[best] / total).max(1e-6).ln();
    gradients[best] -= total;
    gradients.iter_mut().for_each(|gradient| *gradient *= POLICY_LOSS_WEIGHT / total);
    (gradients, loss)
}

#[cfg(test)]
mod tests;
