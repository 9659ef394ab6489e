//! Chooses the order in which to fill the lines, which decides the size of the search.
//!
//! Filling a cell multiplies the partial stars by the values that are left, and completing a line
//! keeps the share that has its sum. So lines with few gaps or an unlikely sum should come early,
//! and the stretch with the fewest clues last. Simulated annealing finds such an order.

use super::bipartition::{Sides, bipartition};
use crate::star::pattern::{MAX_CELLS, MAX_LINES, Pattern};
use crate::star::{Star, values::sum_counts};
use crate::{bits::ones, budget::Budget, random::Random};
use arrayvec::ArrayVec;

/// Each round anneals afresh, with twice as many changes as the last.
const FIRST_CHANGES: u32 = 50;
const MOST_CHANGES: u32 = 60_000;
/// A round is worth its time if the search is this many nodes for each change.
const NODES_FOR_A_CHANGE: f64 = 400.0;
/// At first a change is kept, on average, if it makes the search this much larger.
const INITIAL_TEMPERATURE: f64 = 0.8;

type Lines = ArrayVec<u8, MAX_LINES>;

/// What happens to a cell or a line as the star is filled.
pub enum Event {
    Chosen {
        cell: usize,
    },
    /// It is the last gap of the line.
    Forced {
        cell: usize,
        line: usize,
    },
    /// Other lines filled all its gaps.
    Completed {
        line: usize,
    },
    /// Open lines have become bipartite. This is told once at most.
    Bipartite(Sides),
    /// Nothing more follows from the last choice.
    Settled,
}

pub struct Order {
    pattern: Pattern,
    lines: Lines,
    gaps: ArrayVec<u64, MAX_LINES>,
    /// For each cell, its two lines as bits.
    lines_of: [u32; MAX_CELLS],
    /// For each line, the share of the ways to fill its gaps that give its sum.
    chances: ArrayVec<f64, MAX_LINES>,
    empty: u64,
}

impl Order {
    /// It takes no more trouble than a search of `enough` nodes would be worth.
    pub fn new(clues: &Star, enough: f64, budget: &mut Budget) -> Self {
        let (pattern, empty, sums) =
            (clues.pattern(), clues.empty_bits(), sum_counts(clues.unused()));
        let gaps: ArrayVec<_, _> =
            (0..clues.points()).map(|line| pattern.line_bits(line) & empty).collect();
        let chance = |line: usize| {
            let ways = &sums[gaps[line].count_ones() as usize];
            let fitting = ways.get(clues.lack(line) as usize).map_or(0, |&ways| ways);
            f64::from(fitting) / f64::from(ways.iter().sum::<u32>().max(1))
        };
        let mut lines_of = [0; MAX_CELLS];
        for (line, &cells) in gaps.iter().enumerate() {
            ones(cells).for_each(|cell| lines_of[cell] |= 1 << line);
        }
        let (lines, chances) =
            ((0..clues.points() as u8).collect(), (0..clues.points()).map(chance).collect());
        let mut order = Self { pattern, lines, chances, gaps, lines_of, empty };
        let (mut random, mut changes) = (Random::new(0), FIRST_CHANGES);
        while changes <= MOST_CHANGES
            && order.nodes().min(enough) > f64::from(changes) * NODES_FOR_A_CHANGE
        {
            order.anneal(changes, &mut random, budget);
            changes *= 2;
        }
        order
    }

    /// Tells, for each choice, how many partial stars are expected to survive it, and the work of
    /// finding them in nodes.
    #[inline]
    pub fn forecast(&self, mut tell: impl FnMut(f64, f64)) {
        let (mut left, mut stars, mut rejected) = (f64::from(self.empty.count_ones()), 1.0, 0.0);
        self.replay(|event| match event {
            Event::Chosen { .. } => (stars, left) = (stars * left, left - 1.0),
            Event::Forced { line, .. } => {
                (stars, left) = (stars * left * self.chances[line], left - 1.0)
            }
            // These are tested one by one, though at less cost than a node.
            Event::Completed { line } => {
                (rejected, stars) = (rejected + stars / 4.0, stars * self.chances[line])
            }
            Event::Bipartite(_) => stars *= 1.5 / f64::from(self.pattern.target()),
            Event::Settled => tell(stars, stars + std::mem::take(&mut rejected)),
        });
    }

    fn nodes(&self) -> f64 {
        let mut all = 0.0;
        self.forecast(|_, nodes| all += nodes);
        all
    }

    #[inline]
    pub fn replay(&self, mut tell: impl FnMut(Event)) {
        let (mut empty, mut open) = (self.empty, (1_u32 << self.lines.len()) - 1);
        let (mut stale, mut lines) =
            (open, self.lines.iter().map(|&line| usize::from(line)).peekable());
        let mut bipartite: Option<u64> = None;
        loop {
            while stale & open != 0 {
                let line = (stale & open).trailing_zeros() as usize;
                let gaps = self.gaps[line] & empty;
                stale ^= 1 << line;
                if gaps & gaps.wrapping_sub(1) != 0 {
                    continue;
                }
                // The last line of the two sides holds because they balance, so it says nothing new.
                let is_implied = bipartite == Some(1 << (2 * line));
                (open, bipartite) =
                    (open ^ 1 << line, bipartite.map(|lines| lines & !(1 << (2 * line))));
                match ones(gaps).next() {
                    Some(cell) => {
                        (empty, stale) = (empty ^ gaps, stale | self.lines_of[cell]);
                        tell(Event::Forced { cell, line });
                    }
                    None if is_implied => {}
                    None => tell(Event::Completed { line }),
                }
            }
            if bipartite.is_none()
                && let Some(&last) = self.lines.iter().rfind(|&&line| open >> line & 1 == 1)
                && let Some(sides) = bipartition(self.pattern, empty, last.into())
            {
                bipartite = Some(sides[0] | sides[1]);
                tell(Event::Bipartite(sides));
            }
            tell(Event::Settled);
            while lines.next_if(|line| open >> line & 1 == 0).is_some() {}
            let Some(&line) = lines.peek() else { return };
            let cell = (self.gaps[line] & empty).trailing_zeros() as usize;
            (empty, stale) = (empty ^ 1 << cell, self.lines_of[cell]);
            tell(Event::Chosen { cell });
        }
    }

    fn anneal(&mut self, changes: u32, random: &mut Random, budget: &mut Budget) {
        let mut nodes = self.nodes();
        let mut best = (nodes, self.lines.clone());
        for left in (0..changes).rev().take_while(|_| !budget.spend(5)) {
            let before = self.lines.clone();
            let [from, to] = [0; 2].map(|_| random.below(before.len()));
            let stretch = &mut self.lines[from.min(to)..=from.max(to)];
            match random.below(4) {
                0 => stretch.reverse(),
                1 => stretch.rotate_left(1),
                2 => stretch.rotate_right(1),
                _ => stretch.rotate_left(random.below(stretch.len())),
            }
            // A ratio in place of the usual logarithm, which could differ between machines.
            let noise = 1000.0 / (1 + random.below(1000)) as f64 - 1.0;
            let tolerance = INITIAL_TEMPERATURE * noise * f64::from(left) / f64::from(changes);
            match self.nodes() {
                changed if changed <= nodes * (1.0 + tolerance) => nodes = changed,
                _ => self.lines = before,
            }
            if nodes < best.0 {
                best = (nodes, self.lines.clone());
            }
        }
        self.lines = best.1;
    }
}
