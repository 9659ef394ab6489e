//! One line of play: set-up stones, and the moves from there.

use super::{Board, Color, Ending, Move, Point, Position, Rule, Setup, messages};
use crate::text::{Error, Message, choice::excerpt};
use std::fmt::Display;

/// A full board with a pass after every stone still fits.
pub const MAX_MOVES: usize = 1000;

/// Each move is on an empty point, or is a pass. No rule applies until one is asked about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variation {
    /// In the order that they were given.
    set_up_stones: Vec<(Point, Color)>,
    start: Setup,
    moves: Vec<Move>,
    end: Setup,
}

/// The referee's ruling on a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// `None` for a draw or an unfinished game.
    pub winner: Option<Color>,
    /// How it ended.
    pub ending: Ending,
    /// The number of the move that ended it, from 1.
    pub last_move: Option<usize>,
}

impl Variation {
    pub fn new(size: usize) -> Result<Self, Error> {
        Self::set_up(size, Vec::new(), None)
    }

    /// Without a `turn`, the numbers of the stones tell whose it is.
    pub fn set_up(
        size: usize,
        stones: Vec<(Point, Color)>,
        turn: Option<Color>,
    ) -> Result<Self, Error> {
        let mut board = Board::new(size)?;
        for (&(point, color), number) in stones.iter().zip(1..) {
            if board.get(point).is_some() {
                return Err(messages::MOVE_OCCUPIED
                    .with("point", point)
                    .with("move", number)
                    .into());
            }
            board.place(point, color)?;
        }
        let mut start = Setup::from(board);
        start.turn = turn.unwrap_or(start.turn);
        Ok(Self { set_up_stones: stones, end: start.clone(), start, moves: Vec::new() })
    }

    pub fn size(&self) -> usize {
        self.start.board.size()
    }

    pub fn set_up_stones(&self) -> &[(Point, Color)] {
        &self.set_up_stones
    }

    pub fn start(&self) -> &Setup {
        &self.start
    }

    pub fn end(&self) -> &Setup {
        &self.end
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn first_moves(&self, count: usize) -> Result<Self, Error> {
        let mut shorter = Self { moves: Vec::new(), end: self.start.clone(), ..self.clone() };
        self.moves[..count].iter().try_for_each(|&chosen| shorter.play(chosen)).map(|()| shorter)
    }

    /// Each move, and whose it is.
    pub fn played(&self) -> impl Iterator<Item = (Color, Move)> {
        let turns = [self.start.turn, self.start.turn.opponent()];
        turns.into_iter().cycle().zip(self.moves.iter().copied())
    }

    /// Every stone on the board at the end, in the order that it came there.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Color)> {
        let played = self.played().filter_map(|(color, chosen)| Some((chosen.point()?, color)));
        self.set_up_stones.iter().copied().chain(played)
    }

    /// Moves after the end of the game are kept.
    pub fn play(&mut self, chosen: Move) -> Result<(), Error> {
        if self.moves.len() == MAX_MOVES {
            return Err(messages::TOO_MANY_MOVES.with("max", MAX_MOVES).into());
        }
        if let Some(taken) = chosen.point().filter(|&point| self.end.board.get(point).is_some()) {
            return Err(self.numbered(messages::MOVE_OCCUPIED.with("point", taken)));
        }
        self.end.play(chosen).map_err(|_| self.off_board(&chosen))?;
        self.moves.push(chosen);
        Ok(())
    }

    /// Passes if it is the other side's turn.
    pub fn give_turn(&mut self, color: Color) -> Result<(), Error> {
        if color == self.end.turn { Ok(()) } else { self.play(Move::Pass) }
    }

    /// The next move as players write it: `h8` or `pass`.
    pub fn move_named(&self, name: &str) -> Result<Move, Error> {
        let has_point_form = matches!(name.as_bytes(), [letter, digits @ ..]
            if letter.is_ascii_alphabetic() && (1..4).contains(&digits.len()) && digits.iter().all(u8::is_ascii_digit));
        name.parse()
            .map_err(|_| if has_point_form { self.off_board(&name) } else { self.bad_move(name) })
    }

    /// Plays the point in a column and a row, from 0 at the top left, that a file spells as `spelt`.
    pub fn play_from_top(
        &mut self,
        col: usize,
        row: usize,
        spelt: impl Display,
    ) -> Result<(), Error> {
        let point = self.end.board.point_from_top(col, row);
        self.play(point.ok_or_else(|| self.off_board(&excerpt(&spelt.to_string())))?.into())
    }

    pub fn bad_move(&self, found: &str) -> Error {
        self.numbered(messages::BAD_MOVE.with("found", excerpt(found)))
    }

    fn off_board(&self, point: &dyn Display) -> Error {
        self.numbered(messages::MOVE_OFF_BOARD.with("size", self.size()).with("point", point))
    }

    fn numbered(&self, message: Message) -> Error {
        message.with("move", self.moves.len() + 1).into()
    }

    /// The position before the first move, and after each one.
    pub fn positions(&self, rule: Rule) -> impl Iterator<Item = Position> {
        let mut moves = self.moves.iter();
        let start = Position::new(self.start.clone(), rule);
        std::iter::successors(Some(start), move |position| position.after(*moves.next()?).ok())
    }

    /// Replays it until a move ends the game.
    pub fn outcome(&self, rule: Rule) -> Outcome {
        let (mut position, mut count) = (Position::new(self.start.clone(), rule), 0);
        for &chosen in &self.moves {
            if position.is_over() || position.play(chosen).is_err() {
                break;
            }
            count += 1;
        }
        let last_move = position.is_over().then_some(count);
        Outcome { winner: position.winner(), ending: position.ending(), last_move }
    }
}
