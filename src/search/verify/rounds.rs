//! The order of a verification: every claim briefly, and then those that are not settled at
//! greater and greater length. The caller does the checking, on threads or in slices.

use super::{Flaw, FlawKind};
use crate::search::book::claims::Claim;

/// The steps that a reply gets in each round. A library may have thousands of holes, so it starts
/// with few; a move that is given as proved gets the second round's from the first.
pub const ROUND_STEPS: [u64; 4] = [40_000, 2_000_000, 30_000_000, 400_000_000];

pub struct Rounds {
    /// For the book's start, and then for each claim; `None` until it has been checked.
    results: Vec<Option<Vec<Flaw>>>,
    begun: usize,
}

/// The start, or one of the claims.
#[derive(Clone, Copy)]
pub struct Task {
    index: usize,
    pub round: usize,
}

impl Task {
    pub fn claim(self, claims: &[Claim]) -> Option<&Claim> {
        self.index.checked_sub(1).map(|index| &claims[index])
    }
}

fn is_unsettled(flaw: &Flaw) -> bool {
    flaw.kind == FlawKind::Unsettled
}

impl Rounds {
    pub fn new(claims: &[Claim]) -> Self {
        Self { results: vec![None; claims.len() + 1], begun: 0 }
    }

    /// Empty when there is nothing more to do.
    pub fn next_round(&mut self) -> Vec<Task> {
        let round = self.begun;
        // The long rounds are for a book that may yet hold.
        if round == ROUND_STEPS.len() || round > 1 && !self.flaws().all(is_unsettled) {
            return Vec::new();
        }
        self.begun += 1;
        let is_open = |&index: &usize| {
            self.results[index].as_ref().is_none_or(|flaws| flaws.iter().any(is_unsettled))
        };
        (0..self.results.len()).filter(is_open).map(|index| Task { index, round }).collect()
    }

    /// A round that was cut short does not take back the holes that an earlier one found.
    pub fn record(&mut self, task: Task, flaws: Vec<Flaw>) {
        let holes = |flaws: &[Flaw]| flaws.iter().filter(|flaw| !is_unsettled(flaw)).count();
        let fails = flaws.iter().any(|flaw| flaw.kind == FlawKind::Fails);
        let known = &mut self.results[task.index];
        if fails || known.as_ref().is_none_or(|known| holes(known) <= holes(&flaws)) {
            *known = Some(flaws);
        }
    }

    pub fn flaws(&self) -> impl Iterator<Item = &Flaw> {
        self.results.iter().flatten().flatten()
    }

    pub fn unchecked(&self) -> usize {
        self.results.iter().filter(|result| result.is_none()).count()
    }
}
