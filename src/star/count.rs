//! Counting and listing all answers, by whichever search suits the clues.

use super::layers::{self, Task};
use super::{Part, Star, conflict::conflicts, route::Route};
use crate::budget::Budget;
use std::ops::ControlFlow::Continue;

/// What a step of a budget takes on the machine of `docs/performance.md`.
const SECONDS_FOR_A_STEP: f64 = 1e-7;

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
/// use star_omok::{Budget, Part, Pattern, Star, count_stars};
/// let blank = Star::from(Pattern::new(9, 3)?);
/// assert_eq!(count_stars(&blank, Part::WHOLE, &mut Budget::unlimited()).fillings, 1676 * 18);
/// # Ok::<(), star_omok::Error>(())
/// ```
pub fn count_stars(clues: &Star, part: Part, budget: &mut Budget) -> Count {
    Plan::new(clues, budget).count(part, budget)
}

/// The search for some clues. It depends on them alone, so every machine cuts it up alike.
pub struct Plan(Search);

enum Search {
    Impossible,
    Layers(Box<Task>),
    Route(Box<Route>),
}

impl Plan {
    /// If the budget runs out, the plan is good for nothing but saying so.
    pub fn new(clues: &Star, budget: &mut Budget) -> Self {
        if conflicts(clues).next().is_some() {
            return Self(Search::Impossible);
        }
        let task = Box::new(Task::new(clues));
        // With few clues and a wide step, a route can spend ages in a branch without answers.
        let is_sparse = clues.given_bits().count_ones() as usize * 6 <= clues.points();
        if clues.is_blank() || is_sparse && clues.pattern().stated_step().is_some() {
            return Self(Search::Layers(task));
        }
        // Unpacked, layers beat a route only where neither could finish.
        let rival = if task.is_packed() { layers::estimate(&task) } else { f64::INFINITY };
        match Route::new(clues, rival, budget) {
            route if route.steps() < rival => Self(Search::Route(Box::new(route))),
            _ => Self(Search::Layers(task)),
        }
    }

    /// A guess at the time for the whole count on one core, good to a factor of about three.
    pub fn seconds(&self) -> f64 {
        SECONDS_FOR_A_STEP
            * match &self.0 {
                Search::Impossible => 0.0,
                Search::Layers(task) => layers::estimate(task),
                Search::Route(route) => route.steps(),
            }
    }

    pub fn count(&self, part: Part, budget: &mut Budget) -> Count {
        let mut fillings = 0;
        match &self.0 {
            Search::Impossible => {}
            Search::Layers(task) => fillings = layers::count(task, part, budget),
            Search::Route(route) => route.walk(part, 0, budget, &mut |_| {
                fillings += 1;
                Continue(())
            }),
        }
        Count { fillings, complete: !budget.is_spent() }
    }

    /// Visits the answers as they are found; of a blank star's, one for each set of turns and
    /// mirror images.
    pub fn list(&self, part: Part, budget: &mut Budget, visit: &mut dyn FnMut(&Star)) {
        match &self.0 {
            Search::Impossible => {}
            Search::Layers(task) => layers::list(task, part, budget, visit),
            Search::Route(route) => route.walk(part, 0, budget, &mut |star| {
                visit(star);
                Continue(())
            }),
        }
    }
}
