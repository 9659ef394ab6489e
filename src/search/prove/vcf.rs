//! Victory by continuous fours: a depth-first search that remembers what failed.

use super::proof_table::{Entry, Table};
use super::threat::{add_fours, fives_after};
use crate::budget::Budget;
use crate::omok::lines::{Lines, Shapes, stone_hash};
use crate::omok::{Color, Point};
use crate::search::point_set::PointSet;

/// More fours than any board has room for.
pub const ANY_LENGTH: u8 = u8::MAX;

/// There is no win within this many fours.
#[derive(Clone, Copy, Default)]
struct Failure(u8);

impl Entry for Failure {
    fn worth(&self) -> u32 {
        self.0.into()
    }
}

#[derive(Clone, Copy)]
struct Four {
    point: Point,
    promise: u16,
    shapes: Shapes,
}

pub struct Vcf {
    attacker: Color,
    /// Whether each four must build on the one before. That is far quicker, and misses some wins.
    chained: bool,
    failures: Table<Failure>,
    /// The fours of every position on the current path, so that no node allocates.
    stack: Vec<Four>,
    /// The win last found, from its end backwards, up to the unstoppable four.
    found: Vec<Point>,
}

impl Vcf {
    pub fn complete(attacker: Color, bytes: usize) -> Self {
        let failures = Table::new(bytes);
        Self {
            attacker,
            chained: false,
            failures,
            stack: Vec::with_capacity(128),
            found: Vec::new(),
        }
    }

    pub fn chained(attacker: Color) -> Self {
        Self { chained: true, ..Self::complete(attacker, 0) }
    }

    /// The moves of the win last found, up to the four that cannot be stopped.
    pub fn line(&self) -> impl ExactSizeIterator<Item = Point> {
        self.found.iter().rev().copied()
    }

    /// Whether the attacker, who has no five to make, wins within `length` fours.
    ///
    /// `fours` holds at least the points that make a four; `counter` is where the defender could
    /// make five.
    pub fn wins(
        &mut self,
        lines: &mut Lines,
        fours: &PointSet,
        counter: &[Point],
        length: u8,
        budget: &mut Budget,
    ) -> bool {
        if length == 0 || budget.spend(1) {
            return false;
        }
        let (attacker, base) = (self.attacker, self.stack.len());
        let forced: PointSet;
        let mut kept = PointSet::default();
        let candidates = if counter.is_empty() {
            fours
        } else {
            kept = *fours;
            forced = lines.answers(counter, attacker.opponent()).into_iter().collect();
            &forced
        };
        for point in candidates.iter() {
            if !lines.is_empty(point) {
                continue;
            }
            let shapes = lines.shapes(point, attacker);
            if !shapes.iter().any(|shape| shape.is_four()) {
                continue;
            }
            // A four that is forbidden now may be allowed later.
            kept.insert(point);
            if lines.foul_of(point, attacker, &shapes).is_some() {
                continue;
            }
            if lines.is_unstoppable(point, attacker, &shapes) {
                self.stack.truncate(base);
                self.found.clear();
                self.found.push(point);
                return true;
            }
            let new_fours: u32 = shapes.iter().map(|shape| shape.fours.count()).sum();
            if length > 1 && (new_fours > 0 || !self.chained) {
                let new_threes: u32 = shapes.iter().map(|shape| shape.threes.count()).sum();
                self.stack.push(Four {
                    point,
                    promise: (4 * new_fours + new_threes) as u16,
                    shapes,
                });
            }
        }
        if self.chained {
            kept = PointSet::default();
        }
        while let Some(at) = (base..self.stack.len()).max_by_key(|&at| self.stack[at].promise) {
            let four = self.stack.swap_remove(at);
            if self.wins_after(lines, &four, &kept, length - 1, budget) {
                self.stack.truncate(base);
                self.found.push(four.point);
                return true;
            }
        }
        false
    }

    fn wins_after(
        &mut self,
        lines: &mut Lines,
        four: &Four,
        fours: &PointSet,
        length: u8,
        budget: &mut Budget,
    ) -> bool {
        let (attacker, defender) = (self.attacker, self.attacker.opponent());
        lines.supposing(four.point, attacker, |lines| {
            let answers = lines.answers(&fives_after(four.point, &four.shapes), attacker);
            // Only caro has several answers, and it forbids nothing; a lone forbidden one has won already.
            answers.iter().all(|&answer| {
                let key = lines.hash() ^ stone_hash(answer, defender);
                if !self.chained
                    && self.failures.get(key).is_some_and(|failure| failure.0 >= length)
                {
                    return false;
                }
                let shapes = lines.shapes(answer, defender);
                let mut fours = *fours;
                add_fours(&mut fours, four.point, &four.shapes);
                let counter = fives_after(answer, &shapes);
                let wins = lines.supposing(answer, defender, |lines| {
                    self.wins(lines, &fours, &counter, length, budget)
                });
                if wins {
                    self.found.push(answer);
                } else if !self.chained && !budget.is_spent() {
                    self.failures.set(key, Failure(length));
                }
                wins
            })
        })
    }
}
