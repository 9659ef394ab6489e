//! Counting and listing all answers, by whichever search suits the clues.

use super::layers::{self, Instance};
use super::{Part, Star, conflict::conflicts, route::Route};
use crate::budget::Budget;
use std::ops::ControlFlow::Continue;

/// What a step of a budget takes on the machine of `docs/performance.md`.
#[cfg(feature = "app-omok")]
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
pub struct Plan(Algorithm);

enum Algorithm {
    Impossible,
    Layers(Box<Instance>),
    Route(Box<Route>),
}

impl Plan {
    /// If the budget runs out, the plan is good for nothing but saying so.
    pub fn new(clues: &Star, budget: &mut Budget) -> Self {
        if conflicts(clues).next().is_some() {
            return Self(Algorithm::Impossible);
        }
        let instance = Box::new(Instance::new(clues));
        // With few clues and a wide step, a route can spend ages in a branch without answers.
        let is_sparse = clues.given_bits().count_ones() as usize * 6 <= clues.points();
        if clues.is_blank() || is_sparse && clues.pattern().stated_step().is_some() {
            return Self(Algorithm::Layers(instance));
        }
        // Unpacked, layers beat a route only where neither could finish.
        let rival = if instance.is_packed() { layers::estimate(&instance) } else { f64::INFINITY };
        match Route::new(clues, rival, budget) {
            route if route.steps() < rival => Self(Algorithm::Route(Box::new(route))),
            _ => Self(Algorithm::Layers(instance)),
        }
    }

    /// A guess at the time for the whole count on one core, good to a factor of about three.
    #[cfg(feature = "app-omok")]
    pub fn seconds(&self) -> f64 {
        SECONDS_FOR_A_STEP
            * match &self.0 {
                Algorithm::Impossible => 0.0,
                Algorithm::Layers(instance) => layers::estimate(instance),
                Algorithm::Route(route) => route.steps(),
            }
    }

    pub fn count(&self, part: Part, budget: &mut Budget) -> Count {
        let mut fillings = 0;
        match &self.0 {
            Algorithm::Impossible => {}
            Algorithm::Layers(instance) => fillings = layers::count(instance, part, budget),
            Algorithm::Route(route) => route.walk(part, 0, budget, &mut |_| {
                fillings += 1;
                Continue(())
            }),
        }
        Count { fillings, complete: !budget.is_spent() }
    }

    /// Visits the answers as they are found; of a blank star's, one for each set of turns and
    /// mirror images.
    #[cfg(feature = "internals")]
    pub fn list(&self, part: Part, budget: &mut Budget, visit: &mut dyn FnMut(&Star)) {
        match &self.0 {
            Algorithm::Impossible => {}
            Algorithm::Layers(instance) => layers::list(instance, part, budget, visit),
            Algorithm::Route(route) => route.walk(part, 0, budget, &mut |star| {
                visit(star);
                Continue(())
            }),
        }
    }
}
