//! Backtracking along a route.

use super::bipartition::Balance;
use super::frontier::{Frontier, PartialStar};
use super::plan::{Choice, ForcedCell, NODES_IN_A_STEP, Route};
use crate::star::{
    Part, Star,
    values::{Values, only},
};
use crate::{bits::ones, budget::Budget, random::mix};
use arrayvec::ArrayVec;
use std::ops::ControlFlow::{self, Break, Continue};

/// The nodes between two calls on the budget.
const NODES_PER_REPORT: u64 = 1000;
const NODES_FOR_A_RANK: u64 = 10;
/// How much chance adds to a cost, so that each seed takes another way.
const NOISE: f32 = 2.0;

/// Entry `low`, modulo 256, is the values from `low` to `low + 63`.
static WINDOWS: [Values; 256] = {
    let (mut windows, mut shift) = ([0; 256], 0);
    while shift < 64 {
        windows[shift] = !0 << shift;
        windows[(256 - shift) % 256] = !0 >> shift;
        shift += 1;
    }
    windows
};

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
    frontier: Option<Frontier>,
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
        let unsorted = self.choices.iter().rev().take_while(|choice| !choice.is_sorted).count();
        // Deep in a promising branch, the values left are about half as spread as at the start.
        let frontier = Frontier::new(unsorted, mean_and_variance(self.clues.unused()).1 / 2.0);
        self.walk_with(Some(frontier), Part::WHOLE, 0, budget, visit);
    }

    fn walk_with(
        &self,
        frontier: Option<Frontier>,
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
            frontier,
            nodes: 0,
            budget,
            visit,
        };
        let free = Free { values: unused, reversed: unused.reverse_bits() }.toggled(0);
        let zero = walk.candidates(&self.choices[0], free) & 1;
        if walk.budget.is_spent() || walk.descend(&self.choices, zero, free).is_break() {
            return;
        }
        if let Some(mut frontier) = walk.frontier.take() {
            let rest = &self.choices[self.choices.len() - frontier.choices_below..];
            let _ =
                std::iter::from_fn(|| frontier.pop()).try_for_each(|star| walk.resume(&star, rest));
        }
    }
}

impl Walk<'_, '_> {
    #[inline]
    fn lack(&self, forced: &ForcedCell) -> i32 {
        self.target
            - forced.others.iter().map(|&cell| self.values[usize::from(cell) % 64]).sum::<i32>()
    }

    /// Every value that `place` would take, and a few that it will not.
    #[inline]
    fn candidates(&mut self, choice: &Choice, free: Free) -> Values {
        self.values[usize::from(choice.cell) % 64] = 0;
        let mut candidates = free.values;
        for forced in &choice.forced {
            let (cell, base) = (usize::from(forced.cell) % 64, self.lack(forced));
            (self.values[cell], self.bases[cell]) = (base, base);
            // The choice `c` forces `base + c`, or `base - c`.
            let (values, low) = match forced.slope {
                1 => (free.values, -base),
                -1 => (free.reversed, base - 63),
                _ => continue,
            };
            candidates &= values.rotate_left(low as u32) & WINDOWS[usize::from(low as u8)];
        }
        if let Some((balance, slope)) = &choice.balance {
            candidates &= self.balancing(balance, *slope);
        }
        candidates
    }

    #[inline(never)]
    fn balancing(&self, balance: &Balance, slope: i32) -> Values {
        let terms = balance
            .weights
            .iter()
            .map(|&(cell, weight)| weight * self.values[usize::from(cell) % 64]);
        match balance.total - terms.sum::<i32>() {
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

    fn descend(&mut self, choices: &[Choice], candidates: Values, free: Free) -> ControlFlow<()> {
        let Some((choice, rest)) = choices.split_first() else { return Continue(()) };
        if self.nodes >= NODES_PER_REPORT
            && self.budget.spend(std::mem::take(&mut self.nodes) / NODES_IN_A_STEP)
        {
            return Break(());
        }
        if choice.is_sorted {
            if self.frontier.as_ref().is_some_and(|frontier| frontier.choices_below == rest.len()) {
                return self.defer(choice, rest, candidates, free);
            }
            return self.descend_sorted(choice, rest, candidates, free);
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
        rest: &[Choice],
        candidates: Values,
        free: Free,
    ) -> ControlFlow<()> {
        let mut ranks = ArrayVec::<(f32, i32), 64>::new();
        let (_, variance) = mean_and_variance(free.values);
        for value in ones(candidates).map(|value| value as i32) {
            let Some(left) = self.place(choice, value, free) else { continue };
            self.turn += u64::from(choice.is_shared);
            if !choice.is_shared || self.part.first_after(self.turn) == 0 {
                // A hash, unlike a stream of numbers, is the same whatever other parts skip.
                let noise = (mix(self.seed ^ left.values) % 1024) as f32 / 1024.0;
                ranks.push((self.cost(choice.empty, left.values, variance) + NOISE * noise, value));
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
        rest: &[Choice],
        candidates: Values,
        free: Free,
    ) -> ControlFlow<()> {
        let Some(mut frontier) = self.frontier.take() else { return Continue(()) };
        for value in ones(candidates) {
            let Some(left) = self.place(choice, value as i32, free) else { continue };
            self.nodes += NODES_FOR_A_RANK;
            let cost = self.cost(choice.empty, left.values, frontier.variance);
            frontier.push(
                cost,
                PartialStar { values: self.values.map(|value| value as u8), free: left.values },
            );
        }
        let values = self.values;
        std::iter::from_fn(|| frontier.pop_due()).try_for_each(|star| self.resume(&star, rest))?;
        (self.values, self.frontier) = (values, Some(frontier));
        Continue(())
    }

    fn resume(&mut self, star: &PartialStar, rest: &[Choice]) -> ControlFlow<()> {
        self.values = star.values.map(i32::from);
        self.go_on(rest, Free { values: star.free, reversed: star.free.reverse_bits() })
    }

    /// How unlikely it is that free values complete the open lines, as twice a negative logarithm
    /// by the normal distribution. It is low when the lines lack ordinary sums, and when the free
    /// values are middling ones, measured against an earlier variance.
    fn cost(&self, empty: u64, free: Values, earlier_variance: f32) -> f32 {
        let (mean, variance) = mean_and_variance(free);
        let costs = (0..self.clues.points()).map(|line| {
            let (mut gaps, mut lack) = (0.0, self.target);
            for cell in self.clues.line(line) {
                if empty >> cell & 1 == 1 { gaps += 1.0 } else { lack -= self.values[cell] }
            }
            let miss = lack as f32 - gaps * mean;
            if gaps > 0.0 {
                miss * miss / (gaps * variance) + variance / earlier_variance
            } else {
                0.0
            }
        });
        costs.sum()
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

/// The mean and the variance, which is kept above 0.
fn mean_and_variance(values: Values) -> (f32, f32) {
    let count = values.count_ones().max(1) as f32;
    let mean = ones(values).sum::<usize>() as f32 / count;
    let squares = ones(values).map(|value| value * value).sum::<usize>() as f32;
    (mean, squares / count - mean * mean + 1.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::star::{Pattern, found::Found, propagation};

    #[test]
    fn a_best_first_walk_visits_each_answer_of_a_depth_first_one_once() {
        let (budget, mut total) = (&mut Budget::unlimited(), 0);
        for (points, step, given) in [(7, 2, 1), (10, 3, 2), (12, 5, 3), (14, 4, 4), (16, 3, 6)] {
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
