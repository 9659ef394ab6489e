//! The moves loop of a node of the search. Its steps are numbered on from those in `alpha_beta.rs`.

use super::alpha_beta::{AlphaBeta, Window};
use super::evaluation::Evaluation;
use super::move_picker::{ScoredMove, next_best};
use super::movegen::{Threat, defences};
use super::network::{Hidden, LOGIT_SCALE, SCORE_SCALE};
use super::score::{INFINITE, Score, is_decisive, is_loss, is_win, win_in};
use super::simd::{Simd, with_simd};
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
    pub evaluation: Evaluation,
    pub hidden: &'a Hidden,
    pub tt_move: Option<Point>,
    /// The window's, after the node's own extensions and reductions.
    pub depth: f32,
}

impl AlphaBeta {
    /// The moves loop, and the steps after it.
    pub(super) fn search_moves(
        &mut self,
        node: Node,
        window: Window,
        budget: &mut Budget,
    ) -> Score {
        with_simd!(|simd| self.moves_loop(node, window, budget, simd))
    }

    #[inline(always)]
    fn moves_loop(
        &mut self,
        node: Node,
        window: Window,
        budget: &mut Budget,
        simd: impl Simd,
    ) -> Score {
        let Node { mover, ply, threat, evaluation, hidden, tt_move, depth } = node;
        let (parameters, is_pv_node) = (self.parameters, window.is_pv_node());
        let is_quiet = threat == Threat::None;

        // 14. Fractional extensions: a forced reply uses up less than a ply, and is reduced less.
        let (cost, reduction_share) = match is_quiet {
            true => (parameters.quiet_cost, 1.0),
            false => (parameters.defence_cost, parameters.lmr_defence_share),
        };
        let lead = ((evaluation.score - window.alpha) as f32 / SCORE_SCALE as f32).clamp(-1.5, 1.5);
        let max_logit_gap = parameters.policy_pruning_base
            + parameters.policy_pruning_per_depth * depth
            + parameters.policy_pruning_per_lead * lead * f32::from(!is_pv_node)
            - parameters.policy_pruning_against_three * f32::from(!is_quiet);
        let max_move_count = parameters.lmp_base + parameters.lmp_per_depth * depth;
        let base_reduction = parameters.lmr_base
            + parameters.lmr_cut_node * f32::from(window.is_cut_node)
            - parameters.lmr_pv_node * f32::from(is_pv_node);
        let mut child = window.child();

        let base = self.move_list.len();
        let mut pending = tt_move.filter(|&point| self.lines.is_empty(point));
        let (mut top_move, mut upcoming, mut extension) = (None, None, 0.0);
        let (mut best_score, mut best_move, mut move_count) = (-INFINITE, None, 0);
        let mut searched = arrayvec::ArrayVec::<Point, 16>::new();
        self.stack[ply + 2].killer = None;
        loop {
            // 15. Staged move generation: the table's move, and only then the rest, by policy.
            let (point, logit_gap) = match pending.take() {
                Some(point) => (point, 0.0),
                None => {
                    if top_move.is_none() {
                        self.generate_moves(mover, ply, threat, hidden, simd);
                        upcoming = next_best(&self.move_list[base..], ScoredMove::ABOVE_ALL);
                        upcoming.inspect(|first| self.prefetch_child(first.point(), mover));
                    }
                    let Some(next) = upcoming else { break };
                    upcoming = next_best(&self.move_list[base..], next);
                    upcoming.inspect(|after| self.prefetch_child(after.point(), mover));
                    let logit_gap = next.logit_gap(*top_move.get_or_insert(next));
                    if Some(next.point()) == tt_move {
                        continue;
                    }
                    if move_count == 0 {
                        let lead = upcoming.map_or(MAX_LEAD, |second| second.logit_gap(next));
                        extension =
                            parameters.policy_extension * lead.clamp(0.0, MAX_LEAD) / MAX_LEAD;
                    }
                    (next.point(), logit_gap)
                }
            };

            // 16. Policy pruning and late move pruning, but not while every move loses.
            if !is_loss(best_score)
                && (logit_gap > max_logit_gap || move_count as f32 >= max_move_count)
            {
                break;
            }
            if self.lines.foul(point, mover).is_some() {
                continue;
            }

            // 17. The policy extension for the first move, and late move reductions for the rest.
            let is_four = self.accumulator.state().fours[mover as usize].contains(point);
            let cost = if is_four { parameters.four_cost } else { cost };
            let score = if move_count == 0 {
                let factor = if is_pv_node { parameters.pv_cost_factor } else { 1.0 - extension };
                child.depth = depth - cost * factor;
                self.search_child(point, mover, ply, child, budget)
            } else {
                let reduction = base_reduction
                    + parameters.lmr_per_logit * logit_gap
                    + parameters.lmr_per_log_move_count * fast_log2(move_count)
                    - parameters.lmr_counter_four * f32::from(is_four && !is_quiet);
                child.depth = depth - cost;
                self.search_late_move(point, mover, ply, child, reduction_share * reduction, budget)
            };
            move_count += 1;
            if budget.is_spent() {
                self.move_list.truncate(base);
                return 0;
            }

            // 18. New best move, and beta cutoff.
            if score > best_score {
                (best_score, best_move) = (score, Some(point));
            }
            if score > child.alpha {
                child.alpha = score;
                if is_pv_node {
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

        // 19. No legal move: a draw, or a loss to the threat.
        let Some(best_move) = best_move else {
            return if is_quiet { 0 } else { -win_in(ply + 4) };
        };

        // 20. Killer and history updates.
        if best_score > window.alpha && is_quiet {
            self.stack[ply].killer = Some(best_move);
            self.history.update(mover, best_move, true, depth);
            let failed = searched.iter().filter(|&&other| other != best_move);
            failed.for_each(|&other| self.history.update(mover, other, false, depth));
        }
        self.record_result(node, window, best_score, best_move)
    }

    /// Tells the correction history and the table what a node's moves came to, and returns its score.
    #[inline(always)]
    fn record_result(
        &mut self,
        node: Node,
        window: Window,
        mut score: Score,
        best: Point,
    ) -> Score {
        let Node { mover, ply, evaluation, tt_move, .. } = node;
        let bound = if score <= window.alpha {
            Bound::Upper
        } else if score >= window.beta || is_win(score) {
            Bound::Lower
        } else {
            Bound::Exact
        };

        // 21. Correction history update, where the bound shows on which side the evaluation erred.
        let miss = score - evaluation.score;
        if bound != if miss < 0 { Bound::Lower } else { Bound::Upper } {
            let rate = self.parameters.correction_rate * node.depth;
            self.corrections.update(mover, self.last_moves(ply), miss, rate);
        }

        // 22. Cutoff damping.
        if score >= window.beta && !is_decisive(score) && !is_decisive(window.beta) {
            score -= ((score - window.beta) as f32 * self.parameters.cutoff_damping) as Score;
        }

        // 23. Transposition table store. The best of moves that all failed is a weak hint, and
        // replaces no other. The depth is the window's, so that the same question gets a cutoff.
        let best_move = tt_move.filter(|_| bound == Bound::Upper).or(Some(best));
        let entry = Entry { evaluation, score, bound, depth: window.depth, best_move };
        self.tt.store(self.lines.key(mover), ply, entry);
        score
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
        let mut score = self.search_child(point, mover, ply, reduced, budget);
        // Re-search at full depth.
        if score > full.alpha && reduction > 0.0 && !is_win(score) {
            score = self.search_child(point, mover, ply, zero_window, budget);
        }
        // Re-search with the full window.
        if score > full.alpha && score < full.beta {
            let pv_node = Window { is_cut_node: false, ..full };
            score = self.search_child(point, mover, ply, pv_node, budget);
        }
        score
    }

    /// Adds the moves that do not lose at once to `move_list`, each with its policy logit and its
    /// killer and history bonuses. They are pseudo-legal: some may be forbidden.
    #[inline(always)]
    pub fn generate_moves(
        &mut self,
        mover: Color,
        ply: usize,
        threat: Threat,
        hidden: &Hidden,
        simd: impl Simd,
    ) {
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
        let last_moves = self.last_moves(ply);
        let killer = self.stack[ply].killer;
        let killer_bonus = (self.parameters.killer_bonus * LOGIT_SCALE as f32) as i32;
        let history_bonus = (self.parameters.history_bonus * LOGIT_SCALE as f32) as i32;
        let (accumulator, history) = (&self.accumulator, &self.history);
        let head = &accumulator.network.heads[mover as usize];
        let policy = head.policy(hidden, simd);
        // Into room that is there already, since a `push` would keep the loop's values out of registers.
        let base = self.move_list.len();
        self.move_list.resize(base + points.count(), ScoredMove::ABOVE_ALL);
        for (scored, point) in self.move_list[base..].iter_mut().zip(points.iter()) {
            let logit = policy.logit(accumulator.sum_at(point), simd)
                + head.offset_bias(point, last_moves)
                + history.share_of(history_bonus, mover, point)
                + killer_bonus * i32::from(Some(point) == killer);
            *scored = ScoredMove::new(point, logit);
        }
    }
}

/// About the logarithm to base 2: a float's exponent, with its mantissa as the fraction.
#[inline]
pub fn fast_log2(number: usize) -> f32 {
    ((number as f32).to_bits() - 1f32.to_bits()) as f32 / (1 << 23) as f32
}
