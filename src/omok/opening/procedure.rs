//! The opening rules. Each is a list of stages; nothing else knows one from another.

use super::Election;
use crate::omok::Rule;

crate::text::named! {
    /// An opening rule.
    // Links hold an opening rule's place in this list, so a new one goes last.
    Procedure "opening rule" {
        Swap2 "swap2"
        Soosorv8 "soosorv-8"
        Taraguchi10 "taraguchi-10"
        Rif "rif"
        Yamaguchi "yamaguchi"
    }
}

crate::text::named! {
    /// What a stage asks, and of whom.
    OpeningTask "task" {
        /// Whoever acted last, or else the first player, places the next stone of either colour.
        Lay "lay"
        /// The side to move places its stone.
        Play "play"
        /// Whoever did not act last takes a colour.
        Swap "swap"
        /// Whoever acted last names the number of fifth moves.
        Declare "declare"
        /// Black offers that many.
        Offer "offer"
        /// White keeps one of them.
        Keep "keep"
    }
}

#[derive(Clone, Copy)]
pub struct Stage {
    pub task: OpeningTask,
    /// The side of the central square in which a stone must lie.
    pub square: Option<usize>,
    /// The greatest number that may be named.
    pub most: usize,
    /// What may be elected instead of a colour, and the stages that then follow.
    pub fork: Option<(Election, &'static [Stage])>,
}

impl Stage {
    const fn new(task: OpeningTask) -> Self {
        Self { task, square: None, most: 0, fork: None }
    }

    const fn within(self, side: usize) -> Self {
        Self { square: Some(side), ..self }
    }

    const fn up_to(self, most: usize) -> Self {
        Self { most, ..self }
    }

    const fn or(self, election: Election, stages: &'static [Stage]) -> Self {
        Self { fork: Some((election, stages)), ..self }
    }
}

const LAY: Stage = Stage::new(OpeningTask::Lay);
const PLAY: Stage = Stage::new(OpeningTask::Play);
const SWAP: Stage = Stage::new(OpeningTask::Swap);
const DECLARE: Stage = Stage::new(OpeningTask::Declare);
const OFFER: Stage = Stage::new(OpeningTask::Offer);
const KEEP: Stage = Stage::new(OpeningTask::Keep);

const SWAP2: &[Stage] = &[LAY, LAY, LAY, SWAP.or(Election::TwoMore, &[LAY, LAY, SWAP])];

/// Three stones within these squares are always one of the 26 openings.
const SOOSORV_8: &[Stage] =
    &[LAY.within(1), LAY.within(3), LAY.within(5), SWAP, PLAY, DECLARE.up_to(8), SWAP, OFFER, KEEP];

const RIF: &[Stage] = &[LAY.within(1), LAY.within(3), LAY.within(5), SWAP, PLAY, OFFER, KEEP];

/// The rule itself sets no greatest number.
const YAMAGUCHI: &[Stage] =
    &[LAY.within(1), LAY.within(3), LAY.within(5), DECLARE.up_to(16), SWAP, PLAY, OFFER, KEEP];

const TARAGUCHI_10: &[Stage] = &[
    PLAY.within(1),
    SWAP,
    PLAY.within(3),
    SWAP,
    PLAY.within(5),
    SWAP,
    PLAY.within(7),
    SWAP.or(Election::TenOffers, &[OFFER, KEEP]),
    PLAY.within(9),
    SWAP,
];

impl Procedure {
    pub(super) fn stages(self) -> &'static [Stage] {
        match self {
            Self::Swap2 => SWAP2,
            Self::Soosorv8 => SOOSORV_8,
            Self::Taraguchi10 => TARAGUCHI_10,
            Self::Rif => RIF,
            Self::Yamaguchi => YAMAGUCHI,
        }
    }

    /// The number of fifth moves, if no player has a say in it; else 0.
    pub(super) fn fixed_offers(self) -> usize {
        if self == Self::Rif { 2 } else { 0 }
    }

    /// The rules of play that it goes with, the usual one first.
    pub fn rules(self) -> &'static [Rule] {
        match self {
            Self::Swap2 => Rule::ALL,
            Self::Soosorv8 | Self::Taraguchi10 | Self::Rif | Self::Yamaguchi => &[Rule::Renju],
        }
    }
}
