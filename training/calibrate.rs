//! Compares the win rates that the engine announces with how its games against itself then end.

use crate::Fallible;
use crate::match_runner::{MAX_MOVES, SIZE};
use crate::self_play::{Series, opening, table_bytes, think};
use rayon::prelude::*;
use star_omok::internals::random::Random;
use star_omok::internals::search::engine::score::{Score, expected_result, is_decisive};
use star_omok::internals::search::engine::{
    iterative_deepening::IterativeDeepening, network::Family,
};
use star_omok::{Board, Position, Rule};

/// The long tail of a drawn game would outweigh all the rest.
const COUNTED_MOVES: usize = 40;

/// Each estimate, and its mover's points.
fn game(rule: Rule, nodes: u64, seed: u64) -> Fallible<Vec<(Score, f64)>> {
    let empty = Position::new(Board::new(SIZE)?.into(), rule);
    let bytes = table_bytes(nodes);
    let mut driver = IterativeDeepening::new(Family::of(rule.into()).network(), &empty, bytes);
    let mut position = opening(&mut driver, &empty, 400, &mut Random::new(seed)).0;
    let mut estimates = Vec::new();
    for _ in 0..MAX_MOVES {
        think(&mut driver, &position, nodes);
        let Some(best) = driver.root_moves.first() else { break };
        estimates.push((best.score, position.turn()));
        position.play(best.point.into())?;
    }
    let points = |mover| position.winner().map_or(0.5, |winner| f64::from(winner == mover));
    let early = estimates.into_iter().take(COUNTED_MOVES).filter(|(score, _)| !is_decisive(*score));
    Ok(early.map(|(score, mover)| (score, points(mover))).collect())
}

pub fn run(Series { rules, games, nodes }: &Series) -> Fallible {
    let play = |seed: u64| game(rules[seed as usize % rules.len()], *nodes, seed);
    let results = (0..*games).into_par_iter().map(play).collect::<Fallible<Vec<_>>>()?.concat();
    println!("| announced | scored | positions |\n|---|---|---|");
    for tenth in 0..10 {
        let rated = results.iter().map(|&(score, points)| (expected_result(score), points));
        let (rates, points): (Vec<_>, Vec<_>) =
            rated.filter(|(rate, _)| (rate * 10.0) as usize == tenth).unzip();
        let mean = |values: &[f64]| 100.0 * values.iter().sum::<f64>() / values.len() as f64;
        println!("| {:.0}% | {:.0}% | {} |", mean(&rates), mean(&points), rates.len());
    }
    let log_loss = |scale: u32| -> f64 {
        let one = |&(score, points): &(Score, f64)| {
            let logit = f64::from(score) / f64::from(scale);
            logit.exp().ln_1p() - points * logit
        };
        results.iter().map(one).sum()
    };
    let best = (50..1000).step_by(5).min_by(|&a, &b| log_loss(a).total_cmp(&log_loss(b)));
    println!("RESULT_SCALE fits best at {}", best.unwrap_or_default());
    Ok(())
}
