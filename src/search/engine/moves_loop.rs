//! The moves loop of a node of the search. Its steps are numbered on from those in `alpha_beta.rs`.

use super::alpha_beta::{AlphaBeta, Window};
use super::channels::with_widest_vectors;
use super::move_picker::{ScoredMove, pick_best};
use super::movegen::{Threat, defences, legal_blocks};
use super::network::{Hidden, LOGIT_SCALE, offset_bucket};
use super::score::{INFINITE, Score, is_loss, is_win, win_in};
use super::transposition::{Bound, Entry};
use crate::budget::Budget;
use crate::omok::{Color, Point};
use crate::search::point_set::PointSet;

/// A move that leads the next by this many logits gets the whole policy extension.
const MAX_LEAD: f32 = 3.0;

/// What a node has worked out before its moves loop.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub mover: Color,
    pub ply: usize,
    pub threat: Threat,
    /// `None` against a four, where the network is not asked.
    pub hidden: Option<&'a Hidden>,
    pub tt_move: TtMove,
}

/// What the moves loop does with the transposition table's move.
#[derive(Clone, Copy)]
pub enum TtMove {
    None,
    First { point: Point, extension: f32 },
    Excluded(Point),
}

impl AlphaBeta {
    /// The moves loop, and the steps after it.
    pub(super) fn search_moves(
        &mut self,
        node: Node,
        window: Window,
        budget: &mut Budget,
    ) -> Score {
        let Node { mover, ply, threat, hidden, tt_move } = node;
        let parameters = self.parameters;

        // 17. Fractional extensions: a forced reply uses up less than a ply, and is reduced less.
        let (cost, reduction_share) = match threat {
            Threat::None => (parameters.quiet_cost, 1.0),
            Threat::Three(_) => (parameters.defence_cost, parameters.lmr_defence_share),
            Threat::Four => (parameters.block_cost, 0.0),
        };
        let max_logit_gap =
            parameters.policy_pruning_base + parameters.policy_pruning_per_depth * window.depth;
        let max_move_count = parameters.lmp_base + parameters.lmp_per_depth * window.depth;
        let base_reduction = parameters.lmr_base
            + parameters.lmr_cut_node * f32::from(window.is_cut_node)
            - parameters.lmr_pv_node * f32::from(window.is_pv_node());
        let is_cut_node = !window.is_cut_node && !window.is_pv_node();
        let mut child = Window { is_cut_node, ..window };

        let base = self.move_list.len();
        let (mut pending, mut extension, skipped) = match tt_move {
            TtMove::None => (None, 0.0, None),
            TtMove::First { point, extension } => (Some(point), extension, Some(point)),
            TtMove::Excluded(point) => (None, 0.0, Some(point)),
        };
        pending.take_if(|point| !self.lines.is_empty(*point));
        let (mut top_move, mut is_generated) = (None, false);
        let (mut best_score, mut best_move, mut move_count) = (-INFINITE, None, 0);
        let mut searched = arrayvec::ArrayVec::<Point, 16>::new();
        self.stack[ply + 2].killer = None;
        loop {
            // 18. Staged move generation: the table's move, and only then the rest, by policy.
            let (point, logit_gap) = match pending.take() {
                Some(point) => (point, 0.0),
                None => {
                    if !std::mem::replace(&mut is_generated, true) {
                        self.generate_moves(mover, ply, threat, hidden);
                    }
                    let Some(next) = pick_best(&mut self.move_list, base) else { break };
                    let logit_gap = next.logit_gap(*top_move.get_or_insert(next));
                    if Some(next.point()) == skipped {
                        continue;
                    }
                    if move_count == 0 && skipped.is_none() && threat != Threat::Four {
                        extension = parameters.policy_extension
                            * policy_lead(next, &self.move_list[base..])
                            / MAX_LEAD;
                    }
                    (next.point(), logit_gap)
                }
            };

            // 19. Policy pruning and late move pruning, but not while every move loses.
            if !is_loss(best_score)
                && threat != Threat::Four
                && (logit_gap > max_logit_gap || move_count as f32 >= max_move_count)
            {
                break;
            }
            if self.lines.foul(point, mover).is_some() {
                continue;
            }

            // 20. Late move reductions, for all but the first move.
            let is_four = threat != Threat::Four
                && self.accumulator.state().fours[mover as usize].contains(point);
            let cost = if is_four { parameters.four_cost } else { cost };
            child.depth = window.depth - cost;
            let score = if move_count == 0 {
                let extended = Window { depth: child.depth + extension * cost, ..child };
                self.search_child(Some(point), mover, ply, extended, budget)
            } else {
                let reduction = base_reduction
                    + parameters.lmr_per_logit * logit_gap
                    + parameters.lmr_per_log_move_count * fast_log2(move_count);
                self.search_late_move(point, mover, ply, child, reduction_share * reduction, budget)
            };
            move_count += 1;
            if budget.is_spent() {
                self.move_list.truncate(base);
                return 0;
            }

            // 21. New best move, and beta cutoff.
            best_score = best_score.max(score);
            if score > child.alpha {
                (child.alpha, best_move) = (score, Some(point));
                if window.is_pv_node() {
                    self.update_pv(ply, point);
                }
                if score >= window.beta || is_win(score) {
                    break;
                }
            }
            // Later moves were never likely, so their failure says little.
            let _ = searched.try_push(point);
        }
        self.move_list.truncate(base);

        // A search without the best move says nothing of the position.
        if matches!(tt_move, TtMove::Excluded(_)) {
            return best_score;
        }

        // 22. No legal move: a draw, or a loss to the threat.
        if move_count == 0 {
            return if threat == Threat::None { 0 } else { -win_in(ply + 4) };
        }

        // 23. Killer and history updates.
        if let (Some(point), Threat::None) = (best_move, threat) {
            self.stack[ply].killer = best_move;
            self.history.update(mover, point, true, window.depth);
            let failed = searched.iter().filter(|&&other| other != point);
            failed.for_each(|&other| self.history.update(mover, other, false, window.depth));
        }

        // 24. Transposition table store.
        let bound = match best_move {
            None => Bound::Upper,
            Some(_) if best_score >= window.beta || is_win(best_score) => Bound::Lower,
            Some(_) => Bound::Exact,
        };
        let entry = Entry { score: best_score, bound, depth: window.depth, best_move };
        self.tt.store(self.lines.key(mover), ply, entry);
        best_score
    }

    /// A reduced zero-window search, and the re-searches if it beats alpha.
    #[inline]
    pub fn search_late_move(
        &mut self,
        point: Point,
        mover: Color,
        ply: usize,
        full: Window,
        reduction: f32,
        budget: &mut Budget,
    ) -> Score {
        let zero_window = Window { beta: full.alpha + 1, ..full };
        // In wasm a float's `max` is a library call, and `clamp` is not.
        let reduction = if full.depth > 0.0 { reduction.clamp(0.0, f32::MAX) } else { 0.0 };
        let reduced = Window { depth: full.depth - reduction, is_cut_node: true, ..zero_window };
        let mut score = self.search_child(Some(point), mover, ply, reduced, budget);
        // Re-search at full depth.
        if score > full.alpha && reduction > 0.0 && !is_win(score) {
            score = self.search_child(Some(point), mover, ply, zero_window, budget);
        }
        // Re-search with the full window.
        if score > full.alpha && score < full.beta {
            let pv_node = Window { is_cut_node: false, ..full };
            score = self.search_child(Some(point), mover, ply, pv_node, budget);
        }
        score
    }

    /// Adds the moves that do not lose at once to `move_list`, each with its policy logit and its
    /// killer and history bonuses. They are pseudo-legal: some may be forbidden.
    pub fn generate_moves(
        &mut self,
        mover: Color,
        ply: usize,
        threat: Threat,
        hidden: Option<&Hidden>,
    ) {
        let Some(hidden) = hidden.filter(|_| threat != Threat::Four) else {
            let blocks = legal_blocks(&mut self.lines, mover, &self.stack[ply].fives);
            return self.move_list.extend(blocks.map(|point| ScoredMove::new(point, 0)));
        };
        let state = self.accumulator.state();
        let evasions: PointSet;
        let points = match threat {
            Threat::Three(four) => {
                let theirs = &state.double_fours[mover.opponent() as usize];
                let own = &state.fours[mover as usize];
                evasions = defences(&mut self.lines, mover, four, theirs, own);
                &evasions
            }
            _ => &state.active,
        };
        let previous = ply.checked_sub(1).and_then(|ply| self.stack[ply].last_move);
        let last_moves = [self.stack[ply].last_move, previous];
        let killer = self.stack[ply].killer;
        let killer_bonus = (self.parameters.killer_bonus * LOGIT_SCALE as f32) as i32;
        let history_bonus = (self.parameters.history_bonus * LOGIT_SCALE as f32) as i32;
        let (accumulator, history, move_list) =
            (&self.accumulator, &self.history, &mut self.move_list);
        with_widest_vectors(
            #[inline(always)]
            || {
                let head = &accumulator.network.heads[mover as usize];
                let policy = head.policy(hidden);
                for point in points.iter() {
                    let mut logit = policy.logit(accumulator.sum_at(point));
                    for (last, biases) in last_moves.iter().zip(&head.offset_biases) {
                        logit += last.map_or(0, |last| biases[offset_bucket(point, last)].into());
                    }
                    logit += history.share_of(history_bonus, mover, point);
                    logit += killer_bonus * i32::from(Some(point) == killer);
                    move_list.push(ScoredMove::new(point, logit));
                }
            },
        );
    }
}

/// How far the network puts the first move above the others, for the policy extension.
#[inline]
fn policy_lead(first: ScoredMove, others: &[ScoredMove]) -> f32 {
    others.iter().max().map_or(MAX_LEAD, |second| second.logit_gap(first).clamp(0.0, MAX_LEAD))
}

/// About the logarithm to base 2: a float's exponent, with its mantissa as the fraction.
#[inline]
pub fn fast_log2(number: usize) -> f32 {
    ((number as f32).to_bits() - 1f32.to_bits()) as f32 / (1 << 23) as f32
}
