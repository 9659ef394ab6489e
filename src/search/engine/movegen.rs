//! The threat that the side to move faces, and the moves that meet it.

use crate::omok::lines::Lines;
use crate::omok::{Color, Point};
use crate::search::point_set::PointSet;

/// It narrows the moves as a check does in chess.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Threat {
    None,
    /// The opponent threatens to win with the four on this point.
    Three(Point),
    Four,
}

/// The allowed blocks of the opponent's `fives`.
#[inline]
pub fn legal_blocks(
    lines: &mut Lines,
    mover: Color,
    fives: &[Point],
) -> impl Iterator<Item = Point> + use<> {
    let mut blocks = lines.blocks(fives, mover.opponent());
    blocks.retain(|point| lines.foul(*point, mover).is_none());
    blocks.into_iter()
}

/// The moves after which none of the opponent's `fours` wins outright, as `threat` now would, and
/// the mover's own fours.
pub fn defences(
    lines: &mut Lines,
    mover: Color,
    threat: Point,
    fours: &PointSet,
    own_fours: &PointSet,
) -> PointSet {
    let zone = lines.defence_zone(threat, mover.opponent());
    let stops = |&point: &Point| {
        lines.is_empty(point)
            && lines.supposing(point, mover, |lines| {
                lines.winning_four(fours, mover.opponent()).is_none()
            })
    };
    zone.iter().filter(stops).chain(own_fours.iter()).collect()
}
