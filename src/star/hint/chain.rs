//! The shortest run of steps, none of them a guess, that reaches a value or a dead end.

use crate::star::deduce::{DeadEnd, Sheet, Step};

/// Breadth first, keeping at each length the `width` sheets with the fewest marks. The run is the
/// shortest there is unless that limit is met. It cannot miss the goal, since no step closes a way.
fn shortest<T>(
    start: Sheet,
    width: usize,
    goal: impl Fn(&Sheet) -> Option<T>,
) -> Option<(Vec<Step>, T)> {
    if let Some(end) = goal(&start) {
        return Some((Vec::new(), end));
    }
    let mut level = vec![(0, start, Vec::new())];
    while !level.is_empty() {
        let mut next: Vec<(u32, Sheet, Vec<Step>)> = Vec::new();
        for (_, sheet, steps) in &level {
            let pairs = sheet.useful_pairs().map(|(_, line)| Step::Pairs { line });
            for step in sheet.last_cells().chain(sheet.settled_by_marks()).chain(pairs) {
                let (mut sheet, steps) = (sheet.clone(), [&steps[..], &[step]].concat());
                sheet.take(step);
                if let Some(end) = goal(&sheet) {
                    return Some((steps, end));
                }
                let marks =
                    sheet.star.empty_cells().map(|cell| sheet.marks[cell].count_ones()).sum();
                if !next.iter().any(|known| known.0 == marks && known.1 == sheet) {
                    let at = next.partition_point(|known| known.0 <= marks);
                    next.insert(at, (marks, sheet, steps));
                    next.truncate(width);
                }
            }
        }
        level = next;
    }
    None
}

/// Its last step fills a cell.
pub fn to_a_value(sheet: &Sheet, width: usize) -> Option<Vec<Step>> {
    let placement = |sheet: &Sheet| sheet.last_cells().chain(sheet.settled_by_marks()).next();
    shortest(sheet.clone(), width, placement).map(|(steps, last)| [steps, vec![last]].concat())
}

/// What follows from supposing that `cell` holds `value`.
pub fn to_a_dead_end(
    sheet: &Sheet,
    cell: usize,
    value: u8,
    width: usize,
) -> Option<(Vec<Step>, DeadEnd)> {
    let dead_end = |sheet: &Sheet| {
        let has_no_pair =
            |&line: &usize| sheet.pairs(line).is_some_and(|[(_, values), _]| values == 0);
        sheet.dead_end().or_else(|| (0..sheet.star.points()).find(has_no_pair).map(DeadEnd::Line))
    };
    shortest(sheet.supposing(cell, value), width, dead_end)
}
