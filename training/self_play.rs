//! The engine against itself, from random openings that it finds about level.

use crate::Outcome;
use crate::games::{self, Game, Turn};
use rayon::prelude::*;
use star_omok::internals::random::Random;
use star_omok::internals::search::engine::network::Network;
use star_omok::internals::search::engine::score::{DECIDED, Score};
use star_omok::internals::search::engine::search::STEPS_PER_NODE;
use star_omok::internals::search::engine::thinker::{MAX_DEPTH, Thinker};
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
const SLIP_EVERY: usize = 14;

/// Searches so many positions, and at least one move deep.
pub fn think(thinker: &mut Thinker, position: &Position, nodes: u64) {
    thinker.turn_to(position);
    thinker.deepen(1, &mut Budget::unlimited());
    let (budget, mut decided_for) = (&mut Budget::steps(nodes * STEPS_PER_NODE), 0);
    // One answer to a four needs no choice, but its score is wanted.
    while thinker.depth < MAX_DEPTH && decided_for < 2 && thinker.deepen(1, budget) {
        decided_for +=
            usize::from(thinker.moves.first().is_none_or(|best| best.score.abs() > DECIDED));
    }
}

/// Up to ten stones in a cluster anywhere on the board, whose score is within `lean` of level.
pub fn opening(
    thinker: &mut Thinker,
    empty: &Position,
    lean: Score,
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
        think(thinker, &position, 300);
        if thinker.moves.first().is_some_and(|best| best.score.abs() < lean + tries) {
            return (position, stones);
        }
    }
    unreachable!("the allowance grows until some opening is within it")
}

fn play(network: &Arc<Network>, rule: Rule, nodes: u64, random: &mut Random) -> Outcome<Game> {
    let size = random.pick(&SIZES);
    let empty = Position::new(Board::new(size)?.into(), rule);
    let mut thinker = Thinker::new(network.clone(), &empty, TABLE_BYTES);
    let lean = random.pick(&[120, 200, 400]);
    let (mut position, stones) = opening(&mut thinker, &empty, lean, random);
    let mut turns: Vec<_> =
        stones.into_iter().map(|played| Turn { played, searched: None }).collect();
    let mut decided_for = 0;
    // A few moves of a won game teach how to finish, and how to hold out.
    while turns.len() < MAX_TURNS.min(size * size * 2 / 3) && decided_for < 4 {
        think(&mut thinker, &position, nodes);
        let Some(best) = thinker.moves.first() else { break };
        decided_for = if best.score.abs() > DECIDED { decided_for + 1 } else { 0 };
        let slips = decided_for == 0 && random.below(SLIP_EVERY) == 0;
        let played =
            thinker.moves[if slips { random.below(thinker.moves.len().min(8)) } else { 0 }].point;
        turns.push(Turn { played, searched: Some((best.point, best.score as i16)) });
        position.play(played.into())?;
    }
    Ok(Game { rule, size, turns, is_drawn: decided_for == 0 })
}

pub fn run(Arguments { weights, out, series, seed }: &Arguments) -> Outcome {
    let Series { rules, games, nodes } = series;
    let network = Arc::new(Network::read(&std::fs::read(weights)?));
    let game = |index: u64| {
        play(
            &network,
            rules[index as usize % rules.len()],
            *nodes,
            &mut Random::new(seed << 32 | index),
        )
    };
    let played: Vec<Game> = (0..*games).into_par_iter().map(game).collect::<Outcome<_>>()?;
    let turns: usize = played.iter().map(|game| game.turns.len()).sum();
    let drawn = played.iter().filter(|game| game.is_drawn).count();
    println!(
        "{}: {games} games of {} moves on average, {drawn} drawn",
        out.display(),
        turns / played.len().max(1)
    );
    games::write(out, &played)
}
