//! Victory by continuous threats: depth-first proof-number search.
//!
//! Stones are never taken back, so a position cannot recur and its result never depends on the
//! path to it. That is what makes one table of results sound.

use super::numbers::{INFINITE, Numbers};
use super::proof_table::Table;
use super::threat_moves::{Candidate, Node};
use super::vcf::Vcf;
use crate::budget::Budget;
use crate::omok::lines::{Lines, stone_hash};
use crate::omok::{Color, Point};

/// The fours that the quick look at each new position may chain.
const QUICK_FOURS: u8 = 10;

pub struct Vct {
    attacker: Color,
    table: Table<Numbers>,
    /// A quick search by fours for each colour.
    quick: [Vcf; 2],
    /// The moves of every position on the current path, so that no node allocates.
    stack: Vec<Candidate>,
}

impl Vct {
    pub fn new(attacker: Color, bytes: usize) -> Self {
        let quick = [Vcf::chained(Color::Black), Vcf::chained(Color::White)];
        Self { attacker, table: Table::new(bytes), quick, stack: Vec::with_capacity(256) }
    }

    /// Whether the attacker wins. False proves nothing if the budget is spent.
    pub fn wins(&mut self, lines: &mut Lines, node: &Node, budget: &mut Budget) -> bool {
        self.search(lines, node, (INFINITE, INFINITE), budget).proof == 0
    }

    /// The moves of a won position, the defender holding out longest, up to an unstoppable four.
    pub fn line(&mut self, lines: &Lines, node: &Node, budget: &mut Budget) -> Option<Vec<Point>> {
        let (mut lines, mut node) = (lines.clone(), node.clone());
        let mut line = Vec::new();
        loop {
            let attacking = node.mover == self.attacker;
            if attacking && self.has_quick_win(&mut lines, &node, budget) {
                line.extend(self.quick[self.attacker as usize].line());
                return Some(line);
            }
            // The table may have dropped part of the proof; this restores it.
            self.search_moves(&mut lines, &node, (INFINITE, INFINITE), budget);
            let mut moves = Vec::new();
            node.moves(&mut lines, self.attacker, &mut moves);
            let lengths = moves.iter().filter_map(|candidate| {
                let numbers = self.table.get(key(&lines, node.mover, candidate.point))?;
                (numbers.proof == 0).then_some((numbers.length(), candidate.point))
            });
            let chosen = if attacking { lengths.min() } else { lengths.max() };
            let point = match chosen {
                _ if budget.is_spent() => return None,
                Some((_, point)) => point,
                None if attacking => continue,
                None => match node.vain_defence(&mut lines, self.attacker) {
                    Some(point) => point,
                    None => return Some(line),
                },
            };
            line.push(point);
            node = node.after(&lines, point, self.attacker);
            lines.flip(point, node.mover.opponent());
        }
    }

    fn has_quick_win(&mut self, lines: &mut Lines, node: &Node, budget: &mut Budget) -> bool {
        let mover = node.mover as usize;
        self.quick[mover].wins(lines, &node.fours[mover], &node.fives, QUICK_FOURS, budget)
    }

    /// Works on a position until it is settled or a number reaches its limit.
    fn search(
        &mut self,
        lines: &mut Lines,
        node: &Node,
        limits: (u32, u32),
        budget: &mut Budget,
    ) -> Numbers {
        let key = position_key(lines.hash(), node.mover);
        let numbers = match self.table.get(key) {
            Some(known) if known.proof == 0 || known.disproof == 0 => return known,
            None if self.has_quick_win(lines, node, budget) => match node.mover == self.attacker {
                true => Numbers::proved(self.quick[self.attacker as usize].line().len()),
                false => Numbers::DISPROVED,
            },
            // A quick look that was cut short may have missed an outright win.
            _ if budget.is_spent() => return Numbers::guess(1, 1),
            _ => self.search_moves(lines, node, limits, budget),
        };
        self.table.set(key, numbers);
        numbers
    }

    fn search_moves(
        &mut self,
        lines: &mut Lines,
        node: &Node,
        limits: (u32, u32),
        budget: &mut Budget,
    ) -> Numbers {
        let (attacking, base) = (node.mover == self.attacker, self.stack.len());
        let Some(node) = node.moves(lines, self.attacker, &mut self.stack) else {
            return Numbers::DISPROVED;
        };
        for candidate in &mut self.stack[base..] {
            let known = self.table.get(key(lines, node.mover, candidate.point));
            candidate.numbers = known.unwrap_or(candidate.numbers);
        }
        loop {
            let (mut succeed, mut runner_up, mut fail, mut best) = (INFINITE, INFINITE, 0, base);
            for (at, candidate) in self.stack.iter().enumerate().skip(base) {
                let (to_succeed, to_fail) = candidate.numbers.seen_by(attacking);
                fail = (fail + to_fail).min(INFINITE - 1);
                if to_succeed < succeed {
                    (runner_up, succeed, best) = (succeed, to_succeed, at);
                } else {
                    runner_up = runner_up.min(to_succeed);
                }
            }
            if succeed >= limits.0 || fail >= limits.1 || succeed == 0 || budget.spend(8) {
                let lengths = self.stack.drain(base..).map(|candidate| candidate.numbers.length());
                return match (attacking, succeed, fail) {
                    (true, 0, _) => {
                        Numbers::proved(1 + lengths.filter(|&n| n > 0).min().unwrap_or(0))
                    }
                    (false, _, 0) => Numbers::proved(1 + lengths.max().unwrap_or(1)),
                    (true, _, 0) | (false, 0, _) => Numbers::DISPROVED,
                    (true, ..) => Numbers::guess(succeed, fail),
                    (false, ..) => Numbers::guess(fail, succeed),
                };
            }
            // Going somewhat past the runner-up saves switching back and forth between the two.
            let Candidate { point, numbers } = self.stack[best];
            let succeed_limit = limits.0.min(runner_up + runner_up / 4 + 1);
            let fail_limit = (limits.1 - fail + numbers.seen_by(attacking).1).min(INFINITE);
            let child = node.after(lines, point, self.attacker);
            self.stack[best].numbers = lines.supposing(point, node.mover, |lines| {
                self.search(lines, &child, (fail_limit, succeed_limit), budget)
            });
        }
    }
}

fn position_key(hash: u64, mover: Color) -> u64 {
    if mover == Color::Black { hash } else { !hash }
}

/// The key of the position after a move.
fn key(lines: &Lines, mover: Color, point: Point) -> u64 {
    position_key(lines.hash() ^ stone_hash(point, mover), mover.opponent())
}
