//! Linear equations over GF(2), of the form "so many of these cells are chosen, modulo 2", kept
//! solved by incremental Gaussian elimination.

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
    pivot: u64,
}

#[derive(Clone)]
pub struct LinearSystem {
    equations: ArrayVec<Equation, MAX_EQUATIONS>,
    /// A basis of the kernel: the sets whose toggling changes no parity.
    pub kernel: ArrayVec<u64, MAX_CELLS>,
}

#[inline]
fn is_odd(cells: u64) -> bool {
    cells.count_ones() & 1 == 1
}

impl LinearSystem {
    /// No equations yet, about the given cells.
    pub fn new(cells: u64) -> Self {
        Self { equations: ArrayVec::new(), kernel: ones(cells).map(|cell| 1 << cell).collect() }
    }

    pub fn add(&mut self, cells: u64) {
        let found = self.kernel.iter().position(|&set| is_odd(set & cells));
        let pivot = found.map_or(0, |at| self.kernel.swap_remove(at));
        for set in &mut self.kernel[found.unwrap_or(0)..] {
            *set ^= pivot * u64::from(is_odd(*set & cells));
        }
        self.equations.push(Equation { cells, pivot });
    }

    /// A set that is odd in the equations that `odd` has a bit for, if there is one.
    pub fn solve(&self, odd: u64) -> Option<u64> {
        let set = self.attempt(odd);
        let holds = |(at, equation): (usize, &Equation)| {
            equation.pivot != 0 || is_odd(set & equation.cells) == (odd >> at & 1 == 1)
        };
        self.equations.iter().enumerate().all(holds).then_some(set)
    }

    /// The solution if there is one, and otherwise a set that fails. It is linear in `odd`.
    pub fn attempt(&self, odd: u64) -> u64 {
        self.equations.iter().enumerate().fold(0, |set, (at, equation)| {
            let is_wrong = is_odd(set & equation.cells) != (odd >> at & 1 == 1);
            set ^ (equation.pivot * u64::from(is_wrong))
        })
    }

    /// The sum of the kernel vectors that `chosen` has a bit for.
    #[inline]
    pub fn toggle(&self, chosen: u64) -> u64 {
        ones(chosen).fold(0, |sum, at| sum ^ self.kernel[at])
    }
}
