//! Which clues are to blame when there is no answer, and which to drop. A set of clues is a bit
//! for each one's cell.

use super::Star;
use super::solve::{Found, find};
use crate::{bits::ones, budget::Budget};

/// No one set of clues may take more than this share of what is left of the budget.
const SHARE: f64 = 0.25;

pub struct Culprits {
    /// These clues alone are proved to allow no answer.
    pub cells: u64,
    /// Whether it is proved too that any fewer clues allow one.
    pub is_smallest: bool,
}

struct Inquiry<'a> {
    clues: &'a Star,
    /// For each answer found, the clues that it breaks. Clues without an answer include one of each.
    broken: Vec<u64>,
}

impl Inquiry<'_> {
    /// Whether these clues alone have an answer, if that can be found out.
    fn allows(&mut self, kept: u64, budget: &mut Budget) -> Option<bool> {
        if self.broken.iter().any(|broken| broken & kept == 0) {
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
                self.broken.push(broken.map(|cell| 1 << cell).sum());
                Some(true)
            }
            Found::Nothing => Some(false),
            Found::Unknown => None,
        }
    }

    /// `kept` and at most `room` of the `open` clues, so that each answer so far breaks one.
    fn suspects(&self, kept: u64, mut open: u64, room: u32, budget: &mut Budget) -> Option<u64> {
        let unmet = self.broken.iter().filter(|&broken| broken & kept == 0);
        let Some(fewest) = unmet.map(|broken| broken & open).min_by_key(|cells| cells.count_ones())
        else {
            return Some(kept);
        };
        if room == 0 || budget.spend(1 + self.broken.len() as u64 / 32) {
            return None;
        }
        ones(fewest).find_map(|cell| {
            open ^= 1 << cell;
            self.suspects(kept | 1 << cell, open, room - 1, budget)
        })
    }
}

/// The clues must have no answer.
pub fn fewest(clues: &Star, budget: &mut Budget) -> Culprits {
    let (mut inquiry, given) = (Inquiry { clues, broken: Vec::new() }, clues.given_bits());
    // Dropping one clue after another gives a fair set at once, in case time runs out.
    let mut cells = given;
    for cell in ones(given) {
        if inquiry.allows(cells ^ 1 << cell, budget) == Some(false) {
            cells ^= 1 << cell;
        }
    }
    // A smaller set must have none of the answers so far, and each that fails adds one more.
    while let Some(room) = cells.count_ones().checked_sub(1)
        && let Some(suspects) = inquiry.suspects(0, given, room, budget)
    {
        match inquiry.allows(suspects, budget) {
            Some(true) => {}
            Some(false) => cells = suspects,
            None => return Culprits { cells, is_smallest: false },
        }
    }
    Culprits { cells, is_smallest: !budget.is_spent() }
}

pub struct Drops {
    /// Dropping any one of these sets is proved to leave an answer.
    pub sets: Vec<u64>,
    /// False if time ran out on some question, so that there may be more or smaller ones.
    pub is_complete: bool,
}

/// Each single clue among `suspects` that will do, or else one set from which none can be spared.
pub fn drops(clues: &Star, suspects: u64, budget: &mut Budget) -> Drops {
    let (mut inquiry, given) = (Inquiry { clues, broken: Vec::new() }, clues.given_bits());
    let mut is_complete = true;
    let mut allows = |kept: u64| {
        let allows = inquiry.allows(kept, budget);
        is_complete &= allows.is_some();
        allows == Some(true)
    };
    let mut sets: Vec<u64> =
        ones(suspects).map(|cell| 1 << cell).filter(|cell| allows(given ^ cell)).collect();
    if sets.is_empty() && allows(0) {
        let cells = ones(given & !suspects).chain(ones(suspects));
        sets.push(
            given ^ cells.fold(0, |kept, cell| kept | u64::from(allows(kept | 1 << cell)) << cell),
        );
    }
    Drops { sets, is_complete }
}
