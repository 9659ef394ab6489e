//! The points that the test for a foul looks at. A stone anywhere else cannot change its answer.

use super::point_set::PointSet;
use crate::omok::forbidden::apparent_foul;
use crate::omok::lines::{Lines, by_direction};
use crate::omok::shape::Kind;
use crate::omok::{Color, Foul, Point};

/// Fouls that hang on fouls can branch without end. Past this many, the reach is the whole board.
const MOST_FOULS: u32 = 64;

impl Lines {
    /// Adds every point where a stone could change whether `point` is forbidden to `color`.
    pub fn add_foul_reach(&mut self, reach: &mut PointSet, point: Point, color: Color) {
        if !self.add_fouls_around(reach, point, color, &mut { MOST_FOULS }) {
            reach.extend(self.empty_points());
        }
    }

    fn add_fouls_around(
        &mut self,
        reach: &mut PointSet,
        point: Point,
        color: Color,
        left: &mut u32,
    ) -> bool {
        reach.extend(self.empty_around(point));
        let shapes = self.shapes(point, color);
        if apparent_foul(&shapes, self.laws(), color) != Some(Foul::DoubleThree) {
            return true;
        }
        *left = left.saturating_sub(1);
        let threes = by_direction(&shapes).filter(|(_, shape)| shape.kind == Kind::OpenThree);
        let mut keys = threes.flat_map(|(direction, shape)| shape.keys.points(point, direction));
        *left > 0
            && self.supposing(point, color, |lines| {
                keys.all(|key| lines.add_fouls_around(reach, key, color, left))
            })
    }
}
