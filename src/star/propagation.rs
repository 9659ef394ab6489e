//! Finds one answer by constraint propagation and backtracking, with randomised restarts.
//!
//! A try that ends by itself proves that there is no answer. Puzzles start from what this finds, so
//! any change to its choices would change what their seeds give.

use super::found::Found;
use super::values::{Values, between, half, highest, lowest, only, partners};
use super::{Star, pattern::MAX_CELLS};
use crate::{bits::ones, budget::Budget, random::Random};

/// What each cell may still hold.
#[derive(Clone)]
struct Domains {
    of: [Values; MAX_CELLS],
    /// The cells whose value is not yet settled, one bit each.
    open: u64,
}

struct Backtracker<'a, 'b> {
    clues: &'a Star,
    seen: &'a [Star],
    lines: Vec<[usize; 4]>,
    /// For each cell, its two lines as bits.
    lines_of: Vec<u64>,
    random: Random,
    nodes_left: u64,
    budget: &'a mut Budget<'b>,
}

/// An answer that is not among `seen`, within so many tries.
pub fn find(clues: &Star, seen: &[Star], seed: u64, tries: u32, budget: &mut Budget) -> Found {
    let mut search = Backtracker {
        clues,
        seen,
        lines: (0..clues.points()).map(|line| clues.line(line)).collect(),
        lines_of: (0..clues.size())
            .map(|cell| clues.pattern().lines_through(cell).iter().map(|line| 1 << line).sum())
            .collect(),
        random: Random::new(seed),
        nodes_left: 0,
        budget,
    };
    let mut start = Domains { of: [0; MAX_CELLS], open: (1 << clues.size()) - 1 };
    for (cell, clue) in clues.cells().enumerate() {
        start.of[cell] = clue.map_or(clues.unused(), |value| 1 << value);
    }
    if search.propagate(&mut start, (1 << clues.points()) - 1).is_none() {
        return Found::Nothing;
    }
    let mut cutoff = 256;
    for _ in 0..tries {
        search.nodes_left = cutoff;
        match search.descend(start.clone()) {
            Some(answer) => return Found::Answer(answer),
            None if search.budget.is_spent() => break,
            None if search.nodes_left > 0 => return Found::Nothing,
            None => cutoff += cutoff / 4,
        }
    }
    Found::Unknown
}

impl Backtracker<'_, '_> {
    fn descend(&mut self, mut domains: Domains) -> Option<Star> {
        while let Some(cell) = self.select_cell(&domains) {
            self.nodes_left = self.nodes_left.saturating_sub(1);
            if self.nodes_left == 0 || self.budget.spend(self.clues.points() as u64 / 2 + 2) {
                return None;
            }
            let choice = self.select_value(domains.of[cell]);
            let mut tried = domains.clone();
            tried.of[cell] = choice;
            if self.propagate(&mut tried, self.lines_of[cell]).is_some()
                && let Some(answer) = self.descend(tried)
            {
                return Some(answer);
            }
            domains.of[cell] &= !choice;
            self.propagate(&mut domains, self.lines_of[cell])?;
        }
        let mut answer = *self.clues;
        (0..answer.size()).for_each(|cell| answer.set(cell, Some(lowest(domains.of[cell]) as u8)));
        Some(answer).filter(|answer| !self.seen.contains(answer))
    }

    /// First-fail: the open cell with the smallest domain, counting for less where its lines are nearly full.
    fn select_cell(&self, domains: &Domains) -> Option<usize> {
        let gaps = |line: usize| self.lines[line].iter().map(|cell| domains.open >> cell & 1).sum();
        ones(domains.open).min_by_key(|&cell| {
            let looseness: u64 =
                ones(self.lines_of[cell]).map(|line| -> u64 { gaps(line) }).product();
            u64::from(domains.of[cell].count_ones()) * looseness
        })
    }

    /// Leans to extreme values: middling ones fit more lines, so they are best kept for last.
    fn select_value(&mut self, values: Values) -> Values {
        let count = values.count_ones() as usize;
        let mut draw = || ones(values).nth(self.random.below(count)).unwrap_or(0);
        let middle = self.clues.size() + 1;
        let extreme = [draw(), draw(), draw()].into_iter().max_by_key(|v| (2 * v).abs_diff(middle));
        1 << extreme.unwrap_or(0)
    }

    /// Narrows the domains to a fixed point. `None` if one is wiped out.
    fn propagate(&self, domains: &mut Domains, mut stale: u64) -> Option<()> {
        while stale != 0 {
            while stale != 0 {
                let line = stale.trailing_zeros() as usize;
                stale = (stale | self.propagate_sum(domains, line)?) & !(1 << line);
            }
            stale = self.propagate_all_different(domains)?;
        }
        Some(())
    }

    /// The all-different constraint, by naked and hidden singles. Returns the lines that this made
    /// stale.
    fn propagate_all_different(&self, domains: &mut Domains) -> Option<u64> {
        let mut stale = 0;
        let mut settled = 0;
        for cell in ones(domains.open) {
            let values = domains.of[cell];
            if values & values.wrapping_sub(1) == 0 {
                (values & !settled != 0).then_some(())?;
                settled |= values;
                domains.open ^= 1 << cell;
                stale |= self.lines_of[cell];
            }
        }
        let (mut somewhere, mut twice) = (0, 0);
        for cell in ones(domains.open) {
            stale |= self.restrict(domains, cell, !settled)?;
            twice |= somewhere & domains.of[cell];
            somewhere |= domains.of[cell];
        }
        (somewhere.count_ones() == domains.open.count_ones()).then_some(())?;
        if somewhere != twice {
            for cell in ones(domains.open) {
                let only_here = domains.of[cell] & !twice;
                if only_here != 0 {
                    only_here.is_power_of_two().then_some(())?;
                    stale |= self.restrict(domains, cell, only_here)?;
                }
            }
        }
        Some(stale)
    }

    /// A line's sum: arc consistency for one or two undecided cells, and bounds consistency for more.
    fn propagate_sum(&self, domains: &mut Domains, line: usize) -> Option<u64> {
        let mut lack = self.clues.target();
        let (mut gaps, mut count) = ([0; 4], 0);
        for cell in self.lines[line] {
            let decided = domains.of[cell].is_power_of_two();
            lack -= if decided { lowest(domains.of[cell]) } else { 0 };
            gaps[count] = cell;
            count += usize::from(!decided);
        }
        match gaps[..count] {
            [] => (lack == 0).then_some(0),
            [cell] => self.restrict(domains, cell, only(lack)),
            [first, second] => {
                let fits = |other: Values| partners(other.reverse_bits(), lack) & !half(lack);
                let stale = self.restrict(domains, first, fits(domains.of[second]))?;
                Some(stale | self.restrict(domains, second, fits(domains.of[first]))?)
            }
            ref gaps => {
                let least: i32 = gaps.iter().map(|&cell| lowest(domains.of[cell])).sum();
                let most: i32 = gaps.iter().map(|&cell| highest(domains.of[cell])).sum();
                gaps.iter().try_fold(0, |stale, &cell| {
                    let values = domains.of[cell];
                    let range =
                        between(lack - most + highest(values), lack - least + lowest(values));
                    Some(stale | self.restrict(domains, cell, range)?)
                })
            }
        }
    }

    #[inline]
    fn restrict(&self, domains: &mut Domains, cell: usize, allowed: Values) -> Option<u64> {
        let before = domains.of[cell];
        domains.of[cell] &= allowed;
        (domains.of[cell] != 0)
            .then(|| if before & !allowed == 0 { 0 } else { self.lines_of[cell] })
    }
}
