//! Stones that leave neither side ahead: what one offers to a player who may then swap.

use super::network::Family;
use super::score::Score;
use super::thinker::Thinker;
use crate::budget::Budget;
use crate::omok::{Point, Position};

const TABLE_BYTES: usize = 1 << 22;
/// Each round keeps the more level half of the choices, and reads them deeper.
const FIRST_DEPTH: usize = 3;

/// Of these sequences of moves, the one after which the game is most nearly level.
pub fn most_level(
    position: &Position,
    choices: Vec<Vec<Point>>,
    budget: &mut Budget,
) -> Option<Vec<Point>> {
    let mut thinker = Thinker::new(Family::of(position.laws()).network(), position, TABLE_BYTES);
    let mut lean = |stones: &[Point], depth: usize, budget: &mut Budget| -> Option<Score> {
        let after =
            stones.iter().try_fold(position.clone(), |now, &stone| now.after(stone.into()).ok())?;
        thinker.turn_to(&after);
        while thinker.depth < depth && thinker.deepen(1, budget) {}
        thinker.moves.first().map(|best| best.score.abs())
    };
    let (mut choices, mut depth) = (choices, FIRST_DEPTH);
    while choices.len() > 1 {
        let mut weighed: Vec<_> = choices
            .iter()
            .filter_map(|stones| Some((lean(stones, depth, budget)?, stones)))
            .collect();
        // A round that was cut short compares deep looks with shallow ones, so the last one stands.
        if budget.is_spent() && depth > FIRST_DEPTH {
            break;
        }
        weighed.sort_by_key(|&(lean, _)| lean);
        choices = weighed
            .iter()
            .take(weighed.len().div_ceil(2))
            .map(|&(_, stones)| stones.clone())
            .collect();
        depth += 2;
    }
    choices.into_iter().next()
}
