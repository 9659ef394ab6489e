//! Going through a game: who was winning at each move, and which moves changed that.

use super::engine::{Engine, RatedMove};
use super::prove::defence::{BestDefence, best_defence};
use super::prove::prover::{Prover, TABLE_BYTES};
use super::prove::{WinKind, WinQuery};
use crate::budget::Budget;
use crate::omok::{Color, Laws, Move, Point, Position};
use crate::record::tree::review::{Assessment, Mark};
use crate::text::Error;
use std::ops::RangeInclusive;

/// The win rate that a move must give up to be an inaccuracy, a mistake, and a blunder.
const COSTS: [(f64, Mark); 3] =
    [(0.3, Mark::Blunder), (0.18, Mark::Mistake), (0.1, Mark::Inaccuracy)];

/// Below this win rate, a position is likely to be lost by force.
const LOST_RATE: f64 = 0.05;

/// What is proved of a position, for the side to move.
#[derive(Clone, Debug, PartialEq)]
pub enum ProofStatus {
    Wins(Vec<Point>),
    /// With the play after its most stubborn move.
    Loses(Vec<Point>),
    /// It has no win by threats, and some move leaves the opponent none.
    Open,
    /// The time ran out on one of those questions.
    Unsettled,
}

#[derive(Clone, Debug)]
pub struct Evaluation {
    pub turn: Color,
    pub status: ProofStatus,
    /// For the side to move.
    pub win_rate: f64,
    /// The engine's choice, which `win_rate` is about.
    pub rated: Option<Point>,
    /// A move that is proved to win, or else to leave the opponent no win by threats.
    pub sound: Option<Point>,
}

impl Evaluation {
    fn is_won(&self) -> bool {
        matches!(self.status, ProofStatus::Wins(_))
    }

    /// Whether it is unknown if any move holds.
    fn is_in_doubt(&self) -> bool {
        self.status == ProofStatus::Unsettled && self.sound.is_none()
    }

    /// Black's chances in percent. An estimate is never given as a certainty.
    fn percent(&self) -> usize {
        let black = if self.turn == Color::Black { self.win_rate } else { 1.0 - self.win_rate };
        let is_proved = matches!(self.status, ProofStatus::Wins(_) | ProofStatus::Loses(_));
        if is_proved { percent(black) } else { percent(black).clamp(1, 99) }
    }
}

#[derive(Debug)]
pub struct Annotation {
    pub marks: Vec<Mark>,
    /// The win rate that the move gave up.
    pub cost: f64,
    pub better: Option<Point>,
    /// Whether a proved mark may be missing, for want of time.
    pub is_unsettled: bool,
    pub before: Evaluation,
    pub after: Evaluation,
}

fn percent(rate: f64) -> usize {
    (100.0 * rate).round() as usize
}

impl From<Annotation> for Assessment {
    fn from(Annotation { marks, cost, better, is_unsettled, before, after }: Annotation) -> Self {
        let win = |mark, evaluation: &Evaluation| match &evaluation.status {
            ProofStatus::Wins(line) if marks.contains(&mark) => line.clone(),
            _ => Vec::new(),
        };
        Self {
            before: before.percent(),
            after: after.percent(),
            cost: percent(cost),
            better,
            is_unsettled,
            missed_win: win(Mark::MissedWin, &before),
            allowed_win: win(Mark::Losing, &after),
            marks,
        }
    }
}

/// The positions, by the number of moves before them, that the move with this index is judged by.
pub fn positions_around(index: usize, moves: usize) -> RangeInclusive<usize> {
    index.saturating_sub(1)..=moves.min(index + 2)
}

/// Evaluates positions, and annotates moves by evaluations, which may be another reviewer's. So
/// several can share a game.
pub struct Reviewer {
    game: Option<(Laws, usize)>,
    engine: Engine,
    provers: [Prover; 2],
}

impl Default for Reviewer {
    fn default() -> Self {
        let provers = [Color::Black, Color::White].map(|color| Prover::new(color, TABLE_BYTES / 4));
        Self { game: None, engine: Engine::new(), provers }
    }
}

impl Reviewer {
    /// Annotates the move with this index, given the evaluations of [`positions_around`] it. Most
    /// moves need none of the budget.
    pub fn review(
        &mut self,
        start: &Position,
        moves: &[Move],
        index: usize,
        evaluations: &[Evaluation],
        budget: &mut Budget,
    ) -> Result<Annotation, Error> {
        self.prepare_for(start);
        let first = *positions_around(index, moves.len()).start();
        let mut evaluations = evaluations.to_vec();
        // Which move lost the game turns on whether any reply held, so that gets more time: before
        // this move, and after the next, from where hindsight reaches back to it.
        for at in [index, index + 2] {
            let is_won_next = evaluations.get(at + 1 - first).is_some_and(Evaluation::is_won);
            let Some(now) = evaluations.get_mut(at - first) else { break };
            if now.is_in_doubt() && (is_won_next || at > index && now.win_rate < LOST_RATE) {
                let mut position = start.clone();
                moves[..at].iter().try_for_each(|&chosen| position.play(chosen))?;
                self.settle(now, &position, budget);
            }
        }
        let with_hindsight = |at: usize| {
            let now = evaluations[at - first].clone();
            let next = evaluations.get(at - first + 1).map(|next| next.status.clone());
            match (&now.status, moves.get(at).and_then(|played| played.point()), next) {
                // The game itself may show a quiet win, which no search by threats would find.
                (
                    ProofStatus::Open | ProofStatus::Unsettled,
                    Some(point),
                    Some(ProofStatus::Loses(line)),
                ) => Evaluation {
                    status: ProofStatus::Wins([point].into_iter().chain(line).collect()),
                    win_rate: 1.0,
                    sound: Some(point),
                    ..now
                },
                _ => now,
            }
        };
        let earlier = index.checked_sub(1).map(with_hindsight);
        Ok(annotate(earlier, with_hindsight(index), moves[index], with_hindsight(index + 1)))
    }

    fn settle(&mut self, evaluation: &mut Evaluation, position: &Position, budget: &mut Budget) {
        let theirs = &mut self.provers[position.turn().opponent() as usize];
        match best_defence(theirs, position, None, budget) {
            BestDefence::Holds(reply) => evaluation.sound = reply,
            BestDefence::Lost { .. } => {
                (evaluation.status, evaluation.win_rate) = (ProofStatus::Loses(Vec::new()), 0.0);
            }
            BestDefence::Unknown => {}
        }
    }

    /// What the provers have learnt holds for one rule and size.
    fn prepare_for(&mut self, position: &Position) {
        let game = (position.laws(), position.board().size());
        if self.game.replace(game).is_some_and(|last| last != game) {
            *self = Self { game: Some(game), ..Self::default() };
        }
    }

    pub fn evaluate(&mut self, position: &Position, budget: &mut Budget) -> Evaluation {
        self.prepare_for(position);
        let turn = position.turn();
        let evaluation =
            |status, win_rate, sound| Evaluation { turn, status, win_rate, rated: None, sound };
        if position.is_over() {
            return match position.winner() {
                Some(winner) if winner == turn => {
                    evaluation(ProofStatus::Wins(Vec::new()), 1.0, None)
                }
                Some(_) => evaluation(ProofStatus::Loses(Vec::new()), 0.0, None),
                None => evaluation(ProofStatus::Open, 0.5, None),
            };
        }
        let analysis = budget.lend(0.4, |budget| self.engine.analyze(position, 1, budget));
        let Some(RatedMove { point, win_rate, win_in, line, .. }) =
            analysis.moves.into_iter().next()
        else {
            return evaluation(ProofStatus::Open, 0.5, None);
        };
        if win_in > Some(0) {
            return evaluation(ProofStatus::Wins(line), 1.0, Some(point));
        }
        let own = &mut self.provers[turn as usize];
        let (win, has_no_win) = budget.lend(0.5, |budget| {
            let report = own.prove(position, WinQuery::new(WinKind::FullVct), budget);
            (report.win(), !budget.is_spent())
        });
        if let Some((line, _)) = win {
            let best = line.first().copied();
            return evaluation(ProofStatus::Wins(line), 1.0, best);
        }
        let theirs = &mut self.provers[turn.opponent() as usize];
        match budget.lend(0.9, |budget| best_defence(theirs, position, Some(point), budget)) {
            BestDefence::Lost { reply, .. } => {
                let after = position.after(reply.into()).ok().filter(|_| reply.is_some());
                let query = WinQuery::new(WinKind::FullVct);
                let win = after.and_then(|after| theirs.prove(&after, query, budget).win());
                let line = win.map(|(line, _)| reply.into_iter().chain(line).collect());
                evaluation(ProofStatus::Loses(line.unwrap_or_default()), 0.0, None)
            }
            BestDefence::Holds(reply) => {
                let status = if has_no_win { ProofStatus::Open } else { ProofStatus::Unsettled };
                Evaluation { rated: Some(point), ..evaluation(status, win_rate, reply) }
            }
            BestDefence::Unknown => Evaluation {
                rated: Some(point),
                ..evaluation(ProofStatus::Unsettled, win_rate, None)
            },
        }
    }
}

/// Compares the positions before and after a move. `earlier` is the one before that.
fn annotate(
    earlier: Option<Evaluation>,
    before: Evaluation,
    played: Move,
    after: Evaluation,
) -> Annotation {
    let is_lost = matches!(before.status, ProofStatus::Loses(_));
    // The opponent had a win a move ago, and it is not known to be gone.
    let may_be_lost = before.is_in_doubt()
        && earlier.is_some_and(|earlier| earlier.is_won())
        && before.win_rate < LOST_RATE;
    let missed = before.is_won() && (after.is_won() || after.status == ProofStatus::Open);
    let losing = after.is_won() && !is_lost && !may_be_lost;
    let is_other = |&point: &Point| Move::Place(point) != played;
    let preferred = if before.is_won() { before.sound } else { before.rated };
    // A move that merely holds is better only than one that loses.
    let better =
        before.sound.filter(|&sound| is_other(&sound) && (losing || Some(sound) == preferred));
    let cost = if preferred.as_ref().is_some_and(is_other) || losing {
        (before.win_rate + after.win_rate - 1.0).max(0.0)
    } else {
        0.0
    };
    // A quiet move can keep a win that threats alone no longer show.
    let missed = missed && (losing || cost >= COSTS[2].0);
    let proved = [(missed, Mark::MissedWin), (losing, Mark::Losing)];
    let mut marks: Vec<_> =
        proved.into_iter().filter(|&(holds, _)| holds).map(|(_, mark)| mark).collect();
    if marks.is_empty() {
        marks.extend(COSTS.iter().find(|&&(least, _)| cost >= least).map(|&(_, mark)| mark));
    }
    let is_unsettled =
        after.status == ProofStatus::Unsettled && !is_lost || may_be_lost && after.is_won();
    Annotation {
        better: better.filter(|_| !marks.is_empty()),
        marks,
        cost,
        is_unsettled,
        before,
        after,
    }
}
