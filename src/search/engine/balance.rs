//! Stones that leave neither side ahead: what one offers to a player who may then swap.

use super::iterative_deepening::IterativeDeepening;
use super::network::Family;
use super::score::Score;
use crate::budget::Budget;
use crate::omok::{Point, Position};

const TT_BYTES: usize = 1 << 22;
/// Successive halving: each round keeps the more balanced half of the choices, and reads them deeper.
const FIRST_DEPTH: usize = 3;

/// Of these sequences of moves, the one after which the game is most nearly balanced.
pub fn most_balanced(
    position: &Position,
    choices: Vec<Vec<Point>>,
    budget: &mut Budget,
) -> Option<Vec<Point>> {
    let mut driver =
        IterativeDeepening::new(Family::of(position.laws()).network(), position, TT_BYTES);
    let mut imbalance = |stones: &[Point], depth: usize, budget: &mut Budget| -> Option<Score> {
        let after =
            stones.iter().try_fold(position.clone(), |now, &stone| now.after(stone.into()).ok())?;
        driver.set_position(&after);
        while driver.completed_depth < depth && driver.deepen(1, budget) {}
        driver.root_moves.first().map(|best| best.score.abs())
    };
    let (mut choices, mut depth) = (choices, FIRST_DEPTH);
    while choices.len() > 1 {
        let mut weighed: Vec<_> = choices
            .iter()
            .filter_map(|stones| Some((imbalance(stones, depth, budget)?, stones)))
            .collect();
        // A round that was cut short compares deep looks with shallow ones, so the last one stands.
        if budget.is_spent() && depth > FIRST_DEPTH {
            break;
        }
        weighed.sort_by_key(|&(imbalance, _)| imbalance);
        choices = weighed
            .iter()
            .take(weighed.len().div_ceil(2))
            .map(|&(_, stones)| stones.clone())
            .collect();
        depth += 2;
    }
    choices.into_iter().next()
}
