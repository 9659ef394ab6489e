//! Asks whether the side to move has a forced win, and how soon.

use super::dfpn::Dfpn;
use super::node::{Node, Scope};
use super::query::{Proof, WinKind, WinQuery, WinReport};
use super::vcf::ANY_LENGTH;
use crate::budget::Budget;
use crate::omok::lines::Lines;
use crate::omok::{Color, Point, Position};

/// The most that a prover's tables take, unless it is told otherwise.
pub const TABLE_BYTES: usize = 56 << 20;
/// A line is played out from what a finished search left behind, so it may overdraw this much.
const LINE_STEPS: u64 = 20_000;
/// The quick search's first turn, and how many times as long its turns are as the complete search's.
const FIRST_TURN_STEPS: u64 = 32_768;
const QUICK_TO_COMPLETE: u64 = 8;

impl From<WinKind> for Scope {
    fn from(kind: WinKind) -> Self {
        match kind {
            WinKind::Vcf => Self::Vcf,
            WinKind::Vct => Self::Vct,
            WinKind::FullVct => Self::FullVct,
            WinKind::Any => Self::Any,
        }
    }
}

/// A win that is proved, in the narrowest scope that showed it.
#[derive(Clone, Copy)]
pub struct Win {
    pub length: u8,
    scope: Scope,
}

/// Keeps what it has learnt from one question to the next. All must be about one rule and size.
pub struct Prover(Dfpn);

impl Prover {
    pub fn new(attacker: Color, bytes: usize) -> Self {
        Self(Dfpn::new(attacker, bytes))
    }

    pub fn attacker(&self) -> Color {
        self.0.attacker()
    }

    /// A defender to move must face a threat of the kind asked for.
    pub fn prove(
        &mut self,
        position: &Position,
        query: WinQuery,
        budget: &mut Budget,
    ) -> WinReport {
        let asked = |is_shortest| query.shortest.then_some(is_shortest);
        let won = |line, length, is_shortest| WinReport {
            proof: Proof::Win(line),
            length: Some(length),
            shortest: asked(is_shortest),
        };
        let failed = |proof| WinReport { proof, length: None, shortest: None };
        if position.is_over() {
            let has_won = position.winner() == Some(self.attacker());
            return if has_won { won(Vec::new(), 0, true) } else { failed(Proof::None) };
        }
        let mut lines = position.lines().clone();
        if let Some(&five) = lines.threat_points(position.turn()).fives.first() {
            return if position.turn() == self.attacker() {
                won(vec![five], 1, true)
            } else {
                failed(Proof::None)
            };
        }
        let node = Node::new(
            &lines,
            position.turn(),
            self.attacker(),
            query.max_moves.unwrap_or(ANY_LENGTH),
        );
        let Some(mut win) = self.find(&mut lines, &node, query.kind, budget) else {
            return failed(if budget.is_spent() { Proof::Unknown } else { Proof::None });
        };
        let Some(mut line) = self.line(&lines, &node, win, budget) else {
            return failed(Proof::Unknown);
        };
        if query.shortest {
            let (shorter, is_shortest) = budget
                .lend(0.95, |budget| self.shorten(&mut lines, &node, query.kind, win, budget));
            let within = Node { moves_left: shorter.length, ..node.clone() };
            if is_shortest
                && let Some(line) = self.0.line(&lines, &within, query.kind.into(), true, budget)
            {
                return won(line, shorter.length.into(), true);
            }
            if let Some(better) = self.line(&lines, &node, shorter, budget) {
                (line, win) = (better, shorter);
            }
        }
        won(line, win.length.into(), false)
    }

    /// A win by threats and its length, made as short as the budget allows. It does not trouble to
    /// prove that there is none.
    pub fn find_quickly(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Option<(Vec<Point>, i32)> {
        let (mut lines, mover) = (position.lines().clone(), position.turn());
        if !position.is_over() && lines.threat_points(mover).fives.is_empty() {
            let node = Node::new(&lines, mover, self.attacker(), ANY_LENGTH);
            self.0.wins(&mut lines, &node, Scope::QuickVct, budget)?;
        }
        self.prove(position, WinQuery::new(WinKind::FullVct).shortest(), budget).win()
    }

    /// Whether the attacker wins, whoever is to move in a game that is not over. A defender to move
    /// must face a threat of this kind. `None` proves nothing if the budget is spent.
    pub fn decide(
        &mut self,
        position: &Position,
        kind: WinKind,
        budget: &mut Budget,
    ) -> Option<Win> {
        let (mut lines, mover) = (position.lines().clone(), position.turn());
        if !lines.threat_points(mover).fives.is_empty() {
            return (mover == self.attacker()).then_some(Win { length: 1, scope: Scope::Vcf });
        }
        let node = Node::new(&lines, mover, self.attacker(), ANY_LENGTH);
        self.find(&mut lines, &node, kind, budget)
    }

    /// How a win by threats begins, and its length, for an attacker to move who has no five to
    /// make. Only if it `is_thorough` does `None` with budget to spare mean that there is none.
    #[cfg(feature = "app-engine")]
    pub fn first_moves(
        &mut self,
        lines: &mut Lines,
        moves_left: u8,
        is_thorough: bool,
        budget: &mut Budget,
    ) -> Option<(Vec<Point>, u8)> {
        let node = Node::new(lines, self.attacker(), self.attacker(), moves_left);
        if let Some(vcf) = self.0.vcf_line(lines, &node, Scope::QuickVct, budget) {
            return Some(vcf);
        }
        let Win { length, scope } = if is_thorough {
            self.find(lines, &node, WinKind::FullVct, budget)?
        } else {
            let length = self.0.wins(lines, &node, Scope::QuickVct, budget)?;
            Win { length, scope: Scope::QuickVct }
        };
        let node = Node { moves_left: length, ..node };
        match self.0.stored_move(lines, &node, scope) {
            Some(point) => Some((vec![point], length)),
            None => self.0.vcf_line(lines, &node, Scope::Vcf, budget),
        }
    }

    fn line(
        &mut self,
        lines: &Lines,
        node: &Node,
        win: Win,
        budget: &mut Budget,
    ) -> Option<Vec<Point>> {
        let node = Node { moves_left: win.length, ..node.clone() };
        let line = self.0.line(lines, &node, win.scope, false, &mut Budget::steps(LINE_STEPS));
        line.or_else(|| self.0.line(lines, &node, win.scope, false, budget))
    }

    fn find(
        &mut self,
        lines: &mut Lines,
        node: &Node,
        kind: WinKind,
        budget: &mut Budget,
    ) -> Option<Win> {
        let mut search = |scope, moves_left, budget: &mut Budget| {
            let length = self.0.wins(lines, &Node { moves_left, ..node.clone() }, scope, budget)?;
            Some(Win { length, scope })
        };
        match kind {
            WinKind::Vcf | WinKind::Vct => search(kind.into(), node.moves_left, budget),
            WinKind::FullVct => {
                // The quick search finds wins sooner, but can be very slow to run out of them, and
                // only the complete one can say "none". So they take turns, of growing length.
                let mut turn = |scope, steps, budget: &mut Budget| {
                    budget.with_step_limit(steps, |budget| {
                        let win = search(scope, node.moves_left, budget);
                        (win.is_some() || !budget.is_spent()).then_some(win)
                    })
                };
                let mut steps = FIRST_TURN_STEPS;
                loop {
                    match turn(Scope::QuickVct, steps, budget) {
                        Some(None) => return search(Scope::FullVct, node.moves_left, budget),
                        Some(win) => return win,
                        None if budget.is_spent() => return None,
                        None => {}
                    }
                    if let Some(result) = turn(Scope::FullVct, steps / QUICK_TO_COMPLETE, budget) {
                        return result;
                    }
                    steps = steps.saturating_mul(2);
                }
            }
            WinKind::Any => {
                let quick =
                    budget.lend(0.5, |budget| search(Scope::QuickVct, node.moves_left, budget));
                quick.or_else(|| {
                    (2..=node.moves_left)
                        .find_map(|moves_left| search(Scope::Any, moves_left, budget))
                })
            }
        }
    }

    /// Also tells whether no win of this kind is shorter.
    fn shorten(
        &mut self,
        lines: &mut Lines,
        node: &Node,
        kind: WinKind,
        mut win: Win,
        budget: &mut Budget,
    ) -> (Win, bool) {
        // Finding a shorter win is far easier than ruling one out, so the quick search goes first.
        let quick = Scope::from(kind).min(Scope::QuickVct);
        budget.lend(0.4, |budget| {
            while let Some(length) = self.0.wins(
                lines,
                &Node { moves_left: win.length - 1, ..node.clone() },
                quick,
                budget,
            ) {
                win = Win { length, scope: quick };
            }
        });
        let shortest = (2..win.length).find_map(|moves_left| {
            let length =
                self.0.wins(lines, &Node { moves_left, ..node.clone() }, kind.into(), budget)?;
            Some(Win { length, scope: kind.into() })
        });
        (shortest.unwrap_or(win), !budget.is_spent())
    }
}
