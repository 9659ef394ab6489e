//! A book of wins: one side's move in each position that threats alone do not win. A proof is a
//! book that leaves no reply out; a player's library is one that may.

pub mod claims;
pub mod player;
pub mod symmetric_map;
#[cfg(feature = "internals")]
mod write;

use crate::omok::{Board, Color, Move, Point, Position, Rule, Setup};
use claims::Claim;
use symmetric_map::SymmetricMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BookMove {
    pub point: Point,
    /// The winner's moves from here, this one and the five included. A library's moves have none,
    /// nor have those of a proof that is still unfinished below them.
    pub length: Option<u8>,
}

/// Who is to win which position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Goal {
    pub rule: Rule,
    pub start: Setup,
    pub winner: Color,
}

impl Goal {
    pub fn position(&self) -> Position {
        Position::new(self.start.clone(), self.rule)
    }

    /// These stones with the winner to move.
    pub fn winner_to_move(&self, board: &Board) -> Position {
        Position::new(Setup { board: board.clone(), turn: self.winner }, self.rule)
    }

    /// Every position in which the winner may have to move next, or in which the game has ended
    /// otherwise than by the winner's win, with the defender's move that leads there. A pass comes
    /// first. If it is the winner's turn, that is the position itself.
    pub fn next_turns<'a>(
        &self,
        position: &'a Position,
    ) -> impl Iterator<Item = (Option<Move>, Position)> + use<'a> {
        let winner = self.winner;
        let may_reply = position.turn() != winner && !position.is_over();
        let replies =
            [Move::Pass].into_iter().chain(position.board().empty_points().map(Move::from));
        let replied = replies
            .take_while(move |_| may_reply)
            .filter_map(|reply| Some((Some(reply), position.after(reply).ok()?)));
        let itself = (!may_reply).then(|| (None, position.clone()));
        itself.into_iter().chain(replied).filter(move |(_, next)| next.winner() != Some(winner))
    }
}

pub struct Book {
    pub goal: Goal,
    moves: SymmetricMap<BookMove>,
}

impl Book {
    /// Where a position has several claims, the first counts.
    pub fn new(goal: Goal, claims: &[Claim]) -> Self {
        let mut book = Self { goal, moves: SymmetricMap::default() };
        claims.iter().for_each(|claim| book.add(&claim.board, claim.answer));
        book
    }

    pub fn add(&mut self, board: &Board, answer: BookMove) {
        self.moves.insert_new(board, answer);
    }

    /// The winner's move among these stones, however they are turned.
    pub fn get(&self, board: &Board) -> Option<BookMove> {
        let (answer, symmetry) = self.moves.get(board)?;
        Some(BookMove { point: symmetry.apply(answer.point, board.size()), ..*answer })
    }

    pub fn positions(&self) -> usize {
        self.moves.count()
    }
}

impl BookMove {
    /// Whether it keeps a promise to win in so many moves, where one was made.
    pub fn is_within(self, promised: Option<u8>) -> bool {
        promised.is_none_or(|promised| self.length.is_some_and(|length| length <= promised))
    }

    /// What it promises of the position after any reply.
    pub fn moves_after(self) -> Option<u8> {
        self.length.map(|length| length.saturating_sub(1))
    }
}
