//! Going through a game: who was winning at each move, and which moves changed that.

use super::engine::{Engine, RatedMove};
use super::prove::defence::{Resistance, resist};
use super::prove::prover::{Prover, TABLE_BYTES};
use super::prove::{WinKind, WinQuery};
use crate::budget::Budget;
use crate::omok::{Color, Laws, Move, Point, Position};
use crate::text::Error;
use std::collections::HashMap;

/// The win rate that a move must give up to be an inaccuracy, a mistake, and a blunder.
const COSTS: [(f64, Mark); 3] =
    [(0.3, Mark::Blunder), (0.18, Mark::Mistake), (0.1, Mark::Inaccuracy)];

/// What is proved of a position, for the side to move.
#[derive(Clone, Debug, PartialEq)]
pub enum Fate {
    Wins(Vec<Point>),
    /// With the play after its most stubborn move.
    Loses(Vec<Point>),
    /// It has no win by threats, and some move leaves the opponent none.
    Open,
    /// The time ran out on one of those questions.
    Unsettled,
}

#[derive(Clone, Debug)]
pub struct Appraisal {
    pub turn: Color,
    pub fate: Fate,
    /// For the side to move.
    pub win_rate: f64,
    pub best: Option<Point>,
}

crate::text::named! {
    Mark "mark" {
        /// Proved: the mover had a forced win, and has none now.
        MissedWin "missed-win"
        /// Proved: from this move on the opponent has a forced win.
        Losing "losing"
        Blunder "blunder"
        Mistake "mistake"
        Inaccuracy "inaccuracy"
    }
}

#[derive(Debug)]
pub struct Comment {
    pub marks: Vec<Mark>,
    /// The win rate that the move gave up.
    pub cost: f64,
    pub better: Option<Point>,
    /// Whether a proved mark may be missing, for want of time.
    pub is_unsettled: bool,
    pub before: Appraisal,
    pub after: Appraisal,
}

/// Keeps its appraisals, so that going through a game looks at each position once.
pub struct Reviewer {
    game: Option<(Laws, usize)>,
    engine: Engine,
    provers: [Prover; 2],
    appraisals: HashMap<u64, Appraisal>,
}

impl Default for Reviewer {
    fn default() -> Self {
        let provers = [Color::Black, Color::White].map(|color| Prover::new(color, TABLE_BYTES / 4));
        Self { game: None, engine: Engine::new(), provers, appraisals: HashMap::new() }
    }
}

impl Reviewer {
    /// Comments on the move with this index. Each position that it has not seen gets a new budget,
    /// and the first move makes it forget them all.
    pub fn review<'a>(
        &mut self,
        start: &Position,
        moves: &[Move],
        index: usize,
        mut budget: impl FnMut() -> Budget<'a>,
    ) -> Result<Comment, Error> {
        let game = Some((start.laws(), start.board().size()));
        if self.game != game || index == 0 {
            *self = Self { game, ..Self::default() };
        }
        let mut positions = vec![start.clone()];
        for (at, &chosen) in moves.iter().enumerate().take(index + 2) {
            positions.push(positions[at].after(chosen)?);
        }
        let mut with_hindsight = |at: usize| {
            let now = self.recall(&positions[at], &mut budget);
            let next = positions.get(at + 1).map(|next| self.recall(next, &mut budget).fate);
            match (&now.fate, moves.get(at).and_then(|played| played.point()), next) {
                // The game itself may show a quiet win, which no search by threats would find.
                (Fate::Open | Fate::Unsettled, Some(point), Some(Fate::Loses(line))) => Appraisal {
                    fate: Fate::Wins([point].into_iter().chain(line).collect()),
                    win_rate: 1.0,
                    best: Some(point),
                    ..now
                },
                _ => now,
            }
        };
        let earlier = index.checked_sub(1).map(&mut with_hindsight);
        Ok(comment(earlier, with_hindsight(index), moves[index], with_hindsight(index + 1)))
    }

    fn recall<'a>(
        &mut self,
        position: &Position,
        budget: impl FnOnce() -> Budget<'a>,
    ) -> Appraisal {
        let key = position.lines().key(position.turn()) ^ u64::from(position.is_over());
        let known = self.appraisals.get(&key).cloned();
        let appraisal = known.unwrap_or_else(|| self.appraise(position, &mut budget()));
        self.appraisals.insert(key, appraisal.clone());
        appraisal
    }

    fn appraise(&mut self, position: &Position, budget: &mut Budget) -> Appraisal {
        let turn = position.turn();
        let appraisal = |fate, win_rate, best| Appraisal { turn, fate, win_rate, best };
        if position.is_over() {
            return match position.winner() {
                Some(winner) if winner == turn => appraisal(Fate::Wins(Vec::new()), 1.0, None),
                Some(_) => appraisal(Fate::Loses(Vec::new()), 0.0, None),
                None => appraisal(Fate::Open, 0.5, None),
            };
        }
        let analysis = budget.lend(0.4, |budget| self.engine.analyze(position, 1, budget));
        let Some(RatedMove { point, win_rate, win_in, line, .. }) =
            analysis.moves.into_iter().next()
        else {
            return appraisal(Fate::Open, 0.5, None);
        };
        if win_in > Some(0) {
            return appraisal(Fate::Wins(line), 1.0, Some(point));
        }
        let own = &mut self.provers[turn as usize];
        let (win, has_no_win) = budget.lend(0.5, |budget| {
            let report = own.prove(position, WinQuery::new(WinKind::FullVct), budget);
            (report.win(), !budget.is_spent())
        });
        if let Some((line, _)) = win {
            let best = line.first().copied();
            return appraisal(Fate::Wins(line), 1.0, best);
        }
        let theirs = &mut self.provers[turn.opponent() as usize];
        match budget.lend(0.9, |budget| resist(theirs, position, Some(point), budget)) {
            Resistance::Lost { reply, .. } => {
                let after = position.after(reply.into()).ok().filter(|_| reply.is_some());
                let query = WinQuery::new(WinKind::FullVct);
                let win = after.and_then(|after| theirs.prove(&after, query, budget).win());
                let line = win.map(|(line, _)| reply.into_iter().chain(line).collect());
                appraisal(Fate::Loses(line.unwrap_or_default()), 0.0, reply)
            }
            Resistance::Holds(reply) => appraisal(
                if has_no_win { Fate::Open } else { Fate::Unsettled },
                win_rate,
                reply.or(Some(point)),
            ),
            Resistance::Unknown => appraisal(Fate::Unsettled, win_rate, Some(point)),
        }
    }
}

/// Compares the positions before and after a move. `earlier` is the one before that.
fn comment(
    earlier: Option<Appraisal>,
    before: Appraisal,
    played: Move,
    after: Appraisal,
) -> Comment {
    let wins = |appraisal: &Appraisal| matches!(appraisal.fate, Fate::Wins(_));
    // Where the opponent had a win a move ago and it is not known to be gone, this move lost nothing.
    let is_lost = matches!(before.fate, Fate::Loses(_));
    let was_lost = is_lost
        || before.fate == Fate::Unsettled
            && earlier.as_ref().is_some_and(wins)
            && before.win_rate < 0.05;
    let missed = wins(&before) && (wins(&after) || after.fate == Fate::Open);
    let losing = wins(&after) && !was_lost;
    let better = before.best.filter(|&best| Move::Place(best) != played);
    let cost = if better.is_some() || losing {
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
    let is_unsettled = after.fate == Fate::Unsettled && !is_lost;
    Comment {
        better: better.filter(|_| !marks.is_empty()),
        marks,
        cost,
        is_unsettled,
        before,
        after,
    }
}
