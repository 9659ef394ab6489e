//! One answer for a star of any size, or the reason that it has none.

use super::conflict::{Conflict, conflicts};
use super::{Star, hexagram, messages, search};
use crate::budget::Budget;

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
    solve_anew(clues, &[], budget)
}

/// An answer that is not among `seen`.
pub fn solve_anew(clues: &Star, seen: &[Star], budget: &mut Budget) -> Solution {
    let answer = if clues.points() == 6 {
        hexagram::answers(clues).find(|answer| !seen.contains(answer)).copied()
    } else if conflicts(clues).next().is_none() {
        search::find(clues, seen, 0, budget)
    } else {
        None
    };
    if let Some(answer) = answer {
        return Solution::Solved(answer);
    }
    if let Some(conflict) = conflicts(clues).next() {
        return Solution::Unsolvable(conflict);
    }
    if budget.is_spent() {
        return Solution::Unknown;
    }
    let message = if clues.points() == 5 {
        messages::NO_MAGIC_STAR.with("points", clues.points())
    } else {
        messages::NO_ANSWER.message()
    };
    let cells = (0..clues.size()).filter(|&cell| clues.get(cell).is_some()).collect();
    Solution::Unsolvable(Conflict { message, cells, line: None })
}
