//! Principal-variation search, in negamax form. A node runs through `search`, `search_evaluated`
//! and `search_moves` in turn, and their steps are numbered in that order.

use super::accumulator::Accumulator;
use super::move_picker::{History, ScoredMove, pick_best};
use super::movegen::{Threat, defences, legal_blocks};
use super::network::{Hidden, LOGIT_SCALE, offset_bucket};
use super::parameters::Parameters;
use super::score::{INFINITE, MAX_EVAL, Score, is_decisive, is_loss, is_win, win_in};
use super::transposition::{Bound, Entry, TranspositionTable};
use crate::budget::Budget;
use crate::omok::lines::Lines;
use crate::omok::{Color, Point};
use crate::search::point_set::PointSet;
use crate::search::prove::threat::{Fives, fives_after};
use crate::search::prove::vcf::{VcfSolver, ZoneKind};

pub const MAX_PLY: usize = 120;
/// What a node costs, in a budget's steps.
pub const STEPS_PER_NODE: u64 = 5;

/// A node's alpha-beta window, and how deep it is searched.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: Score,
    pub beta: Score,
    pub depth: f32,
    /// Whether the node is expected to fail high.
    pub is_cut_node: bool,
}

impl Window {
    #[inline]
    fn is_pv_node(self) -> bool {
        self.beta - self.alpha > 1
    }
}

/// The search stack has one for each ply of the current path.
#[derive(Clone, Default)]
pub struct StackEntry {
    /// The move that led here; `None` for a null move.
    pub last_move: Option<Point>,
    /// Where the side that has just moved could make five.
    pub fives: Fives,
    killer: Option<Point>,
    /// The principal variation from here, at a PV node.
    pub pv: Vec<Point>,
}

pub struct AlphaBeta {
    pub lines: Lines,
    pub accumulator: Accumulator,
    pub tt: TranspositionTable,
    pub parameters: Parameters,
    pub nodes: u64,
    pub stack: Vec<StackEntry>,
    /// The untried moves of every node on the current path, so that no node allocates.
    pub move_list: Vec<ScoredMove>,
    history: History,
    vcf: [VcfSolver; 2],
}

impl AlphaBeta {
    pub fn new(lines: Lines, accumulator: Accumulator, tt: TranspositionTable) -> Self {
        Self {
            lines,
            accumulator,
            tt,
            parameters: Parameters::DEFAULT,
            nodes: 0,
            stack: vec![StackEntry::default(); MAX_PLY + 2],
            move_list: Vec::new(),
            history: History::EMPTY,
            vcf: [Color::Black, Color::White].map(VcfSolver::chained),
        }
    }

    /// The steps that need no evaluation.
    fn search(&mut self, mover: Color, ply: usize, window: Window, budget: &mut Budget) -> Score {
        // 1. Aborted search.
        self.nodes += 1;
        if budget.spend(STEPS_PER_NODE + self.lines.take_effort()) || ply >= MAX_PLY {
            return 0;
        }

        // 2. Immediate loss, to a four that cannot be blocked.
        let fives = &self.stack[ply].fives;
        if !fives.is_empty() && legal_blocks(&mut self.lines, mover, fives).next().is_none() {
            return -win_in(ply + 2);
        }

        // 3. Mate distance pruning: no win is quicker than a four that cannot be blocked.
        if win_in(ply + 3) <= window.alpha {
            return window.alpha;
        }

        // 4. Transposition table cutoff, by the Zobrist key.
        let entry = self.tt.probe(self.lines.key(mover), ply);
        if let Some(entry) = entry
            && !window.is_pv_node()
            && entry.is_usable_against(window.beta)
            && (entry.depth >= window.depth
                || is_decisive(entry.score) && (entry.score > 0) == (entry.score >= window.beta))
        {
            return entry.score;
        }

        // 5. Lazy accumulator update: only a node that gets this far pays for one.
        let last_move = self.stack[ply].last_move;
        last_move.inspect(|&stone| self.accumulator.push(&self.lines, stone));
        let score = self.search_evaluated(mover, ply, window, entry, budget);
        last_move.inspect(|_| self.accumulator.pop());
        score
    }

    /// The steps between the accumulator's update and the moves loop.
    fn search_evaluated(
        &mut self,
        mover: Color,
        ply: usize,
        mut window: Window,
        entry: Option<Entry>,
        budget: &mut Budget,
    ) -> Score {
        // 6. Forced block: as in check, there is no evaluation and no pruning.
        if !self.stack[ply].fives.is_empty() {
            return self.search_moves(mover, ply, window, Threat::Four, None, None, budget);
        }

        // 7. Immediate win, by a four that cannot be blocked.
        let (parameters, state) = (&self.parameters, self.accumulator.state());
        if let Some(point) = self.lines.winning_four(&state.double_fours[mover as usize], mover) {
            self.stack[ply].pv.push(point);
            return win_in(ply + 3);
        }

        // 8. Static evaluation, or the table's score where that is a better one.
        let head = &self.accumulator.network.heads[mover as usize];
        let hidden = head.hidden(&state.pooled);
        let static_eval = head.value(&hidden).clamp(-MAX_EVAL, MAX_EVAL);
        let eval = entry
            .filter(|entry| entry.is_usable_against(static_eval) && !is_decisive(entry.score))
            .map_or(static_eval, |entry| entry.score);
        let (above_beta, below_alpha) = ((eval - window.beta) as f32, (window.alpha - eval) as f32);
        let may_prune = !window.is_pv_node() && !is_decisive(window.beta);

        // 9. Quiescence search at the horizon: stand pat, or look for a VCF.
        if window.depth <= 0.0 {
            return if eval >= window.beta {
                eval
            } else {
                self.vcf_score(mover, ply, budget).unwrap_or(eval)
            };
        }

        // 10. Razoring: far below alpha, only a VCF can help.
        let margin = parameters.razoring_base + parameters.razoring_per_depth * window.depth;
        if may_prune && below_alpha > margin {
            return self.vcf_score(mover, ply, budget).unwrap_or(eval);
        }

        let threat = self.threat(mover, ply);
        let (parameters, is_quiet) = (&self.parameters, threat == Threat::None);

        // 11. Reverse futility pruning: far above beta, the evaluation is trusted.
        let margin =
            parameters.reverse_futility_base + parameters.reverse_futility_per_depth * window.depth;
        if may_prune && is_quiet && above_beta >= margin {
            return eval;
        }

        // 12. Null-move pruning, never twice in a row.
        if may_prune
            && is_quiet
            && above_beta >= parameters.null_move_margin
            && self.stack[ply].last_move.is_some()
        {
            let depth = window.depth * (1.0 - parameters.null_move_reduction_per_depth)
                - parameters.null_move_reduction;
            let reduced = Window { depth, is_cut_node: false, ..window };
            let score = self.search_child(None, mover, ply, reduced, budget);
            if score >= window.beta {
                return score.min(eval);
            }
        }

        let tt_move = entry.and_then(|entry| entry.best_move);

        // 13. VCF cutoff, at a node that the table has no move for.
        if tt_move.is_none()
            && let Some(score) = self.vcf_score(mover, ply, budget)
            && score >= window.beta
        {
            return score;
        }

        // 14. Internal iterative reduction.
        if tt_move.is_none() && window.depth > 3.0 {
            window.depth -= self.parameters.iir_reduction;
        }

        self.search_moves(mover, ply, window, threat, tt_move, Some(&hidden), budget)
    }

    /// The moves loop, and the steps after it.
    #[expect(clippy::too_many_arguments, reason = "they are all that a node has worked out")]
    fn search_moves(
        &mut self,
        mover: Color,
        ply: usize,
        window: Window,
        threat: Threat,
        tt_move: Option<Point>,
        hidden: Option<&Hidden>,
        budget: &mut Budget,
    ) -> Score {
        let parameters = self.parameters;

        // 15. Fractional extensions: a forced reply uses up less than a ply, and is reduced less.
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
        let mut child = Window { depth: window.depth - cost, is_cut_node, ..window };

        let base = self.move_list.len();
        let mut pending = tt_move.filter(|&point| self.lines.is_empty(point));
        let (mut top_move, mut is_generated) = (None, false);
        let (mut best_score, mut best_move, mut move_count) = (-INFINITE, None, 0);
        let mut searched = arrayvec::ArrayVec::<Point, 16>::new();
        self.stack[ply + 2].killer = None;
        loop {
            // 16. Staged move generation: the table's move, and only then the rest, by policy.
            let (point, logit_gap) = match pending.take() {
                Some(point) => (point, 0.0),
                None => {
                    if !std::mem::replace(&mut is_generated, true) {
                        self.generate_moves(mover, ply, threat, hidden);
                    }
                    let Some(next) = pick_best(&mut self.move_list, base) else { break };
                    let logit_gap = next.logit_gap(*top_move.get_or_insert(next));
                    if Some(next.point()) == tt_move {
                        continue;
                    }
                    (next.point(), logit_gap)
                }
            };

            // 17. Policy pruning and late move pruning, but not while every move loses.
            if !is_loss(best_score)
                && threat != Threat::Four
                && (logit_gap > max_logit_gap || move_count as f32 >= max_move_count)
            {
                break;
            }
            if self.lines.foul(point, mover).is_some() {
                continue;
            }

            // 18. Late move reductions, for all but the first move.
            let score = if move_count == 0 {
                self.search_child(Some(point), mover, ply, child, budget)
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

            // 19. New best move, and beta cutoff.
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

        // 20. No legal move: a draw, or a loss to the threat.
        if move_count == 0 {
            return if threat == Threat::None { 0 } else { -win_in(ply + 4) };
        }

        // 21. Killer and history updates.
        if let (Some(point), Threat::None) = (best_move, threat) {
            self.stack[ply].killer = best_move;
            self.history.update(mover, point, true, window.depth);
            let failed = searched.iter().filter(|&&other| other != point);
            failed.for_each(|&other| self.history.update(mover, other, false, window.depth));
        }

        // 22. Transposition table store.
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
        let reduction = if full.depth > 0.0 { reduction.max(0.0) } else { 0.0 };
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

    /// Makes a move, or the null move, searches it and unmakes it. The window and the score are the
    /// mover's, who must be allowed to play the move and not make five by it.
    #[inline]
    pub fn search_child(
        &mut self,
        point: Option<Point>,
        mover: Color,
        ply: usize,
        window: Window,
        budget: &mut Budget,
    ) -> Score {
        let next = &mut self.stack[ply + 1];
        next.last_move = point;
        next.fives.clear();
        next.pv.clear();
        let window = Window { alpha: -window.beta, beta: -window.alpha, ..window };
        let Some(point) = point else {
            return -self.search(mover.opponent(), ply + 1, window, budget);
        };
        if self.accumulator.state().fours[mover as usize].contains(point) {
            next.fives = fives_after(point, &self.lines.shapes(point, mover));
        }
        self.lines.flip(point, mover);
        let score = -self.search(mover.opponent(), ply + 1, window, budget);
        self.lines.flip(point, mover);
        score
    }

    pub fn update_pv(&mut self, ply: usize, point: Point) {
        let [here, next, ..] = &mut self.stack[ply..] else { return };
        here.pv.clear();
        here.pv.push(point);
        here.pv.extend_from_slice(&next.pv);
    }

    #[inline]
    pub fn threat(&mut self, mover: Color, ply: usize) -> Threat {
        if !self.stack[ply].fives.is_empty() {
            return Threat::Four;
        }
        let fours = &self.accumulator.state().double_fours[mover.opponent() as usize];
        self.lines.winning_four(fours, mover.opponent()).map_or(Threat::None, Threat::Three)
    }

    #[inline]
    fn vcf_score(&mut self, mover: Color, ply: usize, budget: &mut Budget) -> Option<Score> {
        let fours = &self.accumulator.state().fours[mover as usize];
        let (vcf, length) = (&mut self.vcf[mover as usize], self.parameters.quiescence_fours as u8);
        if !vcf.wins(&mut self.lines, (fours, &[]), length + 1, ZoneKind::None, budget) {
            return None;
        }
        self.stack[ply].pv.clear();
        self.stack[ply].pv.extend(vcf.line());
        Some(win_in(ply + vcf.line().len() + 2))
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
        let network = &self.accumulator.network;
        let policy = network.heads[mover as usize].policy(hidden);
        let previous = ply.checked_sub(1).and_then(|ply| self.stack[ply].last_move);
        let last_moves = [self.stack[ply].last_move, previous];
        let killer = self.stack[ply].killer;
        let killer_bonus = (self.parameters.killer_bonus * LOGIT_SCALE as f32) as i32;
        let history_bonus = self.parameters.history_bonus * LOGIT_SCALE as f32;
        self.move_list.extend(points.iter().map(|point| {
            let mut logit = policy.logit(self.accumulator.sum_at(point));
            for (last, biases) in last_moves.iter().zip(&network.offset_logits[mover as usize]) {
                logit += last.map_or(0, |last| biases[offset_bucket(point, last)]);
            }
            logit += (self.history.get(mover, point) * history_bonus) as i32;
            ScoredMove::new(point, logit + killer_bonus * i32::from(Some(point) == killer))
        }));
    }
}

/// About the logarithm to base 2: a float's exponent, with its mantissa as the fraction.
#[inline]
pub fn fast_log2(number: usize) -> f32 {
    ((number as f32).to_bits() - 1f32.to_bits()) as f32 / (1 << 23) as f32
}
