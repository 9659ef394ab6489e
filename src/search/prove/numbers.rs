//! Proof and disproof numbers.

use super::proof_table::Entry;

pub const INFINITE: u32 = 1 << 24;

/// How much work a proof and a disproof seem to need.
#[derive(Clone, Copy, Debug, Default)]
pub struct Numbers {
    pub proof: u32,
    /// Once the position is proved, the length of the win instead.
    pub disproof: u32,
}

impl Numbers {
    pub const DISPROVED: Self = Self { proof: INFINITE, disproof: 0 };

    pub fn proved(length: usize) -> Self {
        Self { proof: 0, disproof: INFINITE + length as u32 }
    }

    pub fn guess(proof: u32, disproof: u32) -> Self {
        Self { proof, disproof }
    }

    pub fn length(self) -> usize {
        self.disproof.saturating_sub(INFINITE) as usize
    }

    /// As the side to move sees them: the work to succeed, then the work to fail.
    pub fn seen_by(self, attacking: bool) -> (u32, u32) {
        let disproof = self.disproof.min(INFINITE);
        if attacking { (self.proof, disproof) } else { (disproof, self.proof) }
    }
}

impl Entry for Numbers {
    fn worth(&self) -> u32 {
        self.proof.saturating_add(self.disproof)
    }
}
