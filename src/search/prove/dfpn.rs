//! Depth-first proof-number search (df-pn), within a scope and a number of moves.
//!
//! Stones are never taken back, so a position cannot recur and its result never depends on the
//! path to it. There is no graph-history interaction, and one transposition table is sound.

use super::hash_table::HashTable;
use super::movegen::{Expansion, MoveGenerator, NullMoveWin};
use super::node::{Node, Scope};
use super::proof_numbers::{Child, INFINITE, ProofEntry, ProofNumbers};
use crate::budget::Budget;
use crate::omok::lines::Lines;
use crate::omok::{Color, Point};

/// A node is searched until its phi or its delta reaches these.
#[derive(Clone, Copy)]
struct Thresholds {
    phi: u32,
    delta: u32,
}

pub struct Dfpn {
    pub(super) movegen: MoveGenerator,
    pub(super) tt: HashTable<ProofEntry>,
    /// The children of every node on the current path, so that no node allocates.
    stack: Vec<Child>,
    /// The children of unsolved nodes, which spares expanding them again and looking each one up.
    child_cache: Vec<Child>,
    cache_limit: usize,
    /// Goes up whenever the cache is emptied.
    generation: u16,
    nodes: u64,
}

impl Dfpn {
    pub fn new(attacker: Color, bytes: usize) -> Self {
        Self {
            movegen: MoveGenerator::new(attacker, bytes / 6),
            tt: HashTable::new(bytes / 2),
            stack: Vec::new(),
            child_cache: Vec::new(),
            // A vector that doubles holds its old half for a moment.
            cache_limit: 1 << (bytes / 3 * 2 / 3 / size_of::<Child>()).max(1024).ilog2(),
            generation: 1,
            nodes: 0,
        }
    }

    #[inline]
    pub fn attacker(&self) -> Color {
        self.movegen.attacker
    }

    /// The length of a win, at most. `None` proves nothing if the budget is spent.
    pub fn wins(
        &mut self,
        lines: &mut Lines,
        node: &Node,
        scope: Scope,
        budget: &mut Budget,
    ) -> Option<u8> {
        self.movegen.scope = scope;
        self.solve(lines, node, budget)
    }

    pub(super) fn solve(
        &mut self,
        lines: &mut Lines,
        node: &Node,
        budget: &mut Budget,
    ) -> Option<u8> {
        self.search(lines, node, Thresholds { phi: INFINITE, delta: INFINITE }, budget).length()
    }

    /// Works on a node until it is solved or a number reaches its threshold.
    fn search(
        &mut self,
        lines: &mut Lines,
        node: &Node,
        thresholds: Thresholds,
        budget: &mut Budget,
    ) -> ProofNumbers {
        let (key, base, first_node) = (lines.key(node.mover), self.stack.len(), self.nodes);
        self.nodes += 1;
        if node.moves_left == 0 {
            return ProofNumbers::DISPROVED;
        }

        // 1. Transposition table look-up.
        let mut entry = self.tt.get(key).unwrap_or_default();
        if let Some(numbers) = entry.result(self.movegen.scope, node.moves_left) {
            return numbers;
        }

        // 2. Expansion, unless the children are cached.
        if entry.stamp == self.stamp(node) {
            let cached = &self.child_cache[entry.cache_start as usize..];
            self.stack.extend_from_slice(&cached[..entry.child_count.into()]);
        } else {
            let expansion = self.expand(lines, node, budget);
            // One that was cut short may have missed a win or a move.
            if budget.spend(2 + lines.take_effort()) {
                self.stack.truncate(base);
                return ProofNumbers::new(1, 1);
            }
            let is_cheap = self.nodes == first_node + 1 && self.movegen.last_vcf_was_chained;
            match expansion {
                // Working these out again costs less than the table's room and time.
                Expansion::Terminal(numbers) if is_cheap => return numbers,
                Expansion::Terminal(numbers) => {
                    return self.store(key, entry, node, numbers, None, first_node);
                }
                Expansion::Children { threat_length } => entry.threat_length = threat_length,
            }
        }

        // 3. Multiple iterative deepening among the children.
        let (numbers, best_move) =
            self.search_children(lines, node, base, entry.threat_length, thresholds, budget);

        // 4. Transposition table store.
        if numbers.length().is_none() && !numbers.is_disproved() {
            self.cache_children(&mut entry, node, base);
        }
        self.stack.truncate(base);
        self.store(key, entry, node, numbers, best_move, first_node)
    }

    fn expand(&mut self, lines: &mut Lines, node: &Node, budget: &mut Budget) -> Expansion {
        if node.mover == self.attacker() {
            return self.movegen.attacks(lines, node, &mut self.stack, budget);
        }
        if !node.fives.is_empty() {
            return self.movegen.blocks(lines, node, &mut self.stack);
        }
        match self.threat(lines, &node.after_pass(), budget) {
            Some(threat) => self.movegen.defences(lines, node, &threat, &mut self.stack, budget),
            None => Expansion::Terminal(ProofNumbers::DISPROVED),
        }
    }

    /// The null-move test: whether the attacker's last move was one that the scope allows, and
    /// wins against a pass.
    pub(super) fn threat(
        &mut self,
        lines: &mut Lines,
        passed: &Node,
        budget: &mut Budget,
    ) -> Option<NullMoveWin> {
        self.movegen.vcf_threat(lines, passed, budget).or_else(|| {
            self.movegen.allows_slow_threat(lines, passed, budget).then_some(())?;
            let length = self.solve(lines, passed, budget)?;
            Some(NullMoveWin { length, zone: lines.empty_points().collect() })
        })
    }

    /// A proved node comes with its winning move, or its longest defence.
    fn search_children(
        &mut self,
        lines: &mut Lines,
        node: &Node,
        base: usize,
        threat_length: u8,
        thresholds: Thresholds,
        budget: &mut Budget,
    ) -> (ProofNumbers, Option<Point>) {
        let is_or_node = node.mover == self.attacker();
        loop {
            // Select the most-proving child: the one with the least phi for this node's mover.
            let (mut phi, mut second_phi, mut best) = (INFINITE, INFINITE, base);
            let (mut delta_sum, mut delta_max, mut unsolved) = (0, 0, 0_u32);
            for (at, child) in self.stack.iter().enumerate().skip(base) {
                let (child_phi, child_delta) = child.numbers.phi_delta(is_or_node);
                delta_sum += u64::from(child_delta);
                delta_max = delta_max.max(child_delta);
                unsolved += u32::from(child_delta > 0);
                second_phi = second_phi.min(child_phi.max(phi));
                if child_phi < phi {
                    (phi, best) = (child_phi, at);
                }
            }

            // Weak proof numbers: siblings share most of their work, which a sum would overcount.
            // A disproof number must still grow with the tree, or no smaller refutation is sought.
            let others = match (is_or_node, self.movegen.scope) {
                (true, Scope::QuickVct) => 0,
                (true, _) => (delta_sum - u64::from(delta_max)) / 2,
                (false, _) => (delta_sum - u64::from(delta_max)) / 8,
            };
            let delta = u64::from(delta_max) + others + u64::from(unsolved).saturating_sub(1);
            let delta = delta.min(u64::from(INFINITE - 1)) as u32;

            // Stop if the node is solved, or has reached a threshold.
            match (is_or_node, phi, delta) {
                (true, 0, _) => {
                    let Child { point, numbers } = self.stack[best];
                    self.movegen.store_killer(node, point);
                    return (ProofNumbers::proved(numbers.length().unwrap_or(0) + 1), Some(point));
                }
                (false, _, 0) => {
                    let longest =
                        self.stack[base..].iter().max_by_key(|child| child.numbers.length());
                    let length = longest.and_then(|child| child.numbers.length()).unwrap_or(0);
                    let numbers = ProofNumbers::proved(length.max(threat_length));
                    return (numbers, longest.map(|child| child.point));
                }
                (true, _, 0) | (false, 0, _) => return (ProofNumbers::DISPROVED, None),
                _ if phi < thresholds.phi && delta < thresholds.delta && !budget.spend(1) => {}
                (true, ..) => return (ProofNumbers::new(phi, delta), None),
                (false, ..) => return (ProofNumbers::new(delta, phi), None),
            }

            // The 1 + ε trick: going somewhat past the second best saves switching back and forth.
            let Child { point, numbers } = self.stack[best];
            let phi_threshold = thresholds.phi.min(second_phi + second_phi / 6 + 1);
            let delta_threshold = match thresholds.delta {
                INFINITE => INFINITE,
                threshold => (threshold - delta + numbers.phi_delta(is_or_node).1).min(INFINITE),
            };

            // Search the child, whose mover sees phi and delta the other way round.
            let child = node.after(lines, point, self.attacker());
            let child_thresholds = Thresholds { phi: delta_threshold, delta: phi_threshold };
            let numbers = lines.supposing(point, node.mover, |lines| {
                self.search(lines, &child, child_thresholds, budget)
            });
            if is_or_node && numbers.is_disproved() {
                self.stack.swap_remove(best);
            } else {
                self.stack[best].numbers = numbers;
            }
        }
    }

    /// Tells the cached children for this question from those for any other.
    #[inline]
    fn stamp(&self, node: &Node) -> u32 {
        let scope = self.movegen.scope as u32;
        u32::from(self.generation) << 16 | scope << 8 | u32::from(node.moves_left)
    }

    fn cache_children(&mut self, entry: &mut ProofEntry, node: &Node, base: usize) {
        let count = self.stack.len() - base;
        if entry.stamp == self.stamp(node) {
            let cached = &mut self.child_cache[entry.cache_start as usize..];
            cached[..count].copy_from_slice(&self.stack[base..]);
        } else {
            if self.child_cache.len() + count > self.cache_limit {
                self.child_cache.clear();
                self.generation = self.generation.checked_add(1).unwrap_or_else(|| {
                    self.tt.clear();
                    1
                });
            }
            (entry.stamp, entry.cache_start) = (self.stamp(node), self.child_cache.len() as u32);
            self.child_cache.extend_from_slice(&self.stack[base..]);
        }
        entry.child_count = count as u16;
    }

    fn store(
        &mut self,
        key: u64,
        mut entry: ProofEntry,
        node: &Node,
        numbers: ProofNumbers,
        best_move: Option<Point>,
        first_node: u64,
    ) -> ProofNumbers {
        let scope = self.movegen.scope;
        if let Some(length) = numbers.length() {
            (entry.win, entry.win_scope, entry.stamp) = (length, scope, 0);
            entry.best_move = best_move;
        } else if numbers.is_disproved() {
            (entry.no_win, entry.no_win_scope, entry.stamp) = (node.moves_left, scope, 0);
        }
        entry.effort = entry.effort.max((self.nodes - first_node).ilog2() as u8);
        self.tt.set(key, entry);
        numbers
    }
}
