//! One answer for a star of any size, or the reason that it has none.

use super::Star;
use super::conflict::{Cause, Conflict, conflicts};
use super::find::{Found, find};
use super::minimal_conflict::minimal_conflict;
use crate::budget::Budget;

/// What `solve_star` spends on a minimal conflict, once it knows that there is no answer.
const CONFLICT_STEPS: u64 = 200_000;

/// What solving a star came to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    /// A magic star that keeps every clue.
    Solved(Star),
    /// It is proved that there is no answer.
    Unsolvable(Conflict),
    /// The budget ran out.
    Unknown,
}

/// Fills a star so that every line has the same sum.
///
/// A hexagram gets the judge's answer, the first in the grid's reading order. Any other star gets
/// the same answer on every run.
///
/// ```
/// use star_omok::{Budget, Solution, Star, solve_star};
/// let solution = solve_star(&Star::empty(5)?, &mut Budget::unlimited());
/// assert!(matches!(solution, Solution::Unsolvable(_)));
/// # Ok::<(), star_omok::Error>(())
/// ```
pub fn solve_star(clues: &Star, budget: &mut Budget) -> Solution {
    match find(clues, &[], budget) {
        Found::Answer(answer) => Solution::Solved(answer),
        Found::Unknown => Solution::Unknown,
        Found::Nothing => Solution::Unsolvable(conflicts(clues).next().unwrap_or_else(|| {
            let minimal =
                budget.with_step_limit(CONFLICT_STEPS, |budget| minimal_conflict(clues, budget));
            Conflict::new(clues, Cause::Together, minimal.cells)
        })),
    }
}
