//! Playing from a book, on either side.

use super::{Book, BookMove};
use crate::budget::Budget;
use crate::omok::lines::best;
use crate::omok::{Move, Point, Position};
use crate::random::Random;
use crate::search::prove::{prover::Prover, vcf::ANY_LENGTH};
use crate::search::verify::threats::ThreatChecker;
use std::cmp::Reverse;

const STUBBORN_REPLIES: usize = 4;
const ENDGAME_MOVES: u8 = 8;
const BYTES: usize = 32 << 20;
/// What a look for a win that is one move shorter may take.
const SHORTENING_STEPS: u64 = 100_000;

pub struct BookPlayer {
    pub book: Book,
    checker: ThreatChecker<Prover>,
}

impl BookPlayer {
    pub fn new(book: Book) -> Self {
        let checker = ThreatChecker::new(Prover::new(book.goal.winner, BYTES / 2), BYTES / 2);
        Self { book, checker }
    }

    /// Whether the book is for this position's rule and size.
    pub fn suits(&self, position: &Position) -> bool {
        let goal = &self.book.goal;
        position.laws() == goal.rule.into() && position.board().size() == goal.start.board.size()
    }

    /// The winner's move, from the book or else by threats. It keeps what was `promised`.
    pub fn winning_move(
        &mut self,
        position: &Position,
        promised: Option<u8>,
        budget: &mut Budget,
    ) -> Option<BookMove> {
        let mut answer = self.known_move(position, promised, budget)?;
        while let Some(shorter) = budget.with_step_limit(SHORTENING_STEPS, |budget| {
            self.by_threats(position, answer.moves_after()?, budget)
        }) {
            answer = shorter;
        }
        Some(answer)
    }

    /// Each reply to the winner's move with the length of the win after it, or `None` if one of
    /// them is not known to lose. The longest come first, and of equals those that block the most.
    pub fn replies(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Option<Vec<(Point, u8)>> {
        let mut lengths = Vec::new();
        for (reply, next) in self.book.goal.next_turns(position) {
            let length = self.known_move(&next, Some(ANY_LENGTH), budget)?.length?;
            lengths.extend(reply.and_then(Move::point).map(|point| (point, length)));
        }
        let blocked = |point| best(&position.lines().shapes(point, self.book.goal.winner));
        lengths.sort_by_cached_key(|&(point, length)| Reverse((length, blocked(point))));
        Some(lengths)
    }

    /// One of those `replies` that hold out longest, or nearly.
    pub fn stubborn(replies: &[(Point, u8)], random: &mut Random) -> Option<Point> {
        let longest = replies.first()?.1;
        // Near the end the lengths hardly differ, and a reply that blocks nothing looks like giving up.
        let most = if longest > ENDGAME_MOVES { STUBBORN_REPLIES } else { 1 };
        let is_long = |&&(_, length): &&(Point, u8)| length >= longest - longest / 4;
        let choices = replies.iter().take(most).take_while(is_long).count();
        Some(replies[random.below(choices)].0)
    }

    fn known_move(
        &mut self,
        position: &Position,
        promised: Option<u8>,
        budget: &mut Budget,
    ) -> Option<BookMove> {
        if position.is_over() || position.turn() != self.book.goal.winner || !self.suits(position) {
            return None;
        }
        let listed = self.book.get(position.board()).filter(|answer| answer.is_within(promised));
        listed.or_else(|| self.by_threats(position, promised.unwrap_or(ANY_LENGTH), budget))
    }

    fn by_threats(
        &mut self,
        position: &Position,
        most: u8,
        budget: &mut Budget,
    ) -> Option<BookMove> {
        let win = self.checker.win(position, most, budget)?;
        Some(BookMove { point: win.point, length: Some(win.length) })
    }
}
