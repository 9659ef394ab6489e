//! Proof and disproof numbers, and a position's entry in the transposition table.

use super::hash_table::Replaceable;
use super::node::Scope;
use crate::omok::Point;

pub const INFINITE: u32 = 1 << 24;

/// How much work a proof and a disproof seem to need.
#[derive(Clone, Copy, Debug, Default)]
pub struct ProofNumbers {
    pub proof: u32,
    /// Once the position is proved, `INFINITE` and the length of the win.
    disproof: u32,
}

impl ProofNumbers {
    pub const DISPROVED: Self = Self { proof: INFINITE, disproof: 0 };

    pub fn proved(length: u8) -> Self {
        Self { proof: 0, disproof: INFINITE + u32::from(length) }
    }

    pub const fn new(proof: u32, disproof: u32) -> Self {
        Self { proof, disproof }
    }

    /// The attacker's moves to five against any defence, at most.
    #[inline]
    pub fn length(self) -> Option<u8> {
        (self.proof == 0).then(|| self.disproof.wrapping_sub(INFINITE) as u8)
    }

    #[inline]
    pub fn is_disproved(self) -> bool {
        self.disproof == 0
    }

    /// As the side to move sees them: phi is the work for it to succeed, and delta to fail.
    #[inline]
    pub fn phi_delta(self, attacking: bool) -> (u32, u32) {
        let disproof = self.disproof.min(INFINITE);
        if attacking { (self.proof, disproof) } else { (disproof, self.proof) }
    }
}

/// A move, and what is known of the position after it.
#[derive(Clone, Copy)]
pub struct Child {
    pub point: Point,
    pub numbers: ProofNumbers,
}

/// What the table knows of a position. A win holds for any wider question, and a failure for any
/// narrower one.
#[derive(Clone, Copy, Default)]
pub struct ProofEntry {
    /// The length of a win; 0 if none is known.
    pub win: u8,
    pub win_scope: Scope,
    /// The winning move, or the longest defence.
    pub best_move: Option<Point>,
    /// There is no win in this many moves.
    pub no_win: u8,
    pub no_win_scope: Scope,
    /// Where the moves of an unfinished search lie in the child cache, and for which question.
    pub cache_start: u32,
    pub child_count: u16,
    pub stamp: u32,
    /// The length of the win against any defence that is not among those moves.
    pub threat_length: u8,
    /// The logarithm of the work that went into it.
    pub effort: u8,
}

impl ProofEntry {
    #[inline]
    pub fn result(&self, scope: Scope, moves_left: u8) -> Option<ProofNumbers> {
        if self.win != 0 && self.win <= moves_left && self.win_scope <= scope {
            Some(ProofNumbers::proved(self.win))
        } else {
            (self.no_win >= moves_left && self.no_win_scope >= scope)
                .then_some(ProofNumbers::DISPROVED)
        }
    }
}

impl Replaceable for ProofEntry {
    fn priority(&self) -> u32 {
        self.effort.into()
    }
}
