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
/// A longer game is called a draw.
const MAX_TURNS: usize = 110;
/// Only one game in so many goes on beyond the usual length, since a crowded board teaches little.
const FINISH_EVERY: usize = 4;
const USUAL_TURNS: usize = 56;
/// One move in so many is not the best, so that the network also learns what mistakes lead to.
const EXPLORE_EVERY: usize = 14;
/// And after one in so many, a `branch` is searched too.
const BRANCH_EVERY: usize = 3;
const BRANCH_TEMPERATURE: f32 = 1.2;

/// A table that is large enough for so many positions a move.
pub fn table_bytes(nodes: u64) -> usize {
    (nodes as usize * 64).max(1 << 19)
}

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

fn searched(driver: &IterativeDeepening) -> Option<(Point, i16)> {
    driver.root_moves.first().map(|best| (best.point, best.score as i16))
}

/// A few moves drawn from the policy, and a search of where they lead. Most of what a search
/// evaluates lies so far off the best play.
fn branch(
    driver: &mut IterativeDeepening,
    mut position: Position,
    turns: &[Turn],
    nodes: u64,
    random: &mut Random,
) -> Fallible<Option<Vec<Turn>>> {
    let mut turns: Vec<_> = turns.iter().map(|&turn| Turn { searched: None, ..turn }).collect();
    let length = turns.len() + 1 + random.below(4);
    // The network is not asked about a position with a four to block.
    while turns.len() < length || driver.root_moves.len() == 1 {
        driver.sample_root_moves(1, BRANCH_TEMPERATURE, random);
        let Some(played) = driver.root_moves.first().map(|drawn| drawn.point) else { break };
        turns.push(Turn { played, searched: None });
        position.play(played.into())?;
        driver.set_position(&position);
    }
    think(driver, &position, nodes);
    Ok(searched(driver).map(|(played, score)| {
        turns.push(Turn { played, searched: Some((played, score)) });
        turns
    }))
}

fn play(
    network: &Arc<Network>,
    rule: Rule,
    nodes: u64,
    random: &mut Random,
) -> Fallible<Vec<SelfPlayGame>> {
    let size = random.pick(&SIZES);
    let empty = Position::new(Board::new(size)?.into(), rule);
    let mut driver = IterativeDeepening::new(network.clone(), &empty, table_bytes(nodes));
    let imbalance = random.pick(&[120, 200, 400]);
    let (mut position, stones) = opening(&mut driver, &empty, imbalance, random);
    let mut turns: Vec<_> =
        stones.into_iter().map(|played| Turn { played, searched: None }).collect();
    let (mut games, mut decisive_count) = (Vec::new(), 0);
    let draw_turn = MAX_TURNS.min(size * size * 2 / 3);
    let last_turn = if random.below(FINISH_EVERY) == 0 { draw_turn } else { USUAL_TURNS };
    // A few moves of a won game teach how to finish, and how to hold out.
    while turns.len() < last_turn && decisive_count < 4 {
        think(&mut driver, &position, nodes);
        let Some(best) = driver.root_moves.first() else { break };
        decisive_count = if is_decisive(best.score) { decisive_count + 1 } else { 0 };
        let explores = decisive_count == 0 && random.below(EXPLORE_EVERY) == 0;
        let played = driver.root_moves
            [if explores { random.below(driver.root_moves.len().min(8)) } else { 0 }]
        .point;
        let searched = searched(&driver);
        if decisive_count == 0 && random.below(BRANCH_EVERY) == 0 {
            let branch = branch(&mut driver, position.clone(), &turns, nodes, random)?;
            games.extend(branch.map(|turns| SelfPlayGame { rule, size, turns, is_drawn: false }));
        }
        turns.push(Turn { played, searched });
        position.play(played.into())?;
    }
    let is_drawn = decisive_count == 0 && last_turn == draw_turn;
    games.push(SelfPlayGame { rule, size, turns, is_drawn });
    Ok(games)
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
    let played = (0..*games).into_par_iter().map(game).collect::<Fallible<Vec<_>>>()?;
    let played: Vec<_> = played.into_iter().flatten().collect();
    let positions = played.iter().flat_map(|game| &game.turns).filter(|it| it.searched.is_some());
    println!("{}: {games} games, {} positions", out.display(), positions.count());
    games::write(out, &played)
}
