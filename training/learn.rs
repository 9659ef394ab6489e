//! Fits a network to self-play: its score to how the game went on, and its promises to the moves
//! that the search chose.

use crate::Outcome;
use crate::games::{self, Game};
use crate::model::{Model, Sample, Spot, add_scaled, all_profiles, outlines};
use rayon::prelude::*;
use star_omok::internals::omok::{Laws, lines::Lines};
use star_omok::internals::random::Random;
use star_omok::internals::search::engine::network::nearness;
use star_omok::internals::search::engine::profile::{Sight, Sights, Tally};
use star_omok::internals::search::engine::score::{DECIDED, win_rate};
use star_omok::internals::search::engine::search::defences;
use star_omok::{Board, Color, Rule};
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

const BATCH: usize = 1024;
/// A batch is worked out in so many parts, however many cores there are.
const PARTS: usize = 8;
/// How much of a position's target comes from the next position, and not from its own score.
const FORESIGHT: f32 = 0.7;
/// One game in so many is held back, to measure on.
const HELD_BACK: usize = 50;

#[derive(Clone, Copy)]
struct Lesson {
    game: u32,
    turn: u16,
    win_rate: f32,
}

fn lessons(index: usize, game: &Game) -> Vec<Lesson> {
    let mut later = game.is_drawn.then_some(0.5);
    let turns = game.turns.iter().enumerate().rev();
    let lesson = |(turn, known): (usize, &games::Turn)| {
        let (best, score) = known.searched?;
        let own = win_rate(score.into());
        // What followed a slip says nothing of the position before it.
        let followed = later.filter(|_| known.played == best && i32::from(score).abs() < DECIDED);
        let win_rate = followed.map_or(own, |theirs| own + FORESIGHT * (1.0 - theirs - own));
        later = Some(win_rate);
        Some(Lesson { game: index as u32, turn: turn as u16, win_rate })
    };
    turns.filter_map(lesson).collect()
}

struct Library {
    games: Vec<Game>,
    /// For each rule.
    sights: Vec<Sights>,
}

impl Library {
    /// Leaves `sample` without a mover if the search never asks the network about such a position.
    fn fill(&self, sample: &mut Sample, lesson: Lesson, random: &mut Random) -> Outcome {
        let (game, turn) = (&self.games[lesson.game as usize], usize::from(lesson.turn));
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
        let mut points = Vec::new();
        sample.spots.clear();
        (sample.mover, sample.win_rate) = (None, lesson.win_rate);
        for point in lines.empty_points() {
            let sights = self.sights[game.rule as usize].at(&lines, point);
            let tally = Tally::of(&sights);
            if tally.has_five() {
                return Ok(());
            }
            if tally.is_lively() {
                for (fours, &color) in fours.iter_mut().zip(Color::ALL) {
                    fours.extend((tally.fives_threatened(color) > 0).then_some(point));
                }
                let nearness = earlier.map(|earlier| Some(nearness(point, earlier?) as u8));
                let profiles = sights.map(Sight::profiles);
                sample.spots.push(Spot { profiles, nearness, is_candidate: true });
                points.push(point);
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
                .spots
                .iter_mut()
                .zip(&points)
                .for_each(|(spot, &point)| spot.is_candidate = defences.contains(point));
        }
        let chosen = game.turns[turn].searched.filter(|&(_, score)| i32::from(score) > -DECIDED);
        let best = points.iter().position(|&point| chosen.is_some_and(|(best, _)| best == point));
        (sample.mover, sample.best) =
            (Some(mover), best.filter(|&at| sample.spots[at].is_candidate));
        Ok(())
    }

    /// The summed gradient over some lessons, and the mean errors.
    fn study(&self, model: &Model, lessons: &[Lesson], seed: u64) -> Outcome<(Model, [f32; 2])> {
        let part = |(index, lessons): (usize, &[Lesson])| {
            let (mut slopes, mut errors, mut counts) =
                (Model::zero(model.lines.len()), [0.0; 2], [0.0; 2]);
            let (mut sample, mut activities) = (Sample::default(), Vec::new());
            let random = &mut Random::new(seed * PARTS as u64 + index as u64);
            for &lesson in lessons {
                self.fill(&mut sample, lesson, random)?;
                add_scaled(
                    &mut errors,
                    &model.learn_from(&sample, &mut activities, &mut slopes),
                    1.0,
                );
                add_scaled(
                    &mut counts,
                    &[1.0, f32::from(sample.best.is_some())],
                    f32::from(sample.mover.is_some()),
                );
            }
            Ok((slopes, [0, 1].map(|at| errors[at] / counts[at].max(1.0))))
        };
        let parts = lessons.par_chunks(lessons.len().div_ceil(PARTS).max(1)).enumerate().map(part);
        let (mut sum, mut mean) = (Model::zero(model.lines.len()), [0.0; 2]);
        for (slopes, errors) in parts.collect::<Outcome<Vec<_>>>()? {
            sum.add(slopes);
            add_scaled(&mut mean, &errors, 1.0 / PARTS as f32);
        }
        Ok((sum, mean))
    }
}

/// Adam's running means of a gradient and of its square.
struct Adam(Vec<[f32; 2]>);

impl Adam {
    /// Turns each slope into the step to take.
    fn steps(&mut self, slopes: &mut Model, rate: f32) {
        for (part, means) in slopes.parts().into_iter().scan(&mut self.0[..], |rest, part| {
            let length = part.len();
            Some((part, rest.split_off_mut(..length)?))
        }) {
            for (slope, [mean, square]) in part.iter_mut().zip(means) {
                // The constants keep means that nothing feeds from fading into slow subnormals.
                *mean += 0.1 * (*slope - *mean) + 1e-20;
                *square += 0.004 * (*slope * *slope - *square) + 1e-20;
                *slope = -rate * *mean / (square.sqrt() + 0.05);
            }
        }
    }
}

pub fn run(arguments: &Arguments) -> Outcome {
    let (profiles, random) = (all_profiles(), &mut Random::new(1));
    let mut model = match &arguments.from {
        Some(path) => Model::from_file(&std::fs::read(path)?, profiles.len()),
        None => Model::random(&profiles, random),
    };
    let files =
        arguments.games.iter().map(|path| games::read(path)).collect::<Outcome<Vec<_>>>()?;
    let sights = Rule::ALL.iter().map(|&rule| Sights::new(rule.into(), &profiles)).collect();
    let library = Library { games: files.into_iter().flatten().collect(), sights };
    let all = library.games.iter().enumerate().flat_map(|(index, game)| lessons(index, game));
    let (held_back, taught): (Vec<_>, Vec<_>) =
        all.partition(|lesson| (lesson.game as usize).is_multiple_of(HELD_BACK));

    let (outlines, count) = (outlines(&profiles), model.weights().count());
    let [mut own, mut shared] = [(); 2].map(|()| Adam(vec![[0.0; 2]; count]));
    let batches = (arguments.millions * 1e6) as usize / BATCH;
    let mut taught_errors = [0.0; 2];
    for batch in 0..batches {
        let progress = batch as f32 / batches as f32;
        let rate = arguments.rate * (batch as f32 / 300.0).min(1.0) * (1.0 - progress);
        let lessons: Vec<_> = (0..BATCH).map(|_| random.pick(&taught)).collect();
        let (mut slopes, errors) = library.study(&model, &lessons, batch as u64)?;
        taught_errors =
            [0, 1].map(|at| taught_errors[at] + 0.005 * (errors[at] - taught_errors[at]));
        // Profiles with one outline also take a step together, which is how the rare ones learn.
        let mut together = Model::zero(profiles.len());
        for (pair, &first) in slopes.lines.iter().zip(&outlines) {
            (0..2)
                .for_each(|color| add_scaled(&mut together.lines[first][color], &pair[color], 1.0));
        }
        own.steps(&mut slopes, rate);
        shared.steps(&mut together, rate / 2.0);
        for (pair, &first) in slopes.lines.iter_mut().zip(&outlines) {
            for (steps, shared) in pair.iter_mut().zip(&together.lines[first]) {
                *steps = std::array::from_fn(|at| steps[at] / 3.0 + shared[at]);
            }
        }
        model.add(slopes);
        model.keep_in_range();
    }
    if batches > 0 {
        let [score, promise] = library.study(&model, &held_back, 0)?.1;
        let [taught_score, taught_promise] = taught_errors;
        println!(
            "{}: {} positions; error of scores {score:.4} ({taught_score:.4} where taught), of promises {promise:.3} ({taught_promise:.3})",
            arguments.out.display(),
            taught.len(),
        );
    }
    Ok(std::fs::write(&arguments.out, model.to_file(&profiles))?)
}
