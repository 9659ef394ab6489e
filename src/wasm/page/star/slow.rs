//! Hints, and the planning of counts.

use super::progress;
use crate::budget::Budget;
use crate::report::{Note, plain};
use crate::star::{count::Plan, hint};
use crate::wasm::{prelude::*, star_types::Star};

plain! {
    /// The values that are left for a cell.
    Marks {
        cell: usize,
        values: Vec<u8>,
    }

    Remark {
        note: Note,
        line: Option<usize>,
        cells: Vec<usize>,
        /// What the remark puts in its one cell, or supposes there.
        value: Option<u8>,
        marks: Vec<Marks>,
        /// For a guess: what follows from it, and last the dead end.
        consequences: Vec<Remark>,
    }
}

impl From<hint::Remark> for Remark {
    fn from(remark: hint::Remark) -> Self {
        Self {
            note: (&remark.message).into(),
            line: remark.line,
            cells: remark.cells,
            value: remark.value,
            marks: remark.marks.into_iter().map(|(cell, values)| Marks { cell, values }).collect(),
            consequences: remark.consequences.into_iter().map(Self::from).collect(),
        }
    }
}

#[wasm_bindgen(js_name = pageHint)]
pub fn hint(clues: Ts<Star>, filled: Ts<Star>) -> Answers<Remark> {
    let [_, filled, answer] = progress(clues, filled)?;
    answers(hint::hint(&filled, &answer).into_iter().map(Remark::from))
}

/// A guess at the time for a count on one core of a desktop computer.
#[wasm_bindgen(js_name = pageCountSeconds)]
pub fn count_seconds(clues: Ts<Star>) -> Result<f64, JsValue> {
    Ok(Plan::new(&clues.read("star")?, &mut Budget::unlimited()).seconds())
}
