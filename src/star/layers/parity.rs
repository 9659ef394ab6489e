//! Equations of the form "so many of these cells are chosen, modulo 2", kept solved.

use crate::bits::ones;
use crate::star::pattern::{MAX_CELLS, MAX_LINES};
use arrayvec::ArrayVec;

/// One for each line, and one for each class of the last bit.
const MAX_EQUATIONS: usize = MAX_LINES + 32;

#[derive(Clone, Copy)]
struct Equation {
    cells: u64,
    /// Toggling these changes this equation's parity and no earlier one's. None do if it follows
    /// from the earlier ones.
    remedy: u64,
}

#[derive(Clone)]
pub struct Parities {
    equations: ArrayVec<Equation, MAX_EQUATIONS>,
    /// A basis of the sets whose toggling changes no parity.
    pub neutral: ArrayVec<u64, MAX_CELLS>,
}

#[inline]
fn is_odd(cells: u64) -> bool {
    cells.count_ones() & 1 == 1
}

impl Parities {
    /// No equations yet, about the given cells.
    pub fn new(cells: u64) -> Self {
        Self { equations: ArrayVec::new(), neutral: ones(cells).map(|cell| 1 << cell).collect() }
    }

    pub fn add(&mut self, cells: u64) {
        let found = self.neutral.iter().position(|&set| is_odd(set & cells));
        let remedy = found.map_or(0, |at| self.neutral.swap_remove(at));
        for set in &mut self.neutral[found.unwrap_or(0)..] {
            *set ^= remedy * u64::from(is_odd(*set & cells));
        }
        self.equations.push(Equation { cells, remedy });
    }

    /// A set that is odd in the equations that `odd` has a bit for, if there is one.
    pub fn solve(&self, odd: u64) -> Option<u64> {
        let set = self.attempt(odd);
        let holds = |(at, equation): (usize, &Equation)| {
            equation.remedy != 0 || is_odd(set & equation.cells) == (odd >> at & 1 == 1)
        };
        self.equations.iter().enumerate().all(holds).then_some(set)
    }

    /// The solution if there is one, and otherwise a set that fails. It is linear in `odd`.
    pub fn attempt(&self, odd: u64) -> u64 {
        self.equations.iter().enumerate().fold(0, |set, (at, equation)| {
            let is_wrong = is_odd(set & equation.cells) != (odd >> at & 1 == 1);
            set ^ (equation.remedy * u64::from(is_wrong))
        })
    }

    /// The sum of the neutral sets that `chosen` has a bit for.
    #[inline]
    pub fn toggle(&self, chosen: u64) -> u64 {
        ones(chosen).fold(0, |sum, at| sum ^ self.neutral[at])
    }
}
