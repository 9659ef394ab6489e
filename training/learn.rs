//! Fits a network to self-play: its value to how the game went on, and its policy to the moves
//! that the search chose.

use crate::Fallible;
use crate::games::{self, SelfPlayGame};
use crate::model::{
    Model, PointInput, Sample, ValueTarget, add_scaled, all_features, embeddings_of, groupings,
};
use rayon::prelude::*;
use star_omok::internals::omok::{Laws, lines::Lines};
use star_omok::internals::random::Random;
use star_omok::internals::search::engine::alpha_beta::quiescence_wins;
use star_omok::internals::search::engine::features::{FeatureTable, ThreatCounts};
use star_omok::internals::search::engine::movegen::defences;
use star_omok::internals::search::engine::network::{SCORE_SCALE, offset_bucket};
use star_omok::internals::search::engine::parameters::Parameters;
use star_omok::internals::search::engine::score::{is_decisive, is_loss, is_win, win_rate};
use star_omok::internals::search::prove::vcf::VcfSolver;
use star_omok::{Board, Budget, Color, Point, Rule};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// The file to write the weights to
    pub out: PathBuf,
    pub games: Vec<PathBuf>,
    /// The weights to start from [default: random ones]
    #[arg(long)]
    pub from: Option<PathBuf>,
    /// Positions to learn from, in millions
    #[arg(long)]
    pub millions: f64,
    #[arg(long, default_value = "0.002")]
    pub rate: f32,
}

const BATCH: usize = 2048;
/// A batch is worked out in so many parts, however many cores there are.
const PARTS: usize = 4;
/// TD(λ): how much of a position's value target comes from the next position, and not from its own score.
const TD_LAMBDA: f32 = 0.7;
/// The shares of the learning rate for an embedding alone, and for each of its `groupings`.
const OWN_RATE: f32 = 0.1;
const GROUP_RATES: [f32; 2] = [0.25, 0.5];
/// One game in so many is held out for validation.
const VALIDATION_EVERY: usize = 25;

#[derive(Clone, Copy)]
struct Example {
    game: u32,
    turn: u16,
    win_rate: f32,
}

fn examples(index: usize, game: &SelfPlayGame) -> Vec<Example> {
    let mut later = game.is_drawn.then_some(0.5);
    let turns = game.turns.iter().enumerate().rev();
    let example = |(turn, known): (usize, &games::Turn)| {
        let (best, score) = known.searched?;
        let own = win_rate(score.into());
        // What followed an exploring move says nothing of the position before it.
        let followed = later.filter(|_| known.played == best && !is_decisive(score.into()));
        let win_rate = followed.map_or(own, |theirs| own + TD_LAMBDA * (1.0 - theirs - own));
        later = Some(win_rate);
        Some(Example { game: index as u32, turn: turn as u16, win_rate })
    };
    turns.filter_map(example).collect()
}

struct Dataset {
    games: Vec<SelfPlayGame>,
    /// For each rule.
    feature_tables: Vec<FeatureTable>,
    feature_count: usize,
}

impl Dataset {
    /// Leaves `sample` without a mover if the search never asks the network about such a position.
    fn fill(&self, sample: &mut Sample, example: Example, random: &mut Random) -> Fallible {
        let (game, turn) = (&self.games[example.game as usize], usize::from(example.turn));
        let laws = Laws::from(game.rule);
        let is_fair = laws.restricts(Color::Black) == laws.restricts(Color::White);
        let swap = if is_fair { random.below(2) } else { 0 };
        let color = |turn: usize| Color::ALL[(turn + swap) % 2];
        let mut lines = Lines::new(&Board::new(game.size)?, laws);
        game.turns[..turn]
            .iter()
            .enumerate()
            .for_each(|(at, turn)| lines.flip(turn.played, color(at)));
        let earlier = [1, 2].map(|back| Some(game.turns[turn.checked_sub(back)?].played));
        // At the root of a search the earlier moves are not known.
        let earlier = if random.below(8) == 0 { [None; 2] } else { earlier };
        let (mover, mut fours) = (color(turn), [Vec::new(), Vec::new()]);
        let mut active = Vec::new();
        sample.inputs.clear();
        sample.mover = None;
        for point in lines.empty_points() {
            let line_features = self.feature_tables[game.rule as usize].at(&lines, point);
            let counts = ThreatCounts::of(&line_features);
            if counts.has_five() {
                return Ok(());
            }
            if counts.is_active() {
                for (fours, &color) in fours.iter_mut().zip(Color::ALL) {
                    fours.extend((counts.fives_threatened(color) > 0).then_some(point));
                }
                let bucket = |last: Point| {
                    offset_bucket(
                        point.col().abs_diff(last.col()),
                        point.row().abs_diff(last.row()),
                    )
                };
                let offsets = earlier.map(|earlier| Some(bucket(earlier?) as u8));
                let embeddings = embeddings_of(line_features, self.feature_count);
                sample.inputs.push(PointInput { embeddings, offsets, is_candidate: true });
                active.push(point);
            }
        }
        let [own, theirs] =
            [mover, mover.opponent()].map(|color| fours[color as usize].iter().copied().collect());
        if lines.winning_four(&own, mover).is_some() {
            return Ok(());
        }
        if let Some(threat) = lines.winning_four(&theirs, mover.opponent()) {
            let defences = defences(&mut lines, mover, threat, &theirs, &own);
            sample
                .inputs
                .iter_mut()
                .zip(&active)
                .for_each(|(input, &point)| input.is_candidate = defences.contains(point));
        }
        let (_, score) = game.turns[turn].searched.ok_or("expected a searched position")?;
        let has_vcf = is_win(score.into())
            && quiescence_wins(
                &mut VcfSolver::joining(mover),
                &mut lines,
                &own,
                &Parameters::DEFAULT,
                &mut Budget::unlimited(),
            );
        let searched = f32::from(score) / SCORE_SCALE as f32;
        sample.value = (!has_vcf).then_some(ValueTarget { win_rate: example.win_rate, searched });
        let chosen = game.turns[turn].searched.filter(|&(_, score)| !is_loss(score.into()));
        let best = active.iter().position(|&point| chosen.is_some_and(|(best, _)| best == point));
        (sample.mover, sample.best) =
            (Some(mover), best.filter(|&at| sample.inputs[at].is_candidate));
        Ok(())
    }

    /// The summed gradient over some examples, and the mean losses.
    fn batch_gradient(
        &self,
        model: &Model,
        examples: &[Example],
        seed: u64,
    ) -> Fallible<(Model, [f32; 3])> {
        let part = |(index, examples): (usize, &[Example])| {
            let (mut gradients, mut losses, mut counts) = (model.zeroed(), [0.0; 3], [0.0; 3]);
            let (mut sample, mut activations) = (Sample::default(), Vec::new());
            let random = &mut Random::new(seed * PARTS as u64 + index as u64);
            for &example in examples {
                self.fill(&mut sample, example, random)?;
                add_scaled(
                    &mut losses,
                    &model.backpropagate(&sample, &mut activations, &mut gradients),
                    1.0,
                );
                add_scaled(
                    &mut counts,
                    &[sample.value.is_some(), sample.value.is_some(), sample.best.is_some()]
                        .map(f32::from),
                    f32::from(sample.mover.is_some()),
                );
            }
            Ok((gradients, [0, 1, 2].map(|at| losses[at] / counts[at].max(1.0))))
        };
        let parts =
            examples.par_chunks(examples.len().div_ceil(PARTS).max(1)).enumerate().map(part);
        let (mut sum, mut mean) = (model.zeroed(), [0.0; 3]);
        for (gradients, losses) in parts.collect::<Fallible<Vec<_>>>()? {
            sum.add(gradients);
            add_scaled(&mut mean, &losses, 1.0 / PARTS as f32);
        }
        Ok((sum, mean))
    }
}

/// Adam's running means of a gradient and of its square.
struct Adam(Vec<[f32; 2]>);

impl Adam {
    /// Turns each gradient into the step to take.
    fn steps(&mut self, gradients: &mut Model, rate: f32) {
        for (part, means) in gradients.parts().into_iter().scan(&mut self.0[..], |rest, part| {
            let length = part.len();
            Some((part, rest.split_off_mut(..length)?))
        }) {
            for (gradient, [mean, square]) in part.iter_mut().zip(means) {
                // The constants keep means that nothing feeds from fading into slow subnormals.
                *mean += 0.1 * (*gradient - *mean) + 1e-20;
                *square += 0.004 * (*gradient * *gradient - *square) + 1e-20;
                *gradient = -rate * *mean / (square.sqrt() + 0.05);
            }
        }
    }
}

pub fn run(arguments: &Arguments) -> Fallible {
    let (features, random) = (all_features(), &mut Random::new(1));
    let mut model = match &arguments.from {
        Some(path) => Model::from_file(&std::fs::read(path)?, features.len())?,
        None => Model::random(&features, random),
    };
    let files =
        arguments.games.iter().map(|path| games::read(path)).collect::<Fallible<Vec<_>>>()?;
    let feature_tables =
        Rule::ALL.iter().map(|&rule| FeatureTable::new(rule.into(), &features)).collect();
    let dataset = Dataset {
        games: files.into_iter().flatten().collect(),
        feature_tables,
        feature_count: features.len(),
    };
    let all = dataset.games.iter().enumerate().flat_map(|(index, game)| examples(index, game));
    let (validation, training): (Vec<_>, Vec<_>) =
        all.partition(|example| (example.game as usize).is_multiple_of(VALIDATION_EVERY));

    let (groupings, count) = (groupings(&features), model.weights().count());
    let [mut own, mut shared @ ..] = [(); 3].map(|()| Adam(vec![[0.0; 2]; count]));
    let batches = (arguments.millions * 1e6) as usize / BATCH;
    let mut training_losses = [0.0; 3];
    for batch in 0..batches {
        let progress = batch as f32 / batches as f32;
        let rate = arguments.rate * (batch as f32 / 300.0).min(1.0) * (1.0 - progress);
        let examples: Vec<_> = (0..BATCH).map(|_| random.pick(&training)).collect();
        let (mut gradients, losses) = dataset.batch_gradient(&model, &examples, batch as u64)?;
        training_losses =
            [0, 1, 2].map(|at| training_losses[at] + 0.005 * (losses[at] - training_losses[at]));
        // Feature factorisation: the embeddings of a group also step together, so the rare ones learn.
        let mut group_steps = [model.zeroed(), model.zeroed()];
        for ((steps, groups), adam) in group_steps.iter_mut().zip(&groupings).zip(&mut shared) {
            for (gradient, &first) in gradients.embeddings.iter().zip(groups) {
                add_scaled(&mut steps.embeddings[first], gradient, 1.0);
            }
            adam.steps(steps, rate);
        }
        own.steps(&mut gradients, rate);
        for (at, step) in gradients.embeddings.iter_mut().enumerate() {
            *step = step.map(|own| own * OWN_RATE);
            for ((steps, groups), share) in group_steps.iter().zip(&groupings).zip(GROUP_RATES) {
                add_scaled(step, &steps.embeddings[groups[at]], share);
            }
        }
        model.add(gradients);
        model.clip_weights();
    }
    if batches > 0 {
        let [value, spread, policy] = dataset.batch_gradient(&model, &validation, 0)?.1;
        let [training_value, _, training_policy] = training_losses;
        println!(
            "{}: {} positions; value loss {value:.4} ({training_value:.4} in training), policy loss {policy:.3} ({training_policy:.3}), spread loss {spread:.3}",
            arguments.out.display(),
            training.len(),
        );
    }
    Ok(std::fs::write(&arguments.out, model.to_file(&features))?)
}
