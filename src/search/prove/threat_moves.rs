//! The moves of a threat sequence: every threat for the attacker, every defence for the defender.
//!
//! A threat is a four, or a move after which some four would win outright.

use super::numbers::Numbers;
use super::threat::{Fives, add_fours, add_threes, fives_after};
use crate::omok::lines::{Lines, Shapes, best};
use crate::omok::shape::Kind;
use crate::omok::{Color, Foul, Point};
use crate::search::point_set::PointSet;

#[derive(Clone, Copy)]
pub struct Candidate {
    pub point: Point,
    pub numbers: Numbers,
}

/// What the search carries from move to move. The sets may hold stale points, but lack none.
#[derive(Clone)]
pub struct Node {
    pub mover: Color,
    /// Where the mover's opponent could make five. The mover has no such point.
    pub fives: Fives,
    pub fours: [PointSet; 2],
    /// Where the attacker makes a three or better.
    threes: PointSet,
}

impl Node {
    pub fn new(lines: &Lines, mover: Color, attacker: Color) -> Self {
        let chances = [lines.chances(Color::Black), lines.chances(Color::White)];
        Self {
            mover,
            fives: chances[mover.opponent() as usize].fives.clone(),
            fours: [chances[0].fours, chances[1].fours],
            threes: chances[attacker as usize].threes,
        }
    }

    #[inline]
    pub fn after(&self, lines: &Lines, point: Point, attacker: Color) -> Self {
        let shapes = lines.shapes(point, self.mover);
        let fives = fives_after(point, &shapes);
        let mut next = Self { mover: self.mover.opponent(), fives, ..*self };
        add_fours(&mut next.fours[self.mover as usize], point, &shapes);
        if self.mover == attacker {
            add_threes(&mut next.threes, point, &shapes);
        }
        next
    }

    /// Lists the moves and returns this node less some stale points; `None` if nothing threatens
    /// the defender.
    pub fn moves(
        &self,
        lines: &mut Lines,
        attacker: Color,
        moves: &mut Vec<Candidate>,
    ) -> Option<Self> {
        let mut node = self.clone();
        if self.mover == attacker {
            node.threats(lines, moves);
        } else if self.fives.is_empty() {
            node.defences(lines, attacker, moves)?;
        } else {
            let answers = lines.answers(&self.fives, attacker).into_iter();
            let allowed = answers.filter(|&point| lines.foul(point, self.mover).is_none());
            moves.extend(allowed.map(|point| Candidate { point, numbers: Numbers::guess(1, 1) }));
        }
        Some(node)
    }

    fn threats(&mut self, lines: &mut Lines, moves: &mut Vec<Candidate>) {
        let (attacker, rule) = (self.mover, lines.laws());
        let mut candidates = PointSet::default();
        // Moves that may make a four win without taking part in it.
        let mut indirect = PointSet::default();
        if self.fives.is_empty() {
            self.add_indirect_threats(lines, &mut indirect);
            candidates = self.threes;
            candidates.add(&self.fours[attacker as usize]);
            candidates.add(&indirect);
        } else {
            candidates.extend(lines.answers(&self.fives, attacker.opponent()));
            indirect = candidates;
        }
        // Renju's black can win only by a straight four, so only an open three can threaten one.
        let straight_only =
            rule.forbids(attacker, Foul::DoubleFour) && !rule.restricts(attacker.opponent());
        let weakest = if straight_only { Kind::OpenThree } else { Kind::Three };
        for point in candidates.iter() {
            let shapes = lines.shapes(point, attacker);
            let (kind, is_indirect) = (best(&shapes), indirect.contains(point));
            if !lines.is_empty(point) || kind < Kind::Three {
                self.threes.remove(point);
            }
            if !lines.is_empty(point) || (kind < weakest && !is_indirect) {
                continue;
            }
            let threatens = kind >= Kind::Four || {
                let mut fours =
                    if is_indirect { self.fours[attacker as usize] } else { PointSet::default() };
                add_fours(&mut fours, point, &shapes);
                lines.supposing(point, attacker, |lines| {
                    lines.winning_four(&fours, attacker).is_some()
                })
            };
            if threatens && lines.foul_of(point, attacker, &shapes).is_none() {
                moves.push(Candidate { point, numbers: promise(&shapes) });
            }
        }
    }

    /// A four may be kept from winning only by a foul: its own, or one that its block just escapes.
    fn add_indirect_threats(&mut self, lines: &mut Lines, zone: &mut PointSet) {
        let (attacker, defender) = (self.mover, self.mover.opponent());
        let fours = self.fours[attacker as usize];
        for point in fours.iter() {
            let shapes = lines.shapes(point, attacker);
            if !lines.is_empty(point) || best(&shapes) < Kind::Four {
                self.fours[attacker as usize].remove(point);
                continue;
            }
            let fives = fives_after(point, &shapes);
            let block = Some(fives[0])
                .filter(|&block| fives.len() == 1 && lines.looks_forbidden(block, defender));
            if let Some(block) = block {
                lines
                    .supposing(point, attacker, |lines| lines.add_foul_zone(zone, block, defender));
            }
            let strong = block.is_some()
                || best(&shapes) == Kind::StraightFour
                || (fives.len() > 1 && !lines.laws().forbids(attacker, Foul::DoubleFour));
            if strong && lines.looks_forbidden(point, attacker) {
                lines.add_foul_zone(zone, point, attacker);
            }
        }
    }

    fn defences(
        &mut self,
        lines: &mut Lines,
        attacker: Color,
        moves: &mut Vec<Candidate>,
    ) -> Option<()> {
        let defender = self.mover;
        let attacks = self.fours[attacker as usize];
        let threat = lines.winning_four(&attacks, attacker)?;
        let zone = lines.defence_zone(threat, attacker);
        let mut candidates = self.fours[defender as usize];
        candidates.add(&zone);
        for point in candidates.iter() {
            let shapes = lines.shapes(point, defender);
            let is_four = lines.is_empty(point) && best(&shapes) >= Kind::Four;
            if !is_four {
                self.fours[defender as usize].remove(point);
            }
            let defends = is_four
                || zone.contains(point)
                    && lines.is_empty(point)
                    && lines.supposing(point, defender, |lines| {
                        !lines.wins_outright(threat, attacker)
                            && lines.winning_four(&attacks, attacker).is_none()
                    });
            if defends && lines.foul_of(point, defender, &shapes).is_none() {
                moves.push(Candidate { point, numbers: Numbers::guess(2, 1) });
            }
        }
        Some(())
    }

    /// What a defender with no defence would still try: the threatened point, or any allowed one.
    pub fn vain_defence(&self, lines: &mut Lines, attacker: Color) -> Option<Point> {
        let threat = lines.winning_four(&self.fours[attacker as usize], attacker);
        let mut tries = threat.into_iter().chain(lines.empty_points());
        tries.find(|&point| self.fives.is_empty() && lines.foul(point, self.mover).is_none())
    }
}

/// A threat looks the easier to prove, the more further threats it prepares.
fn promise(shapes: &Shapes) -> Numbers {
    const WORTH: [u32; 11] = [0, 0, 0, 1, 3, 3, 4, 4, 4, 4, 4];
    let worth: u32 = shapes.iter().map(|shape| WORTH[shape.kind as usize]).sum();
    Numbers::guess(12u32.saturating_sub(worth).max(1), 1)
}
