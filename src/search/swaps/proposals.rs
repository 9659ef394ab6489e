//! Random stones to weigh as the opening of a Swap2 game.

use crate::omok::{Point, Position};
use crate::random::Random;

/// In Swap2, a side is taken outright only if it is this far from balanced.
pub const SWAP2_EDGE: f64 = 0.06;
/// How many ways to lay some stones are weighed against each other.
const CHOICES: usize = 48;
/// How far such stones lie from the first, in columns and in rows.
const SPREAD: usize = 3;

pub fn scattered(position: &Position, count: usize, random: &mut Random) -> Vec<Vec<Point>> {
    let board = position.board();
    let anchors: Vec<Point> = match board.stones().count() {
        0 => board.points().collect(),
        _ => board.stones().map(|(point, _)| point).collect(),
    };
    let choice = |_| {
        let anchor = random.pick(&anchors);
        let is_near = |point: &Point| {
            point.col().abs_diff(anchor.col()).max(point.row().abs_diff(anchor.row())) <= SPREAD
        };
        let mut near: Vec<Point> = board.empty_points().filter(is_near).collect();
        random.shuffle(&mut near);
        near.get(..count).map(<[Point]>::to_vec)
    };
    (0..CHOICES).filter_map(choice).collect()
}
