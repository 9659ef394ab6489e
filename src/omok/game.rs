//! A game, and the referee who says how it ended.

use super::{Board, Color, Ending, Move, Point, Position, Rule, Setup, messages};
use crate::text::{Error, Message, choice::excerpt};

/// A full board with a pass after every stone still fits.
pub const MAX_MOVES: usize = 1000;

/// Moves on a board, black's first. Each is on an empty point, or is a pass.
///
/// ```
/// let mut game = star_omok::Game::new(15, None)?;
/// game.play(Some("h8".parse()?))?;
/// assert_eq!(game.play(Some("h8".parse()?)).unwrap_err().code(), "move-occupied");
/// # Ok::<(), star_omok::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Box<Setup>,
    end: Setup,
    pub(crate) rule: Option<Rule>,
    moves: Vec<Option<Point>>,
    setup_length: usize,
}

impl Game {
    /// A game with no moves yet. A record need not name its rule.
    pub fn new(size: usize, rule: Option<Rule>) -> Result<Self, Error> {
        let start = Setup::from(Board::new(size)?);
        Ok(Self {
            end: start.clone(),
            start: start.into(),
            rule,
            moves: Vec::new(),
            setup_length: 0,
        })
    }

    /// Adds a move; `None` is a pass. Moves after the end of the game are kept.
    pub fn play(&mut self, point: Option<Point>) -> Result<(), Error> {
        if self.moves.len() == MAX_MOVES {
            return Err(messages::TOO_MANY_MOVES.with("max", MAX_MOVES).into());
        }
        if let Some(taken) = point.filter(|&point| self.end.board.get(point).is_some()) {
            return Err(self.numbered(messages::MOVE_OCCUPIED.with("point", taken)));
        }
        self.end.play(point.into()).map_err(|_| self.off_board(&Move::from(point)))?;
        self.moves.push(point);
        Ok(())
    }

    /// The number of lines each way.
    pub fn size(&self) -> usize {
        self.start.board.size()
    }

    /// The rule that the record names.
    pub fn rule(&self) -> Option<Rule> {
        self.rule
    }

    /// Every move; `None` is a pass. Set-up stones are listed first, with passes wherever that
    /// keeps the colours alternating.
    pub fn moves(&self) -> &[Option<Point>] {
        &self.moves
    }

    /// How many of [`moves`](Self::moves) only list set-up stones, to which no rule applies.
    pub fn setup_length(&self) -> usize {
        self.setup_length
    }

    /// The board after the last move.
    pub fn board(&self) -> Board {
        self.end.board.clone()
    }

    /// The position before the first move that was really played, and after each one.
    pub fn positions(&self, rule: Rule) -> impl Iterator<Item = Position> {
        let mut moves = self.played();
        let start = Position::new(*self.start.clone(), rule);
        std::iter::successors(Some(start), move |position| position.after(moves.next()?).ok())
    }

    pub(crate) fn turn(&self) -> Color {
        self.end.turn
    }

    pub(crate) fn played(&self) -> impl Iterator<Item = Move> {
        self.moves[self.setup_length..].iter().map(|&point| point.into())
    }

    /// The stones that were set up, and who moves first.
    pub(crate) fn start(&self) -> &Setup {
        &self.start
    }

    /// Every stone, with its place among the moves.
    pub(crate) fn stones(&self) -> impl Iterator<Item = (usize, Point, Color)> {
        let stone = |(index, point): (usize, &Option<Point>)| {
            Some((index, (*point)?, Color::ALL[index % 2]))
        };
        self.moves.iter().enumerate().filter_map(stone)
    }

    /// Begins again from these stones. Without a `turn`, their numbers tell whose it is.
    pub(crate) fn set_up(
        &mut self,
        stones: &[(Point, Color)],
        turn: Option<Color>,
    ) -> Result<(), Error> {
        let mut game = Self::new(self.size(), self.rule)?;
        for (point, color) in Color::taking_turns(stones.to_vec()) {
            game.give_turn(color)?;
            game.play(Some(point))?;
        }
        turn.map_or(Ok(()), |turn| game.give_turn(turn))?;
        game.end_setup();
        *self = game;
        Ok(())
    }

    /// Passes if it is the other side's turn.
    pub(crate) fn give_turn(&mut self, color: Color) -> Result<(), Error> {
        if color == self.turn() { Ok(()) } else { self.play(None) }
    }

    /// Declares all moves so far to be set-up stones.
    pub(crate) fn end_setup(&mut self) {
        (*self.start, self.setup_length) = (self.end.clone(), self.moves.len());
    }

    /// Plays a move as players write it: `h8` or `pass`.
    pub(crate) fn play_named(&mut self, name: &str) -> Result<(), Error> {
        let has_point_form = matches!(name.as_bytes(), [letter, digits @ ..]
            if letter.is_ascii_alphabetic() && (1..4).contains(&digits.len()) && digits.iter().all(u8::is_ascii_digit));
        match name.parse::<Move>() {
            Ok(chosen) => self.play(chosen.point()),
            Err(_) if has_point_form => Err(self.off_board(&name)),
            Err(_) => Err(self.bad_move(name)),
        }
    }

    /// Plays the point in a column and a row, from 0 at the top left, that a file spells as `spelt`.
    pub(crate) fn play_from_top(
        &mut self,
        col: usize,
        row: usize,
        spelt: &str,
    ) -> Result<(), Error> {
        let point = self.end.board.point_from_top(col, row);
        self.play(Some(point.ok_or_else(|| self.off_board(&excerpt(spelt)))?))
    }

    pub(crate) fn bad_move(&self, found: &str) -> Error {
        self.numbered(messages::BAD_MOVE.with("found", excerpt(found)))
    }

    fn off_board(&self, point: &dyn std::fmt::Display) -> Error {
        self.numbered(messages::MOVE_OFF_BOARD.with("size", self.size()).with("point", point))
    }

    fn numbered(&self, message: Message) -> Error {
        message.with("move", self.moves.len() + 1).into()
    }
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

/// Replays a game until a move ends it.
///
/// ```
/// use star_omok::{Color, Rule, judge_game, read_game};
/// let game = read_game("h8 a1 i8 a2 j8 a3 k8 a4 l8", None)?;
/// let outcome = judge_game(&game, Rule::Renju);
/// assert_eq!((outcome.winner, outcome.last_move), (Some(Color::Black), Some(9)));
/// # Ok::<(), star_omok::Error>(())
/// ```
pub fn judge_game(game: &Game, rule: Rule) -> Outcome {
    let (mut position, mut count) = (Position::new(*game.start.clone(), rule), game.setup_length);
    for chosen in game.played() {
        if position.is_over() || position.play(chosen).is_err() {
            break;
        }
        count += 1;
    }
    let last_move = position.is_over().then_some(count);
    Outcome { winner: position.winner(), ending: position.ending(), last_move }
}
