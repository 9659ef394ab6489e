//! The search and the prover together. The search estimates, and may be wrong even where it sees
//! a win; only what the prover confirms is called proved.

use super::iterative_deepening::{IterativeDeepening, MAX_DEPTH, RootMove};
use super::lazy_smp::Helpers;
use super::network::Family;
use super::score::{Score, WIN, expected_result, is_decisive};
use crate::budget::Budget;
use crate::omok::{Color, Laws, Point, Position};
use crate::search::prove::prover::Prover;
use crate::search::prove::{MAX_MOVES, WinKind, WinQuery};

/// The shares of a budget: for a first look for a forced win, and for the search. The rest is for
/// proving what the search has seen.
const PROBE_SHARE: f64 = 0.04;
const SEARCH_SHARE: f64 = 0.97;
/// Once the search sees a win or a loss, it goes this much deeper for a quicker one.
const DEPTHS_AFTER_DECISION: usize = 4;

/// What the engine makes of a position.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// How many moves deep the search went on its main line, beside forcing ones.
    pub depth: usize,
    /// The best first; empty if the game is over or no move is allowed.
    pub moves: Vec<RatedMove>,
    /// The positions that this engine has searched in all.
    pub nodes: u64,
    /// Whether more time would change nothing.
    pub is_final: bool,
}

/// A move, and what it leads to.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RatedMove {
    /// The move.
    pub point: Point,
    /// The mover's expected result from 0 to 1, with a draw as a half. Only a proof gives 0 or 1.
    pub win_rate: f64,
    /// The mover's moves to a proved five; negative for the opponent's, where it is proved to lose.
    pub win_in: Option<i32>,
    /// The expected play, this move first.
    pub line: Vec<Point>,
    pub(crate) score: Score,
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub multi_pv: usize,
    pub depth: usize,
    pub nodes: u64,
    /// Whether a move that is the only one is given without thought.
    pub is_for_play: bool,
}

impl Limits {
    pub const NONE: Self =
        Self { multi_pv: 1, depth: MAX_DEPTH, nodes: u64::MAX, is_for_play: false };
}

/// What has been proved of one position's moves.
#[derive(Default)]
struct RootProofs {
    proved: Vec<RatedMove>,
    has_probed: bool,
    /// The iterations in a row that ended with decisive scores.
    decisive_iterations: usize,
}

impl RootProofs {
    fn is_finished(&self, driver: &IterativeDeepening, multi_pv: usize) -> bool {
        let wins = self.proved.iter().filter(|root| root.win_rate == 1.0).count();
        let is_settled = driver.completed_pvs >= multi_pv.min(driver.root_moves.len());
        wins >= multi_pv
            || is_settled
                && (self.decisive_iterations > DEPTHS_AFTER_DECISION
                    || driver.completed_depth >= MAX_DEPTH)
    }

    fn report(&self, driver: &IterativeDeepening, multi_pv: usize) -> Analysis {
        let proved = &self.proved;
        let is_proved = |point| proved.iter().any(|root| root.point == point);
        let searched =
            driver.root_moves.iter().take(multi_pv).filter(|root| !is_proved(root.point));
        let mut moves: Vec<_> = proved.iter().cloned().chain(searched.map(estimated)).collect();
        moves.sort_by(|a, b| b.win_rate.total_cmp(&a.win_rate).then(b.score.cmp(&a.score)));
        moves.truncate(multi_pv);
        let is_final = moves.is_empty()
            || self.is_finished(driver, multi_pv)
                && (driver.completed_depth >= MAX_DEPTH
                    || moves.iter().all(|root| root.win_in.is_some()));
        Analysis {
            depth: driver.completed_depth.max(1),
            moves,
            nodes: driver.search.nodes,
            is_final,
        }
    }
}

fn proved(line: Vec<Point>, win_in: i32) -> RatedMove {
    let score = win_in.signum() * WIN - 2 * win_in;
    RatedMove { point: line[0], win_rate: f64::from(win_in > 0), win_in: Some(win_in), line, score }
}

fn estimated(searched: &RootMove) -> RatedMove {
    let RootMove { point, score, ref pv, .. } = *searched;
    RatedMove { point, win_rate: expected_result(score), win_in: None, line: pv.clone(), score }
}

/// All of an engine that holds for one rule and size.
pub struct Analyzer {
    game: (Laws, usize),
    driver: IterativeDeepening,
    pub helpers: Helpers,
    provers: [Prover; 2],
    proofs: RootProofs,
}

impl Analyzer {
    /// Half of the bytes are for the transposition table, and a quarter for each side's proofs.
    pub fn new(position: &Position, bytes: usize) -> Self {
        let network = Family::of(position.laws()).network();
        Self {
            game: (position.laws(), position.board().size()),
            driver: IterativeDeepening::new(network, position, bytes / 2),
            helpers: Helpers::default(),
            provers: [Color::Black, Color::White].map(|color| Prover::new(color, bytes / 4)),
            proofs: RootProofs::default(),
        }
    }

    pub fn suits(&self, position: &Position) -> bool {
        self.game == (position.laws(), position.board().size())
    }

    pub fn analyze(
        &mut self,
        position: &Position,
        limits: Limits,
        budget: &mut Budget,
        on_iteration: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        if !self.driver.is_at(position) {
            self.driver.set_position(position);
            self.proofs = RootProofs::default();
        }
        let (multi_pv, first_node) = (limits.multi_pv.max(1), self.driver.search.nodes);
        if self.driver.root_moves.is_empty()
            || limits.is_for_play && self.driver.root_moves.len() == 1
        {
            return self.proofs.report(&self.driver, multi_pv);
        }
        if !self.proofs.has_probed {
            let win = budget.lend(PROBE_SHARE, |budget| {
                let win = self.provers[position.turn() as usize].find_quickly(position, budget);
                // One that ran out of time goes on in the next call.
                self.proofs.has_probed = win.is_some() || !budget.is_spent();
                win
            });
            self.proofs.proved.extend(win.map(|(line, length)| proved(line, length)));
        }
        let Self { driver, helpers, proofs, .. } = self;
        budget.lend(if limits.is_for_play { 1.0 } else { SEARCH_SHARE }, |budget| {
            helpers.assist(driver, position, Limits { multi_pv, ..limits }, |driver, signals| {
                while !proofs.is_finished(driver, multi_pv)
                    && driver.completed_depth < limits.depth
                    && driver.search.nodes - first_node < limits.nodes
                    && driver.deepen(multi_pv, budget)
                {
                    signals.synchronize(driver);
                    let is_all_decisive =
                        driver.root_moves.iter().take(multi_pv).all(|root| is_decisive(root.score));
                    proofs.decisive_iterations =
                        if is_all_decisive { proofs.decisive_iterations + 1 } else { 0 };
                    on_iteration(&proofs.report(driver, multi_pv));
                }
            });
        });
        if !limits.is_for_play {
            self.verify_decisive_scores(position, multi_pv, budget);
        }
        self.proofs.report(&self.driver, multi_pv)
    }

    fn verify_decisive_scores(
        &mut self,
        position: &Position,
        multi_pv: usize,
        budget: &mut Budget,
    ) {
        let is_open = |seen: &&RootMove| {
            is_decisive(seen.score)
                && self.proofs.proved.iter().all(|root| root.point != seen.point)
        };
        let open: Vec<_> =
            self.driver.root_moves.iter().take(multi_pv).filter(is_open).cloned().collect();
        for (index, seen) in open.iter().enumerate() {
            let share = 1.0 / (open.len() - index) as f64;
            let proof = budget.lend(share, |budget| self.prove_move(position, seen, budget));
            self.proofs.proved.extend(proof);
        }
    }

    fn prove_move(
        &mut self,
        position: &Position,
        seen: &RootMove,
        budget: &mut Budget,
    ) -> Option<RatedMove> {
        let after = position.after(seen.point.into()).ok()?;
        let winner: Color = if seen.score > 0 { position.turn() } else { after.turn() };
        let moves = ((WIN - seen.score.abs()) as usize / 2).clamp(1, *MAX_MOVES.end());
        // The search may have met quiet moves on its way, which only a limit on moves makes provable.
        let any = WinQuery::new(WinKind::Any).within(moves).ok()?;
        let prover = &mut self.provers[winner as usize];
        let by_threats = budget.lend(0.5, |budget| prover.find_quickly(&after, budget));
        let (line, length) = by_threats.or_else(|| prover.prove(&after, any, budget).win())?;
        let line = [seen.point].into_iter().chain(line).collect();
        Some(proved(line, if seen.score > 0 { length + 1 } else { -length }))
    }
}
