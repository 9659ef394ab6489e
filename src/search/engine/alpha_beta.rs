//! Principal-variation search, in negamax form. A node runs through `search`, `search_evaluated`
//! and `search_moves` in turn, and their steps are numbered in that order.

use super::accumulator::Accumulator;
use super::evaluation::{Corrections, Evaluation, Spread};
use super::move_picker::{History, ScoredMove};
use super::movegen::{Threat, legal_blocks};
use super::moves_loop::Node;
use super::network::SCORE_SCALE;
use super::parameters::Parameters;
use super::score::{MAX_EVAL, Score, is_decisive, win_in};
use super::simd::{Simd, with_simd};
use super::transposition::{Bound, Entry, TranspositionTable};
use crate::budget::Budget;
use crate::omok::lines::{Lines, stone_hash};
use crate::omok::{Color, Point};
use crate::search::point_set::PointSet;
use crate::search::prove::threat::{Fives, fives_after};
use crate::search::prove::vcf::{VcfSolver, ZoneKind};

pub const MAX_PLY: usize = 120;
/// Keeps one position with a great many fours from using up a search's time.
const MAX_VCF_NODES: u32 = 300;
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

    #[inline]
    fn may_prune(self) -> bool {
        !self.is_pv_node() && !is_decisive(self.beta)
    }

    /// For the first move, before its cost in depth.
    #[inline]
    pub fn child(self) -> Self {
        Self { is_cut_node: !self.is_cut_node && !self.is_pv_node(), ..self }
    }
}

/// Why a node's moves are not searched.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pruning {
    /// Its evaluation is good enough.
    FailHigh,
    /// Only a VCF can help.
    FailLow,
}

/// The search stack has one for each ply of the current path.
#[derive(Clone, Default)]
pub struct StackEntry {
    /// The move that led here; `None` at the root.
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
    pub corrections: Corrections,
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
            corrections: Corrections::EMPTY,
            vcf: [Color::Black, Color::White].map(VcfSolver::joining),
        }
    }

    /// The steps that need no evaluation.
    fn search(&mut self, mover: Color, ply: usize, window: Window, budget: &mut Budget) -> Score {
        // 1. Aborted search.
        self.nodes += 1;
        if budget.spend(STEPS_PER_NODE + self.lines.take_effort()) || ply >= MAX_PLY {
            return 0;
        }

        // 2. Forced block: as in check, there is no evaluation and no pruning.
        if !self.stack[ply].fives.is_empty() {
            return self.search_blocks(mover, ply, window, budget);
        }

        // 3. Mate distance pruning: no win is quicker than a four that cannot be blocked.
        if win_in(ply + 3) <= window.alpha {
            return window.alpha;
        }

        let entry = self.tt.probe(self.lines.key(mover), ply);
        if let Some(entry) = entry {
            // 4. Transposition table cutoff, by the Zobrist key.
            if !window.is_pv_node()
                && entry.is_usable_against(window.beta)
                && (entry.depth >= window.depth
                    || is_decisive(entry.score)
                        && (entry.score > 0) == (entry.score >= window.beta))
            {
                return entry.score;
            }

            // 5. Pruning by the table's evaluation, which spares the network's.
            match self.pruning(&entry, window) {
                Some(Pruning::FailHigh) => return entry.estimate(),
                Some(Pruning::FailLow) if entry.evaluation.lacks_vcf => return entry.estimate(),
                _ => entry.best_move.inspect(|&point| self.prefetch_child(point, mover)),
            };
        }

        // 6. Lazy accumulator update, for this move and the fours that led up to it.
        with_simd!(|simd| {
            let fours = self.stack[1..ply].iter().rev().take_while(|it| !it.fives.is_empty());
            let unseen = &self.stack[ply - fours.count()..=ply];
            let count = unseen.len();
            for stone in unseen.iter().filter_map(|entry| entry.last_move) {
                self.accumulator.push(&self.lines, stone, simd);
            }
            let score = self.search_evaluated(mover, ply, window, entry, budget, simd);
            (0..count).for_each(|_| self.accumulator.pop());
            score
        })
    }

    /// Needs neither the table nor the network, so a run of fours costs little.
    fn search_blocks(
        &mut self,
        mover: Color,
        ply: usize,
        window: Window,
        budget: &mut Budget,
    ) -> Score {
        let mut child =
            Window { depth: window.depth - self.parameters.block_cost, ..window.child() };
        let mut best_score = -win_in(ply + 2);
        self.stack[ply + 2].killer = None;
        for block in legal_blocks(&mut self.lines, mover, &self.stack[ply].fives) {
            best_score = best_score.max(self.search_child(block, mover, ply, child, budget));
            if best_score > child.alpha {
                child.alpha = best_score;
                if window.is_pv_node() {
                    self.update_pv(ply, block);
                }
                if best_score >= window.beta {
                    break;
                }
            }
        }
        best_score
    }

    /// Whether a node ends on its evaluation.
    #[inline(always)]
    fn pruning(&self, entry: &Entry, window: Window) -> Option<Pruning> {
        let (parameters, eval, depth) = (&self.parameters, entry.estimate(), window.depth);
        let (sharpness, is_quiet) =
            (entry.evaluation.spread.sharpness(), entry.evaluation.is_quiet);
        // The horizon.
        let beyond = parameters.horizon_per_sharpness * sharpness
            + parameters.horizon_against_three * f32::from(!is_quiet);
        if depth + beyond <= 0.0 {
            return Some(if eval >= window.beta { Pruning::FailHigh } else { Pruning::FailLow });
        }
        if !window.may_prune() {
            return None;
        }
        let depth = depth.clamp(0.0, f32::MAX);
        // Razoring.
        let margin = parameters.razoring_base + parameters.razoring_per_depth * depth;
        if (window.alpha - eval) as f32 > margin {
            return Some(Pruning::FailLow);
        }
        // Reverse futility pruning.
        let margin =
            parameters.reverse_futility_base + parameters.reverse_futility_per_depth * depth;
        let widening =
            (1.0 + parameters.reverse_futility_per_sharpness * sharpness).clamp(0.3, 9.0);
        (is_quiet && (eval - window.beta) as f32 >= margin * widening).then_some(Pruning::FailHigh)
    }

    /// The steps between the accumulator's update and the moves loop.
    #[inline(always)]
    fn search_evaluated(
        &mut self,
        mover: Color,
        ply: usize,
        window: Window,
        stored: Option<Entry>,
        budget: &mut Budget,
        simd: impl Simd,
    ) -> Score {
        // 7. Immediate win, by a four that cannot be blocked.
        let fours = &self.accumulator.state().double_fours[mover as usize];
        if let Some(point) = self.lines.winning_four(fours, mover) {
            self.stack[ply].pv.push(point);
            return win_in(ply + 3);
        }

        // 8. Static evaluation.
        let threat = self.threat(mover, ply);
        let is_quiet = threat == Threat::None;
        let head = &self.accumulator.network.heads[mover as usize];
        let hidden = head.hidden(&self.accumulator.state().pooled, simd);
        let mut entry = match stored {
            Some(entry) => entry,
            None => {
                let (score, spread) = head.value(&hidden, simd);
                let correction = self.corrections.get(mover, self.last_moves(ply));
                let score = score + (self.parameters.correction_share * correction) as Score;
                let (score, spread) = (score.clamp(-MAX_EVAL, MAX_EVAL), Spread::new(spread));
                Entry::unsearched(Evaluation { score, spread, is_quiet, lacks_vcf: false })
            }
        };
        let (eval, pruning) = (entry.estimate(), self.pruning(&entry, window));
        let key = self.lines.key(mover);

        // 9. Quiescence search for a VCF, unless the node is good enough without or has a best move.
        let may_need_vcf = match pruning {
            Some(pruning) => pruning == Pruning::FailLow,
            None => entry.best_move.is_none(),
        };
        if may_need_vcf && !entry.evaluation.lacks_vcf {
            match self.vcf_score(mover, ply, budget) {
                Some(score) if pruning.is_some() || score >= window.beta => {
                    let best_move = self.stack[ply].pv.first().copied();
                    let won = Entry { score, bound: Bound::Lower, best_move, ..entry };
                    self.tt.store(key, ply, won);
                    return score;
                }
                found => entry.evaluation.lacks_vcf = found.is_none() && !budget.is_spent(),
            }
        }

        // 10. Pruning, as in step 5.
        if pruning.is_some() {
            self.tt.store(key, ply, Entry::unsearched(entry.evaluation));
            return eval;
        }

        let (evaluation, tt_move) = (entry.evaluation, entry.best_move);
        let depth = self.adjusted_depth(&entry, window);
        let node = Node { mover, ply, threat, evaluation, hidden: &hidden, tt_move, depth };
        self.search_moves(node, window, budget)
    }

    /// How deep a node's moves are searched.
    #[inline(always)]
    fn adjusted_depth(&self, entry: &Entry, window: Window) -> f32 {
        let (parameters, eval) = (&self.parameters, entry.estimate());

        // 11. A sharp position is searched deeper, and a calm one less deep.
        let sharpness = entry.evaluation.spread.sharpness();
        let mut depth =
            window.depth + (parameters.depth_per_sharpness * sharpness).clamp(-1.0, 0.25);

        // 12. Internal iterative reduction.
        if entry.best_move.is_none() && depth > 3.0 {
            depth -= parameters.iir_reduction;
        }

        // 13. Reductions of a node whose evaluation lies well outside the window.
        if window.may_prune() && depth > 0.0 {
            let reduction = match (eval >= window.beta, entry.evaluation.is_quiet) {
                (true, true) => (eval - window.beta) as f32 * parameters.fail_high_reduction,
                (true, false) => {
                    (eval - window.beta) as f32 * parameters.fail_high_defence_reduction
                }
                (false, _) => (window.alpha - eval) as f32 * parameters.fail_low_reduction,
            };
            depth -= (reduction / SCORE_SCALE as f32).clamp(0.0, depth / 2.0);
        }
        depth
    }

    /// Makes a move, searches it and unmakes it. The window and the score are the mover's, who must
    /// be allowed to play the move and not make five by it.
    #[inline]
    pub fn search_child(
        &mut self,
        point: Point,
        mover: Color,
        ply: usize,
        window: Window,
        budget: &mut Budget,
    ) -> Score {
        // Against a four, the accumulator has not been updated.
        let may_be_four = !self.stack[ply].fives.is_empty()
            || self.accumulator.state().fours[mover as usize].contains(point);
        let next = &mut self.stack[ply + 1];
        next.last_move = Some(point);
        next.fives.clear();
        next.pv.clear();
        if may_be_four {
            next.fives = fives_after(point, &self.lines.shapes(point, mover));
        }
        let window = Window { alpha: -window.beta, beta: -window.alpha, ..window };
        self.lines.flip(point, mover);
        let score = -self.search(mover.opponent(), ply + 1, window, budget);
        self.lines.flip(point, mover);
        score
    }

    /// The last move and the one before, where the search has made them.
    #[inline(always)]
    pub fn last_moves(&self, ply: usize) -> [Option<Point>; 2] {
        [self.stack[ply].last_move, self.stack[ply.saturating_sub(1)].last_move]
    }

    #[inline]
    pub fn prefetch_child(&self, point: Point, mover: Color) {
        self.tt.prefetch(self.lines.key(mover.opponent()) ^ stone_hash(point, mover));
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
        let vcf = &mut self.vcf[mover as usize];
        if !quiescence_wins(vcf, &mut self.lines, fours, &self.parameters, budget) {
            return None;
        }
        self.stack[ply].pv.clear();
        self.stack[ply].pv.extend(vcf.line());
        Some(win_in(ply + vcf.line().len() + 2))
    }
}

/// The quiescence search: whether a win by continuous fours starts with one of these.
#[inline]
pub fn quiescence_wins(
    vcf: &mut VcfSolver,
    lines: &mut Lines,
    fours: &PointSet,
    parameters: &Parameters,
    budget: &mut Budget,
) -> bool {
    let length = parameters.quiescence_fours as u8 + 1;
    vcf.wins_within(MAX_VCF_NODES, lines, (fours, &[]), length, ZoneKind::None, budget)
}
