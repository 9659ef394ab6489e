//! The course of a check. The caller runs each input that it asks for, and tells it what happened.

use super::{Fault, Input, Problem, Run, Trial, cases, messages};
use super::{omok_cases, omok_mistakes, shrink, star_mistakes};
use crate::text::Message;
use std::collections::VecDeque;

crate::text::named! {
    Phase "phase" {
        Testing "testing"
        Shrinking "shrinking"
        /// Gives the smallest input the full time, after shrinking with less.
        Confirming "confirming"
        /// Runs plain inputs whose results help to name the mistake.
        Diagnosing "diagnosing"
        Done "done"
    }
}

pub struct Counterexample {
    /// The case that failed first.
    pub case: String,
    pub trial: Trial,
    pub fault: Fault,
    pub mistake: Option<Message>,
}

pub struct Checker {
    phase: Phase,
    names: Vec<String>,
    passed: usize,
    /// Inputs to run, each with the size of the cut that made it.
    queue: VecDeque<(usize, Input)>,
    /// Each failure so far, smaller than the one before.
    failures: Vec<(Trial, Fault)>,
    /// Whether shrinking is done on a fifth of the time limit, because the program hangs.
    hurried: bool,
    probes: Vec<Trial>,
}

impl Checker {
    pub fn new(problem: Problem, seed: u64) -> Self {
        let (names, queue) =
            cases(problem, seed).into_iter().map(|case| (case.name, (0, case.input))).unzip();
        Self {
            phase: Phase::Testing,
            names,
            passed: 0,
            queue,
            failures: Vec::new(),
            hurried: false,
            probes: Vec::new(),
        }
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The cases passed, and all cases.
    pub fn score(&self) -> (usize, usize) {
        (self.passed, self.names.len())
    }

    /// The inputs to run next, in order. Empty when the check is done.
    pub fn upcoming(&self) -> impl Iterator<Item = &Input> {
        self.queue.iter().map(|(_, input)| input)
    }

    /// The share of the time limit that the upcoming inputs get.
    pub fn patience(&self) -> f64 {
        if self.hurried && self.phase == Phase::Shrinking { 0.2 } else { 1.0 }
    }

    /// Takes the run on the first upcoming input. False if the rest are no longer the ones to run.
    pub fn record(&mut self, run: Run) -> bool {
        let Some((cut, input)) = self.queue.pop_front() else { return false };
        let trial = Trial { input, run };
        match (self.phase, trial.fault()) {
            (Phase::Diagnosing, _) => self.probes.push(trial),
            (Phase::Confirming, None) => {
                // It was slow, not stuck. Start again, with the full time.
                self.failures.truncate(1);
                self.hurried = false;
                self.shrink(usize::MAX);
                return false;
            }
            (Phase::Confirming, Some(fault)) => self.failures.push((trial, fault)),
            (Phase::Testing, None) => self.passed += 1,
            (_, None) => {}
            (phase, Some(fault)) => {
                let is_first = phase == Phase::Testing;
                self.hurried |=
                    is_first && fault == Fault::TimeLimit && matches!(trial.input, Input::Omok(_));
                self.failures.push((trial, fault));
                self.shrink(if is_first { usize::MAX } else { cut });
                return false;
            }
        }
        let goes_on = !self.queue.is_empty();
        self.advance();
        goes_on
    }

    fn shrink(&mut self, boldest: usize) {
        if let Some((trial, fault)) = self.failures.last() {
            self.queue = shrink::smaller(&trial.input, *fault, boldest).into();
        }
        self.phase = Phase::Shrinking;
        self.advance();
    }

    /// Moves on to the next phase once the queue is empty.
    fn advance(&mut self) {
        if !self.queue.is_empty() {
            return;
        }
        self.phase = match (self.phase, self.failures.last()) {
            (Phase::Shrinking, Some((trial, _))) if self.hurried && self.failures.len() > 1 => {
                self.queue.push_back((0, trial.input.clone()));
                Phase::Confirming
            }
            (
                Phase::Shrinking | Phase::Confirming,
                Some((Trial { input: Input::Omok(_), .. }, Fault::WrongAnswer)),
            ) => {
                self.queue
                    .extend(omok_cases::plain_fives().map(|(.., board)| (0, Input::Omok(board))));
                Phase::Diagnosing
            }
            _ => Phase::Done,
        };
    }

    /// The smallest failing input so far.
    pub fn counterexample(&self) -> Option<Counterexample> {
        let (trial, fault) = self.failures.last()?.clone();
        let mistake = if fault == Fault::WrongAnswer { self.mistake(&trial) } else { None };
        Some(Counterexample { case: self.names[self.passed].clone(), trial, fault, mistake })
    }

    fn mistake(&self, trial: &Trial) -> Option<Message> {
        let (given, expected) = (&trial.run.output, trial.input.expected());
        let words =
            |text: &str| text.split_ascii_whitespace().map(str::to_owned).collect::<Vec<_>>();
        let (given_words, expected_words) = (words(given), words(&expected));
        let is_laid_out_wrongly = match trial.input {
            Input::Star(_) => given_words.concat() == expected_words.concat(),
            Input::Omok(_) => given_words == expected_words,
        };
        let template = match &trial.input {
            _ if given_words.is_empty() => &messages::NO_OUTPUT,
            _ if is_laid_out_wrongly => &messages::WRONG_LAYOUT,
            _ if given_words.starts_with(&expected_words) => &messages::EXTRA_OUTPUT,
            Input::Star(clues) => return star_mistakes::name(clues, given),
            Input::Omok(board) => return omok_mistakes::name(board, given, &self.probes),
        };
        Some(template.message())
    }
}
