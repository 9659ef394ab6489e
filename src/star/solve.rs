//! One answer for a star of any size, or the reason that it has none.

use super::allowance::within;
use super::conflict::{Cause, Conflict, conflicts};
use super::route::Route;
use super::{Part, Pattern, Star, culprits, hexagram, search};
use crate::budget::Budget;
use std::ops::ControlFlow::{Break, Continue};

/// Propagation settles most stars within this many tries, a few milliseconds.
const QUICK_TRIES: u32 = 6;
/// With this many answers or more, a fresh start beats waiting in a barren branch.
const PLENTY: f64 = 1000.0;
const FIRST_TRY_STEPS: u64 = 20_000;
/// What `solve_star` spends on naming few clues, once it knows that there is no answer.
const BLAME_STEPS: u64 = 200_000;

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
            let culprits = within(BLAME_STEPS, budget, |budget| culprits::fewest(clues, budget));
            Conflict::new(clues, Cause::Together, culprits.cells)
        })),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Found {
    Answer(Star),
    /// This is proved.
    Nothing,
    Unknown,
}

/// An answer that is not among `seen`.
pub fn find(clues: &Star, seen: &[Star], budget: &mut Budget) -> Found {
    if clues.pattern() == Pattern::HEXAGRAM {
        let answer = hexagram::answers(clues).find(|answer| !seen.contains(answer));
        return answer.copied().map_or(Found::Nothing, Found::Answer);
    }
    if conflicts(clues).next().is_some() {
        return Found::Nothing;
    }
    match search::find(clues, seen, 0, QUICK_TRIES, budget) {
        Found::Unknown if !budget.is_spent() => by_route(clues, seen, budget),
        found => found,
    }
}

fn by_route(clues: &Star, seen: &[Star], budget: &mut Budget) -> Found {
    let route = Route::new(clues, f64::INFINITY, budget);
    let walk = |seed: u64, budget: &mut Budget| {
        let mut answer = None;
        route.walk(Part::WHOLE, seed, budget, &mut |star| {
            answer = Some(*star).filter(|star| !seen.contains(star));
            if answer.is_some() { Break(()) } else { Continue(()) }
        });
        answer
            .map_or(if budget.is_spent() { Found::Unknown } else { Found::Nothing }, Found::Answer)
    };
    let (mut steps, mut seed) = (FIRST_TRY_STEPS, 0);
    // The tries grow, so that in the end one of them is a proof.
    while route.answers() >= PLENTY && !budget.is_spent() {
        match within(steps, budget, |budget| walk(seed, budget)) {
            Found::Unknown => (steps, seed) = (steps + steps / 8, seed + 1),
            found => return found,
        }
    }
    walk(0, budget)
}
