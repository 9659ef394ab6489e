//! Finds a position's move, and the replies to it that threats do not beat.

use super::graph::{Expansion, Job, OpenReply, Urgency};
use crate::budget::Budget;
use crate::omok::lines::Lines;
use crate::omok::{Board, Move, Point, Position};
use crate::search::book::Goal;
use crate::search::engine::iterative_deepening::{IterativeDeepening, MAX_DEPTH, RootMove};
use crate::search::engine::network::Family;
use crate::search::engine::score::{Score, WIN, is_decisive, is_win};
use crate::search::prove::prover::Prover;
use crate::search::verify::threats::{Adviser, ThreatChecker};

/// The engine's nodes for a move that scores `EASY_SCORE`. The lower the score, the larger the
/// proof below and the more a better move saves, so they double for each `DOUBLING` less.
const EASY_SCORE: Score = 1200;
const EASY_NODES: f64 = 10_000.0;
const DOUBLING: f64 = 170.0;
const MOST_NODES: f64 = 2e6;
/// A hint is kept if it scores no more than this below the best move, or below an easy win.
const HINT_MARGIN: Score = 100;

/// A threat is played in place of a quiet move if it scores no more than this below it. So many
/// of the likeliest moves are tried for that.
const THREAT_MARGIN: Score = 150;
const THREATS_TRIED: usize = 16;

const LIKELY_REPLIES: usize = 24;
/// How many moves in a row may fail at once, before a position is given up.
const MOST_FALSE_STARTS: usize = 4;

/// A reply that threats do not beat in so many steps gets a move of its own, which keeps the proof
/// quick to verify and to play from.
const PROVER_STEPS: u64 = 100_000;

/// The prover's quick search, for a limited time in each position.
struct QuickAdviser(Prover);

impl Adviser for QuickAdviser {
    fn advise(
        &mut self,
        lines: &mut Lines,
        moves_left: u8,
        budget: &mut Budget,
    ) -> Option<(Vec<Point>, u8)> {
        budget.with_step_limit(PROVER_STEPS, |budget| {
            self.0.first_moves(lines, moves_left, false, budget)
        })
    }
}

pub struct Worker {
    goal: Goal,
    engine: IterativeDeepening,
    checker: ThreatChecker<QuickAdviser>,
}

impl Worker {
    pub fn new(goal: &Goal, bytes: usize) -> Self {
        let start = goal.position();
        let adviser = QuickAdviser(Prover::new(goal.winner, bytes / 4));
        Self {
            goal: goal.clone(),
            engine: IterativeDeepening::new(Family::of(start.laws()).network(), &start, bytes / 8),
            checker: ThreatChecker::new(adviser, bytes / 8 * 5),
        }
    }

    /// `None` if no move is left to try. It means nothing once the budget is spent. The replies
    /// that `is_in_graph` knows need no search.
    pub fn run(
        &mut self,
        job: &Job,
        is_in_graph: impl Fn(&Board) -> bool,
        budget: &mut Budget,
    ) -> Option<Expansion> {
        let position = self.goal.winner_to_move(&job.board);
        let mut excluded = job.tried.clone();
        for _ in 0..MOST_FALSE_STARTS {
            let (point, score) = self.choose(&position, job, &excluded, budget)?;
            let after = position.after(point.into()).ok()?;
            if let Some((threat_length, open)) = self.replies(&after, job, &is_in_graph, budget) {
                return Some(Expansion { point, score, threat_length, open });
            }
            excluded.push(point);
        }
        None
    }

    fn choose(
        &mut self,
        position: &Position,
        job: &Job,
        excluded: &[Point],
        budget: &mut Budget,
    ) -> Option<(Point, Score)> {
        self.engine.set_position(position);
        let moves = &std::mem::take(&mut self.engine.root_moves);
        let hint = job.hint.filter(|hint| !excluded.contains(hint));
        let hinted = hint.and_then(|hint| self.search(moves, |point| point == hint, budget));
        let is_as_good = |best: Score| {
            move |&(_, score): &(Point, Score)| score >= best.min(EASY_SCORE) - HINT_MARGIN
        };
        if let Some(easy) = hinted.filter(is_as_good(WIN)) {
            return Some(easy);
        }
        let (point, score) = self.search(moves, |point| !excluded.contains(&point), budget)?;
        // The engine's own way to a win may be by quiet moves, where threats would do.
        if is_win(score)
            && let Some(win) = self.checker.win(position, job.moves_left, budget)
            && !excluded.contains(&win.point)
        {
            return Some((win.point, score));
        }
        let (point, score) = hinted.filter(is_as_good(score)).unwrap_or((point, score));
        if self.threatens(position, point, job, budget) {
            return Some((point, score));
        }
        // After a move that threatens nothing, every one of the replies needs a move of its own.
        let mut threats: Vec<Point> =
            moves.iter().take(THREATS_TRIED).map(|root| root.point).collect();
        threats.retain(|&at| !excluded.contains(&at) && self.threatens(position, at, job, budget));
        let threat = self.search(moves, |point| threats.contains(&point), budget);
        threat
            .filter(|threat| threat.1 >= score.min(EASY_SCORE) - THREAT_MARGIN)
            .or(Some((point, score)))
    }

    /// Whether threats would win after this move and a pass.
    fn threatens(
        &mut self,
        position: &Position,
        point: Point,
        job: &Job,
        budget: &mut Budget,
    ) -> bool {
        position.after(point.into()).is_ok_and(|after| {
            let passed = after.with_other_turn();
            after.is_over() || self.checker.win(&passed, job.moves_left - 1, budget).is_some()
        })
    }

    /// The best of those of the engine's root moves that are allowed.
    fn search(
        &mut self,
        moves: &[RootMove],
        is_allowed: impl Fn(Point) -> bool,
        budget: &mut Budget,
    ) -> Option<(Point, Score)> {
        let engine = &mut self.engine;
        engine.restart(moves.iter().filter(|root| is_allowed(root.point)).cloned().collect());
        let first_node = engine.search.nodes;
        let is_forced = engine.root_moves.len() == 1;
        loop {
            if engine.root_moves.is_empty() || !engine.deepen(1, budget) {
                return None;
            }
            let (point, score) = (engine.root_moves[0].point, engine.root_moves[0].score);
            let shortfall = f64::from(EASY_SCORE - score.clamp(0, EASY_SCORE));
            let nodes = match is_decisive(score) {
                true => EASY_NODES,
                false => (EASY_NODES * (shortfall / DOUBLING).exp2()).min(MOST_NODES),
            };
            // A lone move has no rivals to spend nodes on.
            let nodes = if is_forced { nodes / 3.0 } else { nodes };
            if (engine.search.nodes - first_node) as f64 >= nodes
                || engine.completed_depth >= MAX_DEPTH
            {
                return Some((point, score));
            }
        }
    }

    /// The longest win by threats, and the other replies. `None` if one of them ends the game or
    /// uses up the moves.
    fn replies(
        &mut self,
        position: &Position,
        job: &Job,
        is_in_graph: impl Fn(&Board) -> bool,
        budget: &mut Budget,
    ) -> Option<(u8, Vec<OpenReply>)> {
        let (mut threat_length, mut open) = (0, Vec::new());
        for (reply, next) in self.goal.next_turns(position) {
            if next.is_over() || job.moves_left == 1 || budget.is_spent() {
                return None;
            }
            let is_new = !is_in_graph(next.board());
            match is_new.then(|| self.checker.win(&next, job.moves_left - 1, budget)).flatten() {
                Some(win) => threat_length = threat_length.max(win.length),
                None => open.push((reply?, next.board().clone())),
            }
        }
        self.engine.set_position(position);
        let rank = |reply: Move| {
            let by_policy = &mut self.engine.root_moves.iter();
            by_policy.position(|root| reply == root.point.into()).unwrap_or(usize::MAX)
        };
        open.sort_by_cached_key(|&(reply, _)| rank(reply));
        let urgency = |reply| match reply {
            Move::Pass => Urgency::Pass,
            _ if rank(reply) < LIKELY_REPLIES => Urgency::Likely,
            _ => Urgency::Remote,
        };
        let open = open.into_iter().map(|(reply, board)| (reply, board, urgency(reply))).collect();
        Some((threat_length, open))
    }
}
