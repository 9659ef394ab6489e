//! The shortest run of deductions, none of them a guess, that reaches a value or a contradiction.

use crate::star::deduce::{Contradiction, Deduction, Sheet};

/// The sheets that a search for the shortest chain keeps at each length.
pub const BEAM_WIDTH: usize = 100;

/// Beam search, keeping at each length the `width` sheets with the fewest marks. The run is the
/// shortest there is unless that limit is met. It cannot miss the goal, since no deduction closes a way.
fn shortest<T>(
    start: Sheet,
    width: usize,
    goal: impl Fn(&Sheet) -> Option<T>,
) -> Option<(Vec<Deduction>, T)> {
    if let Some(end) = goal(&start) {
        return Some((Vec::new(), end));
    }
    let mut level = vec![(0, start, Vec::new())];
    while !level.is_empty() {
        let mut next: Vec<(u32, Sheet, Vec<Deduction>)> = Vec::new();
        for (_, sheet, deductions) in &level {
            let pairs = sheet.useful_pairs().map(|(_, line)| Deduction::Pairs { line });
            for deduction in sheet.last_cells().chain(sheet.singles()).chain(pairs) {
                let (mut sheet, deductions) =
                    (sheet.clone(), [&deductions[..], &[deduction]].concat());
                sheet.apply(deduction);
                if let Some(end) = goal(&sheet) {
                    return Some((deductions, end));
                }
                let marks =
                    sheet.star.empty_cells().map(|cell| sheet.marks[cell].count_ones()).sum();
                if !next.iter().any(|known| known.0 == marks && known.1 == sheet) {
                    let at = next.partition_point(|known| known.0 <= marks);
                    next.insert(at, (marks, sheet, deductions));
                    next.truncate(width);
                }
            }
        }
        level = next;
    }
    None
}

/// Its last deduction fills a cell.
pub fn to_a_value(sheet: &Sheet, width: usize) -> Option<Vec<Deduction>> {
    let placement = |sheet: &Sheet| sheet.last_cells().chain(sheet.singles()).next();
    shortest(sheet.clone(), width, placement)
        .map(|(deductions, last)| [deductions, vec![last]].concat())
}

/// What follows from supposing that `cell` holds `value`.
pub fn to_a_contradiction(
    sheet: &Sheet,
    cell: usize,
    value: u8,
    width: usize,
) -> Option<(Vec<Deduction>, Contradiction)> {
    let contradiction = |sheet: &Sheet| {
        let has_no_pair =
            |&line: &usize| sheet.pairs(line).is_some_and(|[(_, values), _]| values == 0);
        sheet
            .contradiction()
            .or_else(|| (0..sheet.star.points()).find(has_no_pair).map(Contradiction::Line))
    };
    shortest(sheet.supposing(cell, value), width, contradiction)
}
