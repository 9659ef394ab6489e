//! An order of lines, compiled into the choices that a walk makes.

use super::bipartition::Balance;
use super::likelihood::Likelihood;
use super::order::{Event, Order};
use crate::budget::Budget;
use crate::star::Star;

pub const NODES_IN_A_STEP: u64 = 5;
/// The parts take turns at the first choice that leaves this many partial stars.
const ENOUGH_TO_SHARE: f64 = 20_000.0;
/// With fewer nodes than this below it, a choice is not worth sorting.
const WORTH_SORTING: f64 = 1000.0;
/// The route starts with what the clues force, as if 0 were chosen for this cell past the last.
const NO_CELL: u8 = 63;

/// A cell that a line settles.
pub struct ForcedCell {
    pub cell: u8,
    pub others: [u8; 3],
    /// How the cell's value moves as the chosen value rises by one.
    pub slope: i32,
}

impl ForcedCell {
    /// What its line lacks without it.
    #[inline]
    pub fn lack(&self, target: i32, values: &[i32; 64]) -> i32 {
        target - self.others.iter().map(|&cell| values[usize::from(cell) % 64]).sum::<i32>()
    }
}

#[derive(Default)]
pub struct Choice {
    pub cell: u8,
    pub forced: Vec<ForcedCell>,
    /// Lines that it fills by the way, and that may be wrong.
    pub completed: Vec<ForcedCell>,
    /// With how its sum moves as the chosen value rises by one.
    pub balance: Option<(Balance, i32)>,
    /// The cells that are still empty after it.
    pub empty: u64,
    /// The partial stars expected after it, and the work of finding them.
    pub stars: f64,
    pub nodes: f64,
    /// What its values are sorted by, if they are.
    pub likelihood: Option<Likelihood>,
    pub is_shared: bool,
}

pub struct Route {
    pub(super) clues: Star,
    pub(super) choices: Vec<Choice>,
}

impl Route {
    /// The clues must have no conflict. Planning takes no more trouble than a search of `enough`
    /// steps would be worth.
    pub fn new(clues: &Star, enough: f64, budget: &mut Budget) -> Self {
        let order = Order::new(clues, enough * NODES_IN_A_STEP as f64, budget);
        let mut choices = choices(clues, &order);
        let mut unfilled = choices.iter_mut();
        order.forecast(|stars, nodes| {
            unfilled
                .next()
                .into_iter()
                .for_each(|choice| (choice.stars, choice.nodes) = (stars, nodes));
        });
        let widest = choices.iter().fold(0.0, |widest, choice| choice.stars.max(widest));
        let shared = choices.iter().position(|choice| choice.stars >= widest.min(ENOUGH_TO_SHARE));
        let mut below = 0.0;
        for (at, choice) in choices.iter_mut().enumerate().rev() {
            choice.is_shared = at == shared.unwrap_or(0);
            let is_sorted = at <= shared.unwrap_or(0) || below > choice.stars * WORTH_SORTING;
            choice.likelihood = is_sorted.then(|| Likelihood::new(clues, choice.empty));
            below += choice.nodes;
        }
        Self { clues: *clues, choices }
    }

    /// The expected length of a whole walk, in the steps of a budget.
    pub fn steps(&self) -> f64 {
        self.choices.iter().map(|choice| choice.nodes).sum::<f64>() / NODES_IN_A_STEP as f64
    }

    /// Roughly how many there are.
    pub fn answers(&self) -> f64 {
        // The forecast takes the last line for one more hurdle, though the total settles it.
        self.choices.last().map_or(0.0, |last| last.stars) * f64::from(self.clues.target()) / 1.5
    }
}

fn choices(clues: &Star, order: &Order) -> Vec<Choice> {
    let (mut choices, mut choice) = (Vec::new(), Choice { cell: NO_CELL, ..Choice::default() });
    let (mut slopes, mut empty) = ([0; 64], clues.empty_bits());
    let forced = |line: usize, cell: usize, slopes: &[i32; 64]| {
        let mut cells = clues.line(line);
        let at = cells.iter().position(|&other| other == cell);
        cells.swap(0, at.unwrap_or(0));
        let slope = -cells[1..].iter().map(|&other| slopes[other]).sum::<i32>();
        let [cell, others @ ..] = cells.map(|cell| cell as u8);
        ForcedCell { cell, others, slope }
    };
    order.replay(|event| match event {
        Event::Chosen { cell } => {
            (choice.cell, slopes) = (cell as u8, [0; 64]);
            (slopes[cell], empty) = (1, empty ^ 1 << cell);
        }
        Event::Forced { cell, line } => {
            let forced = forced(line, cell, &slopes);
            (slopes[cell], empty) = (forced.slope, empty ^ 1 << cell);
            choice.forced.push(forced);
        }
        Event::Completed { line } => choice.completed.push(forced(line, 2 * line, &slopes)),
        Event::Bipartite(sides) => {
            let balance = Balance::new(clues.pattern(), sides);
            let slope = balance
                .weights
                .iter()
                .map(|&(cell, weight)| weight * slopes[usize::from(cell)])
                .sum();
            choice.balance = Some((balance, slope));
        }
        Event::Settled => choices.push(Choice { empty, ..std::mem::take(&mut choice) }),
    });
    choices
}
