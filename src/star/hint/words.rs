//! Deductions as sentences, each with what to draw beside it.

use super::chain::{self, BEAM_WIDTH};
use crate::bits::ones;
use crate::star::deduce::{Contradiction, Deduction, Sheet};
use crate::star::{messages, values::only};
use crate::text::{Message, joined};

/// One sentence of a hint.
#[derive(Debug)]
pub struct Remark {
    pub message: Message,
    pub line: Option<usize>,
    pub cells: Vec<usize>,
    /// What it puts in its one cell; for good, unless it is a guess or follows from one.
    pub value: Option<u8>,
    /// What the sentence rests on: the values left, before it, for each cell that the hint has
    /// narrowed. Any other empty cell may hold any unused value.
    pub marks: Vec<(usize, Vec<u8>)>,
    /// For a guess: what follows from it, and last the contradiction.
    pub consequences: Vec<Remark>,
}

impl Remark {
    pub fn new(message: Message, line: Option<usize>, cells: &[usize], value: Option<u8>) -> Self {
        Self {
            message,
            line,
            cells: cells.to_vec(),
            value,
            marks: Vec::new(),
            consequences: Vec::new(),
        }
    }
}

/// Applies the deductions to the sheet.
pub fn remarks(sheet: &mut Sheet, deductions: &[Deduction]) -> Vec<Remark> {
    let remarks = deductions.iter().map(|&deduction| {
        let remark = Remark { marks: narrowed(sheet), ..remark(sheet, deduction) };
        sheet.apply(deduction);
        remark
    });
    remarks.collect()
}

fn narrowed(sheet: &Sheet) -> Vec<(usize, Vec<u8>)> {
    let cells = sheet.star.empty_cells().filter(|&cell| sheet.marks[cell] != sheet.star.unused());
    cells.map(|cell| (cell, ones(sheet.marks[cell]).map(|value| value as u8).collect())).collect()
}

fn remark(sheet: &Sheet, deduction: Deduction) -> Remark {
    let (template, line, cell, value) = match deduction {
        Deduction::Pairs { line } => {
            return Remark::new(pairs(sheet, line), Some(line), &sheet.star.gaps(line), None);
        }
        Deduction::LastCell { line, cell, value } => {
            (&messages::HINT_LAST_CELL, Some(line), cell, value)
        }
        Deduction::NakedSingle { cell, value } => (&messages::HINT_ONLY_VALUE, None, cell, value),
        Deduction::HiddenSingle { cell, value } => (&messages::HINT_ONLY_CELL, None, cell, value),
        Deduction::Trial { cell, value } => (&messages::HINT_TRIAL, None, cell, value),
    };
    let mut remark = Remark::new(template.with("value", value), line, &[cell], Some(value));
    if deduction.placement().is_none()
        && let Some((deductions, end)) = chain::to_a_contradiction(sheet, cell, value, BEAM_WIDTH)
    {
        let mut supposed = sheet.supposing(cell, value);
        remark.consequences = remarks(&mut supposed, &deductions);
        remark
            .consequences
            .push(Remark { marks: narrowed(&supposed), ..contradiction(&supposed, end) });
    }
    remark
}

fn pairs(sheet: &Sheet, line: usize) -> Message {
    let lack = sheet.star.lack(line) as usize;
    let values = sheet.pairs(line).map_or(0, |[first, second]| first.1 | second.1);
    let sums =
        ones(values).filter(|low| 2 * low < lack).map(|low| format!("{low} + {}", lack - low));
    let template =
        if values.count_ones() == 2 { &messages::HINT_ONE_PAIR } else { &messages::HINT_PAIRS };
    template.with("lack", lack).with("pairs", joined(sums, ", "))
}

fn contradiction(sheet: &Sheet, end: Contradiction) -> Remark {
    let star = &sheet.star;
    let line = match end {
        Contradiction::Line(line) => line,
        Contradiction::NoValue { cell } => {
            return Remark::new(messages::END_NO_VALUE.message(), None, &[cell], None);
        }
        Contradiction::NoCell { value } => {
            return Remark::new(messages::END_NO_CELL.with("value", value), None, &[], None);
        }
    };
    let (gaps, lack) = (star.gaps(line), star.lack(line));
    let message = match gaps.len() {
        0 => messages::END_WRONG_SUM.with("sum", star.sum(line)).with("target", star.target()),
        1 if !(1..=star.size() as i32).contains(&lack) => {
            messages::END_OUT_OF_RANGE.with("max", star.size())
        }
        1 if star.unused() & only(lack) == 0 => messages::END_TAKEN.message(),
        1 => messages::END_RULED_OUT.message(),
        _ => messages::END_NO_PAIR.message(),
    };
    Remark::new(message.with("lack", lack), Some(line), &gaps, None)
}
