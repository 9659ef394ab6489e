//! Playing from a book, on either side.

use super::{Book, BookMove};
use crate::budget::Budget;
use crate::omok::{Move, Point, Position};
use crate::random::Random;
use crate::search::prove::{prover::Prover, vcf::ANY_LENGTH};
use crate::search::verify::threats::ThreatChecker;
use std::cmp::Reverse;

const STUBBORN_REPLIES: usize = 4;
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
    /// them is not known to lose.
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
        Some(lengths)
    }

    /// One of the replies that hold out longest, or nearly.
    pub fn stubborn(replies: &[(Point, u8)], random: &mut Random) -> Option<Point> {
        let mut replies = replies.to_vec();
        random.shuffle(&mut replies);
        replies.sort_by_key(|&(_, length)| Reverse(length));
        let longest = replies.first()?.1;
        replies.retain(|&(_, length)| length >= longest - longest / 4);
        replies.truncate(STUBBORN_REPLIES);
        Some(random.pick(&replies).0)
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
