//! Relevance zones: where one more stone could change what becomes of a four. A zone may hold too
//! much, but never too little, since all that lies outside it is left untried.

use super::threat::fives_after;
use crate::omok::forbidden::apparent_foul;
use crate::omok::lines::{Lines, Shapes};
use crate::omok::{Color, Point};
use crate::search::point_set::PointSet;

impl Lines {
    /// Adds every point where an enemy stone could spoil one of these fives.
    #[inline]
    pub fn add_five_zone(&self, zone: &mut PointSet, fives: &[Point]) {
        zone.extend(fives.iter().copied());
        if self.laws().ends_matter() {
            fives.iter().for_each(|&five| zone.extend(self.empty_around(five)));
        }
    }

    /// Adds every point where the defender's stone could take this four, its fives, or its being allowed.
    pub fn add_spoilers(
        &mut self,
        zone: &mut PointSet,
        point: Point,
        attacker: Color,
        shapes: &Shapes,
    ) {
        zone.insert(point);
        self.add_five_zone(zone, &fives_after(point, shapes));
        if self.looks_forbidden(point, attacker) {
            self.add_foul_reach(zone, point, attacker);
        }
    }

    /// Every point where the defender's stone could keep the four on `point` from winning outright.
    pub fn defence_zone(&mut self, point: Point, attacker: Color) -> PointSet {
        let (mut zone, shapes) = (PointSet::default(), self.shapes(point, attacker));
        self.add_spoilers(&mut zone, point, attacker, &shapes);
        if let [block] = fives_after(point, &shapes)[..] {
            self.supposing(point, attacker, |lines| {
                lines.add_foul_reach(&mut zone, block, attacker.opponent())
            });
        }
        zone
    }

    /// Adds every point where the attacker's stone could help this four without being part of it:
    /// by lifting its foul, by making its block forbidden, or by taking an end that would stop it.
    #[inline]
    pub fn add_improvements(
        &mut self,
        zone: &mut PointSet,
        point: Point,
        attacker: Color,
        shapes: &Shapes,
    ) {
        let (laws, defender) = (self.laws(), attacker.opponent());
        if laws.restricts(attacker) && apparent_foul(shapes, laws, attacker).is_some() {
            self.add_foul_reach(zone, point, attacker);
        }
        if laws.ends_matter() {
            let blocks = |lines: &mut Self| lines.blocks(&fives_after(point, shapes), attacker);
            zone.extend(self.supposing(point, attacker, blocks));
        } else if laws.restricts(defender)
            && let [block] = fives_after(point, shapes)[..]
            && self.looks_forbidden(block, defender)
        {
            self.supposing(point, attacker, |lines| lines.add_foul_reach(zone, block, defender));
        }
    }
}
