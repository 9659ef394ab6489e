//! The engine's best move among some, searched for longer the less surely it wins.

use super::graph::SAFE_SCORE;
use crate::budget::Budget;
use crate::omok::Point;
use crate::search::engine::alpha_beta::STEPS_PER_NODE;
use crate::search::engine::iterative_deepening::{IterativeDeepening, MAX_DEPTH, RootMove};
use crate::search::engine::score::{Score, WIN, is_decisive, is_win};

/// The engine's nodes for a move that scores `EASY_SCORE`. The lower the score, the larger the
/// proof below and the more a better move saves, so they double for each `DOUBLING` less.
pub const EASY_SCORE: Score = 1200;
const EASY_NODES: f64 = 10_000.0;
const DOUBLING: f64 = 150.0;
const MOST_NODES: f64 = 6e6;
/// For a win that is seen but takes too many moves.
const MOST_SHORTENING_NODES: f64 = 40_000.0;
/// One iteration can take a thousand times as long as the last. It is stopped at so many times the nodes.
const MOST_OVERRUN: f64 = 4.0;

/// Under a limit on moves, a score is taken to promise a win that is one move sooner for each of these.
const SCORE_PER_MOVE: Score = 100;
/// A position that scores `SAFE_SCORE` is taken to need so many moves.
const SAFE_MOVES: Score = 16;
/// A higher score promises no quicker win, or the engine would have seen it.
const QUICKEST_SCORE: Score = 1500;

/// What the engine's score is worth if only so many moves are left.
fn score_within(score: Score, moves_left: u8) -> Score {
    let (worth, moves) = match score {
        _ if is_win(score) => (SAFE_SCORE, (WIN - score + 1) / 2),
        _ if is_decisive(score) => return score,
        _ => (score.min(QUICKEST_SCORE), SAFE_MOVES),
    };
    match moves - Score::from(moves_left) {
        ..=0 => score,
        lacking => worth - SCORE_PER_MOVE * lacking,
    }
}

fn nodes_for(score: Score, within_limit: Score) -> f64 {
    let shortfall = f64::from(EASY_SCORE - within_limit.clamp(0, EASY_SCORE));
    let most = match (is_decisive(score), is_decisive(within_limit)) {
        (_, true) => EASY_NODES,
        (true, false) => MOST_SHORTENING_NODES,
        (false, false) => MOST_NODES,
    };
    (EASY_NODES * (shortfall / DOUBLING).exp2()).min(most)
}

/// The best of these moves of the engine's position, with its score for a win within `moves_left`.
pub fn best_of<'a>(
    engine: &mut IterativeDeepening,
    moves: impl Iterator<Item = &'a RootMove>,
    moves_left: u8,
    budget: &mut Budget,
) -> Option<(Point, Score)> {
    engine.restart(moves.cloned().collect());
    // A lone move has no rivals to spend nodes on.
    let share = match engine.root_moves.len() {
        0 => return None,
        1 => 1.0 / 3.0,
        _ => 1.0,
    };
    let (first_node, mut nodes) = (engine.search.nodes, EASY_NODES);
    loop {
        let steps = (MOST_OVERRUN * nodes) as u64 * STEPS_PER_NODE;
        let is_whole = budget.with_step_limit(steps, |budget| engine.deepen(1, budget));
        let RootMove { point, score, .. } = engine.root_moves[0];
        let within_limit = score_within(score, moves_left);
        nodes = nodes_for(score, within_limit);
        if !is_whole
            || (engine.search.nodes - first_node) as f64 >= share * nodes
            || engine.completed_depth >= MAX_DEPTH
        {
            return Some((point, within_limit));
        }
    }
}
