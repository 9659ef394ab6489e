//! A game, and the referee who says how it ended.

use super::lines::Lines;
use super::{Board, Color, Foul, Point, Rule, messages};
use crate::text::{Error, Message};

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
    board: Board,
    pub(crate) rule: Option<Rule>,
    moves: Vec<Option<Point>>,
}

impl Game {
    /// A game with no moves yet. A record need not name its rule.
    pub fn new(size: usize, rule: Option<Rule>) -> Result<Self, Error> {
        Ok(Self { board: Board::new(size)?, rule, moves: Vec::new() })
    }

    /// Adds a move; `None` is a pass. Moves after the end of the game are kept.
    pub fn play(&mut self, point: Option<Point>) -> Result<(), Error> {
        if self.moves.len() == MAX_MOVES {
            return Err(messages::TOO_MANY_MOVES.with("max", MAX_MOVES).into());
        }
        if let Some(point) = point {
            if self.board.get(point).is_some() {
                return Err(self.numbered(messages::MOVE_OCCUPIED.with("point", point)));
            }
            self.board
                .place(point, Color::of_move(self.moves.len()))
                .map_err(|_| self.off_board(&point))?;
        }
        self.moves.push(point);
        Ok(())
    }

    /// The number of lines each way.
    pub fn size(&self) -> usize {
        self.board.size()
    }

    /// The rule that the record names.
    pub fn rule(&self) -> Option<Rule> {
        self.rule
    }

    /// Every move; `None` is a pass.
    pub fn moves(&self) -> &[Option<Point>] {
        &self.moves
    }

    /// The board after the last move.
    pub fn board(&self) -> Board {
        self.board.clone()
    }

    #[doc(hidden)]
    pub fn board_after(&self, moves: usize) -> Board {
        let mut board = self.board();
        self.moves.iter().skip(moves).flatten().for_each(|&point| board.set(point, None));
        board
    }

    #[doc(hidden)]
    pub fn move_names(&self) -> impl Iterator<Item = String> {
        self.moves.iter().map(|point| point.map_or("pass".into(), |point| point.to_string()))
    }

    /// Plays a move as players write it: `h8` or `pass`.
    #[doc(hidden)]
    pub fn play_named(&mut self, name: &str) -> Result<(), Error> {
        if name.eq_ignore_ascii_case("pass") {
            return self.play(None);
        }
        let has_point_form = matches!(name.as_bytes(), [letter, digits @ ..]
            if letter.is_ascii_alphabetic() && (1..4).contains(&digits.len()) && digits.iter().all(u8::is_ascii_digit));
        match name.parse() {
            Ok(point) => self.play(Some(point)),
            Err(_) if has_point_form => Err(self.off_board(&name)),
            Err(_) => Err(self.bad_move(name)),
        }
    }

    /// Plays the point in a column and a row, from 0 at the top left, that a file spells as `spelt`.
    pub(super) fn play_from_top(
        &mut self,
        col: usize,
        row: usize,
        spelt: &str,
    ) -> Result<(), Error> {
        let point = self.board.point_from_top(col, row);
        self.play(Some(point.ok_or_else(|| self.off_board(&crate::text::choice::excerpt(spelt)))?))
    }

    pub(super) fn bad_move(&self, found: &str) -> Error {
        self.numbered(messages::BAD_MOVE.with("found", crate::text::choice::excerpt(found)))
    }

    fn off_board(&self, point: &dyn std::fmt::Display) -> Error {
        self.numbered(messages::MOVE_OFF_BOARD.with("size", self.size()).with("point", point))
    }

    fn numbered(&self, message: Message) -> Error {
        message.with("move", self.moves.len() + 1).into()
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The winner made a five.
    Five,
    /// The loser made a forbidden move.
    Forbidden(Foul),
    /// A draw.
    FullBoard,
    /// It has not.
    Unfinished,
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
    let mut lines = Lines::new(&game.board_after(0), rule);
    let mut empty = game.size() * game.size();
    for (index, point) in game.moves.iter().enumerate() {
        let (Some(point), color) = (*point, Color::of_move(index)) else { continue };
        empty -= 1;
        let (winner, ending) = match lines.foul(point, color) {
            Some(foul) => (Some(color.opponent()), Ending::Forbidden(foul)),
            None if lines.makes_five(point, color) => (Some(color), Ending::Five),
            None if empty == 0 => (None, Ending::FullBoard),
            None => {
                lines.flip(point, color);
                continue;
            }
        };
        return Outcome { winner, ending, last_move: Some(index + 1) };
    }
    Outcome { winner: None, ending: Ending::Unfinished, last_move: None }
}
