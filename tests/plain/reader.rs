//! Checks a hint sentence by sentence.

use super::star::{cells_of, line};
use star_omok::Star;
use star_omok::internals::star::hint::Remark;

/// A reader with a pencil, who believes a sentence only after checking it.
#[derive(Clone)]
pub struct Reader {
    step: usize,
    pub cells: Vec<u8>,
    marks: Vec<Vec<u8>>,
}

impl Reader {
    pub fn new(star: &Star) -> Self {
        let cells = cells_of(star);
        Self { step: star.pattern().step(), marks: Self::marks_of(&cells), cells }
    }

    fn marks_of(cells: &[u8]) -> Vec<Vec<u8>> {
        let unused: Vec<u8> =
            (1..=cells.len() as u8).filter(|value| !cells.contains(value)).collect();
        cells.iter().map(|&value| if value == 0 { unused.clone() } else { Vec::new() }).collect()
    }

    /// The gaps of the remark's line, and what they lack.
    fn line(&self, remark: &Remark) -> (Vec<usize>, i32) {
        let cells = line(self.cells.len(), self.step, remark.line.unwrap());
        let sum: i32 = cells.iter().map(|&cell| i32::from(self.cells[cell])).sum();
        (
            cells.into_iter().filter(|&cell| self.cells[cell] == 0).collect(),
            2 * self.cells.len() as i32 + 2 - sum,
        )
    }

    fn pairs(&self, remark: &Remark) -> Vec<(u8, u8)> {
        let (gaps, lack) = self.line(remark);
        assert_eq!((gaps.len(), &gaps), (2, &remark.cells));
        let pairs = self.marks[gaps[0]]
            .iter()
            .flat_map(|&a| self.marks[gaps[1]].iter().map(move |&b| (a, b)));
        pairs.filter(|&(a, b)| a != b && i32::from(a + b) == lack).collect()
    }

    fn places(&self, value: u8) -> Vec<usize> {
        (0..self.cells.len()).filter(|&cell| self.marks[cell].contains(&value)).collect()
    }

    fn put(&mut self, cell: usize, value: u8) {
        assert!(self.marks[cell].contains(&value));
        (self.cells[cell], self.marks[cell]) = (value, Vec::new());
        self.marks.iter_mut().for_each(|marks| marks.retain(|&mark| mark != value));
    }

    /// All that the reader has noted must be in the remark's picture.
    fn assert_is_shown(&self, remark: &Remark) {
        let mut shown = Self::marks_of(&self.cells);
        remark.marks.iter().for_each(|(cell, marks)| shown[*cell].clone_from(marks));
        assert_eq!(shown, self.marks, "{remark:?}");
    }

    pub fn follow(&mut self, remark: &Remark) {
        self.assert_is_shown(remark);
        let (cell, value) = (remark.cells[0], remark.value.unwrap_or(0));
        match remark.message.code() {
            "hint-last-cell" => assert_eq!(self.line(remark), (vec![cell], value.into())),
            "hint-only-value" => assert_eq!(self.marks[cell], [value]),
            "hint-only-cell" => assert_eq!(self.places(value), [cell]),
            "hint-trial" => {
                let (mut supposing, (end, steps)) =
                    (self.clone(), remark.consequences.split_last().unwrap());
                supposing.put(cell, value);
                steps.iter().for_each(|step| supposing.follow(step));
                supposing.assert_is_shown(end);
                assert!(supposing.is_stuck(end), "{end:?}");
                return self.marks[cell].retain(|&mark| mark != value);
            }
            code => {
                let (firsts, mut seconds): (Vec<u8>, Vec<u8>) =
                    self.pairs(remark).into_iter().unzip();
                let is_one_pair =
                    firsts.iter().all(|&value| value == firsts[0] || value == seconds[0]);
                assert_eq!(code, if is_one_pair { "hint-one-pair" } else { "hint-pairs" });
                if is_one_pair {
                    self.marks.iter_mut().for_each(|marks| {
                        marks.retain(|&mark| mark != firsts[0] && mark != seconds[0])
                    });
                }
                seconds.reverse();
                (self.marks[cell], self.marks[remark.cells[1]]) = (firsts, seconds);
                return;
            }
        }
        self.put(cell, value);
    }

    fn is_stuck(&self, end: &Remark) -> bool {
        let last_value = || Some(self.line(end)).filter(|(gaps, _)| gaps.len() == 1).unwrap().1;
        match end.message.code() {
            "end-wrong-sum" => self.line(end).0.is_empty() && self.line(end).1 != 0,
            "end-out-of-range" => !(1..=self.cells.len() as i32).contains(&last_value()),
            "end-taken" => self.cells.contains(&(last_value() as u8)),
            "end-ruled-out" => !self.marks[end.cells[0]].contains(&(last_value() as u8)),
            "end-no-pair" => self.pairs(end).is_empty(),
            "end-no-value" => self.cells[end.cells[0]] == 0 && self.marks[end.cells[0]].is_empty(),
            "end-no-cell" => {
                let value = end.message.values()[0].1.parse().unwrap();
                !self.cells.contains(&value) && self.places(value).is_empty()
            }
            _ => false,
        }
    }
}
