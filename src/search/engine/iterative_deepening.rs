//! Iterative deepening at the root, with aspiration windows and MultiPV. It can be stopped, and
//! goes on where it was.

use super::accumulator::Accumulator;
use super::alpha_beta::{AlphaBeta, Window};
use super::move_picker::ScoredMove;
use super::movegen::{Threat, legal_blocks};
use super::moves_loop::fast_log2;
use super::network::Network;
use super::score::{INFINITE, Score, WIN_THRESHOLD, is_decisive, win_in};
use super::simd::Portable;
use super::transposition::TranspositionTable;
use crate::budget::Budget;
use crate::omok::{Color, Point, Position};
use crate::random::Random;
use std::sync::Arc;

pub const MAX_DEPTH: usize = 60;

#[derive(Clone, Debug)]
pub struct RootMove {
    pub point: Point,
    /// Exact for the MultiPV moves, once they have been searched.
    pub score: Score,
    pub pv: Vec<Point>,
    logit_gap: f32,
}

pub struct IterativeDeepening {
    pub search: AlphaBeta,
    mover: Color,
    /// The best first.
    pub root_moves: Vec<RootMove>,
    pub completed_depth: usize,
    /// How many of the leading moves have exact scores at that depth.
    pub completed_pvs: usize,
    /// And at the next.
    pv_index: usize,
}

impl IterativeDeepening {
    pub fn new(network: Arc<Network>, position: &Position, tt_bytes: usize) -> Self {
        let lines = position.lines().clone();
        let accumulator = Accumulator::new(network, &lines);
        let mut driver = Self {
            search: AlphaBeta::new(lines, accumulator, TranspositionTable::new(tt_bytes)),
            mover: position.turn(),
            root_moves: Vec::new(),
            completed_depth: 0,
            completed_pvs: 0,
            pv_index: 0,
        };
        driver.set_position(position);
        driver
    }

    pub fn is_at(&self, position: &Position) -> bool {
        self.search.lines.key(self.mover) == position.lines().key(position.turn())
    }

    /// Starts on another position of the same rule and size, and keeps the transposition table.
    pub fn set_position(&mut self, position: &Position) {
        let (search, mover) = (&mut self.search, position.turn());
        search.lines = position.lines().clone();
        search.accumulator.refresh(&search.lines);
        search.tt.new_search();
        search.stack[0].fives = search.lines.threat_points(mover.opponent()).fives;
        self.mover = mover;
        let root_moves =
            if position.is_over() { Vec::new() } else { self.generate_root_moves(position, true) };
        self.restart(root_moves);
    }

    /// Starts again from the first depth, with these moves of the same position.
    pub fn restart(&mut self, root_moves: Vec<RootMove>) {
        self.root_moves = root_moves;
        (self.completed_depth, self.completed_pvs, self.pv_index) = (0, 0, 0);
    }

    /// Goes on from where another search of the same position is.
    pub fn adopt_result(&mut self, other: &Self) {
        self.root_moves.clone_from(&other.root_moves);
        (self.completed_depth, self.completed_pvs, self.pv_index) =
            (other.completed_depth, other.completed_pvs, other.pv_index);
    }

    /// Keeps only moves that ignore the opponent's three. The policy alone would block it anyway.
    pub fn overlook_threes(&mut self, position: &Position) {
        if !position.is_over() {
            let mut others = self.generate_root_moves(position, false);
            others.retain(|other| self.root_moves.iter().all(|root| root.point != other.point));
            if !others.is_empty() {
                self.root_moves = others;
            }
        }
    }

    /// Keeps a few moves, drawn from the policy at a softmax temperature.
    pub fn sample_root_moves(&mut self, count: usize, temperature: f32, random: &mut Random) {
        for root in &mut self.root_moves {
            // The Gumbel-top-k trick: with this noise, the best are a sample without replacement.
            let uniform = (random.below(1 << 20) as f32 + 0.5) / (1 << 20) as f32;
            root.logit_gap += temperature * (-uniform.ln()).ln();
        }
        self.root_moves.sort_by(|a, b| a.logit_gap.total_cmp(&b.logit_gap));
        self.root_moves.truncate(count);
        self.root_moves.iter_mut().for_each(|root| root.logit_gap = 0.0);
    }

    /// The fives; else the allowed moves that do not lose at once; else those that put up a fight.
    fn generate_root_moves(&mut self, position: &Position, sees_threes: bool) -> Vec<RootMove> {
        let (search, mover) = (&mut self.search, self.mover);
        let root_move =
            |point, score, logit_gap| RootMove { point, score, pv: vec![point], logit_gap };
        let fives = search.lines.threat_points(mover).fives;
        if !fives.is_empty() {
            return fives.iter().map(|&five| root_move(five, win_in(1), 0.0)).collect();
        }
        let state = search.accumulator.state();
        let own_win = search.lines.winning_four(&state.double_fours[mover as usize], mover);
        let head = &search.accumulator.network.heads[mover as usize];
        let hidden = head.hidden(&state.pooled, Portable);
        let eval = head.value(&hidden, Portable).0.clamp(-WIN_THRESHOLD, WIN_THRESHOLD);
        let threat = match search.threat(mover, 0) {
            Threat::Three(_) if !sees_threes || own_win.is_some() => Threat::None,
            threat => threat,
        };
        if threat == Threat::Four {
            let blocks = legal_blocks(&mut search.lines, mover, &search.stack[0].fives);
            search.move_list.extend(blocks.map(|point| ScoredMove::new(point, 0)));
        } else {
            search.generate_moves(mover, 0, threat, &hidden, Portable);
        }
        let mut ranked: Vec<_> = search.move_list.drain(..).collect();
        ranked.sort_by(|a, b| b.cmp(a));
        let generated: Vec<_> =
            ranked.iter().map(|next| (next.point(), next.logit_gap(ranked[0]))).collect();
        let last_resorts = match threat {
            Threat::Four => search.stack[0].fives.to_vec(),
            Threat::Three(four) => vec![four],
            Threat::None => Vec::new(),
        };
        let size = position.board().size();
        let off_centre = |along: usize| (2 * along + 1).abs_diff(size).pow(2);
        let mut anywhere: Vec<_> = search.lines.empty_points().collect();
        anywhere.sort_by_key(|point| off_centre(point.col()) + off_centre(point.row()));
        let unranked = |points: Vec<Point>| points.into_iter().map(|point| (point, 0.0)).collect();
        let allowed = |mut points: Vec<(Point, f32)>| {
            points.retain(|&(point, _)| search.lines.foul(point, mover).is_none());
            Some(points).filter(|points| !points.is_empty())
        };
        let [generated, last_resorts, anywhere] =
            [generated, unranked(last_resorts), unranked(anywhere)].map(allowed);
        // With nothing to go by, the most central point is as good as any.
        let points = generated.or(last_resorts).or(anywhere.map(|points| points[..1].to_vec()));
        points.into_iter().flatten().map(|(point, gap)| root_move(point, eval, gap)).collect()
    }

    /// One iteration: gives the best `multi_pv` moves exact scores one ply deeper. False if the
    /// budget ran out first.
    pub fn deepen(&mut self, multi_pv: usize, budget: &mut Budget) -> bool {
        let multi_pv = multi_pv.min(self.root_moves.len());
        while self.pv_index < multi_pv {
            if !self.aspiration_search(budget) {
                return false;
            }
            self.pv_index += 1;
            self.root_moves[..self.pv_index].sort_by_key(|root| -root.score);
        }
        self.completed_depth += 1;
        (self.completed_pvs, self.pv_index) = (multi_pv, 0);
        true
    }

    /// Brings the best of the moves from `pv_index` on to that place. The aspiration window lies
    /// round the previous score, and widens until the new one falls inside.
    fn aspiration_search(&mut self, budget: &mut Budget) -> bool {
        let previous = self.root_moves[self.pv_index].score;
        if previous == win_in(1) {
            return true;
        }
        let mut delta = self.search.parameters.aspiration_delta as Score + previous.abs() / 16;
        let (mut alpha, mut beta) = match self.completed_depth > 2 && !is_decisive(previous) {
            true => (previous - delta, previous + delta),
            false => (-INFINITE, INFINITE),
        };
        loop {
            let Some(score) = self.search_root(alpha, beta, budget) else { return false };
            delta *= 2;
            if score <= alpha {
                // Fail low.
                alpha = if is_decisive(score) { -INFINITE } else { (score - delta).max(-INFINITE) };
            } else if score >= beta {
                // Fail high.
                beta = if is_decisive(score) { INFINITE } else { (score + delta).min(INFINITE) };
            } else {
                return true;
            }
        }
    }

    fn search_root(&mut self, alpha: Score, beta: Score, budget: &mut Budget) -> Option<Score> {
        let (search, mover, first) = (&mut self.search, self.mover, self.pv_index);
        let (parameters, depth) = (search.parameters, self.completed_depth as f32);
        let max_logit_gap =
            parameters.policy_pruning_base + parameters.policy_pruning_per_depth * (depth + 3.0);
        let mut window = Window { alpha, beta, depth, is_cut_node: false };
        let mut best_score = -INFINITE;
        for index in first..self.root_moves.len() {
            let RootMove { point, logit_gap, .. } = self.root_moves[index];
            // Policy pruning, but not in a decided game, of which the network has learnt little.
            if logit_gap > max_logit_gap && !is_decisive(best_score) {
                continue;
            }
            let fives = &search.stack[0].fives;
            let allows_five = !fives.is_empty()
                && !legal_blocks(&mut search.lines, mover, fives).any(|block| block == point);
            let score = if allows_five {
                search.stack[1].pv.clear();
                -win_in(2)
            } else if index == first {
                search.search_child(point, mover, 0, window, budget)
            } else {
                // Late move reductions.
                let reduction = parameters.lmr_per_logit * logit_gap
                    + parameters.lmr_per_log_move_count * fast_log2(index - first)
                    - parameters.lmr_pv_node;
                search.search_late_move(point, mover, 0, window, reduction, budget)
            };
            if budget.is_spent() {
                return None;
            }
            best_score = best_score.max(score);
            if score > window.alpha {
                window.alpha = score;
                search.update_pv(0, point);
                self.root_moves[index].score = score;
                self.root_moves[index].pv.clone_from(&search.stack[0].pv);
                self.root_moves[first..=index].rotate_right(1);
                if score >= beta {
                    break;
                }
            }
        }
        Some(best_score)
    }
}
