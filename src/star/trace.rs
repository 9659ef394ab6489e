//! The two textbook methods for a hexagram, as a playback that can seek to any frame.
//!
//! A step puts one value in one cell. Nothing is recorded: a frame is found from its number by
//! skipping whole subtrees, whose sizes brute force knows by formula and pruning keeps small.

use super::{Star, conflict::conflicts, grid::READING_ORDER, hexagram};
use crate::bits::ones;

crate::text::named! {
    Method "method" {
        /// Checks the sums only when the star is full.
        BruteForce "brute-force"
        /// Checks each line as soon as it is full.
        Pruned "pruned"
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Frame {
    pub star: Star,
    /// The cell that this step filled.
    pub cell: Option<usize>,
    pub failing_line: Option<usize>,
}

pub struct Trace {
    clues: Star,
    method: Method,
    /// The empty cells, in reading order.
    order: Vec<usize>,
    answer: Option<Star>,
}

impl Trace {
    pub fn new(clues: &Star, method: Method) -> Self {
        // With a value given twice there is nothing to try.
        let repeats = conflicts(clues).any(|conflict| conflict.line().is_none());
        let order = READING_ORDER.into_iter().filter(|&cell| !repeats && clues.get(cell).is_none());
        let answer = hexagram::answers(clues).next().copied();
        Self { clues: *clues, method, order: order.collect(), answer }
    }

    pub fn is_solvable(&self) -> bool {
        self.answer.is_some()
    }

    /// The steps until the first answer, or until everything has been tried.
    pub fn length(&self) -> u64 {
        let Some(answer) = self.answer else { return self.steps_below(&self.clues, 0) };
        let mut star = self.clues;
        let mut steps = 0;
        for (depth, &cell) in self.order.iter().enumerate() {
            let earlier =
                self.tries(&star, depth).take_while(|tried| tried.get(cell) != answer.get(cell));
            steps += earlier.map(|tried| self.steps_from(&tried, depth)).sum::<u64>() + 1;
            star.set(cell, answer.get(cell));
        }
        steps
    }

    /// The star after `step` steps, of at most `length`.
    pub fn frame(&self, mut step: u64) -> Frame {
        let mut frame = Frame { star: self.clues, cell: None, failing_line: None };
        for (depth, &cell) in self.order.iter().enumerate() {
            if step == 0 {
                break;
            }
            for tried in self.tries(&frame.star, depth) {
                let steps = self.steps_from(&tried, depth);
                if step <= steps {
                    let failing_line = self.failing_line(&tried, depth);
                    frame = Frame { star: tried, cell: Some(cell), failing_line };
                    break;
                }
                step -= steps;
            }
            step = step.saturating_sub(1);
        }
        frame
    }

    fn tries(&self, star: &Star, depth: usize) -> impl Iterator<Item = Star> + use<> {
        let (star, cell) = (*star, self.order[depth]);
        ones(star.unused()).map(move |value| star.with(cell, Some(value as u8)))
    }

    fn failing_line(&self, star: &Star, depth: usize) -> Option<usize> {
        let fails = |&line: &usize| star.sum(line) != star.target() && star.gaps(line).is_empty();
        if depth + 1 == self.order.len() {
            return (0..star.points()).find(fails);
        }
        let lines = star.pattern().lines_through(self.order[depth]);
        lines.into_iter().filter(|_| self.method == Method::Pruned).find(fails)
    }

    /// The step that made `tried`, and all that follow from it.
    fn steps_from(&self, tried: &Star, depth: usize) -> u64 {
        match self.failing_line(tried, depth) {
            Some(_) => 1,
            None => 1 + self.steps_below(tried, depth + 1),
        }
    }

    fn steps_below(&self, star: &Star, depth: usize) -> u64 {
        let left = (self.order.len() - depth) as u64;
        if self.method == Method::BruteForce || left == 0 {
            return (1..=left).fold(0, |below, choices| choices * (1 + below));
        }
        self.tries(star, depth).map(|tried| self.steps_from(&tried, depth)).sum()
    }
}
