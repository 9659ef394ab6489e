//! Iterative deepening over one position's moves. It can be stopped, and goes on where it was.

use super::field::Field;
use super::network::Network;
use super::picker::take_best;
use super::score::{DECIDED, INFINITE, Score, win_in};
use super::search::{Pressure, Question, Search, rough_log};
use super::table::Table;
use crate::budget::Budget;
use crate::omok::{Color, Point, Position};
use crate::random::Random;
use std::sync::Arc;

pub const MAX_DEPTH: usize = 60;

#[derive(Clone, Debug)]
pub struct RootMove {
    pub point: Point,
    /// Exact for the leading moves, once they have been searched.
    pub score: Score,
    pub line: Vec<Point>,
    doubt: f32,
}

pub struct Thinker {
    pub search: Search,
    mover: Color,
    /// The best first.
    pub moves: Vec<RootMove>,
    /// The last depth that was finished.
    pub depth: usize,
    /// How many of the leading moves have exact scores at that depth.
    pub settled: usize,
    /// And at the next.
    settled_deeper: usize,
}

impl Thinker {
    pub fn new(network: Arc<Network>, position: &Position, table_bytes: usize) -> Self {
        let lines = position.lines().clone();
        let search =
            Search::new(lines.clone(), Field::new(network, &lines), Table::new(table_bytes));
        let moves = Vec::new();
        let mut thinker =
            Self { search, mover: position.turn(), moves, depth: 0, settled: 0, settled_deeper: 0 };
        thinker.turn_to(position);
        thinker
    }

    pub fn is_at(&self, position: &Position) -> bool {
        self.search.lines.key(self.mover) == position.lines().key(position.turn())
    }

    /// Starts on another position of the same rule and size, and keeps the table.
    pub fn turn_to(&mut self, position: &Position) {
        let (search, mover) = (&mut self.search, position.turn());
        search.lines = position.lines().clone();
        search.field.reset(&search.lines);
        search.table.begin_search();
        search.plies[0].fives = search.lines.chances(mover.opponent()).fives;
        (self.mover, self.depth, self.settled, self.settled_deeper) = (mover, 0, 0, 0);
        self.moves =
            if position.is_over() { Vec::new() } else { self.sensible_moves(position, true) };
    }

    /// Goes on with its own plans in the face of a three. The network alone would block it anyway.
    pub fn overlook_threes(&mut self, position: &Position) {
        if !position.is_over() {
            let mut heedless = self.sensible_moves(position, false);
            heedless.retain(|other| self.moves.iter().all(|known| known.point != other.point));
            if !heedless.is_empty() {
                self.moves = heedless;
            }
        }
    }

    /// Keeps a few moves, drawn by their promise. The greater the `whim`, the less that counts.
    pub fn keep_by_whim(&mut self, count: usize, whim: f32, random: &mut Random) {
        for known in &mut self.moves {
            // Gumbel noise: the least doubted are then a sample without replacement.
            let uniform = (random.below(1 << 20) as f32 + 0.5) / (1 << 20) as f32;
            known.doubt += whim * (-uniform.ln()).ln();
        }
        self.moves.sort_by(|a, b| a.doubt.total_cmp(&b.doubt));
        self.moves.truncate(count);
        self.moves.iter_mut().for_each(|known| known.doubt = 0.0);
    }

    /// The fives; else the allowed moves that do not lose at once; else those that put up a fight.
    fn sensible_moves(&mut self, position: &Position, sees_threes: bool) -> Vec<RootMove> {
        let (search, mover) = (&mut self.search, self.mover);
        let root_move = |point, score, doubt| RootMove { point, score, line: vec![point], doubt };
        let fives = search.lines.chances(mover).fives;
        if !fives.is_empty() {
            return fives.iter().map(|&five| root_move(five, win_in(1), 0.0)).collect();
        }
        let own_win =
            search.lines.winning_four(&search.field.survey().doubles[mover as usize], mover);
        let head = &search.field.network.heads[mover as usize];
        let hidden = head.hidden(&search.field.survey().totals);
        let estimate = head.score(&hidden).clamp(-DECIDED, DECIDED);
        let pressure = match search.pressure(mover, 0) {
            Pressure::Three(_) if !sees_threes || own_win.is_some() => Pressure::None,
            pressure => pressure,
        };
        search.list_moves(mover, 0, pressure, Some(&hidden));
        let ranked: Vec<_> = std::iter::from_fn(|| take_best(&mut search.candidates, 0)).collect();
        let listed: Vec<_> =
            ranked.iter().map(|next| (next.point(), next.doubt_beside(ranked[0]))).collect();
        let last_resorts = match pressure {
            Pressure::Four => search.plies[0].fives.to_vec(),
            Pressure::Three(threat) => vec![threat],
            Pressure::None => Vec::new(),
        };
        let size = position.board().size();
        let off_centre = |along: usize| (2 * along + 1).abs_diff(size).pow(2);
        let mut anywhere: Vec<_> = search.lines.empty_points().collect();
        anywhere.sort_by_key(|point| off_centre(point.col()) + off_centre(point.row()));
        let undoubted = |points: Vec<Point>| points.into_iter().map(|point| (point, 0.0)).collect();
        let allowed = |mut points: Vec<(Point, f32)>| {
            points.retain(|&(point, _)| search.lines.foul(point, mover).is_none());
            Some(points).filter(|points| !points.is_empty())
        };
        let [listed, last_resorts, anywhere] =
            [listed, undoubted(last_resorts), undoubted(anywhere)].map(allowed);
        // With nothing to go by, the most central point is as good as any.
        let points = listed.or(last_resorts).or(anywhere.map(|points| points[..1].to_vec()));
        points
            .into_iter()
            .flatten()
            .map(|(point, doubt)| root_move(point, estimate, doubt))
            .collect()
    }

    /// Gives the best `lines` moves exact scores one move deeper. False if the budget ran out first.
    pub fn deepen(&mut self, lines: usize, budget: &mut Budget) -> bool {
        let lines = lines.min(self.moves.len());
        while self.settled_deeper < lines {
            if !self.settle(self.settled_deeper, budget) {
                return false;
            }
            self.settled_deeper += 1;
            self.moves[..self.settled_deeper].sort_by_key(|known| -known.score);
        }
        (self.depth, self.settled, self.settled_deeper) = (self.depth + 1, lines, 0);
        true
    }

    /// Brings the best of the moves from `first` on to that place, widening the window until its
    /// score lies inside.
    fn settle(&mut self, first: usize, budget: &mut Budget) -> bool {
        let expected = self.moves[first].score;
        if expected == win_in(1) {
            return true;
        }
        let mut reach = self.search.margins.window as Score + expected.abs() / 16;
        let (mut alpha, mut beta) = match self.depth > 2 && expected.abs() < DECIDED {
            true => (expected - reach, expected + reach),
            false => (-INFINITE, INFINITE),
        };
        loop {
            let Some(score) = self.search_moves(first, alpha, beta, budget) else { return false };
            reach *= 2;
            let is_decided = score.abs() > DECIDED;
            if score <= alpha {
                alpha = if is_decided { -INFINITE } else { (score - reach).max(-INFINITE) };
            } else if score >= beta {
                beta = if is_decided { INFINITE } else { (score + reach).min(INFINITE) };
            } else {
                return true;
            }
        }
    }

    fn search_moves(
        &mut self,
        first: usize,
        mut alpha: Score,
        beta: Score,
        budget: &mut Budget,
    ) -> Option<Score> {
        let (search, mover) = (&mut self.search, self.mover);
        let margins = search.margins;
        let mut most = -INFINITE;
        for place in first..self.moves.len() {
            let RootMove { point, doubt, .. } = self.moves[place];
            let whole =
                Question { alpha, beta, depth: self.depth as f32, expects_refutation: false };
            let most_doubt = margins.doubt_base + margins.doubt_per_depth * (whole.depth + 3.0);
            // The network has learnt little of decided games, where any move may be the quickest.
            if doubt > most_doubt && most.abs() < DECIDED {
                continue;
            }
            let score = if search.leaves_a_five(point, mover) {
                search.plies[1].line.clear();
                -win_in(2)
            } else if place == first {
                search.score_move(Some(point), mover, 0, whole, budget)
            } else {
                let cut = margins.cut_per_doubt * doubt
                    + margins.cut_per_place * rough_log(place - first);
                search.score_later_move(
                    point,
                    mover,
                    0,
                    whole,
                    cut - margins.cut_on_best_line,
                    budget,
                )
            };
            if budget.is_spent() {
                return None;
            }
            most = most.max(score);
            if score > alpha {
                alpha = score;
                search.extend_line(0, point);
                self.moves[place].score = score;
                self.moves[place].line.clone_from(&search.plies[0].line);
                self.moves[first..=place].rotate_right(1);
                if score >= beta {
                    break;
                }
            }
        }
        Some(most)
    }
}
