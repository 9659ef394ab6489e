//! The opening rules. Each is a list of steps; nothing else knows one from another.

use super::Election;
use crate::omok::Rule;

crate::text::named! {
    /// An opening rule.
    Procedure "opening rule" {
        Swap2 "swap2"
        Soosorv8 "soosorv-8"
        Taraguchi10 "taraguchi-10"
    }
}

crate::text::named! {
    /// What a step asks, and of whom.
    OpeningTask "task" {
        /// Whoever acted last, or else the first player, places the next stone of either colour.
        Lay "lay"
        /// The side to move places its stone.
        Play "play"
        /// Whoever did not act last takes a colour.
        Swap "swap"
        /// White names the number of fifth moves.
        Declare "declare"
        /// Black offers that many.
        Offer "offer"
        /// White keeps one of them.
        Keep "keep"
    }
}

#[derive(Clone, Copy)]
pub struct Step {
    pub task: OpeningTask,
    /// The side of the central square in which a stone must lie.
    pub square: Option<usize>,
    /// What may be elected instead of a colour, and the steps that then follow.
    pub fork: Option<(Election, &'static [Step])>,
}

impl Step {
    const fn new(task: OpeningTask) -> Self {
        Self { task, square: None, fork: None }
    }

    const fn within(self, side: usize) -> Self {
        Self { square: Some(side), ..self }
    }

    const fn or(self, election: Election, steps: &'static [Step]) -> Self {
        Self { fork: Some((election, steps)), ..self }
    }
}

const LAY: Step = Step::new(OpeningTask::Lay);
const PLAY: Step = Step::new(OpeningTask::Play);
const SWAP: Step = Step::new(OpeningTask::Swap);
const DECLARE: Step = Step::new(OpeningTask::Declare);
const OFFER: Step = Step::new(OpeningTask::Offer);
const KEEP: Step = Step::new(OpeningTask::Keep);

const SWAP2: &[Step] = &[LAY, LAY, LAY, SWAP.or(Election::TwoMore, &[LAY, LAY, SWAP])];

/// Three stones within these squares are always one of the 26 openings.
const SOOSORV_8: &[Step] =
    &[LAY.within(1), LAY.within(3), LAY.within(5), SWAP, PLAY, DECLARE, SWAP, OFFER, KEEP];

const TARAGUCHI_10: &[Step] = &[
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
    pub(super) fn steps(self) -> &'static [Step] {
        match self {
            Self::Swap2 => SWAP2,
            Self::Soosorv8 => SOOSORV_8,
            Self::Taraguchi10 => TARAGUCHI_10,
        }
    }

    /// The rules of play that it goes with, the usual one first.
    pub fn rules(self) -> &'static [Rule] {
        match self {
            Self::Swap2 => Rule::ALL,
            Self::Soosorv8 | Self::Taraguchi10 => &[Rule::Renju],
        }
    }
}
