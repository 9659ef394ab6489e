//! A short argument where nothing follows without guessing.
//!
//! Every guess that runs into a contradiction is struck out, until cells are settled. Then, for each of
//! those cells, the guesses that it does not need are taken back in several orders.

use super::chain;
use crate::star::deduce::{Deduction, Sheet};
use crate::{bits::ones, random::Random};

/// The orders in which guesses are taken back, for each cell.
const ORDERS: usize = 6;
/// Enough for comparing chains; those that are shown get a wider search.
const ROUGH_WIDTH: usize = 3;
/// A guess costs the reader this many sentences, beside its chain.
const COST_OF_A_GUESS: usize = 3;

#[derive(Clone, Copy)]
struct Trial {
    cell: usize,
    value: u8,
    /// Whether it leans on no earlier trial.
    is_independent: bool,
    cost: usize,
}

pub fn argument(sheet: &Sheet) -> Option<Vec<Deduction>> {
    let mut start = sheet.clone();
    let opening = note_all_pairs(&mut start);
    let (trials, end) = all_trials(&start)?;
    let mut random = Random::new(0);
    let mut drafts = Vec::new();
    for (cell, _) in end.singles().filter_map(Deduction::placement) {
        for order in 0..ORDERS {
            // First the costliest go, and those about other cells; later orders are looser.
            let rank = |trial: &Trial| {
                trial.cost + 4 * usize::from(trial.cell != cell) + random.below(1 + 3 * order)
            };
            drafts.push((needed(&start, &trials, cell, rank), cell));
        }
    }
    let (trials, cell) = drafts
        .into_iter()
        .min_by_key(|(trials, _)| trials.iter().map(|trial| trial.cost).sum::<usize>())?;
    let deductions = [opening, deductions_of(&start, &trials, cell)?].concat();
    Some(without_detours(sheet, deductions))
}

fn note_all_pairs(sheet: &mut Sheet) -> Vec<Deduction> {
    std::iter::from_fn(|| sheet.best_pairs().inspect(|&deduction| sheet.apply(deduction))).collect()
}

fn cost_of(sheet: &Sheet, cell: usize, value: u8) -> Option<usize> {
    chain::to_a_contradiction(sheet, cell, value, ROUGH_WIDTH)
        .map(|(deductions, _)| COST_OF_A_GUESS + deductions.len())
}

/// Round after round, until a cell is settled; with the sheet at that point.
fn all_trials(start: &Sheet) -> Option<(Vec<Trial>, Sheet)> {
    let (mut sheet, mut trials) = (start.clone(), Vec::new());
    while sheet.singles().next().is_none() {
        let (before, known) = (sheet.clone(), trials.len());
        for cell in before.star.empty_cells() {
            for value in ones(before.marks[cell]).map(|value| value as u8) {
                let Some(cost) = cost_of(&before, cell, value) else { continue };
                trials.push(Trial { cell, value, is_independent: known == 0, cost });
                sheet.apply(Deduction::Trial { cell, value });
            }
        }
        if trials.len() == known {
            return None;
        }
        note_all_pairs(&mut sheet);
    }
    Some((trials, sheet))
}

/// The trials that remain when each that `cell` can do without is taken back, highest rank first.
fn needed(
    start: &Sheet,
    trials: &[Trial],
    cell: usize,
    mut rank: impl FnMut(&Trial) -> usize,
) -> Vec<Trial> {
    let mut kept = trials.to_vec();
    // A trial that leans on others goes before them, as it would hold them in place.
    let mut ranks: Vec<_> =
        kept.iter().map(|trial| Some((!trial.is_independent, rank(trial)))).collect();
    while let Some(at) =
        (0..kept.len()).max_by_key(|&at| ranks[at]).filter(|&at| ranks[at].is_some())
    {
        let trial = kept.remove(at);
        if deductions_of(start, &kept, cell).is_some() {
            ranks.remove(at);
        } else {
            kept.insert(at, trial);
            ranks[at] = None;
        }
    }
    kept
}

/// The trials, the pairs that follow and the deduction that fills `cell`, if they do settle it.
fn deductions_of(start: &Sheet, trials: &[Trial], cell: usize) -> Option<Vec<Deduction>> {
    let (mut sheet, mut deductions) = (start.clone(), Vec::new());
    for &Trial { cell, value, is_independent, .. } in trials {
        if !is_independent {
            deductions.extend(note_all_pairs(&mut sheet));
            sheet.fails(cell, value).then_some(())?;
        }
        deductions.push(Deduction::Trial { cell, value });
        sheet.apply(Deduction::Trial { cell, value });
    }
    deductions.extend(note_all_pairs(&mut sheet));
    deductions.push(
        sheet
            .singles()
            .find(|deduction| deduction.placement().is_some_and(|(at, _)| at == cell))?,
    );
    Some(deductions)
}

/// Drops each deduction whose going leaves a sound and shorter argument.
fn without_detours(sheet: &Sheet, mut deductions: Vec<Deduction>) -> Vec<Deduction> {
    let cost = |deductions: &[Deduction]| {
        let mut sheet = sheet.clone();
        deductions.iter().try_fold(0, |total, &deduction| {
            let cost = match deduction {
                Deduction::Pairs { .. } => 1,
                Deduction::Trial { cell, value } => cost_of(&sheet, cell, value)?,
                _ => sheet.singles().any(|found| found == deduction).then_some(1)?,
            };
            sheet.apply(deduction);
            Some(total + cost)
        })
    };
    let mut least = cost(&deductions);
    for at in (0..deductions.len() - 1).rev() {
        let deduction = deductions.remove(at);
        match cost(&deductions) {
            shorter @ Some(_) if shorter <= least => least = shorter,
            _ => deductions.insert(at, deduction),
        }
    }
    deductions
}
