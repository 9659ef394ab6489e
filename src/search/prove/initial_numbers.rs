//! Heuristic initialisation, as in df-pn+: the proof and disproof numbers that a child starts with,
//! and so the order of the search. They change how soon a result comes, never which.

use super::node::Node;
use super::proof_numbers::ProofNumbers;
use super::threat::fives_after;
use crate::omok::Point;
use crate::omok::lines::{Lines, Shapes, best};
use crate::omok::shape::Kind;

/// The work to prove a threat that prepares nothing, and the least for one that prepares much.
const BARE_THREAT: u32 = 12;
const RICH_THREAT: u32 = 2;
/// Added for a move below an open three.
const SLOW: u32 = 8;
/// Added for a move off the lines of the last, and twice if that was a four.
const APART: u32 = 6;
/// Added for a four whose block gives the defender a threat.
const COUNTER_THREAT: u32 = 4;
/// The work to prove a win against a plain defence.
const DEFENCE: u32 = 3;
/// A defence that makes and spoils this much is tried first, and each point less puts it back.
const BEST_DEFENCE: u32 = 16;
const PER_WEAKER_DEFENCE: u32 = 10;
/// A defender's four seldom saves anything, so it waits until the plain defences are refuted.
const COUNTER_FOUR: u32 = 100_000;

pub const FORCED: ProofNumbers = ProofNumbers::new(1, 1);

pub fn attack(lines: &Lines, node: &Node, point: Point, shapes: &Shapes) -> ProofNumbers {
    let (kind, defender) = (best(shapes), node.mover.opponent());
    let worth = |kind| match kind {
        Kind::Dead | Kind::Overline | Kind::One => 0,
        Kind::Two => 1,
        Kind::OpenTwo | Kind::Three => 3,
        Kind::OpenThree => 4,
        _ => 2,
    };
    let prepared: u32 = shapes.iter().map(|shape| worth(shape.kind)).sum();
    let is_apart = node.last_choices[node.mover as usize].is_some_and(|last| {
        let (across, up) = (last.col().abs_diff(point.col()), last.row().abs_diff(point.row()));
        across != 0 && up != 0 && across != up || across.max(up) > 4
    });
    let block = (kind >= Kind::Four).then(|| fives_after(point, shapes).first().copied()).flatten();
    let counter_threat = match block.map(|block| best(&lines.shapes(block, defender))) {
        Some(made) if made >= Kind::OpenThree => COUNTER_THREAT,
        Some(Kind::Three) => COUNTER_THREAT / 2,
        _ => 0,
    };
    let slow = SLOW * u32::from(kind < Kind::OpenThree);
    let apart = APART * u32::from(is_apart) * (1 + u32::from(node.after_four));
    let bare = BARE_THREAT.saturating_sub(prepared).max(RICH_THREAT);
    ProofNumbers::new(bare + slow + apart + counter_threat + u32::from(node.plies), 1)
}

pub fn defence(lines: &Lines, node: &Node, point: Point, shapes: &Shapes) -> ProofNumbers {
    if best(shapes) >= Kind::Four {
        return ProofNumbers::new(1, COUNTER_FOUR);
    }
    let worth = |kind| match kind {
        Kind::Dead | Kind::Overline | Kind::One => 0,
        Kind::Two => 1,
        Kind::OpenTwo | Kind::Three => 2,
        _ => 4,
    };
    let spoilt = lines.shapes(point, node.mover.opponent());
    let strength = shapes.iter().chain(&spoilt).map(|shape| worth(shape.kind)).sum();
    ProofNumbers::new(DEFENCE, 1 + PER_WEAKER_DEFENCE * BEST_DEFENCE.saturating_sub(strength))
}
