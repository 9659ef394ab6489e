//! Confirms a win by threats against every reply. An adviser suggests the attacker's moves, and
//! is believed in nothing.

use super::known_wins::KnownWins;
use super::tolerance::Tolerance;
use crate::budget::Budget;
use crate::omok::lines::{Lines, best};
use crate::omok::{Board, Color, Point, Position};
use crate::search::point_set::PointSet;
use crate::search::prove::threat::fives_after;

/// What a position costs a budget here, beside the adviser's work.
const STEPS: u64 = 8;
/// A win of fewer positions is quicker to confirm again than to keep.
const WORTH_KEEPING: u64 = 12;

pub trait Adviser {
    /// The attacker's move, perhaps with forced play after it, and a length of at most
    /// `moves_left` to hold it to. The attacker is to move, and has no five to make.
    fn advise(
        &mut self,
        lines: &mut Lines,
        moves_left: u8,
        budget: &mut Budget,
    ) -> Option<(Vec<Point>, u8)>;
}

/// The attacker, to move, wins in so many moves, with or without any tolerated extra stones.
#[derive(Clone)]
pub struct Win {
    pub point: Point,
    pub length: u8,
    pub tolerance: Tolerance,
}

/// All its questions must be about one rule, size and attacker.
pub struct ThreatChecker<A> {
    pub adviser: A,
    known: KnownWins,
}

impl<A: Adviser> ThreatChecker<A> {
    pub fn new(adviser: A, bytes: usize) -> Self {
        Self { adviser, known: KnownWins::new(bytes) }
    }

    /// A confirmed win within `moves_left` for the side to move.
    pub fn win(&mut self, position: &Position, moves_left: u8, budget: &mut Budget) -> Option<Win> {
        if position.is_over() {
            return None;
        }
        let (lines, board, attacker) = (position.lines(), position.board(), position.turn());
        let known = self.known.get(board, lines.hash(), attacker.opponent(), moves_left);
        let win = known.or_else(|| {
            let mut walk = Walk {
                checker: self,
                budget,
                attacker,
                lines: lines.clone(),
                board: board.clone(),
                no_five: Tolerance::default(),
                positions: 0,
            };
            walk.rank(lines.empty_points());
            walk.attack(&lines.threat_points(attacker).fives, &[], moves_left)
        })?;
        self.known.add(board, lines.hash(), &win);
        Some(win)
    }
}

struct Walk<'a, 'b, A> {
    checker: &'a mut ThreatChecker<A>,
    budget: &'a mut Budget<'b>,
    attacker: Color,
    lines: Lines,
    board: Board,
    /// The extra stones that give the defender no five here.
    no_five: Tolerance,
    positions: u64,
}

impl<A: Adviser> Walk<'_, '_, A> {
    /// The attacker is to move. `fives` and `line` are hints: where a five may be, and what was
    /// advised from here on.
    fn attack(&mut self, fives: &[Point], line: &[Point], moves_left: u8) -> Option<Win> {
        self.positions += 1;
        if moves_left == 0 || self.budget.spend(STEPS) {
            return None;
        }
        let (lines, attacker) = (&self.lines, self.attacker);
        if let Some(&five) =
            fives.iter().find(|&&at| lines.is_empty(at) && lines.makes_five(at, attacker))
        {
            return self.play(five, &[], moves_left);
        }
        if let [point, rest @ ..] = line {
            return self.play(*point, rest, moves_left);
        }
        let (hash, first_position) = (lines.hash(), self.positions);
        if let Some(win) =
            self.checker.known.get(&self.board, hash, attacker.opponent(), moves_left)
        {
            return Some(win);
        }
        let advice = self.checker.adviser.advise(&mut self.lines.clone(), moves_left, self.budget);
        let (line, length) = advice?;
        let (&point, rest) = line.split_first()?;
        let win = self.play(point, rest, length.clamp(1, moves_left))?;
        if self.positions - first_position >= WORTH_KEEPING {
            self.checker.known.add(&self.board, hash, &win);
        }
        Some(win)
    }

    /// The win by this move of the attacker's.
    fn play(&mut self, point: Point, line: &[Point], moves_left: u8) -> Option<Win> {
        let attacker = self.attacker;
        if !self.lines.is_empty(point) || self.lines.foul(point, attacker).is_some() {
            return None;
        }
        let (length, mut tolerance) = if self.lines.makes_five(point, attacker) {
            let mut tolerance = self.no_five;
            if self.lines.laws().ends_matter() {
                tolerance.keep_empty(self.lines.empty_around(point));
            }
            (0, tolerance)
        } else {
            let fives = fives_after(point, &self.lines.shapes(point, attacker));
            self.with_stone(point, attacker, |walk| walk.defend(&fives, line, moves_left - 1))?
        };
        tolerance.keep_empty([point]);
        // Enemy stones only weaken shapes, so they can forbid a move only if it has a foul's shapes.
        if self.lines.looks_forbidden(point, attacker) {
            tolerance.keep_empty(self.foul_reach(point, attacker).iter());
        }
        Some(Win { point, length: length + 1, tolerance })
    }

    /// The defender is to move. The win after a pass answers every reply that it tolerates, and
    /// each of the others is played.
    fn defend(
        &mut self,
        fives: &[Point],
        line: &[Point],
        moves_left: u8,
    ) -> Option<(u8, Tolerance)> {
        let defender = self.attacker.opponent();
        let after_pass = self.attack(fives, &[], moves_left)?;
        let (mut length, mut tolerance) = (after_pass.length, after_pass.tolerance);
        tolerance.lower_everywhere();
        for reply in self.lines.empty_points().filter(|&at| after_pass.tolerance.rank(at) == 0) {
            if self.lines.foul(reply, defender).is_some() {
                tolerance.keep_empty(self.foul_reach(reply, defender).iter());
                continue;
            }
            if self.lines.makes_five(reply, defender) {
                return None;
            }
            let line = line.strip_prefix(&[reply]).unwrap_or_default();
            let win =
                self.with_stone(reply, defender, |walk| walk.attack(fives, line, moves_left))?;
            length = length.max(win.length);
            tolerance.restrict_to(&win.tolerance);
        }
        Some((length, tolerance))
    }

    fn with_stone<T>(&mut self, point: Point, color: Color, go: impl FnOnce(&mut Self) -> T) -> T {
        let no_five = self.no_five;
        self.lines.flip(point, color);
        self.board.set(point, Some(color));
        self.rank(self.lines.empty_around(point).collect::<PointSet>().iter());
        let result = go(self);
        self.board.set(point, None);
        self.lines.flip(point, color);
        self.no_five = no_five;
        result
    }

    fn rank(&mut self, points: impl Iterator<Item = Point>) {
        for point in points {
            let shapes = self.lines.shapes(point, self.attacker.opponent());
            self.no_five.rank_by_shape(point, best(&shapes));
        }
    }

    fn foul_reach(&mut self, point: Point, color: Color) -> PointSet {
        let mut reach = PointSet::default();
        self.lines.add_foul_reach(&mut reach, point, color);
        reach
    }
}
