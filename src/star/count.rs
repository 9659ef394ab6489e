//! Counting and listing all answers, split into parts that anyone can add up.

use super::ring::{Allowed, Cells, Ring};
use super::values::between;
use super::{Star, conflict::conflicts};
use crate::text::{Error, choice::within};
use crate::{bits::ones, budget::Budget};

/// One share of a count. The counts of parts `0..of` add up to the whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    index: usize,
    of: usize,
}

impl Part {
    /// All of the count.
    pub const WHOLE: Self = Self { index: 0, of: 1 };
    #[doc(hidden)]
    pub const MOST: usize = 1_000_000;

    /// Part `index`, from 0, of at most a million.
    pub fn new(index: usize, of: usize) -> Result<Self, Error> {
        let of = within("part[1]", 1..=Self::MOST, of)?;
        Ok(Self { index: within("part[0]", 0..=of - 1, index)?, of })
    }
}

/// The number of answers found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Count {
    /// Rotations and mirror images count apart.
    pub fillings: u64,
    /// False if the budget ran out, so that there may be more.
    pub complete: bool,
}

/// Counts the ways to complete a star.
///
/// ```
/// use star_omok::{Budget, Part, Star, count_stars};
/// let count = count_stars(&Star::empty(7)?, Part::WHOLE, &mut Budget::unlimited());
/// assert_eq!(count.fillings, 72 * 14);
/// # Ok::<(), star_omok::Error>(())
/// ```
pub fn count_stars(clues: &Star, part: Part, budget: &mut Budget) -> Count {
    let plan = Plan::new(clues);
    let mut counter = plan.counter();
    let fillings = plan.openings(part).map(|opening| counter.count(opening, budget)).sum();
    Count { fillings, complete: !budget.is_spent() }
}

/// Visits every filling.
pub fn list(clues: &Star, part: Part, budget: &mut Budget, visit: &mut dyn FnMut(&Star)) {
    let plan = Plan::new(clues);
    let mut counter = plan.counter();
    for opening in plan.openings(part) {
        counter.visit(opening, budget, &mut |star| plan.images(star).for_each(|star| visit(&star)));
    }
}

/// The values of the three cells that a walk starts from: the smallest piece of a count.
pub type Opening = [u8; 3];

/// How a count is cut up. It depends on the clues alone, so every machine cuts alike.
pub struct Plan {
    clues: Star,
    /// The tip that walks start from.
    first_cell: usize,
    openings: Vec<Opening>,
}

impl Plan {
    pub fn new(clues: &Star) -> Self {
        let mut plan = Self { clues: *clues, first_cell: best_start(clues), openings: Vec::new() };
        if conflicts(clues).next().is_some() {
            return plan;
        }
        let allowed = plan.allowed();
        for first in ones(allowed[0]) {
            for corner in ones(allowed[1] & !(1 << first)) {
                for tip in ones(allowed[2] & !(1 << first | 1 << corner)) {
                    // Of a blank star's 2n images, one has the 1 here and its smaller neighbour first.
                    if !clues.is_blank() || tip == 1 || (corner == 1 && first < tip) {
                        plan.openings.push([first, corner, tip].map(|value| value as u8));
                    }
                }
            }
        }
        plan
    }

    pub fn openings(&self, part: Part) -> impl ExactSizeIterator<Item = Opening> {
        self.openings.iter().copied().skip(part.index).step_by(part.of)
    }

    /// How many fillings each visited star stands for.
    pub fn weight(&self) -> usize {
        if self.clues.is_blank() { self.clues.size() } else { 1 }
    }

    /// The fillings that a visited star stands for.
    pub fn images(&self, star: &Star) -> impl Iterator<Item = Star> + use<> {
        star.images().take(self.weight())
    }

    pub fn counter(&self) -> Counter<'_> {
        Counter { plan: self, ring: Ring::new(self.clues.points()) }
    }

    fn cell(&self, step: usize) -> usize {
        (self.first_cell + step) % self.clues.size()
    }

    fn allowed(&self) -> Allowed {
        let unused = self.clues.unused();
        std::array::from_fn(|step| self.clues.get(self.cell(step)).map_or(unused, |clue| 1 << clue))
    }
}

/// Starts amid the clues, where they prune both walks early, but not on three of them, which would
/// leave a single opening and nothing to share out.
fn best_start(clues: &Star) -> usize {
    let size = clues.size();
    let is_clue = |cell: usize| clues.get(cell % size).is_some();
    let score = |&tip: &usize| {
        let nearness = |step: usize| step.abs_diff(size / 2);
        let near: usize = (0..size).filter(|step| is_clue(tip + 1 + step)).map(nearness).sum();
        (!(tip..tip + 3).all(is_clue), near)
    };
    (0..size).step_by(2).rev().max_by_key(score).unwrap_or(0)
}

/// One thread's working memory for a plan.
pub struct Counter<'a> {
    plan: &'a Plan,
    ring: Ring,
}

impl Counter<'_> {
    /// The fillings that begin with `opening`, images included.
    pub fn count(&mut self, opening: Opening, budget: &mut Budget) -> u64 {
        let mut found = 0;
        self.walk(opening, budget, &mut |_| found += 1);
        found * self.plan.weight() as u64
    }

    /// Visits the stars that begin with `opening`, without their images.
    pub fn visit(&mut self, opening: Opening, budget: &mut Budget, visit: &mut dyn FnMut(&Star)) {
        let plan = self.plan;
        let mut star = plan.clues;
        self.walk(opening, budget, &mut |cells| {
            (0..star.size()).for_each(|step| star.set(plan.cell(step), Some(cells[step])));
            visit(&star);
        });
    }

    fn walk(&mut self, opening: Opening, budget: &mut Budget, visit: &mut dyn FnMut(&Cells)) {
        if budget.spend(4) {
            return;
        }
        let mut allowed = self.plan.allowed();
        allowed[..3].copy_from_slice(&opening.map(|value| 1 << value));
        if self.plan.clues.is_blank() && opening[2] == 1 {
            allowed[3] &= between(i32::from(opening[1]) + 1, i32::MAX);
        }
        self.ring.walk(&allowed, budget, visit);
    }
}
