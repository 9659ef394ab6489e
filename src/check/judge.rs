//! The two problems, and the judges that set them.

use super::messages;
use crate::text::Message;
use crate::text::{Error, choice::position};

crate::text::named! {
    Problem "problem" {
        Star "star"
        Omok "omok"
    }
}

crate::text::named! {
    /// JUNGOL, SPOJ and others set the problems exactly as Baekjoon did.
    Judge "judge" {
        Baekjoon "baekjoon"
        Poj "poj"
        CodeTree "codetree"
        Ascode "ascode"
    }
}

impl Problem {
    pub fn judges(self) -> &'static [Judge] {
        match self {
            Self::Star => &[Judge::Baekjoon],
            Self::Omok => Judge::ALL,
        }
    }
}

impl Judge {
    /// The most boards in one input, if their count comes first.
    pub fn batch(self) -> Option<usize> {
        match self {
            Self::Baekjoon | Self::CodeTree => None,
            Self::Poj => Some(11),
            Self::Ascode => Some(10),
        }
    }

    /// CodeTree's published solutions never look for a six, so it is taken to set none.
    pub fn sets_sixes(self) -> bool {
        matches!(self, Self::Baekjoon | Self::Poj)
    }

    /// Which stone of the five is printed, from 0 at its left or top.
    pub fn printed_stone(self) -> Option<usize> {
        match self {
            Self::Baekjoon | Self::Poj => Some(0),
            Self::CodeTree => Some(2),
            Self::Ascode => None,
        }
    }
}

/// A problem as one judge sets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ProblemSpec {
    pub problem: Problem,
    pub judge: Judge,
}

impl ProblemSpec {
    pub fn new(problem: Problem, judge: Judge) -> Result<Self, Error> {
        let known: Vec<_> = problem.judges().iter().map(|judge| judge.name()).collect();
        position("judge", &known, judge.name()).map(|_| Self { problem, judge })
    }

    pub fn title(self) -> Message {
        let template = match (self.problem, self.judge) {
            (Problem::Star, _) => &messages::BAEKJOON_STAR,
            (_, Judge::Baekjoon) => &messages::BAEKJOON_OMOK,
            (_, Judge::Poj) => &messages::POJ,
            (_, Judge::CodeTree) => &messages::CODETREE,
            (_, Judge::Ascode) => &messages::ASCODE,
        };
        template.message()
    }
}
