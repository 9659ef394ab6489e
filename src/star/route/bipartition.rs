//! An implied constraint, which can be tested before any of its lines is complete.
//!
//! Take the open lines as a graph whose edges are the empty cells. If a component is bipartite, its
//! two sides share the same cells and so must lack the same. On most patterns that happens early,
//! and a search that missed it would fill nearly the whole star before each failure.

use crate::star::Pattern;

/// The lines of each side; line `k` is bit `2k`, which is also its first cell.
pub type Sides = [u64; 2];

/// The two sides of the component that holds `line`, if it is bipartite.
#[inline]
pub fn bipartition(pattern: Pattern, empty: u64, line: usize) -> Option<Sides> {
    let size = pattern.size();
    let turned = |lines: u64, by: usize| (lines << by | lines >> (size - by)) & ((1 << size) - 1);
    // A line's first cell lies also on the line `step` back, and its second on the one after that.
    let crossings = [(empty, 2 * pattern.step()), (empty >> 1, 2 * pattern.step() - 2)];
    let neighbours = |lines: u64| {
        let by = |(cells, span): (u64, usize)| {
            turned(lines & cells, size - span) | turned(lines, span) & cells
        };
        by(crossings[0]) | by(crossings[1])
    };
    let mut sides = [1 << (2 * line), 0];
    loop {
        let grown = [sides[1] | neighbours(sides[0]), sides[0]];
        if grown[0] & grown[1] != 0 {
            return None;
        }
        if grown[0] == sides[1] {
            return Some(sides);
        }
        sides = grown;
    }
}

/// The filled cells, each times its weight, must sum to `total`.
pub struct Balance {
    pub weights: Vec<(u8, i32)>,
    pub total: i32,
}

impl Balance {
    pub fn new(pattern: Pattern, [first, second]: Sides) -> Self {
        let sign =
            |line: usize| (first >> (2 * line) & 1) as i32 - (second >> (2 * line) & 1) as i32;
        let weight = |cell: usize| (cell as u8, pattern.lines_through(cell).map(sign).iter().sum());
        Self {
            weights: (0..pattern.size()).map(weight).filter(|&(_, weight)| weight != 0).collect(),
            total: (0..pattern.points()).map(sign).sum::<i32>() * pattern.target(),
        }
    }

    pub fn lack(&self, values: &[i32; 64]) -> i32 {
        let terms =
            self.weights.iter().map(|&(cell, weight)| weight * values[usize::from(cell) % 64]);
        self.total - terms.sum::<i32>()
    }
}
