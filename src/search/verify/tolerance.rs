//! Which extra stones of the defender's a win is known to survive.
//!
//! Each point has a rank from 0 to 4. A set of extra stones is *tolerated* if, for every k, at
//! most k of them lie on points of rank k or less. So none may lie on rank 0, and one alone may lie
//! anywhere else. `docs/proofs.md` has the argument.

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

    /// What is still tolerated beside one stone of this rank, which is not 0: every rank from
    /// there up falls by one.
    pub fn spend(&mut self, rank: usize) {
        self.0.copy_within(rank.., rank - 1);
        self.0[TOP_RANK - 1] = PointSet::EVERYWHERE;
    }
}
