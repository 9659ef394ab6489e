//! The network in floating point, with the gradient of its error on one position.

use star_omok::internals::omok::Laws;
use star_omok::internals::random::Random;
use star_omok::internals::search::engine::network::*;
use star_omok::internals::search::engine::profile::{Profile, outline, profiles};
use star_omok::{Color, Rule};

type Vector = [f32; CHANNELS];

/// Beside the error of the score, which counts in full.
const PROMISE_WEIGHT: f32 = 0.12;
/// Keeps a point's sum, and the change that a move makes, within 16 bits.
const MAX_LINE_WEIGHT: f32 = 3.0;

/// A lively point.
pub struct Spot {
    /// For each direction, black's profile and white's.
    pub profiles: [[u16; 2]; 4],
    /// To the last move and the one before, where they are known.
    pub nearness: [Option<u8>; 2],
    /// Whether it is among the moves that the search would choose from.
    pub is_candidate: bool,
}

#[derive(Default)]
pub struct Sample {
    pub mover: Option<Color>,
    pub spots: Vec<Spot>,
    pub win_rate: f32,
    /// Which of the spots the search chose.
    pub best: Option<usize>,
}

#[derive(Clone)]
pub struct Model {
    pub lines: Vec<[Vector; 2]>,
    pub heads: [Head; 2],
}

/// Those of every rule, so that one family's network can start from another's.
pub fn all_profiles() -> Vec<Profile> {
    let with_overlines = Laws::from(Rule::Caro).overline_wins_for(Color::ALL);
    let laws = Rule::ALL.iter().map(|&rule| rule.into()).chain([with_overlines]);
    let mut all: Vec<_> = laws.flat_map(profiles).collect();
    all.sort_unstable();
    all.dedup();
    all
}

/// For each profile, the first that has the same outline.
pub fn outlines(profiles: &[Profile]) -> Vec<usize> {
    let first = |&profile| profiles.iter().position(|&other| outline(other) == outline(profile));
    profiles.iter().filter_map(first).collect()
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
fn layer_back<const I: usize, const O: usize>(
    rows: &[[f32; O]],
    slopes: &mut [[f32; O]],
    inputs: &[f32; I],
    outputs: &[f32; O],
) -> [f32; I] {
    for (slope, &input) in slopes.iter_mut().zip(inputs.iter().chain(&[1.0])) {
        add_scaled(slope, outputs, input);
    }
    std::array::from_fn(|at| dot(&rows[at], outputs))
}

impl Model {
    pub fn zero(profiles: usize) -> Self {
        Self { lines: vec![[[0.0; CHANNELS]; 2]; profiles], heads: [Head::ZERO; 2] }
    }

    pub fn random(profiles: &[Profile], random: &mut Random) -> Self {
        let mut model = Self::zero(profiles.len());
        let mut draw = |reach: f32| (random.below(2001) as f32 / 1000.0 - 1.0) * reach;
        for (at, first) in outlines(profiles).into_iter().enumerate() {
            let fresh = [(); 2].map(|()| std::array::from_fn(|_| draw(0.08) - 0.005));
            model.lines[at] = if first == at { fresh } else { model.lines[first] };
        }
        for head in &mut model.heads {
            head.hidden.as_flattened_mut().fill_with(|| draw(0.2));
            head.score.fill_with(|| draw(0.05));
        }
        model
    }

    /// The lines' weights, and then the heads'.
    pub fn parts(&mut self) -> Vec<&mut [f32]> {
        let lines = self.lines.as_flattened_mut().as_flattened_mut();
        [lines].into_iter().chain(self.heads.iter_mut().flat_map(Head::parts)).collect()
    }

    pub fn weights(&mut self) -> impl Iterator<Item = &mut f32> {
        self.parts().into_iter().flatten()
    }

    pub fn add(&mut self, mut other: Self) {
        for (own, others) in self.parts().into_iter().zip(other.parts()) {
            own.iter_mut().zip(others).for_each(|(own, other)| *own += *other);
        }
    }

    pub fn keep_in_range(&mut self) {
        let limits =
            [MAX_LINE_WEIGHT].into_iter().chain(std::iter::repeat(f32::from(i16::MAX) / HEAD_UNIT));
        for (part, most) in self.parts().into_iter().zip(limits) {
            part.iter_mut().for_each(|weight| *weight = weight.clamp(-most, most));
        }
    }

    fn units(&self) -> impl Iterator<Item = f32> + use<> {
        std::iter::repeat_n(LINE_UNIT, self.lines.len() * 2 * CHANNELS)
            .chain(std::iter::repeat(HEAD_UNIT))
    }

    /// The file that `Network::read` reads.
    pub fn to_file(&self, profiles: &[Profile]) -> Vec<u8> {
        let heading = [profiles.len() as u32].into_iter().chain(profiles.iter().copied());
        let stored =
            |(weight, unit): (&mut f32, f32)| ((*weight * unit).round() as i16).to_le_bytes();
        let mut file: Vec<u8> = heading.flat_map(u32::to_le_bytes).collect();
        file.extend(self.clone().weights().zip(self.units()).flat_map(stored));
        file
    }

    pub fn from_file(file: &[u8], profiles: usize) -> Self {
        let mut model = Self::zero(profiles);
        let stored = file[4 * (profiles + 1)..].as_chunks().0.iter().zip(model.units());
        for (weight, (&bytes, unit)) in model.weights().zip(stored) {
            *weight = f32::from(i16::from_le_bytes(bytes)) / unit;
        }
        model
    }

    /// Adds the gradient to `slopes`, and returns the errors of the score and of the promises.
    pub fn learn_from(
        &self,
        sample: &Sample,
        activities: &mut Vec<Vector>,
        slopes: &mut Self,
    ) -> [f32; 2] {
        let Some(mover) = sample.mover else { return [0.0; 2] };
        let (head, head_slopes) = (&self.heads[mover as usize], &mut slopes.heads[mover as usize]);
        let mut pooled = [0.0; CHANNELS];
        activities.clear();
        for spot in &sample.spots {
            let mut sum = [0.0; CHANNELS];
            for [black, white] in spot.profiles {
                add_scaled(&mut sum, &self.lines[usize::from(black)][0], 1.0);
                add_scaled(&mut sum, &self.lines[usize::from(white)][1], 1.0);
            }
            let activity = sum.map(|x| if x > 0.0 { x } else { 0.0 });
            add_scaled(&mut pooled, &activity, 1.0 / POOLING);
            activities.push(activity);
        }
        let hidden = layer(&head.hidden, pooled.into_iter()).map(|x| x.max(0.0));

        let odds = dot(&hidden, &head.score) + head.score[HIDDEN];
        let rate = (1.0 / (1.0 + (-odds).exp())).clamp(1e-6, 1.0 - 1e-6);
        let surprise = |truth: f32, guess: f32| truth * (truth.max(1e-6) / guess).ln();
        let score_error =
            surprise(sample.win_rate, rate) + surprise(1.0 - sample.win_rate, 1.0 - rate);
        let miss = rate - sample.win_rate;
        for (slope, unit) in head_slopes.score.iter_mut().zip(hidden.iter().chain(&[1.0])) {
            *slope += miss * unit;
        }
        let mut hidden_slopes: Hidden = std::array::from_fn(|unit| miss * head.score[unit]);

        let taste = layer(&head.taste, hidden.into_iter());
        let (promise_slopes, promise_error) = promise_slopes(head, &taste, sample, activities);
        let mut taste_slopes = [0.0; CHANNELS];
        for ((spot, activity), &slope) in sample.spots.iter().zip(&*activities).zip(&promise_slopes)
        {
            add_scaled(&mut taste_slopes, activity, slope);
            for (weights, nearness) in head_slopes.nearness.iter_mut().zip(spot.nearness) {
                nearness.inspect(|&at| weights[usize::from(at)] += slope);
            }
        }
        add_scaled(
            &mut hidden_slopes,
            &layer_back(&head.taste, &mut head_slopes.taste, &hidden, &taste_slopes),
            1.0,
        );

        let hidden_slopes =
            std::array::from_fn(|at| if hidden[at] > 0.0 { hidden_slopes[at] } else { 0.0 });
        let pooled_slopes =
            layer_back(&head.hidden, &mut head_slopes.hidden, &pooled, &hidden_slopes);
        for ((spot, activity), &slope) in sample.spots.iter().zip(&*activities).zip(&promise_slopes)
        {
            let whole = |at: usize| pooled_slopes[at] * (1.0 / POOLING) + slope * taste[at];
            let sum_slopes = std::array::from_fn(|at| whole(at) * f32::from(activity[at] > 0.0));
            for [black, white] in spot.profiles {
                add_scaled(&mut slopes.lines[usize::from(black)][0], &sum_slopes, 1.0);
                add_scaled(&mut slopes.lines[usize::from(white)][1], &sum_slopes, 1.0);
            }
        }
        [score_error, promise_error]
    }
}

/// The gradient of each spot's promise under a softmax over the candidates, and its error.
fn promise_slopes(
    head: &Head,
    taste: &Vector,
    sample: &Sample,
    activities: &[Vector],
) -> (Vec<f32>, f32) {
    let Some(best) = sample.best else { return (vec![0.0; activities.len()], 0.0) };
    let promise = |(spot, activity): (&Spot, &Vector)| {
        let near = head
            .nearness
            .iter()
            .zip(spot.nearness)
            .filter_map(|(row, at)| Some(row[usize::from(at?)]));
        if spot.is_candidate { dot(activity, taste) + near.sum::<f32>() } else { f32::NEG_INFINITY }
    };
    let mut slopes: Vec<f32> = sample.spots.iter().zip(activities).map(promise).collect();
    let top = slopes.iter().copied().fold(f32::MIN, f32::max);
    slopes.iter_mut().for_each(|promise| {
        *promise = if *promise < top - 12.0 { 0.0 } else { (*promise - top).exp() }
    });
    let total: f32 = slopes.iter().sum();
    let error = -(slopes[best] / total).max(1e-6).ln();
    slopes[best] -= total;
    slopes.iter_mut().for_each(|slope| *slope *= PROMISE_WEIGHT / total);
    (slopes, error)
}
