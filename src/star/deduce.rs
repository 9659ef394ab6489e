//! Solving as a person does, one nameable deduction at a time. Grades and hints both rest on this.

use super::Star;
use super::pattern::MAX_CELLS;
use super::values::{Values, half, lowest, only, partners};
use crate::bits::ones;

crate::text::named! {
    /// The reasoning that a puzzle needs.
    Difficulty "difficulty" {
        /// Some line always has just one empty cell.
        Easy "easy"
        /// It takes working out which pairs can complete a line, but no guess.
        Medium "medium"
        /// It takes trying a value and following it to a dead end.
        Hard "hard"
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deduction {
    LastCell {
        line: usize,
        cell: usize,
        value: u8,
    },
    /// The cell has one candidate left.
    NakedSingle {
        cell: usize,
        value: u8,
    },
    /// The value has one cell left.
    HiddenSingle {
        cell: usize,
        value: u8,
    },
    /// Notes which pairs can fill the two empty cells of a line.
    Pairs {
        line: usize,
    },
    /// Strikes out a value that leads to a contradiction.
    Trial {
        cell: usize,
        value: u8,
    },
}

impl Deduction {
    pub fn placement(self) -> Option<(usize, u8)> {
        match self {
            Self::LastCell { cell, value, .. }
            | Self::NakedSingle { cell, value }
            | Self::HiddenSingle { cell, value } => Some((cell, value)),
            Self::Pairs { .. } | Self::Trial { .. } => None,
        }
    }
}

/// What shows that a sheet has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contradiction {
    /// Its gaps, if it has any, cannot make up its sum.
    Line(usize),
    NoValue {
        cell: usize,
    },
    NoCell {
        value: u8,
    },
}

/// A star with pencil marks: each cell's candidates. Seeds depend on what it can deduce, through the grades.
#[derive(Clone, PartialEq, Eq)]
pub struct Sheet {
    pub star: Star,
    pub marks: [Values; MAX_CELLS],
}

impl Sheet {
    pub fn new(star: &Star) -> Self {
        Self { star: *star, marks: [star.unused(); MAX_CELLS] }
    }

    /// The simplest deduction that makes progress, using no reasoning above `limit`.
    pub fn next_deduction(&self, limit: Difficulty) -> Option<Deduction> {
        let deduction = self.last_cells().next();
        if deduction.is_some() || limit == Difficulty::Easy {
            return deduction;
        }
        let deduction = self.singles().next().or_else(|| self.best_pairs());
        if deduction.is_some() || limit == Difficulty::Medium {
            return deduction;
        }
        self.failing_trial()
    }

    /// Applies deductions until none is left or the sheet is broken.
    pub fn deduce(mut self, limit: Difficulty) -> Self {
        while !self.is_broken()
            && let Some(deduction) = self.next_deduction(limit)
        {
            self.apply(deduction);
        }
        self
    }

    pub fn apply(&mut self, deduction: Deduction) {
        match (deduction, deduction.placement()) {
            (_, Some((cell, value))) => self.place(cell, value),
            (Deduction::Trial { cell, value }, _) => self.marks[cell] &= !(1 << value),
            (Deduction::Pairs { line }, _) => self.note_pairs(line),
            _ => {}
        }
    }

    fn place(&mut self, cell: usize, value: u8) {
        self.star.set(cell, Some(value));
        self.marks.iter_mut().for_each(|marks| *marks &= !(1 << value));
    }

    /// The sheet on the guess that `cell` holds `value`.
    pub fn supposing(&self, cell: usize, value: u8) -> Self {
        let mut sheet = self.clone();
        sheet.place(cell, value);
        sheet
    }

    fn is_broken(&self) -> bool {
        self.contradiction().is_some()
    }

    pub fn contradiction(&self) -> Option<Contradiction> {
        let star = &self.star;
        let line = (0..star.points()).find(|&line| match star.gaps(line)[..] {
            [] => star.lack(line) != 0,
            [cell] => self.marks[cell] & only(star.lack(line)) == 0,
            _ => false,
        });
        line.map(Contradiction::Line).or_else(|| {
            let cell = star.empty_cells().find(|&cell| self.marks[cell] == 0);
            let homeless =
                star.empty_cells().fold(star.unused(), |left, cell| left & !self.marks[cell]);
            let value =
                ones(homeless).next().map(|value| Contradiction::NoCell { value: value as u8 });
            cell.map(|cell| Contradiction::NoValue { cell }).or(value)
        })
    }

    pub fn last_cells(&self) -> impl Iterator<Item = Deduction> {
        (0..self.star.points()).filter_map(|line| match self.star.gaps(line)[..] {
            [cell] => Some(Deduction::LastCell { line, cell, value: self.star.lack(line) as u8 }),
            _ => None,
        })
    }

    pub fn singles(&self) -> impl Iterator<Item = Deduction> {
        let cells = self.star.empty_cells();
        let (_, twice) = cells.clone().fold((0, 0), |(once, twice), cell| {
            (once | self.marks[cell], twice | once & self.marks[cell])
        });
        let naked = cells.clone().filter(|&cell| self.marks[cell].is_power_of_two());
        let hidden = cells.filter(move |&cell| self.marks[cell] & !twice != 0);
        let naked = naked
            .map(|cell| Deduction::NakedSingle { cell, value: lowest(self.marks[cell]) as u8 });
        naked.chain(hidden.map(move |cell| Deduction::HiddenSingle {
            cell,
            value: lowest(self.marks[cell] & !twice) as u8,
        }))
    }

    /// A line's two empty cells, and what each can hold so that the other completes the line.
    pub fn pairs(&self, line: usize) -> Option<[(usize, Values); 2]> {
        let [first, second] = self.star.gaps(line)[..] else { return None };
        let lack = self.star.lack(line);
        let fitting = |cell: usize, other: usize| {
            (
                cell,
                self.marks[cell] & partners(self.marks[other].reverse_bits(), lack) & !half(lack),
            )
        };
        Some([fitting(first, second), fitting(second, first)])
    }

    fn note_pairs(&mut self, line: usize) {
        let Some(pairs) = self.pairs(line) else { return };
        // A naked pair: if one pair is left, its two values can go nowhere else.
        let both = pairs[0].1 | pairs[1].1;
        if both.count_ones() == 2 {
            self.marks.iter_mut().for_each(|marks| *marks &= !both);
        }
        for (cell, values) in pairs {
            self.marks[cell] = values;
        }
    }

    /// The lines whose pairs tell something new, after the number of values in those pairs.
    pub fn useful_pairs(&self) -> impl Iterator<Item = (u32, usize)> {
        (0..self.star.points()).filter_map(|line| {
            let [(first, firsts), (second, seconds)] = self.pairs(line)?;
            let both = firsts | seconds;
            let mut others =
                self.star.empty_cells().filter(|&cell| cell != first && cell != second);
            let news = (firsts, seconds) != (self.marks[first], self.marks[second])
                || (both.count_ones() == 2 && others.any(|cell| self.marks[cell] & both != 0));
            news.then_some((both.count_ones(), line))
        })
    }

    pub fn best_pairs(&self) -> Option<Deduction> {
        self.useful_pairs().min().map(|(_, line)| Deduction::Pairs { line })
    }

    pub fn fails(&self, cell: usize, value: u8) -> bool {
        self.supposing(cell, value).deduce(Difficulty::Medium).is_broken()
    }

    /// Tries first the cells with the fewest marks, as a person would.
    fn failing_trial(&self) -> Option<Deduction> {
        (2..=self.star.size() as u32).find_map(|count| {
            let mut cells = self.star.empty_cells();
            cells.find_map(|cell| {
                let marks = Some(self.marks[cell]).filter(|marks| marks.count_ones() == count)?;
                let value = ones(marks).find(|&value| self.fails(cell, value as u8))? as u8;
                Some(Deduction::Trial { cell, value })
            })
        })
    }
}
