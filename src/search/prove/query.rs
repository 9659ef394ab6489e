//! What the prover is asked, and what it answers.

use crate::omok::Point;
use crate::text::{Error, choice::within};
#[cfg(feature = "app-omok")]
use crate::{omok::messages, text::Message};
use std::ops::RangeInclusive;

pub const MAX_MOVES: RangeInclusive<usize> = 1..=250;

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

/// The win that [`prove`](crate::prove) is to look for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WinQuery {
    pub(super) kind: WinKind,
    pub(super) max_moves: Option<u8>,
    pub(super) shortest: bool,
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
    #[cfg(feature = "app-omok")]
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
