//! Proving forced wins.

pub mod defence;
mod guesses;
mod line;
mod moves;
mod node;
mod numbers;
pub mod prover;
mod search;
mod table;
pub(super) mod threat;
pub mod vcf;
mod zone;

use crate::budget::Budget;
use crate::omok::{Board, Color, Point, Position, Rule, Setup, messages};
use crate::text::{Error, Message, choice::within};
use prover::{Prover, TABLE_BYTES};
use std::ops::RangeInclusive;

pub const MAX_MOVES: RangeInclusive<usize> = 1..=250;

crate::text::named! {
    /// The first two kinds of [`WinKind`], which [`find_win`] takes.
    Attack "kind" {
        /// Victory by continuous fours.
        Vcf "vcf"
        /// Victory by continuous threats: fours, and moves after which one more wins outright.
        Vct "vct"
    }
}

crate::text::named! {
    /// The moves that an attacker may use. Each kind includes those before it.
    #[non_exhaustive]
    WinKind "kind" {
        /// Fours.
        Vcf "vcf"
        /// Fours, and moves after which one more wins outright, such as open threes.
        Vct "vct"
        /// Any move after which a win by fours stands: what players call a threat.
        FullVct "full-vct"
        /// Any move at all. Without a limit on the moves, it seldom ends.
        Any "any"
    }
}

impl From<Attack> for WinKind {
    fn from(attack: Attack) -> Self {
        match attack {
            Attack::Vcf => Self::Vcf,
            Attack::Vct => Self::Vct,
        }
    }
}

/// What a search for a forced win came to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Proof {
    /// The attacker wins against every defence. This is one line, to the end of the game.
    Win(Vec<Point>),
    /// There is no win of the kind asked for.
    None,
    /// The budget ran out.
    Unknown,
}

/// The win that [`prove`] is to look for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WinQuery {
    kind: WinKind,
    max_moves: Option<u8>,
    shortest: bool,
}

impl WinQuery {
    /// Any win of this kind, of any length.
    pub fn new(kind: WinKind) -> Self {
        Self { kind, max_moves: None, shortest: false }
    }

    /// Only a win within 1 to 250 of the attacker's moves, the five included.
    pub fn within(self, max_moves: usize) -> Result<Self, Error> {
        Ok(Self { max_moves: Some(within("maxMoves", MAX_MOVES, max_moves)? as u8), ..self })
    }

    /// The shortest win, against the longest defence.
    #[must_use]
    pub fn shortest(self) -> Self {
        Self { shortest: true, ..self }
    }

    /// What a "none" to this question leaves open.
    pub(crate) fn untried(self) -> Option<Message> {
        match self.kind {
            WinKind::Vcf => Some(messages::UNTRIED_THREES.message()),
            WinKind::Vct => Some(messages::UNTRIED_THREATS.message()),
            WinKind::FullVct => Some(messages::UNTRIED_QUIET.message()),
            WinKind::Any => None,
        }
    }
}

/// The answer to a [`WinQuery`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WinReport {
    /// The verdict, and a win's line.
    pub proof: Proof,
    /// No defence makes the win take more of the attacker's moves than this, the five included.
    pub length: Option<usize>,
    /// Whether a win that was to be shortest is proved so; false if the budget ran out first.
    pub shortest: Option<bool>,
}

impl WinReport {
    /// A win's line and length.
    pub(crate) fn win(self) -> Option<(Vec<Point>, i32)> {
        let Proof::Win(line) = self.proof else { return None };
        Some((line, self.length? as i32))
    }
}

/// Searches for a forced win by the side to move.
///
/// ```
/// use star_omok::{Budget, Rule, WinKind, WinQuery, prove, read_game};
/// let game = read_game("h8 a1 i8 a15 j9 o1 j10 o15", None)?;
/// let position = game.positions(Rule::Standard).last().unwrap();
/// let query = WinQuery::new(WinKind::Any).within(4)?.shortest();
/// let report = prove(&position, query, &mut Budget::unlimited());
/// assert_eq!((report.length, report.shortest), (Some(3), Some(true)));
/// # Ok::<(), star_omok::Error>(())
/// ```
pub fn prove(position: &Position, query: WinQuery, budget: &mut Budget) -> WinReport {
    Prover::new(position.turn(), TABLE_BYTES).prove(position, query, budget)
}

/// Searches a board for a forced win by `attacker`, who is to move. [`prove`] can be asked more.
///
/// ```
/// use star_omok::{Attack, Budget, Color, Proof, Rule, find_win, read_game};
/// let board = read_game("h8 a1 i8 a2 j8 b1", None)?.board();
/// let proof = find_win(&board, Rule::Renju, Color::Black, Attack::Vcf, &mut Budget::unlimited());
/// assert!(matches!(proof, Proof::Win(line) if line.len() == 3));
/// # Ok::<(), star_omok::Error>(())
/// ```
pub fn find_win(
    board: &Board,
    rule: Rule,
    attacker: Color,
    kind: Attack,
    budget: &mut Budget,
) -> Proof {
    let position = Position::new(Setup { board: board.clone(), turn: attacker }, rule);
    prove(&position, WinQuery::new(kind.into()), budget).proof
}
