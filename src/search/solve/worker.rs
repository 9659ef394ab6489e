//! Finds a position's move, and the replies to it that threats do not beat.

use super::graph::{Expansion, Job, OpenReply, Urgency};
use super::rating::{EASY_SCORE, best_of};
use crate::budget::Budget;
use crate::omok::lines::Lines;
use crate::omok::{Board, Move, Point, Position};
use crate::search::book::Goal;
use crate::search::engine::iterative_deepening::{IterativeDeepening, RootMove};
use crate::search::engine::network::Family;
use crate::search::engine::score::{Score, WIN, is_win};
use crate::search::prove::prover::Prover;
use crate::search::verify::threats::{Adviser, ThreatChecker};

/// A hint is kept if it scores no more than this below the best move, or below an easy win.
const HINT_MARGIN: Score = 100;
/// Most of a proof that is only too long can be used again, so its move is kept if it scores this.
const PROVED_HINT_SCORE: Score = 350;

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
        let hint = job.hint.filter(|hint| !excluded.contains(&hint.point));
        let is_hint = |root: &&RootMove| hint.is_some_and(|hint| hint.point == root.point);
        let hinted =
            best_of(&mut self.engine, moves.iter().filter(is_hint), job.moves_left, budget);
        let is_proved = hint.is_some_and(|hint| hint.length.is_some());
        if let Some(kept) = hinted.filter(|&(_, score)| is_proved && score >= PROVED_HINT_SCORE) {
            return Some(kept);
        }
        let is_as_good = |best: Score| {
            move |&(_, score): &(Point, Score)| score >= best.min(EASY_SCORE) - HINT_MARGIN
        };
        if let Some(easy) = hinted.filter(is_as_good(WIN)) {
            return Some(easy);
        }
        let untried = moves.iter().filter(|root| !excluded.contains(&root.point));
        let (point, score) = best_of(&mut self.engine, untried.clone(), job.moves_left, budget)?;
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
        let mut threats: Vec<&RootMove> = untried.take(THREATS_TRIED).collect();
        threats.retain(|root| self.threatens(position, root.point, job, budget));
        best_of(&mut self.engine, threats.into_iter(), job.moves_left, budget)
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
            // What threats do not win after a pass, they hardly will after a stone.
            let is_quiet = open.first().is_some_and(|(reply, _)| *reply == Move::Pass);
            let is_new = !is_quiet && !is_in_graph(next.board());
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
