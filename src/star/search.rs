//! Finds one answer by propagation and backtracking, restarting when a try runs long.
//!
//! A try that ends by itself proves that there is no answer. Puzzles start from what this finds, so
//! any change to its choices would change what their seeds give.

use super::solve::Found;
use super::values::{Values, between, half, highest, lowest, only, partners};
use super::{Star, pattern::MAX_CELLS};
use crate::{bits::ones, budget::Budget, random::Random};

/// What each cell may still hold.
#[derive(Clone)]
struct Options {
    of: [Values; MAX_CELLS],
    /// The cells whose value is not yet settled, one bit each.
    open: u64,
}

struct Search<'a, 'b> {
    clues: &'a Star,
    seen: &'a [Star],
    lines: Vec<[usize; 4]>,
    /// For each cell, its two lines as bits.
    lines_of: Vec<u64>,
    random: Random,
    allowance: u64,
    budget: &'a mut Budget<'b>,
}

/// An answer that is not among `seen`, within so many tries.
pub fn find(clues: &Star, seen: &[Star], seed: u64, tries: u32, budget: &mut Budget) -> Found {
    let mut search = Search {
        clues,
        seen,
        lines: (0..clues.points()).map(|line| clues.line(line)).collect(),
        lines_of: (0..clues.size())
            .map(|cell| clues.pattern().lines_through(cell).iter().map(|line| 1 << line).sum())
            .collect(),
        random: Random::new(seed),
        allowance: 0,
        budget,
    };
    let mut start = Options { of: [0; MAX_CELLS], open: (1 << clues.size()) - 1 };
    for (cell, clue) in clues.cells().enumerate() {
        start.of[cell] = clue.map_or(clues.unused(), |value| 1 << value);
    }
    if search.propagate(&mut start, (1 << clues.points()) - 1).is_none() {
        return Found::Nothing;
    }
    let mut allowance = 256;
    for _ in 0..tries {
        search.allowance = allowance;
        match search.descend(start.clone()) {
            Some(answer) => return Found::Answer(answer),
            None if search.budget.is_spent() => break,
            None if search.allowance > 0 => return Found::Nothing,
            None => allowance += allowance / 4,
        }
    }
    Found::Unknown
}

impl Search<'_, '_> {
    fn descend(&mut self, mut options: Options) -> Option<Star> {
        while let Some(cell) = self.tightest_cell(&options) {
            self.allowance = self.allowance.saturating_sub(1);
            if self.allowance == 0 || self.budget.spend(self.clues.points() as u64 / 2 + 2) {
                return None;
            }
            let choice = self.choose(options.of[cell]);
            let mut tried = options.clone();
            tried.of[cell] = choice;
            if self.propagate(&mut tried, self.lines_of[cell]).is_some()
                && let Some(answer) = self.descend(tried)
            {
                return Some(answer);
            }
            options.of[cell] &= !choice;
            self.propagate(&mut options, self.lines_of[cell])?;
        }
        let mut answer = *self.clues;
        (0..answer.size()).for_each(|cell| answer.set(cell, Some(lowest(options.of[cell]) as u8)));
        Some(answer).filter(|answer| !self.seen.contains(answer))
    }

    /// The open cell with the fewest values, counting for less where its lines are nearly full.
    fn tightest_cell(&self, options: &Options) -> Option<usize> {
        let gaps = |line: usize| self.lines[line].iter().map(|cell| options.open >> cell & 1).sum();
        ones(options.open).min_by_key(|&cell| {
            let looseness: u64 =
                ones(self.lines_of[cell]).map(|line| -> u64 { gaps(line) }).product();
            u64::from(options.of[cell].count_ones()) * looseness
        })
    }

    /// Leans to extreme values: middling ones fit more lines, so they are best kept for last.
    fn choose(&mut self, values: Values) -> Values {
        let count = values.count_ones() as usize;
        let mut draw = || ones(values).nth(self.random.below(count)).unwrap_or(0);
        let middle = self.clues.size() + 1;
        let extreme = [draw(), draw(), draw()].into_iter().max_by_key(|v| (2 * v).abs_diff(middle));
        1 << extreme.unwrap_or(0)
    }

    /// Narrows the options until nothing more follows. `None` is a dead end.
    fn propagate(&self, options: &mut Options, mut stale: u64) -> Option<()> {
        while stale != 0 {
            while stale != 0 {
                let line = stale.trailing_zeros() as usize;
                stale = (stale | self.narrow_line(options, line)?) & !(1 << line);
            }
            stale = self.use_each_value_once(options)?;
        }
        Some(())
    }

    /// Returns the lines that this made stale.
    fn use_each_value_once(&self, options: &mut Options) -> Option<u64> {
        let mut stale = 0;
        let mut settled = 0;
        for cell in ones(options.open) {
            let values = options.of[cell];
            if values & values.wrapping_sub(1) == 0 {
                (values & !settled != 0).then_some(())?;
                settled |= values;
                options.open ^= 1 << cell;
                stale |= self.lines_of[cell];
            }
        }
        let (mut somewhere, mut twice) = (0, 0);
        for cell in ones(options.open) {
            stale |= self.restrict(options, cell, !settled)?;
            twice |= somewhere & options.of[cell];
            somewhere |= options.of[cell];
        }
        (somewhere.count_ones() == options.open.count_ones()).then_some(())?;
        if somewhere != twice {
            for cell in ones(options.open) {
                let only_here = options.of[cell] & !twice;
                if only_here != 0 {
                    only_here.is_power_of_two().then_some(())?;
                    stale |= self.restrict(options, cell, only_here)?;
                }
            }
        }
        Some(stale)
    }

    /// Exact for one or two undecided cells, and by bounds for more.
    fn narrow_line(&self, options: &mut Options, line: usize) -> Option<u64> {
        let mut lack = self.clues.target();
        let (mut gaps, mut count) = ([0; 4], 0);
        for cell in self.lines[line] {
            let decided = options.of[cell].is_power_of_two();
            lack -= if decided { lowest(options.of[cell]) } else { 0 };
            gaps[count] = cell;
            count += usize::from(!decided);
        }
        match gaps[..count] {
            [] => (lack == 0).then_some(0),
            [cell] => self.restrict(options, cell, only(lack)),
            [first, second] => {
                let fits = |other: Values| partners(other.reverse_bits(), lack) & !half(lack);
                let stale = self.restrict(options, first, fits(options.of[second]))?;
                Some(stale | self.restrict(options, second, fits(options.of[first]))?)
            }
            ref gaps => {
                let least: i32 = gaps.iter().map(|&cell| lowest(options.of[cell])).sum();
                let most: i32 = gaps.iter().map(|&cell| highest(options.of[cell])).sum();
                gaps.iter().try_fold(0, |stale, &cell| {
                    let values = options.of[cell];
                    let range =
                        between(lack - most + highest(values), lack - least + lowest(values));
                    Some(stale | self.restrict(options, cell, range)?)
                })
            }
        }
    }

    #[inline]
    fn restrict(&self, options: &mut Options, cell: usize, allowed: Values) -> Option<u64> {
        let before = options.of[cell];
        options.of[cell] &= allowed;
        (options.of[cell] != 0)
            .then(|| if before & !allowed == 0 { 0 } else { self.lines_of[cell] })
    }
}
