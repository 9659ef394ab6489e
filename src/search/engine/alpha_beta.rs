//! Principal-variation search, in negamax form. A node runs through `search`, `search_evaluated`
//! and `search_moves` in turn, and their steps are numbered in that order.

use super::accumulator::Accumulator;
use super::channels::with_widest_vectors;
use super::move_picker::{History, ScoredMove};
use super::movegen::{Threat, legal_blocks};
use super::moves_loop::{Node, TtMove};
use super::network::SCORE_SCALE;
use super::parameters::Parameters;
use super::score::{MAX_EVAL, Score, is_decisive, win_in};
use super::transposition::{Bound, Entry, TranspositionTable};
use crate::budget::Budget;
use crate::omok::lines::Lines;
use crate::omok::{Color, Point};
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
    pub fn is_pv_node(self) -> bool {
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
    pub killer: Option<Point>,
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
    pub history: History,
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
        with_widest_vectors(
            #[inline(always)]
            || {
                let last_move = self.stack[ply].last_move;
                if let Some(stone) = last_move {
                    self.accumulator.push(&self.lines, stone);
                }
                let score = self.search_evaluated(mover, ply, window, entry, budget);
                last_move.inspect(|_| self.accumulator.pop());
                score
            },
        )
    }

    /// The steps between the accumulator's update and the moves loop.
    #[inline(always)]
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
            let node =
                Node { mover, ply, threat: Threat::Four, hidden: None, tt_move: TtMove::None };
            return self.search_moves(node, window, budget);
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

        // 15. Reductions of a node whose evaluation lies well outside the window.
        if may_prune {
            let parameters = &self.parameters;
            let fail_high = if is_quiet {
                parameters.fail_high_reduction
            } else {
                parameters.fail_high_defence_reduction
            };
            let reduction = if above_beta >= 0.0 {
                above_beta * fail_high
            } else {
                below_alpha * parameters.fail_low_reduction
            };
            window.depth -= (reduction / SCORE_SCALE as f32).clamp(0.0, window.depth / 2.0);
        }

        // 16. Singular extension, if every other move falls well short of the table's. If another
        // beats beta too, that is a multi-cut.
        let mut node = Node { mover, ply, threat, hidden: Some(&hidden), tt_move: TtMove::None };
        if let (Some(point), Some(entry)) = (tt_move, entry) {
            let mut extension = self.parameters.tt_move_extension;
            if window.depth >= self.parameters.singular_depth
                && entry.bound != Bound::Upper
                && entry.depth >= window.depth - 3.0
                && !is_decisive(entry.score)
                // Else a chain of extensions could use up the stack.
                && ply < MAX_PLY / 2
            {
                let beta = entry.score - self.parameters.singular_margin as Score;
                let depth = window.depth * self.parameters.singular_depth_share;
                let others = Node { tt_move: TtMove::Excluded(point), ..node };
                let test = Window { alpha: beta - 1, beta, depth, ..window };
                if self.search_moves(others, test, budget) < beta {
                    extension = self.parameters.singular_extension;
                } else if may_prune && beta >= window.beta {
                    return beta;
                }
            }
            node.tt_move = TtMove::First { point, extension };
        }
        self.search_moves(node, window, budget)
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
}
