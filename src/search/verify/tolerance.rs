//! Which extra stones of the defender's a win is known to survive.
//!
//! Each point has a rank from 0 to 4. A set of extra stones is *tolerated* if, in any five points
//! in a row and for every k, at most k of them lie on points of rank k or less. So none may lie on
//! rank 0, and one alone may lie anywhere else. `docs/proofs.md` has the argument.

use crate::omok::Point;
use crate::omok::shape::Kind;
use crate::search::point_set::PointSet;

const TOP_RANK: usize = 4;

/// For each k below the top rank, the points of rank k or less.
#[derive(Clone, Copy, Default)]
pub struct Tolerance([PointSet; TOP_RANK]);

impl Tolerance {
    pub fn rank(&self, point: Point) -> usize {
        self.0.iter().position(|points| points.contains(point)).unwrap_or(TOP_RANK)
    }

    /// Ranks a point so that the tolerated stones never complete a five through it: by how many
    /// stones the defender's best line would still lack with one there.
    pub fn rank_by_shape(&mut self, point: Point, kind: Kind) {
        let rank = match kind {
            Kind::Five => 0,
            Kind::Four | Kind::TwoFours | Kind::StraightFour => 1,
            Kind::Three | Kind::OpenThree => 2,
            Kind::Two | Kind::OpenTwo => 3,
            Kind::One | Kind::Overline | Kind::Dead => TOP_RANK,
        };
        self.0.iter_mut().enumerate().for_each(|(k, points)| points.set(point, rank <= k));
    }

    pub fn keep_empty(&mut self, points: impl IntoIterator<Item = Point>) {
        let points: PointSet = points.into_iter().collect();
        self.0.iter_mut().for_each(|ranked| ranked.add(&points));
    }

    /// Tolerates only what both do.
    pub fn restrict_to(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(ranked, more)| ranked.add(more));
    }

    /// What is still tolerated beside one more stone, wherever that may lie: every rank falls by one.
    pub fn lower_everywhere(&mut self) {
        self.0.rotate_left(1);
        self.0[TOP_RANK - 1] = PointSet::EVERYWHERE;
    }

    /// What is still tolerated beside a stone that is not on rank 0. Ranks as high as its own fall
    /// by one, on the points that are `in_line` with it.
    pub fn lower_around(&mut self, stone: Point, in_line: impl Iterator<Item = Point>) {
        let own = self.rank(stone);
        for point in in_line {
            let rank = self.rank(point);
            if rank >= own {
                self.0[rank - 1].insert(point);
            }
        }
    }
}
