//! Heuristic initialisation, as in df-pn+: the proof and disproof numbers that a child starts with,
//! and so the order of the search. They change how soon a result comes, never which.

use super::node::{Node, Scope};
use super::proof_numbers::ProofNumbers;
use super::threat::fives_after;
use crate::omok::Point;
use crate::omok::lines::{Lines, Shapes, best, by_direction};
use crate::omok::shape::Kind;
use crate::search::point_set::PointSet;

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
const PER_WEAKER_DEFENCE: u32 = 8;
/// A counter-four outside the threat's zone waits this long, and far less if it also makes or spoils
/// something. Tried early, such fours multiply a proof; tried last, they hold up a disproof.
const IDLE_COUNTER_FOUR: u32 = 4000;
const STRONG_COUNTER_FOUR: u32 = 40;
/// The quick search is there to find proofs, so it tries them only when all else is refuted.
const LAST_RESORT: u32 = 100_000;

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

/// `zone` is the relevance zone of the threat.
pub fn defence(
    lines: &Lines,
    node: &Node,
    point: Point,
    shapes: &Shapes,
    zone: &PointSet,
    scope: Scope,
) -> ProofNumbers {
    let worth = |kind| match kind {
        Kind::Dead | Kind::Overline | Kind::One => 0,
        Kind::Two => 1,
        Kind::OpenTwo | Kind::Three => 2,
        _ => 4,
    };
    let spoilt = lines.shapes(point, node.mover.opponent());
    let made = shapes.iter().filter(|shape| !shape.is_four());
    let strength: u32 = made.chain(&spoilt).map(|shape| worth(shape.kind)).sum();
    if best(shapes) < Kind::Four {
        let weakness = BEST_DEFENCE.saturating_sub(strength);
        return ProofNumbers::new(DEFENCE, 1 + PER_WEAKER_DEFENCE * weakness);
    }
    // A four that defends, or prepares one that does, often ends the attack at once.
    let mut next_fours = by_direction(shapes)
        .filter(|(_, shape)| !shape.is_four())
        .flat_map(|(direction, shape)| shape.fours.points(point, direction));
    let disproof = match scope {
        _ if zone.contains(point) || next_fours.any(|four| zone.contains(four)) => 1,
        Scope::QuickVct => LAST_RESORT,
        _ => STRONG_COUNTER_FOUR + IDLE_COUNTER_FOUR.unbounded_shr(strength * 3 / 2),
    };
    ProofNumbers::new(1, disproof)
}
