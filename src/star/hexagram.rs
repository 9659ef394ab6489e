//! All 960 magic hexagrams, computed on first use and indexed by cell and value.

use super::{Part, Star, grid::READING_ORDER, route::Route};
use crate::{bits::ones, budget::Budget};
use std::{ops::ControlFlow, sync::LazyLock};

/// One bit for each hexagram.
type Selection = [u64; 15];

struct Index {
    /// In the judge's order.
    stars: Vec<Star>,
    holding: [[Selection; 12]; 12],
}

static INDEX: LazyLock<Index> = LazyLock::new(|| {
    let mut stars = Vec::new();
    let budget = &mut Budget::unlimited();
    // Exactly one turn of a hexagram has its 1 on the first tip or the first corner.
    for cell in [0, 1] {
        let route = Route::new(&Star::HEXAGRAM.with(cell, Some(1)), 0.0, budget);
        route.walk(Part::WHOLE, 0, budget, &mut |star| {
            stars.extend(star.images().step_by(2));
            ControlFlow::Continue(())
        });
    }
    stars.sort_unstable_by_key(rank);
    let mut holding = [[Selection::default(); 12]; 12];
    for (index, star) in stars.iter().enumerate() {
        for (cell, value) in star.cells().flatten().enumerate() {
            holding[cell][usize::from(value) - 1][index / 64] |= 1 << (index % 64);
        }
    }
    Index { stars, holding }
});

/// Orders hexagrams as the judge does.
fn rank(star: &Star) -> u64 {
    READING_ORDER.iter().fold(0, |rank, &cell| rank << 4 | u64::from(star.get(cell).unwrap_or(0)))
}

/// The answers to a hexagram's clues, the judge's first.
pub fn answers(clues: &Star) -> impl Iterator<Item = &'static Star> + use<> {
    let all = &*INDEX;
    let mut selection: Selection = [u64::MAX; 15];
    for (holding, clue) in all.holding.iter().zip(clues.cells()) {
        if let Some(value) = clue {
            for (word, mask) in selection.iter_mut().zip(&holding[usize::from(value) - 1]) {
                *word &= mask;
            }
        }
    }
    let indices = selection.into_iter().enumerate();
    indices.flat_map(move |(at, word)| ones(word).map(move |bit| &all.stars[at * 64 + bit]))
}

/// The 80 hexagrams that differ by more than a turn or a mirror.
#[cfg(feature = "app-star")]
pub fn gallery() -> impl Iterator<Item = &'static Star> {
    INDEX.stars.iter().filter(|star| star.images().all(|image| rank(&image) >= rank(star)))
}
