//! Fours, their blocks, and the moves that win outright.

use crate::omok::forbidden::apparent_foul;
use crate::omok::lines::{Lines, Shapes, best, by_direction};
use crate::omok::shape::Kind;
use crate::omok::{Color, Point};
use crate::search::point_set::PointSet;
use arrayvec::ArrayVec;

/// Points that make five. No one stone can spoil more than nine, so further ones need no room.
pub type Fives = ArrayVec<Point, 10>;
/// The stones that stop every five: the point itself and, in caro, the ends of its line.
pub type Blocks = ArrayVec<Point, 3>;

/// Where a stone with these shapes lets its owner make five next.
#[inline]
pub fn fives_after(point: Point, shapes: &Shapes) -> Fives {
    let mut fives = Fives::new();
    for (direction, shape) in by_direction(shapes).filter(|(_, shape)| shape.is_four()) {
        shape.keys.points(point, direction).for_each(|key| fives.push(key));
    }
    fives
}

/// Adds the points that make a four together with a new stone.
#[inline]
pub fn add_fours(fours: &mut PointSet, point: Point, shapes: &Shapes) {
    for (direction, shape) in by_direction(shapes) {
        fours.extend(shape.fours.points(point, direction));
    }
}

/// Adds the points that make a three together with a new stone.
#[inline]
pub fn add_threes(threes: &mut PointSet, point: Point, shapes: &Shapes) {
    for (direction, shape) in by_direction(shapes) {
        threes.extend(shape.threes.points(point, direction));
    }
}

/// Where one colour can make a five, a four or a three.
#[derive(Default)]
pub struct ThreatPoints {
    pub fives: Fives,
    pub fours: PointSet,
    pub threes: PointSet,
}

impl Lines {
    pub fn threat_points(&self, color: Color) -> ThreatPoints {
        let mut points = ThreatPoints::default();
        let candidates: PointSet = self.beside_pairs(color).collect();
        candidates.iter().for_each(|point| match best(&self.shapes(point, color)) {
            Kind::Five => drop(points.fives.try_push(point)),
            kind if kind >= Kind::Four => {
                points.fours.insert(point);
                points.threes.insert(point);
            }
            kind if kind >= Kind::Three => points.threes.insert(point),
            _ => {}
        });
        points
    }

    /// The stones that stop all of `owner`'s fives, whether or not they may be played.
    #[inline]
    pub fn blocks(&mut self, fives: &[Point], owner: Color) -> Blocks {
        match fives {
            [first, ..] if self.laws().ends_matter() => self.blocks_with_ends(*first, fives, owner),
            [only] => Blocks::from_iter([*only]),
            _ => Blocks::new(),
        }
    }

    #[inline(never)]
    fn blocks_with_ends(&mut self, first: Point, fives: &[Point], owner: Color) -> Blocks {
        // A stone that stops a five lies on its line.
        let line = by_direction(&self.shapes(first, owner)).find(|(_, it)| it.kind == Kind::Five);
        let along =
            line.into_iter().flat_map(|(direction, _)| self.empty_windows(first, direction));
        let near: ArrayVec<Point, 11> =
            [first].into_iter().chain(along.map(|(point, _)| point)).collect();
        let stops_all = |&stone: &Point| {
            self.supposing(stone, owner.opponent(), |lines| {
                fives.iter().all(|&five| five == stone || !lines.makes_five(five, owner))
            })
        };
        near.into_iter().filter(stops_all).collect()
    }

    /// The shapes of a four that `color` may make on `point`.
    #[inline]
    pub fn legal_four(&mut self, point: Point, color: Color) -> Option<Shapes> {
        let shapes = self.shapes(point, color);
        let is_four = self.is_empty(point) && best(&shapes) >= Kind::Four;
        (is_four && self.foul_of(point, color, &shapes).is_none()).then_some(shapes)
    }

    /// Whether a four on `point` leaves no block that the defender may play.
    #[inline]
    pub fn is_unstoppable(&mut self, point: Point, attacker: Color, shapes: &Shapes) -> bool {
        let (rule, defender) = (self.laws(), attacker.opponent());
        if !rule.ends_matter() && !rule.restricts(defender) {
            let keys =
                shapes.iter().map(|shape| if shape.is_four() { shape.keys.count() } else { 0 });
            return keys.sum::<u32>() > 1;
        }
        let fives = fives_after(point, shapes);
        // The attacker's stone can only take from the defender's shapes, so look before placing it.
        if let [block] = fives[..]
            && !self.looks_forbidden(block, defender)
        {
            return false;
        }
        self.supposing(point, attacker, |lines| {
            let blocks = lines.blocks(&fives, attacker);
            blocks.into_iter().all(|block| lines.foul(block, defender).is_some())
        })
    }

    /// A four among `candidates` that wins outright.
    #[inline]
    pub fn winning_four(&mut self, candidates: &PointSet, attacker: Color) -> Option<Point> {
        candidates.iter().find(|&point| self.wins_outright(point, attacker))
    }

    #[inline]
    pub fn wins_outright(&mut self, point: Point, attacker: Color) -> bool {
        let four = self.legal_four(point, attacker);
        four.is_some_and(|shapes| self.is_unstoppable(point, attacker, &shapes))
    }

    #[inline]
    pub fn looks_forbidden(&self, point: Point, color: Color) -> bool {
        let rule = self.laws();
        rule.restricts(color) && apparent_foul(&self.shapes(point, color), rule, color).is_some()
    }
}
