//! The one thing that plays a move, and so knows whose turn it is and whether the game is over.

use super::judge::winner_on;
use super::lines::Lines;
use super::{Board, Color, Foul, Laws, Move, Point, Rule, Setup};
use crate::text::Error;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// The winner made a five.
    Five,
    /// The loser made a forbidden move.
    Forbidden(Foul),
    /// A draw.
    FullBoard,
    /// A draw under renju: both players passed, one after the other.
    TwoPasses,
    /// It has not.
    Unfinished,
}

/// Stones, a rule, and the side to move.
///
/// ```
/// use star_omok::{Board, Color, Ending, Foul, Position, Rule};
/// let mut position = Position::new(Board::new(15)?.into(), Rule::Renju);
/// for name in "g8 a1 i8 a3 h7 a5 h9 pass h8".split(' ') {
///     position.play(name.parse()?)?;
/// }
/// assert_eq!(position.ending(), Ending::Forbidden(Foul::DoubleThree));
/// assert_eq!(position.winner(), Some(Color::White));
/// # Ok::<(), star_omok::Error>(())
/// ```
#[derive(Clone)]
pub struct Position {
    setup: Setup,
    lines: Lines,
    ending: Ending,
    winner: Option<Color>,
    follows_pass: bool,
}

impl Position {
    /// Set-up stones never foul, but a five among them has ended the game.
    pub fn new(setup: Setup, rule: Rule) -> Self {
        Self::under(setup, rule.into())
    }

    pub(crate) fn under(setup: Setup, laws: Laws) -> Self {
        let winner = winner_on(&setup.board, laws);
        let ending = match winner {
            Some(_) => Ending::Five,
            None if setup.board.is_full() => Ending::FullBoard,
            None => Ending::Unfinished,
        };
        Self { lines: Lines::new(&setup.board, laws), setup, ending, winner, follows_pass: false }
    }

    /// The stones.
    pub fn board(&self) -> &Board {
        &self.setup.board
    }

    /// Who moves next.
    pub fn turn(&self) -> Color {
        self.setup.turn
    }

    /// How the game ended, if it has. Later moves do not change that.
    pub fn ending(&self) -> Ending {
        self.ending
    }

    /// `None` for a draw or an unfinished game.
    pub fn winner(&self) -> Option<Color> {
        self.winner
    }

    /// Whether a five, a foul or a draw has ended the game.
    pub fn is_over(&self) -> bool {
        self.ending != Ending::Unfinished
    }

    /// Plays a move for the side to move. A forbidden one loses; a point that is taken or off the
    /// board is an error.
    pub fn play(&mut self, chosen: Move) -> Result<(), Error> {
        let mover = self.turn();
        self.setup.play(chosen)?;
        if let Move::Place(point) = chosen {
            if !self.is_over() {
                (self.ending, self.winner) = self.result_of(point, mover);
            }
            self.lines.flip(point, mover);
        } else if self.follows_pass && self.laws().passes_draw && !self.is_over() {
            self.ending = Ending::TwoPasses;
        }
        self.follows_pass = chosen == Move::Pass;
        Ok(())
    }

    fn result_of(&mut self, point: Point, mover: Color) -> (Ending, Option<Color>) {
        match self.lines.foul(point, mover) {
            Some(foul) => (Ending::Forbidden(foul), Some(mover.opponent())),
            None if self.lines.makes_five(point, mover) => (Ending::Five, Some(mover)),
            None if self.board().is_full() => (Ending::FullBoard, None),
            None => (Ending::Unfinished, None),
        }
    }

    /// The position after a move.
    pub fn after(&self, chosen: Move) -> Result<Self, Error> {
        let mut next = self.clone();
        next.play(chosen).map(|()| next)
    }

    /// The same stones with the other side to move. Unlike a pass, it never ends the game.
    #[must_use]
    pub fn with_other_turn(&self) -> Self {
        let setup = Setup { turn: self.turn().opponent(), ..self.setup.clone() };
        Self { setup, follows_pass: false, ..self.clone() }
    }

    pub(crate) fn lines(&self) -> &Lines {
        &self.lines
    }

    pub(crate) fn laws(&self) -> Laws {
        self.lines.laws()
    }

    /// Whose forbidden points a player needs to see: the mover's, or else the opponent's, which
    /// are what the mover can exploit.
    #[cfg(feature = "app-omok")]
    pub(crate) fn restricted_side(&self) -> Color {
        if self.laws().restricts(self.turn()) { self.turn() } else { self.turn().opponent() }
    }
}

impl std::fmt::Debug for Position {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{} to move under {:?}\n{}", self.turn(), self.laws(), self.board())
    }
}
