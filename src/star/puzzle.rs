//! Puzzles with exactly one answer, graded by the reasoning that they need.

pub use super::deduce::Difficulty;
use super::{Star, deduce::Sheet, search};
use crate::text::{Error, choice::within};
use crate::{budget::Budget, random::Random};
use std::ops::RangeInclusive;

pub const PUZZLE_POINTS: RangeInclusive<usize> = 6..=10;

/// The least reasoning that solves a star, if any does. Deduction proves that the answer is unique.
pub fn grade(clues: &Star) -> Option<Difficulty> {
    Difficulty::ALL.iter().copied().find(|&limit| yields_to(clues, limit))
}

fn yields_to(clues: &Star, limit: Difficulty) -> bool {
    Sheet::new(clues).work(limit).star.is_full()
}

/// Makes a puzzle of 6 to 10 points with exactly one answer. The same seed gives the same puzzle.
///
/// ```
/// use star_omok::{Budget, Difficulty, Part, count_stars, generate_star};
/// let puzzle = generate_star(7, 2026, Difficulty::Medium)?;
/// assert_eq!(count_stars(&puzzle, Part::WHOLE, &mut Budget::unlimited()).fillings, 1);
/// # Ok::<(), star_omok::Error>(())
/// ```
pub fn generate_star(points: usize, seed: u64, difficulty: Difficulty) -> Result<Star, Error> {
    let blank = Star::empty(within("points", PUZZLE_POINTS, points)?)?;
    let mut random = Random::new(seed);
    let mut cells: Vec<usize> = (0..blank.size()).collect();
    loop {
        let found = search::find(&blank, &[], random.bits(), &mut Budget::unlimited());
        let Some(answer) = found.and_then(|star| star.images().nth(random.below(blank.size())))
        else {
            continue;
        };
        random.shuffle(&mut cells);
        let limit = difficulty.min(Difficulty::Medium);
        let clues = cells.iter().fold(answer, |clues, &cell| {
            Some(clues.with(cell, None)).filter(|fewer| yields_to(fewer, limit)).unwrap_or(clues)
        });
        let puzzle = match difficulty {
            Difficulty::Hard => {
                let given = cells.iter().filter(|&&cell| clues.get(cell).is_some());
                given
                    .map(|&cell| clues.with(cell, None))
                    .find(|fewer| grade(fewer) == Some(difficulty))
            }
            _ => Some(clues).filter(|clues| grade(clues) == Some(difficulty)),
        };
        if let Some(puzzle) = puzzle {
            return Ok(puzzle);
        }
    }
}
