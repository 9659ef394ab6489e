//! Compares the win rates that the engine announces with how its games against itself then end.

use crate::Outcome;
use crate::duel::{MAX_MOVES, SIZE};
use crate::self_play::{Series, TABLE_BYTES, opening, think};
use rayon::prelude::*;
use star_omok::internals::random::Random;
use star_omok::internals::search::engine::score::{DECIDED, Score, expected_result};
use star_omok::internals::search::engine::{network::Family, thinker::Thinker};
use star_omok::{Board, Position, Rule};

/// The long tail of a drawn game would outweigh all the rest.
const COUNTED_MOVES: usize = 40;

/// Each estimate, and its mover's points.
fn game(rule: Rule, nodes: u64, seed: u64) -> Outcome<Vec<(Score, f64)>> {
    let empty = Position::new(Board::new(SIZE)?.into(), rule);
    let bytes = TABLE_BYTES.max(nodes as usize * 64);
    let mut thinker = Thinker::new(Family::of(rule.into()).network(), &empty, bytes);
    let mut position = opening(&mut thinker, &empty, 400, &mut Random::new(seed)).0;
    let mut estimates = Vec::new();
    for _ in 0..MAX_MOVES {
        think(&mut thinker, &position, nodes);
        let Some(best) = thinker.moves.first() else { break };
        estimates.push((best.score, position.turn()));
        position.play(best.point.into())?;
    }
    let points = |mover| position.winner().map_or(0.5, |winner| f64::from(winner == mover));
    let early =
        estimates.into_iter().take(COUNTED_MOVES).filter(|(score, _)| score.abs() < DECIDED);
    Ok(early.map(|(score, mover)| (score, points(mover))).collect())
}

pub fn run(Series { rules, games, nodes }: &Series) -> Outcome {
    let play = |seed: u64| game(rules[seed as usize % rules.len()], *nodes, seed);
    let results = (0..*games).into_par_iter().map(play).collect::<Outcome<Vec<_>>>()?.concat();
    println!("| announced | scored | positions |\n|---|---|---|");
    for tenth in 0..10 {
        let rated = results.iter().map(|&(score, points)| (expected_result(score), points));
        let (rates, points): (Vec<_>, Vec<_>) =
            rated.filter(|(rate, _)| (rate * 10.0) as usize == tenth).unzip();
        let mean = |values: &[f64]| 100.0 * values.iter().sum::<f64>() / values.len() as f64;
        println!("| {:.0}% | {:.0}% | {} |", mean(&rates), mean(&points), rates.len());
    }
    let surprise = |unit: u32| -> f64 {
        let one = |&(score, points): &(Score, f64)| {
            let odds = f64::from(score) / f64::from(unit);
            odds.exp().ln_1p() - points * odds
        };
        results.iter().map(one).sum()
    };
    let best = (50..1000).step_by(5).min_by(|&a, &b| surprise(a).total_cmp(&surprise(b)));
    println!("RESULT_UNIT fits best at {}", best.unwrap_or_default());
    Ok(())
}
