//! The search and the prover together. The search estimates, and may be wrong even where it sees
//! a win; only what the prover confirms is called proved.

use super::Mind;
use super::score::{DECIDED, Score, WON, expected_result};
use super::thinker::{MAX_DEPTH, RootMove};
use crate::budget::Budget;
use crate::omok::{Color, Point, Position};
use crate::search::prove::{MAX_MOVES, WinKind, WinQuery};

/// The shares of a budget: for a first look for a forced win, and for the search. The rest is for
/// proving what the search has seen.
const FIRST_LOOK: f64 = 0.04;
const SEARCH: f64 = 0.97;
/// Once the search sees a win or a loss, it goes this much deeper for a quicker one.
const DEPTHS_AFTER_DECISION: usize = 4;

/// What the engine makes of a position.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// How many moves deep the search went on its main line, beside forcing ones.
    pub depth: usize,
    /// The best first; empty if the game is over or no move is allowed.
    pub moves: Vec<RatedMove>,
    /// The positions that this engine has searched in all.
    pub nodes: u64,
    /// Whether more time would change nothing.
    pub is_final: bool,
}

/// A move, and what it leads to.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RatedMove {
    /// The move.
    pub point: Point,
    /// The mover's expected result from 0 to 1, with a draw as a half. Only a proof gives 0 or 1.
    pub win_rate: f64,
    /// The mover's moves to a proved five; negative for the opponent's, where it is proved to lose.
    pub win_in: Option<i32>,
    /// The expected play, this move first.
    pub line: Vec<Point>,
    pub(crate) score: Score,
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub lines: usize,
    pub depth: usize,
    pub nodes: u64,
    /// Whether a move that is the only one is given without thought.
    pub is_for_play: bool,
}

impl Limits {
    pub const NONE: Self = Self { lines: 1, depth: MAX_DEPTH, nodes: u64::MAX, is_for_play: false };
}

/// What has been proved of one position's moves.
#[derive(Default)]
pub struct Verdicts {
    proved: Vec<RatedMove>,
    has_looked: bool,
    decided_for: usize,
}

fn proved(line: Vec<Point>, win_in: i32) -> RatedMove {
    let score = win_in.signum() * WON - 2 * win_in;
    RatedMove { point: line[0], win_rate: f64::from(win_in > 0), win_in: Some(win_in), line, score }
}

fn estimated(searched: &RootMove) -> RatedMove {
    let RootMove { point, score, ref line, .. } = *searched;
    RatedMove { point, win_rate: expected_result(score), win_in: None, line: line.clone(), score }
}

impl Mind {
    pub(super) fn analyze(
        &mut self,
        position: &Position,
        limits: Limits,
        budget: &mut Budget,
        deepened: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        let (lines, first_node) = (limits.lines.max(1), self.thinker.search.nodes);
        if self.thinker.moves.is_empty() || limits.is_for_play && self.thinker.moves.len() == 1 {
            return self.report(lines);
        }
        if !std::mem::replace(&mut self.verdicts.has_looked, true) {
            let win = budget.lend(FIRST_LOOK, |budget| {
                self.provers[position.turn() as usize].look(position, budget)
            });
            self.verdicts.proved.extend(win.map(|(line, length)| proved(line, length)));
        }
        budget.lend(SEARCH, |budget| {
            while !self.has_seen_enough(lines)
                && self.thinker.depth < limits.depth
                && self.thinker.search.nodes - first_node < limits.nodes
                && self.thinker.deepen(lines, budget)
            {
                let is_decided =
                    self.thinker.moves.iter().take(lines).all(|known| known.score.abs() > DECIDED);
                self.verdicts.decided_for =
                    if is_decided { self.verdicts.decided_for + 1 } else { 0 };
                deepened(&self.report(lines));
            }
        });
        if !limits.is_for_play {
            self.prove_what_was_seen(position, lines, budget);
        }
        self.report(lines)
    }

    fn has_seen_enough(&self, lines: usize) -> bool {
        let wins = self.verdicts.proved.iter().filter(|known| known.win_rate == 1.0).count();
        let is_settled = self.thinker.settled >= lines.min(self.thinker.moves.len());
        wins >= lines
            || is_settled
                && (self.verdicts.decided_for > DEPTHS_AFTER_DECISION
                    || self.thinker.depth >= MAX_DEPTH)
    }

    fn prove_what_was_seen(&mut self, position: &Position, lines: usize, budget: &mut Budget) {
        let is_open = |seen: &&RootMove| {
            seen.score.abs() > DECIDED
                && self.verdicts.proved.iter().all(|known| known.point != seen.point)
        };
        let open: Vec<_> = self.thinker.moves.iter().take(lines).filter(is_open).cloned().collect();
        for (index, seen) in open.iter().enumerate() {
            let share = 1.0 / (open.len() - index) as f64;
            let verdict = budget.lend(share, |budget| self.prove_move(position, seen, budget));
            self.verdicts.proved.extend(verdict);
        }
    }

    fn prove_move(
        &mut self,
        position: &Position,
        seen: &RootMove,
        budget: &mut Budget,
    ) -> Option<RatedMove> {
        let after = position.after(seen.point.into()).ok()?;
        let winner: Color = if seen.score > 0 { position.turn() } else { after.turn() };
        let moves = ((WON - seen.score.abs()) as usize / 2).clamp(1, *MAX_MOVES.end());
        // The search may have met quiet moves on its way, which only a limit on moves makes provable.
        let any = WinQuery::new(WinKind::Any).within(moves).ok()?;
        let prover = &mut self.provers[winner as usize];
        let by_threats = budget.lend(0.5, |budget| prover.look(&after, budget));
        let (line, length) = by_threats.or_else(|| prover.prove(&after, any, budget).win())?;
        let line = [seen.point].into_iter().chain(line).collect();
        Some(proved(line, if seen.score > 0 { length + 1 } else { -length }))
    }

    fn report(&self, lines: usize) -> Analysis {
        let Verdicts { proved, .. } = &self.verdicts;
        let is_proved = |point| proved.iter().any(|known| known.point == point);
        let searched =
            self.thinker.moves.iter().take(lines).filter(|known| !is_proved(known.point));
        let mut moves: Vec<_> = proved.iter().cloned().chain(searched.map(estimated)).collect();
        moves.sort_by(|a, b| b.win_rate.total_cmp(&a.win_rate).then(b.score.cmp(&a.score)));
        moves.truncate(lines);
        let is_final = moves.is_empty()
            || self.has_seen_enough(lines)
                && (self.thinker.depth >= MAX_DEPTH
                    || moves.iter().all(|known| known.win_in.is_some()));
        Analysis {
            depth: self.thinker.depth.max(1),
            moves,
            nodes: self.thinker.search.nodes,
            is_final,
        }
    }
}
