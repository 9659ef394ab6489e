//! An input for a solution, and the answer that its judge expects.

use super::{Judge, Problem, ProblemSpec, messages, omok, star};
use crate::omok::{Board, JUDGE_SIZE, grid};
use crate::random::Random;
use crate::star::{Star, hexagram};
use crate::text::choice::within;
use crate::text::{Error, Message, check_length, clean, grid::Reader};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Star(Star),
    /// One board, unless the judge takes several at once.
    Omok(Judge, Vec<Board>),
}

impl Input {
    /// Reads a person's own input as forgivingly as everywhere else. The program gets it tidied.
    pub fn read(spec: ProblemSpec, text: &str) -> Result<Self, Error> {
        let boards = match (spec.problem, spec.judge.batch()) {
            (Problem::Star, _) => return text.parse().map(Self::Star),
            (Problem::Omok, None) => vec![text.parse()?],
            (Problem::Omok, Some(_)) => read_boards(text)?,
        };
        for board in &boards {
            within("size", JUDGE_SIZE..=JUDGE_SIZE, board.size())?;
        }
        Ok(Self::Omok(spec.judge, boards))
    }

    pub fn text(&self) -> String {
        match self {
            Self::Star(star) => star.to_string(),
            Self::Omok(judge, boards) => {
                let count = judge.batch().map(|_| format!("{}\n", boards.len()));
                count.into_iter().chain(boards.iter().map(Board::to_string)).collect()
            }
        }
    }

    pub fn expected(&self) -> String {
        match self {
            Self::Star(clues) => {
                hexagram::answers(clues).next().map(Star::to_string).unwrap_or_default()
            }
            Self::Omok(judge, boards) => {
                boards.iter().map(|board| omok::expected(*judge, board)).collect()
            }
        }
    }

    /// Whether the judge could set this: a star with an empty cell and an answer, or boards with at
    /// most one five. Baekjoon accepted solutions that print nothing for a full star.
    pub fn is_fair(&self) -> bool {
        match self {
            Self::Star(clues) => !clues.is_full() && hexagram::answers(clues).next().is_some(),
            Self::Omok(judge, boards) => boards.iter().all(|board| omok::is_fair(*judge, board)),
        }
    }
}

fn read_boards(text: &str) -> Result<Vec<Board>, Error> {
    check_length(text.len())?;
    let mut lines = clean::lines(text).map(|line| Ok(line.to_owned()));
    let (mut reader, mut boards) = (Reader::new(&grid::LAYOUT, &mut lines), Vec::new());
    loop {
        let found = reader.grid()?;
        boards.push(grid::from_grid(&found)?);
        if reader.is_done() {
            return reader.finish(&found).map(|()| boards);
        }
    }
}

crate::text::named! {
    /// Cases that test one thing.
    Group "group" {
        Samples "samples"
        LoneFives "lone-fives"
        NearMisses "near-misses"
        Crossings "crossings"
        Edges "edges"
        Neighbours "neighbours"
        Wraps "wraps"
        Sixes "sixes"
        Crowds "crowds"
        OneEmpty "one-empty"
        Lines "lines"
        RandomClues "random-clues"
        SeveralAnswers "several-answers"
        FewClues "few-clues"
    }
}

impl Group {
    pub fn title(self) -> Message {
        match self {
            Self::Samples => &messages::GROUP_SAMPLES,
            Self::LoneFives => &messages::GROUP_LONE_FIVES,
            Self::NearMisses => &messages::GROUP_NEAR_MISSES,
            Self::Crossings => &messages::GROUP_CROSSINGS,
            Self::Edges => &messages::GROUP_EDGES,
            Self::Neighbours => &messages::GROUP_NEIGHBOURS,
            Self::Wraps => &messages::GROUP_WRAPS,
            Self::Sixes => &messages::GROUP_SIXES,
            Self::Crowds => &messages::GROUP_CROWDS,
            Self::OneEmpty => &messages::GROUP_ONE_EMPTY,
            Self::Lines => &messages::GROUP_LINES,
            Self::RandomClues => &messages::GROUP_RANDOM_CLUES,
            Self::SeveralAnswers => &messages::GROUP_SEVERAL_ANSWERS,
            Self::FewClues => &messages::GROUP_FEW_CLUES,
        }
        .message()
    }
}

#[derive(Clone, Debug)]
pub struct Case {
    pub name: String,
    pub group: Group,
    pub input: Input,
}

/// The examples that the problem's statement shows.
pub fn samples(spec: ProblemSpec) -> Vec<Input> {
    match spec.problem {
        Problem::Star => star::cases::samples().into_iter().map(Input::Star).collect(),
        Problem::Omok => omok::cases::samples(spec.judge),
    }
}

/// The cases for a spec, the plainest first. The seed varies the random ones.
pub fn cases(spec: ProblemSpec, seed: u64) -> Vec<Case> {
    let random = Random::new(seed);
    let mut cases = match spec.problem {
        Problem::Star => star::cases::all(random),
        Problem::Omok => omok::cases::all(spec.judge, random),
    };
    for (index, case) in cases.iter_mut().enumerate() {
        case.name = format!("{:03}-{}", index + 1, case.name);
    }
    cases
}
