//! A recorded run, for Watch my program. A cell of a board counts in reading order.

use crate::check::{Moment, Replay};
use crate::report::{plain, star::StarCells};
use crate::wasm::prelude::*;

plain! {
    ReplaySummary {
        /// The steps that were kept, and those of the whole run.
        kept: usize,
        total: f64,
        is_abridged: bool,
        is_cut_off: bool,
        diverges: bool,
        first_visit: Option<usize>,
        print_step: Option<usize>,
    }

    ReplayStep {
        number: f64,
        line: usize,
        variables: Vec<(String, String)>,
        /// Each with whether it is a write.
        accesses: Vec<(String, bool)>,
        read: Vec<usize>,
        written: Vec<usize>,
        star: Option<StarCells>,
        output: String,
    }
}

#[wasm_bindgen]
pub struct PageReplay(Replay);

impl From<Replay> for PageReplay {
    fn from(replay: Replay) -> Self {
        Self(replay)
    }
}

#[wasm_bindgen]
impl PageReplay {
    pub fn summary(&self) -> Answer<ReplaySummary> {
        answer(&ReplaySummary {
            kept: self.0.kept(),
            total: self.0.total() as f64,
            is_abridged: self.0.is_abridged(),
            is_cut_off: self.0.is_cut_off(),
            diverges: self.0.diverges,
            first_visit: self.0.first_visit(),
            print_step: self.0.print_step(),
        })
    }

    pub fn step(&self, index: usize) -> Answer<ReplayStep> {
        let Moment { number, line, variables, accesses, read, written, star, output } =
            self.0.moment(index);
        let (number, star) = (number as f64, star.as_ref().map(StarCells::from));
        answer(&ReplayStep { number, line, variables, accesses, read, written, star, output })
    }

    #[wasm_bindgen(js_name = nextVisit)]
    pub fn next_visit(&self, cell: usize, index: usize) -> Option<usize> {
        self.0.next_visit(cell, index)
    }
}
