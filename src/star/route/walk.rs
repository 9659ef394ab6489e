//! Backtracking along a route.

use super::bipartition::Balance;
use super::frontier::{Frontier, PartialStar};
use super::likelihood::Likelihood;
use super::plan::{Choice, ForcedCell, NODES_IN_A_STEP, Route};
use super::sieve::Sieve;
use crate::star::{
    Part, Star,
    values::{Values, falling, only, rising},
};
use crate::{bits::ones, budget::Budget, random::mix};
use arrayvec::ArrayVec;
use std::ops::ControlFlow::{self, Break, Continue};

/// The nodes between two calls on the budget.
const NODES_PER_REPORT: u64 = 1000;
const NODES_FOR_A_RANK: u64 = 10;
/// The most that chance multiplies a cost by, so that each seed takes another way.
const NOISE: f64 = 7.0;

#[derive(Clone, Copy)]
struct Free {
    values: Values,
    /// `values` with its bits reversed, kept in step because reversing is slow.
    reversed: Values,
}

impl Free {
    #[inline]
    fn toggled(self, value: i32) -> Self {
        Self {
            values: self.values ^ 1 << (value & 63),
            reversed: self.reversed ^ 1 << (!value & 63),
        }
    }
}

struct BestFirst<'a> {
    frontier: Frontier,
    /// The choices that the frontier's partial stars have yet to make, and a sieve for them.
    rest: &'a [Choice],
    sieve: Sieve<'a>,
}

struct Walk<'a, 'b> {
    clues: &'a Star,
    target: i32,
    values: [i32; 64],
    /// What each forced cell would hold if its choice were 0.
    bases: [i32; 64],
    part: Part,
    /// The partial stars that the parts have taken so far.
    turn: u64,
    seed: u64,
    /// Only in a best-first walk.
    best_first: Option<BestFirst<'a>>,
    /// Those that the budget has not been told of.
    nodes: u64,
    budget: &'a mut Budget<'b>,
    visit: &'a mut dyn FnMut(&Star) -> ControlFlow<()>,
}

impl Route {
    /// Visits the answers of a part, in an order that `seed` varies. Parts add up only under the
    /// same seed.
    pub fn walk(
        &self,
        part: Part,
        seed: u64,
        budget: &mut Budget,
        visit: &mut dyn FnMut(&Star) -> ControlFlow<()>,
    ) {
        self.walk_with(None, part, seed, budget, visit);
    }

    /// Visits every answer too, but looks in the likeliest places first.
    pub fn walk_best_first(
        &self,
        budget: &mut Budget,
        visit: &mut dyn FnMut(&Star) -> ControlFlow<()>,
    ) {
        let last_sorted = self.choices.iter().rposition(|choice| choice.likelihood.is_some());
        let rest = &self.choices[last_sorted.map_or(0, |at| at + 1)..];
        let sieve = Sieve::new(rest, self.clues.target());
        let best_first = BestFirst { frontier: Frontier::default(), rest, sieve };
        self.walk_with(Some(best_first), Part::WHOLE, 0, budget, visit);
    }

    fn walk_with(
        &self,
        best_first: Option<BestFirst>,
        part: Part,
        seed: u64,
        budget: &mut Budget,
        visit: &mut dyn FnMut(&Star) -> ControlFlow<()>,
    ) {
        let (clues, target, unused) = (&self.clues, self.clues.target(), self.clues.unused());
        let values = std::array::from_fn(|cell| clues.get(cell).unwrap_or(0).into());
        let mut walk = Walk {
            clues,
            target,
            values,
            bases: [0; 64],
            part,
            turn: 0,
            seed: mix(seed),
            best_first,
            nodes: 0,
            budget,
            visit,
        };
        let free = Free { values: unused, reversed: unused.reverse_bits() }.toggled(0);
        let zero = walk.candidates(&self.choices[0], free) & 1;
        if walk.budget.is_spent() || walk.descend(&self.choices, zero, free).is_break() {
            return;
        }
        if let Some(mut best_first) = walk.best_first.take() {
            let _ = walk.resume(&mut best_first, Frontier::pop);
        }
    }
}

impl Walk<'_, '_> {
    #[inline]
    fn lack(&self, forced: &ForcedCell) -> i32 {
        forced.lack(self.target, &self.values)
    }

    /// Every value that `place` would take, and a few that it will not.
    #[inline]
    fn candidates(&mut self, choice: &Choice, free: Free) -> Values {
        self.values[usize::from(choice.cell) % 64] = 0;
        let mut candidates = free.values;
        for forced in &choice.forced {
            let (cell, base) = (usize::from(forced.cell) % 64, self.lack(forced));
            (self.values[cell], self.bases[cell]) = (base, base);
            candidates &= match forced.slope {
                1 => rising(free.values, base),
                -1 => falling(free.reversed, base),
                _ => continue,
            };
        }
        if let Some((balance, slope)) = &choice.balance {
            candidates &= self.balancing(balance, *slope);
        }
        candidates
    }

    #[inline(never)]
    fn balancing(&self, balance: &Balance, slope: i32) -> Values {
        match balance.lack(&self.values) {
            0 if slope == 0 => !0,
            lack if slope != 0 && lack % slope == 0 => only(lack / slope),
            _ => 0,
        }
    }

    /// The values that are left, if the choice works.
    #[inline]
    fn place(&mut self, choice: &Choice, chosen: i32, free: Free) -> Option<Free> {
        self.values[usize::from(choice.cell) % 64] = chosen;
        let (mut free, mut fits) = (free.toggled(chosen), true);
        for forced in &choice.forced {
            let cell = usize::from(forced.cell) % 64;
            let value = self.bases[cell] + forced.slope * chosen;
            fits &= (0..64).contains(&value) & (free.values >> (value & 63) & 1 == 1);
            (self.values[cell], free) = (value, free.toggled(value));
        }
        let holds =
            |forced: &ForcedCell| self.lack(forced) == self.values[usize::from(forced.cell) % 64];
        (fits && choice.completed.iter().all(holds)).then_some(free)
    }

    #[inline]
    fn report_nodes(&mut self) -> ControlFlow<()> {
        let is_spent = self.nodes >= NODES_PER_REPORT
            && self.budget.spend(std::mem::take(&mut self.nodes) / NODES_IN_A_STEP);
        if is_spent { Break(()) } else { Continue(()) }
    }

    fn descend(&mut self, choices: &[Choice], candidates: Values, free: Free) -> ControlFlow<()> {
        let Some((choice, rest)) = choices.split_first() else { return Continue(()) };
        self.report_nodes()?;
        if let Some(likelihood) = &choice.likelihood {
            if self.best_first.as_ref().is_some_and(|it| it.rest.len() == rest.len()) {
                return self.defer(choice, likelihood, candidates, free);
            }
            return self.descend_sorted(choice, likelihood, rest, candidates, free);
        }
        for value in ones(candidates) {
            self.nodes += 1;
            if let Some(free) = self.place(choice, value as i32, free) {
                self.go_on(rest, free)?;
            }
        }
        Continue(())
    }

    /// Value ordering: tries first the values that leave the open lines the best chance.
    #[inline(never)]
    fn descend_sorted(
        &mut self,
        choice: &Choice,
        likelihood: &Likelihood,
        rest: &[Choice],
        candidates: Values,
        free: Free,
    ) -> ControlFlow<()> {
        let mut ranks = ArrayVec::<(f64, i32), 64>::new();
        for value in ones(candidates).map(|value| value as i32) {
            let Some(left) = self.place(choice, value, free) else { continue };
            self.turn += u64::from(choice.is_shared);
            if !choice.is_shared || self.part.first_after(self.turn) == 0 {
                // A hash, unlike a stream of numbers, is the same whatever other parts skip.
                let noise =
                    1.0 + (mix(self.seed ^ left.values) % 1024) as f64 / 1024.0 * (NOISE - 1.0);
                ranks.push((likelihood.cost(&self.values, left.values) * noise, value));
            }
        }
        while let Some(best) = (0..ranks.len()).min_by(|&a, &b| ranks[a].0.total_cmp(&ranks[b].0)) {
            self.nodes += NODES_FOR_A_RANK;
            if let Some(free) = self.place(choice, ranks.swap_remove(best).1, free) {
                self.go_on(rest, free)?;
            }
        }
        Continue(())
    }

    /// Puts the partial stars of this choice on the frontier, and searches those that are due.
    #[inline(never)]
    fn defer(
        &mut self,
        choice: &Choice,
        likelihood: &Likelihood,
        candidates: Values,
        free: Free,
    ) -> ControlFlow<()> {
        let Some(mut best_first) = self.best_first.take() else { return Continue(()) };
        for value in ones(candidates) {
            let Some(left) = self.place(choice, value as i32, free) else { continue };
            self.nodes += NODES_FOR_A_RANK;
            let star =
                PartialStar { values: self.values.map(|value| value as u8), free: left.values };
            best_first.frontier.push(likelihood.cost(&self.values, left.values), star);
        }
        let values = self.values;
        self.resume(&mut best_first, Frontier::pop_due)?;
        (self.values, self.best_first) = (values, Some(best_first));
        Continue(())
    }

    /// Searches the partial stars that `pop` takes from the frontier.
    fn resume(
        &mut self,
        BestFirst { frontier, rest, sieve }: &mut BestFirst,
        pop: fn(&mut Frontier) -> Option<PartialStar>,
    ) -> ControlFlow<()> {
        while let Some(PartialStar { free, values }) = pop(frontier) {
            self.values = values.map(i32::from);
            if sieve.may_have_answer(self.values, free, &mut self.nodes) {
                self.go_on(rest, Free { values: free, reversed: free.reverse_bits() })?;
            }
            self.report_nodes()?;
        }
        Continue(())
    }

    #[inline(always)]
    fn go_on(&mut self, rest: &[Choice], free: Free) -> ControlFlow<()> {
        let Some(next) = rest.first() else { return self.report() };
        match self.candidates(next, free) {
            0 => Continue(()),
            candidates => self.descend(rest, candidates, free),
        }
    }

    #[cold]
    fn report(&mut self) -> ControlFlow<()> {
        let mut star = *self.clues;
        (0..star.size()).for_each(|cell| star.set(cell, Some(self.values[cell] as u8)));
        (self.visit)(&star)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::star::{Pattern, found::Found, propagation};

    #[test]
    fn a_best_first_walk_visits_each_answer_of_a_depth_first_one_once() {
        let (budget, mut total) = (&mut Budget::unlimited(), 0);
        for (points, step, given) in
            [(7, 2, 1), (10, 3, 2), (12, 5, 3), (14, 4, 4), (16, 3, 6), (19, 7, 8)]
        {
            let blank = Star::from(Pattern::new(points, step).unwrap());
            let Found::Answer(answer) = propagation::find(&blank, &[], 1, u32::MAX, budget) else {
                panic!("{blank}")
            };
            let keep = |clues: Star, at: usize| clues.with(5 * at, answer.get(5 * at));
            let route = Route::new(&(0..given).fold(blank, keep), f64::INFINITY, budget);
            let (mut depth_first, mut best_first) = (Vec::new(), Vec::new());
            route.walk(Part::WHOLE, 0, budget, &mut |star| {
                depth_first.push(star.to_string());
                Continue(())
            });
            route.walk_best_first(budget, &mut |star| {
                best_first.push(star.to_string());
                Continue(())
            });
            depth_first.sort();
            best_first.sort();
            assert_eq!(best_first, depth_first);
            total += best_first.len();
        }
        assert!(total > 1000, "{total}");
    }
}
