//! The engine against itself, from random openings that it finds about balanced.

use crate::Fallible;
use crate::games::{self, SelfPlayGame, Turn};
use rayon::prelude::*;
use star_omok::internals::random::Random;
use star_omok::internals::search::engine::alpha_beta::STEPS_PER_NODE;
use star_omok::internals::search::engine::iterative_deepening::{IterativeDeepening, MAX_DEPTH};
use star_omok::internals::search::engine::network::Network;
use star_omok::internals::search::engine::score::{Score, is_decisive};
use star_omok::{Board, Budget, Point, Position, Rule};
use std::path::PathBuf;
use std::sync::Arc;

#[derive(clap::Args)]
pub struct Series {
    /// The rules to take turns with; name one twice to play it twice as often
    #[arg(long, value_delimiter = ',', required = true)]
    pub rules: Vec<Rule>,
    #[arg(long)]
    pub games: u64,
    /// Positions searched for each move
    #[arg(long)]
    pub nodes: u64,
}

#[derive(clap::Args)]
pub struct Arguments {
    pub weights: PathBuf,
    /// The file to write the games to
    pub out: PathBuf,
    #[command(flatten)]
    pub series: Series,
    #[arg(long, default_value = "0")]
    pub seed: u64,
}

const SIZES: [usize; 10] = [15, 15, 15, 15, 15, 15, 15, 15, 19, 11];
pub const TABLE_BYTES: usize = 1 << 19;
/// A longer game is called a draw.
const MAX_TURNS: usize = 110;
/// One move in so many is not the best, so that the network also learns what mistakes lead to.
const EXPLORE_EVERY: usize = 14;

/// Searches so many positions, and at least one move deep.
pub fn think(driver: &mut IterativeDeepening, position: &Position, nodes: u64) {
    driver.set_position(position);
    driver.deepen(1, &mut Budget::unlimited());
    let (budget, mut decisive_count) = (&mut Budget::steps(nodes * STEPS_PER_NODE), 0);
    // One answer to a four needs no choice, but its score is wanted.
    while driver.completed_depth < MAX_DEPTH && decisive_count < 2 && driver.deepen(1, budget) {
        decisive_count +=
            usize::from(driver.root_moves.first().is_none_or(|best| is_decisive(best.score)));
    }
}

/// Up to ten stones in a cluster anywhere on the board, whose score is within `imbalance` of 0.
pub fn opening(
    driver: &mut IterativeDeepening,
    empty: &Position,
    imbalance: Score,
    random: &mut Random,
) -> (Position, Vec<Point>) {
    let size = empty.board().size();
    for tries in 0.. {
        let (mut position, mut stones) = (empty.clone(), Vec::new());
        let (length, spread) = (2 + random.below(5) + random.below(5), 2 + random.below(4));
        let centre = [(); 2].map(|()| (random.below(size) + random.below(size)) / 2);
        for _ in 0..length {
            let [col, row] = centre.map(|along| {
                (along + random.below(spread) + random.below(spread) + 1).wrapping_sub(spread)
            });
            let fits = |&point: &Point| position.play(point.into()).is_ok();
            stones.extend(Point::new(col, row).filter(fits));
        }
        think(driver, &position, 300);
        if driver.root_moves.first().is_some_and(|best| best.score.abs() < imbalance + tries) {
            return (position, stones);
        }
    }
    unreachable!("the allowance grows until some opening is within it")
}

fn play(
    network: &Arc<Network>,
    rule: Rule,
    nodes: u64,
    random: &mut Random,
) -> Fallible<SelfPlayGame> {
    let size = random.pick(&SIZES);
    let empty = Position::new(Board::new(size)?.into(), rule);
    let mut driver = IterativeDeepening::new(network.clone(), &empty, TABLE_BYTES);
    let imbalance = random.pick(&[120, 200, 400]);
    let (mut position, stones) = opening(&mut driver, &empty, imbalance, random);
    let mut turns: Vec<_> =
        stones.into_iter().map(|played| Turn { played, searched: None }).collect();
    let mut decisive_count = 0;
    // A few moves of a won game teach how to finish, and how to hold out.
    while turns.len() < MAX_TURNS.min(size * size * 2 / 3) && decisive_count < 4 {
        think(&mut driver, &position, nodes);
        let Some(best) = driver.root_moves.first() else { break };
        decisive_count = if is_decisive(best.score) { decisive_count + 1 } else { 0 };
        let explores = decisive_count == 0 && random.below(EXPLORE_EVERY) == 0;
        let played = driver.root_moves
            [if explores { random.below(driver.root_moves.len().min(8)) } else { 0 }]
        .point;
        turns.push(Turn { played, searched: Some((best.point, best.score as i16)) });
        position.play(played.into())?;
    }
    Ok(SelfPlayGame { rule, size, turns, is_drawn: decisive_count == 0 })
}

pub fn run(Arguments { weights, out, series, seed }: &Arguments) -> Fallible {
    let Series { rules, games, nodes } = series;
    let network = Arc::new(Network::read(&std::fs::read(weights)?)?);
    let game = |index: u64| {
        play(
            &network,
            rules[index as usize % rules.len()],
            *nodes,
            &mut Random::new(seed << 32 | index),
        )
    };
    let played: Vec<SelfPlayGame> =
        (0..*games).into_par_iter().map(game).collect::<Fallible<_>>()?;
    let turns: usize = played.iter().map(|game| game.turns.len()).sum();
    let drawn = played.iter().filter(|game| game.is_drawn).count();
    println!(
        "{}: {games} games of {} moves on average, {drawn} drawn",
        out.display(),
        turns / played.len().max(1)
    );
    games::write(out, &played)
}
