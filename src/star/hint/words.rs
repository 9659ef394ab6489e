//! Steps as sentences, each with what to draw beside it.

use super::{WIDTH, chain};
use crate::bits::ones;
use crate::star::deduce::{DeadEnd, Sheet, Step};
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
    /// Each cell that the hint has narrowed so far, and the values that are left for it.
    pub marks: Vec<(usize, Vec<u8>)>,
    /// For a guess: what follows from it, and last the dead end.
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

/// Takes the steps on the sheet.
pub fn remarks(sheet: &mut Sheet, steps: &[Step]) -> Vec<Remark> {
    let mut narrowed = 0;
    let remarks = steps.iter().map(|&step| {
        let mut remark = remark(sheet, step);
        narrowed |= remark.cells.iter().map(|cell| 1 << cell).sum::<u64>();
        // The last picture shows the marks that settle the cell, and so comes before it is filled.
        let before = step.placement().map(|_| sheet.clone());
        sheet.take(step);
        let shown = before.as_ref().unwrap_or(sheet);
        let cells = ones(narrowed & shown.star.empty_bits())
            .filter(|&cell| shown.marks[cell] != shown.star.unused());
        remark.marks = cells
            .map(|cell| (cell, ones(shown.marks[cell]).map(|value| value as u8).collect()))
            .collect();
        remark
    });
    remarks.collect()
}

fn remark(sheet: &Sheet, step: Step) -> Remark {
    let (template, line, cell, value) = match step {
        Step::Pairs { line } => {
            return Remark::new(pairs(sheet, line), Some(line), &sheet.star.gaps(line), None);
        }
        Step::LastCell { line, cell, value } => {
            (&messages::HINT_LAST_CELL, Some(line), cell, value)
        }
        Step::OnlyValue { cell, value } => (&messages::HINT_ONLY_VALUE, None, cell, value),
        Step::OnlyCell { cell, value } => (&messages::HINT_ONLY_CELL, None, cell, value),
        Step::Trial { cell, value } => (&messages::HINT_TRIAL, None, cell, value),
    };
    let mut remark = Remark::new(template.with("value", value), line, &[cell], Some(value));
    if step.placement().is_none()
        && let Some((steps, end)) = chain::to_a_dead_end(sheet, cell, value, WIDTH)
    {
        let mut supposed = sheet.supposing(cell, value);
        remark.consequences = remarks(&mut supposed, &steps);
        remark.consequences.push(dead_end(&supposed, end));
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

fn dead_end(sheet: &Sheet, end: DeadEnd) -> Remark {
    let star = &sheet.star;
    let line = match end {
        DeadEnd::Line(line) => line,
        DeadEnd::NoValue { cell } => {
            return Remark::new(messages::END_NO_VALUE.message(), None, &[cell], None);
        }
        DeadEnd::NoCell { value } => {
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
