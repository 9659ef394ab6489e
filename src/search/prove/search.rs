//! Depth-first proof-number search, within a scope and a number of moves.
//!
//! Stones are never taken back, so a position cannot recur and its result never depends on the
//! path to it. That is what makes one table of results sound.

use super::moves::Opening;
use super::node::{Node, Scope};
use super::numbers::{Edge, INFINITE, Knowledge, Numbers};
use super::table::Table;
use super::vcf::Vcf;
use crate::budget::Budget;
use crate::omok::lines::Lines;
use crate::omok::{Color, Point};

pub struct Search {
    pub attacker: Color,
    pub(super) scope: Scope,
    pub(super) table: Table<Knowledge>,
    /// A quick search by fours for each colour, and a complete one for the attacker.
    pub(super) chained: [Vcf; 2],
    pub(super) complete: Vcf,
    pub(super) found_by_chain: bool,
    pub(super) hints: Box<[Option<Point>; 2048]>,
    /// The moves of every position on the current path, so that no node allocates.
    pub(super) stack: Vec<Edge>,
    /// The moves of unfinished positions, which spares listing them again and looking each one up.
    store: Vec<Edge>,
    store_limit: usize,
    /// Goes up whenever the store is emptied.
    round: u16,
    visits: u64,
}

impl Search {
    pub fn new(attacker: Color, bytes: usize) -> Self {
        Self {
            attacker,
            scope: Scope::Fours,
            table: Table::new(bytes / 2),
            chained: [Vcf::chained(Color::Black), Vcf::chained(Color::White)],
            complete: Vcf::complete(attacker, bytes / 6),
            found_by_chain: true,
            hints: Box::new([None; _]),
            stack: Vec::new(),
            store: Vec::new(),
            // A vector that doubles holds its old half for a moment.
            store_limit: 1 << (bytes / 3 * 2 / 3 / size_of::<Edge>()).max(1024).ilog2(),
            round: 1,
            visits: 0,
        }
    }

    /// The search by fours that ran last.
    pub(super) fn found(&self) -> &Vcf {
        if self.found_by_chain { &self.chained[self.attacker as usize] } else { &self.complete }
    }

    /// The length of a win, at most. `None` proves nothing if the budget is spent.
    pub fn wins(
        &mut self,
        lines: &mut Lines,
        node: &Node,
        scope: Scope,
        budget: &mut Budget,
    ) -> Option<u8> {
        self.scope = scope;
        self.solve(lines, node, budget)
    }

    pub(super) fn solve(
        &mut self,
        lines: &mut Lines,
        node: &Node,
        budget: &mut Budget,
    ) -> Option<u8> {
        self.search(lines, node, (INFINITE, INFINITE), budget).length()
    }

    /// Tells stored moves for this question from those for any other.
    #[inline]
    fn stamp(&self, node: &Node) -> u32 {
        u32::from(self.round) << 16 | (self.scope as u32) << 8 | u32::from(node.left)
    }

    /// Works on a position until it is settled or a number reaches its limit.
    fn search(
        &mut self,
        lines: &mut Lines,
        node: &Node,
        limits: (u32, u32),
        budget: &mut Budget,
    ) -> Numbers {
        let (key, base, visits) = (lines.key(node.mover), self.stack.len(), self.visits);
        let mut known = self.table.get(key).unwrap_or_default();
        self.visits += 1;
        if node.left == 0 {
            return Numbers::DISPROVED;
        }
        if let Some(numbers) = known.settles(self.scope, node.left) {
            return numbers;
        }
        if known.stamp == self.stamp(node) {
            self.stack
                .extend_from_slice(&self.store[known.edges as usize..][..known.edge_count.into()]);
        } else {
            let opening = self.open(lines, node, budget);
            // A look that was cut short may have missed a win or a move.
            if budget.spend(2 + lines.take_effort()) {
                self.stack.truncate(base);
                return Numbers::guess(1, 1);
            }
            match opening {
                // Working these out again costs less than the table's room and time.
                Opening::Settled(numbers) if self.visits == visits + 1 && self.found_by_chain => {
                    return numbers;
                }
                Opening::Settled(numbers) => {
                    return self.remember(key, known, node, numbers, None, visits);
                }
                Opening::Moves { threat } => known.threat = threat,
            }
        }
        let (numbers, best) = self.search_moves(lines, node, base, known.threat, limits, budget);
        if best.is_none() && numbers.length().is_none() && !numbers.is_disproved() {
            self.keep_moves(&mut known, node, base);
        }
        self.stack.truncate(base);
        self.remember(key, known, node, numbers, best, visits)
    }

    fn keep_moves(&mut self, known: &mut Knowledge, node: &Node, base: usize) {
        let count = self.stack.len() - base;
        if known.stamp == self.stamp(node) {
            self.store[known.edges as usize..][..count].copy_from_slice(&self.stack[base..]);
        } else {
            if self.store.len() + count > self.store_limit {
                self.store.clear();
                self.round = self.round.checked_add(1).unwrap_or_else(|| {
                    self.table.clear();
                    1
                });
            }
            (known.stamp, known.edges) = (self.stamp(node), self.store.len() as u32);
            self.store.extend_from_slice(&self.stack[base..]);
        }
        known.edge_count = count as u16;
    }

    fn remember(
        &mut self,
        key: u64,
        mut known: Knowledge,
        node: &Node,
        numbers: Numbers,
        best: Option<Point>,
        visits: u64,
    ) -> Numbers {
        if let Some(length) = numbers.length() {
            (known.win, known.win_scope, known.best, known.stamp) = (length, self.scope, best, 0);
        } else if numbers.is_disproved() {
            (known.no_win, known.no_win_scope, known.stamp) = (node.left, self.scope, 0);
        }
        known.effort = known.effort.max((self.visits - visits).ilog2() as u8);
        self.table.set(key, known);
        numbers
    }

    /// A proved position comes with its winning move, or its longest defence.
    fn search_moves(
        &mut self,
        lines: &mut Lines,
        node: &Node,
        base: usize,
        threat: u8,
        limits: (u32, u32),
        budget: &mut Budget,
    ) -> (Numbers, Option<Point>) {
        let attacking = node.mover == self.attacker;
        loop {
            let (mut most, mut open) = (0, 0_u32);
            let (mut succeed, mut runner_up, mut fail, mut best) = (INFINITE, INFINITE, 0, base);
            for (at, edge) in self.stack.iter().enumerate().skip(base) {
                let (to_succeed, to_fail) = edge.numbers.seen_by(attacking);
                fail += u64::from(to_fail);
                most = most.max(to_fail);
                open += u32::from(to_fail > 0);
                runner_up = runner_up.min(to_succeed.max(succeed));
                if to_succeed < succeed {
                    (succeed, best) = (to_succeed, at);
                }
            }
            // Siblings share most of their work, so a plain sum would count it many times over.
            let others = if attacking { 0 } else { (fail - u64::from(most)) / 8 };
            let fail = u64::from(most) + others + u64::from(open).saturating_sub(1);
            let fail = fail.min(u64::from(INFINITE - 1)) as u32;
            match (attacking, succeed, fail) {
                (true, 0, _) => {
                    let Edge { point, numbers } = self.stack[best];
                    self.note_hint(node, point);
                    return (Numbers::proved(numbers.length().unwrap_or(0) + 1), Some(point));
                }
                (false, _, 0) => {
                    let longest =
                        self.stack[base..].iter().max_by_key(|edge| edge.numbers.length());
                    let length = longest.and_then(|edge| edge.numbers.length()).unwrap_or(0);
                    return (Numbers::proved(length.max(threat)), longest.map(|edge| edge.point));
                }
                (true, _, 0) | (false, 0, _) => return (Numbers::DISPROVED, None),
                _ if succeed < limits.0 && fail < limits.1 && !budget.spend(1) => {}
                (true, ..) => return (Numbers::guess(succeed, fail), None),
                (false, ..) => return (Numbers::guess(fail, succeed), None),
            }
            // Going somewhat past the runner-up saves switching back and forth between the two.
            let Edge { point, numbers } = self.stack[best];
            let succeed_limit = limits.0.min(runner_up + runner_up / 6 + 1);
            let fail_limit = (limits.1 - fail + numbers.seen_by(attacking).1).min(INFINITE);
            let fail_limit = if limits.1 == INFINITE { INFINITE } else { fail_limit };
            let child = node.after(lines, point, self.attacker);
            let numbers = lines.supposing(point, node.mover, |lines| {
                self.search(lines, &child, (fail_limit, succeed_limit), budget)
            });
            if attacking && numbers.is_disproved() {
                self.stack.swap_remove(best);
            } else {
                self.stack[best].numbers = numbers;
            }
        }
    }
}
