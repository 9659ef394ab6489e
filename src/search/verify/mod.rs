//! Checks a book of wins.
//!
//! A move holds if every reply to it leads to another position of the book, or to a win by threats.
//! Stones are never taken back, so if every move holds, the book wins.

mod known_wins;
pub mod rounds;
pub mod threats;
pub mod tolerance;

use super::book::{Book, claims::Claim};
use super::prove::prover::Prover;
use super::prove::{WinKind, vcf::ANY_LENGTH};
use crate::budget::Budget;
use crate::omok::lines::Lines;
use crate::omok::{Color, Move, Point, Position};
use rounds::ROUND_STEPS;
use threats::{Adviser, ThreatChecker};

crate::text::named! {
    FlawKind "kind" {
        /// The last move is a defence that the book leaves out, and that threats do not beat.
        Uncovered "uncovered"
        /// The last move is the book's own, and it is forbidden or loses by force.
        Fails "fails"
        /// The last move is a defence that the time did not suffice for.
        Unsettled "unsettled"
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    pub kind: FlawKind,
    /// From the book's start.
    pub moves: Vec<Move>,
}

impl Adviser for Prover {
    fn advise(
        &mut self,
        lines: &mut Lines,
        moves_left: u8,
        budget: &mut Budget,
    ) -> Option<(Vec<Point>, u8)> {
        self.first_moves(lines, moves_left, true, budget)
    }
}

/// All its questions must be about one book.
pub struct Verifier {
    checker: ThreatChecker<Prover>,
    defender: Prover,
}

impl Verifier {
    pub fn new(winner: Color, bytes: usize) -> Self {
        Self {
            checker: ThreatChecker::new(Prover::new(winner, bytes / 4), bytes / 8 * 5),
            defender: Prover::new(winner.opponent(), bytes / 8),
        }
    }

    /// What is wrong with a claim, or not settled in this round. Without one, it checks that the
    /// book covers its start.
    pub fn check(
        &mut self,
        book: &Book,
        claim: Option<&Claim>,
        round: usize,
        budget: &mut Budget,
    ) -> Vec<Flaw> {
        let goal = &book.goal;
        let Some(Claim { path, board, answer }) = claim else {
            return self.check_replies(
                book,
                &goal.position(),
                &[],
                None,
                ROUND_STEPS[round],
                budget,
            );
        };
        let steps = ROUND_STEPS[round.max(usize::from(answer.length.is_some()))];
        let moves = [path, &[answer.point.into()][..]].concat();
        let after = goal.winner_to_move(board).after(answer.point.into());
        let after = after.ok().filter(|after| {
            answer.length != Some(0) && (!after.is_over() || after.winner() == Some(goal.winner))
        });
        let Some(after) = after else { return vec![Flaw { kind: FlawKind::Fails, moves }] };
        let flaws = self.check_replies(book, &after, &moves, answer.moves_after(), steps, budget);
        let mut refute =
            |budget: &mut Budget| self.defender.decide(&after, WinKind::FullVct, budget);
        match !flaws.is_empty() && budget.with_step_limit(steps, &mut refute).is_some() {
            true => vec![Flaw { kind: FlawKind::Fails, moves }],
            false => flaws,
        }
    }

    fn check_replies(
        &mut self,
        book: &Book,
        position: &Position,
        path: &[Move],
        promised: Option<u8>,
        steps: u64,
        budget: &mut Budget,
    ) -> Vec<Flaw> {
        let mut flaws = Vec::new();
        for (reply, next) in book.goal.next_turns(position) {
            let answer = book.get(next.board()).filter(|_| !next.is_over());
            if answer.is_some_and(|answer| answer.is_within(promised)) {
                continue;
            }
            let flaw = budget.with_step_limit(steps, |budget| {
                match self.checker.win(&next, promised.unwrap_or(ANY_LENGTH), budget) {
                    Some(_) => None,
                    None if budget.is_spent() => Some(FlawKind::Unsettled),
                    None => Some(FlawKind::Uncovered),
                }
            });
            let moves = || path.iter().copied().chain(reply).collect();
            flaws.extend(flaw.map(|kind| Flaw { kind, moves: moves() }));
        }
        // The replies near the stones are those that a player wants to hear of first.
        let remoteness =
            |reply: Point| position.board().stones().map(|(at, _)| at.distance(reply)).sum();
        flaws.sort_by_key(|flaw| {
            flaw.moves.last().and_then(|it| it.point()).map_or(usize::MAX, remoteness)
        });
        flaws
    }
}
