//! One answer for a star of any size, by whichever search suits it.

pub use super::found::Found;

use super::conflict::conflicts;
use super::route::Route;
use super::{Part, Pattern, Star, hexagram, propagation};
use crate::budget::Budget;
use std::ops::ControlFlow::{self, Break, Continue};

/// Propagation settles most stars within this many tries, a few milliseconds.
const QUICK_TRIES: u32 = 6;
/// With this many answers or more, a fresh start beats waiting in a barren branch.
const PLENTY: f64 = 1000.0;
const FIRST_TRY_STEPS: u64 = 20_000;
/// With fewer, an easy star is still solved sooner depth first than best first.
const DEPTH_FIRST_STEPS: u64 = 100_000;

/// An answer that is not among `seen`.
pub fn find(clues: &Star, seen: &[Star], budget: &mut Budget) -> Found {
    if clues.pattern() == Pattern::HEXAGRAM {
        let answer = hexagram::answers(clues).find(|answer| !seen.contains(answer));
        return answer.copied().map_or(Found::Nothing, Found::Answer);
    }
    if conflicts(clues).next().is_some() {
        return Found::Nothing;
    }
    match propagation::find(clues, seen, 0, QUICK_TRIES, budget) {
        Found::Unknown if !budget.is_spent() => by_route(clues, seen, budget),
        found => found,
    }
}

fn by_route(clues: &Star, seen: &[Star], budget: &mut Budget) -> Found {
    let route = Route::new(clues, f64::INFINITY, budget);
    let depth_first = |steps, seed, budget: &mut Budget| {
        budget.with_step_limit(steps, |budget| {
            first_unseen(seen, budget, |budget, visit| route.walk(Part::WHOLE, seed, budget, visit))
        })
    };
    if route.answers() < PLENTY {
        return match depth_first(DEPTH_FIRST_STEPS, 0, budget) {
            Found::Unknown => {
                first_unseen(seen, budget, |budget, visit| route.walk_best_first(budget, visit))
            }
            found => found,
        };
    }
    // Randomised restarts. The tries grow, so that in the end one of them is a proof.
    let (mut steps, mut seed) = (FIRST_TRY_STEPS, 0);
    loop {
        match depth_first(steps, seed, budget) {
            Found::Unknown if !budget.is_spent() => (steps, seed) = (steps + steps / 8, seed + 1),
            found => return found,
        }
    }
}

fn first_unseen(
    seen: &[Star],
    budget: &mut Budget,
    walk: impl FnOnce(&mut Budget, &mut dyn FnMut(&Star) -> ControlFlow<()>),
) -> Found {
    let mut answer = None;
    walk(budget, &mut |star| {
        answer = Some(*star).filter(|star| !seen.contains(star));
        if answer.is_some() { Break(()) } else { Continue(()) }
    });
    answer.map_or(if budget.is_spent() { Found::Unknown } else { Found::Nothing }, Found::Answer)
}
