//! An input for a solution, and how a run on it is judged.

use super::{omok_cases, star_cases};
use crate::omok::judge::judge_omok;
use crate::omok::{Board, Rule};
use crate::random::Random;
use crate::star::{Star, hexagram};

/// Output beyond this many bytes is a flood.
pub const MAX_OUTPUT: usize = 1 << 16;

crate::text::named! {
    Problem "problem" {
        Star "star"
        Omok "omok"
    }
}

impl Problem {
    /// The time for one case, in milliseconds. Like a judge, it allows slower languages more.
    pub fn time_limit(self, native: bool) -> u64 {
        match (self, native) {
            (Self::Omok, true) => 1000,
            (Self::Omok, false) | (Self::Star, true) => 2000,
            (Self::Star, false) => 5000,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Star(Star),
    Omok(Board),
}

impl Input {
    pub fn text(&self) -> String {
        match self {
            Self::Star(star) => star.to_string(),
            Self::Omok(board) => board.to_string(),
        }
    }

    pub fn expected(&self) -> String {
        match self {
            Self::Star(clues) => {
                hexagram::answers(clues).next().map(Star::to_string).unwrap_or_default()
            }
            Self::Omok(board) => judge_omok(board, Rule::Standard).output(),
        }
    }

    /// Whether the judge could set this: a star with an answer, or a board with at most one five.
    pub fn is_fair(&self) -> bool {
        match self {
            Self::Star(clues) => hexagram::answers(clues).next().is_some(),
            Self::Omok(board) => judge_omok(board, Rule::Standard).lines().len() <= 1,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Case {
    pub name: String,
    pub input: Input,
}

/// The cases for a problem, the plainest first. The seed varies the random ones.
pub fn cases(problem: Problem, seed: u64) -> Vec<Case> {
    let random = Random::new(seed);
    let mut cases = match problem {
        Problem::Star => star_cases::all(random),
        Problem::Omok => omok_cases::all(random),
    };
    for (index, case) in cases.iter_mut().enumerate() {
        case.name = format!("{:03}-{}", index + 1, case.name);
    }
    cases
}

crate::text::named! {
    Fault "fault" {
        WrongAnswer "wrong-answer"
        TimeLimit "time-limit"
        Crash "crash"
        OutputLimit "output-limit"
    }
}

/// What a program did with one input.
#[derive(Clone, Debug, Default)]
pub struct Run {
    pub output: String,
    /// Its standard error, and how it died if it did.
    pub errors: String,
    /// Set if it did not come to a normal end.
    pub stopped: Option<Fault>,
}

#[derive(Clone, Debug)]
pub struct Trial {
    pub input: Input,
    pub run: Run,
}

impl Trial {
    pub fn fault(&self) -> Option<Fault> {
        let is_right =
            || significant_lines(&self.run.output).eq(significant_lines(&self.input.expected()));
        self.run.stopped.or_else(|| (!is_right()).then_some(Fault::WrongAnswer))
    }
}

/// A judge forgives white space at the end of a line and of the output, and nowhere else.
fn significant_lines(output: &str) -> impl Iterator<Item = &str> {
    output.trim_ascii_end().lines().map(str::trim_ascii_end)
}
