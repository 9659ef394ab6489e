//! The order of play, from the numbers on the stones.
//!
//! The numbers run on without a gap and the colours take turns, so each stone is matched with one
//! number, and the clear ones decide those that are smudged.

use super::assignment::cheapest;
use super::geometry::{Vector, vector};
use super::glyphs::{self, Inscription, MAX_NUMBER};
use super::grid::Grid;
use super::picture::Pyramid;
use super::stones::Stone;
use std::collections::BTreeSet;

/// Costs are negative logarithms of chances. No misread number costs more than this.
const MAX_COST: f32 = 12.0;
const WRONG_COLOR: f32 = 1000.0;
/// A stone is in doubt if its number costs more than this,
const DOUBTFUL: f32 = 4.0;
/// or than this, where there are too few numbers to bear each other out,
const DOUBTFUL_AMONG_FEW: f32 = 1.5;
const FEW: usize = 3;
/// or if changing numbers with another stone costs less than this.
const MARGIN: f32 = 4.0;

pub enum Numbering {
    Absent,
    /// There are numbers, but they make no game.
    Unreadable,
    /// Both are indices of stones. Those that are left out have no number.
    Read {
        order: Vec<usize>,
        unsure: Vec<usize>,
    },
}

struct Matching {
    cost: f32,
    order: Vec<usize>,
    unsure: Vec<usize>,
}

fn cost(chance: f32) -> f32 {
    (-chance.ln()).min(MAX_COST)
}

/// Gives the `chosen` stones the numbers from `first` on; `None` if their colours cannot take turns.
fn matching(
    stones: &[Stone],
    written: &[Inscription],
    chosen: &[usize],
    first: usize,
    leader: usize,
) -> Option<Matching> {
    let has_turn = |stone: usize, turn: usize| stones[stone].color as usize == (leader + turn) % 2;
    if chosen.iter().filter(|&&stone| has_turn(stone, 0)).count() != chosen.len().div_ceil(2) {
        return None;
    }
    let row = |&stone: &usize| -> Vec<f32> {
        let of_turn = |turn| {
            if has_turn(stone, turn) {
                cost(written[stone].chance_of_number(first + turn))
            } else {
                WRONG_COLOR
            }
        };
        (0..chosen.len()).map(of_turn).collect()
    };
    let costs: Vec<Vec<f32>> = chosen.iter().map(row).collect();
    let turns = cheapest(&costs);
    let own = |at: usize| costs[at][turns[at]];
    let doubtful = if chosen.len() <= FEW { DOUBTFUL_AMONG_FEW } else { DOUBTFUL };
    let is_unsure = |&at: &usize| {
        let exchange =
            |other: usize| costs[at][turns[other]] + costs[other][turns[at]] - own(at) - own(other);
        own(at) > doubtful || (0..chosen.len()).any(|other| other != at && exchange(other) < MARGIN)
    };
    let mut order = vec![0; chosen.len()];
    turns.iter().zip(chosen).for_each(|(&turn, &stone)| order[turn] = stone);
    let bare = (0..stones.len()).filter(|stone| !chosen.contains(stone));
    let smudged = bare.clone().filter(|&stone| written[stone].chance_of_any_number() > 0.1);
    let unnumbered: f32 = bare.map(|stone| cost(1.0 - written[stone].chance_of_any_number())).sum();
    Some(Matching {
        cost: (0..chosen.len()).map(own).sum::<f32>() + unnumbered,
        order,
        unsure: (0..chosen.len()).filter(is_unsure).map(|at| chosen[at]).chain(smudged).collect(),
    })
}

/// How a stone is looked at: a scale, and a shift in cells.
const VIEWS: [(f32, Vector); 8] = [
    (1.0, vector(0.0, 0.0)),
    (0.87, vector(0.0, 0.0)),
    (0.75, vector(0.0, 0.0)),
    (0.62, vector(0.0, 0.0)),
    (0.8, vector(-0.1, 0.0)),
    (0.8, vector(0.1, 0.0)),
    (0.8, vector(0.0, -0.1)),
    (0.8, vector(0.0, 0.1)),
];

/// What is written on each stone. Programs write in any size and not always in the middle, so a
/// few stones are read in every view, and then all in the two that are clearest.
fn inscriptions(picture: &Pyramid, grid: &Grid, stones: &[Stone]) -> Vec<Inscription> {
    let read = |stone: &Stone, (scale, shift)| {
        // Its neighbours tell a drawn stone's middle better than it does alone.
        let (frame, own) = (grid.lattice.frame(stone.cell), grid.at(stone.cell).centered());
        let frame = if frame.cells_to(own.origin).length() < 0.08 { frame } else { own };
        glyphs::read(picture, &frame.moved(shift).scaled(scale))
    };
    let sample = || stones.iter().step_by(stones.len() / 12 + 1);
    let mut views = VIEWS
        .map(|view| (sample().map(|stone| read(stone, view).likeliest().1).sum::<f32>(), view));
    // With no numbers to tell by, marks are least like them in the plainest views.
    if views.iter().any(|&(clarity, _)| clarity > 0.4 * sample().count() as f32) {
        views.sort_by(|a, b| b.0.total_cmp(&a.0));
    }
    stones
        .iter()
        .map(|stone| Inscription::mean(&[&read(stone, views[0].1), &read(stone, views[1].1)]))
        .collect()
}

pub fn read(picture: &Pyramid, grid: &Grid, stones: &[Stone]) -> Numbering {
    let written = inscriptions(picture, grid, stones);
    let all: Vec<usize> = (0..stones.len()).collect();
    let numbered: Vec<usize> =
        all.iter().copied().filter(|&stone| written[stone].chance_of_any_number() > 0.5).collect();
    // A lone number may be a glint, or the last move's, which many programs number alone.
    if numbered.len() < 2 {
        return Numbering::Absent;
    }
    // A book's diagram may go on from an earlier one, whose stones it shows bare.
    let votes: Vec<f32> = (0..=MAX_NUMBER)
        .map(|number| written.iter().map(|one| one.chance_of_number(number)).fold(0.0, f32::max))
        .collect();
    let support = |first: &usize| votes[*first..].iter().take(numbered.len()).sum::<f32>();
    let likeliest = (1..=MAX_NUMBER).max_by(|a, b| support(a).total_cmp(&support(b))).unwrap_or(1);
    let mut guesses = vec![(&all, 0), (&all, 1), (&numbered, 1), (&numbered, likeliest)];
    guesses.dedup();
    let matchings = guesses.into_iter().flat_map(|(chosen, first)| {
        let written = &written;
        (0..2).filter_map(move |leader| matching(stones, written, chosen, first, leader))
    });
    // A whole game is worth one number that a mark has hidden.
    let rank = |one: &Matching| {
        one.cost - if one.order.len() == stones.len() { MAX_COST + 1.0 } else { 0.0 }
    };
    match matchings.min_by(|a, b| rank(a).total_cmp(&rank(b))) {
        Some(Matching { order, unsure, .. }) if 3 * unsure.len() <= order.len() => {
            Numbering::Read { order, unsure }
        }
        // A highlight or a mark may pass for a number, but for the same one on every stone.
        _ if BTreeSet::from_iter(numbered.iter().map(|&stone| written[stone].likeliest().0))
            .len()
            < 4 =>
        {
            Numbering::Absent
        }
        _ => Numbering::Unreadable,
    }
}
