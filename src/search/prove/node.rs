//! What a proof search carries from move to move, beside the stones.

use super::threat::{Fives, add_fours, add_threes, fives_after};
use super::vcf::one_less;
use crate::omok::lines::Lines;
use crate::omok::{Color, Point};
use crate::search::point_set::PointSet;

/// The moves that the attacker may use. Each includes those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scope {
    /// Fours.
    #[default]
    Vcf,
    /// And moves after which one four wins outright.
    Vct,
    /// And moves after which a chain of fours wins; in the first plies, other fours too, if a short
    /// search finds them. Nobody asks for this, but it finds nearly every win of the next kind in a
    /// fraction of the time.
    QuickVct,
    /// And moves after which any fours win.
    FullVct,
    Any,
}

/// The sets may hold stale points, but lack none.
#[derive(Clone)]
pub struct Node {
    pub mover: Color,
    /// The moves that the attacker has left, the five included.
    pub moves_left: u8,
    /// The moves since the question was asked.
    pub plies: u16,
    /// Whether the attacker's last free move was a four.
    pub after_four: bool,
    /// Where the mover's opponent could make five. The mover has no such point.
    pub fives: Fives,
    pub fours: [PointSet; 2],
    /// Where the attacker makes a three or better.
    pub threes: PointSet,
    /// The last move of each colour that was neither a block nor the defender's four.
    pub last_choices: [Option<Point>; 2],
}

impl Node {
    pub fn new(lines: &Lines, mover: Color, attacker: Color, moves_left: u8) -> Self {
        let threat_points = [lines.threat_points(Color::Black), lines.threat_points(Color::White)];
        Self {
            mover,
            moves_left,
            plies: 0,
            after_four: false,
            fives: threat_points[mover.opponent() as usize].fives.clone(),
            fours: [threat_points[0].fours, threat_points[1].fours],
            threes: threat_points[attacker as usize].threes,
            last_choices: [None; 2],
        }
    }

    /// The position must not have been given the stone yet.
    #[inline]
    pub fn after(&self, lines: &Lines, point: Point, attacker: Color) -> Self {
        let shapes = lines.shapes(point, self.mover);
        let fives = fives_after(point, &shapes);
        let mut next = Self { mover: self.mover.opponent(), plies: self.plies + 1, fives, ..*self };
        add_fours(&mut next.fours[self.mover as usize], point, &shapes);
        if self.mover == attacker {
            if self.fives.is_empty() {
                next.after_four = !next.fives.is_empty();
            }
            add_threes(&mut next.threes, point, &shapes);
            next.moves_left = one_less(self.moves_left);
        }
        if self.fives.is_empty() && (self.mover == attacker || next.fives.is_empty()) {
            next.last_choices[self.mover as usize] = Some(point);
        }
        next
    }

    pub fn after_pass(&self) -> Self {
        Self { mover: self.mover.opponent(), ..self.clone() }
    }

    /// What a search by fours for the side to move starts from.
    #[inline]
    pub fn fours_and_counter(&self) -> (&PointSet, &[Point]) {
        (&self.fours[self.mover as usize], &self.fives)
    }
}
