//! For clues with no answer: a minimal conflict (a smallest unsatisfiable subset), and the minimal
//! correction sets, whose removal leaves an answer. A set of clues is a bit for each one's cell.

use super::Star;
use super::find::{Found, find};
use crate::{bits::ones, budget::Budget};

/// No one set of clues may take more than this share of what is left of the budget.
const SHARE: f64 = 0.25;

pub struct MinimalConflict {
    /// These clues alone are proved to allow no answer.
    pub cells: u64,
    /// Whether it is proved too that any fewer clues allow one.
    #[cfg_attr(not(feature = "app-star"), expect(dead_code, reason = "only the page says it"))]
    pub is_smallest: bool,
}

struct Oracle<'a> {
    clues: &'a Star,
    /// For each answer found, the clues that it breaks: a correction set. A conflict hits them all.
    correction_sets: Vec<u64>,
}

impl Oracle<'_> {
    /// Whether these clues alone have an answer, if that can be found out.
    fn is_satisfiable(&mut self, kept: u64, budget: &mut Budget) -> Option<bool> {
        if self.correction_sets.iter().any(|broken| broken & kept == 0) {
            return Some(true);
        }
        let mut fewer = *self.clues;
        ones(self.clues.given_bits() & !kept).for_each(|cell| fewer.set(cell, None));
        if budget.spend(20) {
            return None;
        }
        match budget.lend(SHARE, |budget| find(&fewer, &[], budget)) {
            Found::Answer(answer) => {
                let given = ones(self.clues.given_bits());
                let broken = given.filter(|&cell| answer.get(cell) != self.clues.get(cell));
                self.correction_sets.push(broken.map(|cell| 1 << cell).sum());
                Some(true)
            }
            Found::Nothing => Some(false),
            Found::Unknown => None,
        }
    }

    /// `kept` and at most `room` of the `open` clues, so that each answer so far breaks one.
    fn hitting_set(&self, kept: u64, mut open: u64, room: u32, budget: &mut Budget) -> Option<u64> {
        let unmet = self.correction_sets.iter().filter(|&broken| broken & kept == 0);
        let Some(fewest) = unmet.map(|broken| broken & open).min_by_key(|cells| cells.count_ones())
        else {
            return Some(kept);
        };
        if room == 0 || budget.spend(1 + self.correction_sets.len() as u64 / 32) {
            return None;
        }
        ones(fewest).find_map(|cell| {
            open ^= 1 << cell;
            self.hitting_set(kept | 1 << cell, open, room - 1, budget)
        })
    }
}

/// The clues must have no answer.
pub fn minimal_conflict(clues: &Star, budget: &mut Budget) -> MinimalConflict {
    let (mut oracle, given) = (Oracle { clues, correction_sets: Vec::new() }, clues.given_bits());
    // The deletion filter: dropping clue after clue gives a fair set at once, in case time runs out.
    let mut cells = given;
    for cell in ones(given) {
        if oracle.is_satisfiable(cells ^ 1 << cell, budget) == Some(false) {
            cells ^= 1 << cell;
        }
    }
    // Implicit hitting sets: a smaller conflict must hit every correction set so far, and each
    // candidate that has an answer adds one more.
    while let Some(room) = cells.count_ones().checked_sub(1)
        && let Some(candidate) = oracle.hitting_set(0, given, room, budget)
    {
        match oracle.is_satisfiable(candidate, budget) {
            Some(true) => {}
            Some(false) => cells = candidate,
            None => return MinimalConflict { cells, is_smallest: false },
        }
    }
    MinimalConflict { cells, is_smallest: !budget.is_spent() }
}

#[cfg(feature = "app-star")]
pub struct CorrectionSets {
    /// Dropping any one of these sets is proved to leave an answer.
    pub sets: Vec<u64>,
    /// False if time ran out on some question, so that there may be more or smaller ones.
    pub is_complete: bool,
}

/// Each single clue among `suspects` that will do, or else one set from which none can be spared.
#[cfg(feature = "app-star")]
pub fn correction_sets(clues: &Star, suspects: u64, budget: &mut Budget) -> CorrectionSets {
    let (mut oracle, given) = (Oracle { clues, correction_sets: Vec::new() }, clues.given_bits());
    let mut is_complete = true;
    let mut is_satisfiable = |kept: u64| {
        let is_satisfiable = oracle.is_satisfiable(kept, budget);
        is_complete &= is_satisfiable.is_some();
        is_satisfiable == Some(true)
    };
    let mut sets: Vec<u64> =
        ones(suspects).map(|cell| 1 << cell).filter(|cell| is_satisfiable(given ^ cell)).collect();
    if sets.is_empty() && is_satisfiable(0) {
        let cells = ones(given & !suspects).chain(ones(suspects));
        sets.push(
            given
                ^ cells.fold(0, |kept, cell| {
                    kept | u64::from(is_satisfiable(kept | 1 << cell)) << cell
                }),
        );
    }
    CorrectionSets { sets, is_complete }
}
