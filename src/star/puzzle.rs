//! Puzzles with exactly one answer, graded by the reasoning that they need.

pub use super::deduce::Difficulty;
use super::find::Found;
use super::{Pattern, Star, deduce::Sheet, propagation};
#[cfg(feature = "app-star")]
use super::{find::find, messages};
use crate::text::{Error, choice::within};
use crate::{budget::Budget, random::Random};
use std::ops::RangeInclusive;

pub const PUZZLE_POINTS: RangeInclusive<usize> = 6..=10;

/// The one answer of a puzzle.
#[cfg(feature = "app-star")]
pub fn answer(clues: &Star) -> Result<Star, Error> {
    within("points", PUZZLE_POINTS, clues.points())?;
    let find = |seen: &[Star]| find(clues, seen, &mut Budget::unlimited());
    match find(&[]) {
        Found::Answer(answer) if find(&[answer]) == Found::Nothing => Ok(answer),
        _ => Err(messages::NOT_A_PUZZLE.message().into()),
    }
}

#[cfg(feature = "app-star")]
pub fn mistakes(filled: &Star, answer: &Star) -> Vec<usize> {
    let is_wrong =
        |&cell: &usize| filled.get(cell).is_some() && filled.get(cell) != answer.get(cell);
    (0..answer.size()).filter(is_wrong).collect()
}

/// The least reasoning that solves a star, if any does. Deduction proves that the answer is unique.
pub fn grade(clues: &Star) -> Option<Difficulty> {
    Difficulty::ALL.iter().copied().find(|&limit| yields_to(clues, limit))
}

fn yields_to(clues: &Star, limit: Difficulty) -> bool {
    Sheet::new(clues).deduce(limit).star.is_full()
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
    let pattern = Pattern::new(within("points", PUZZLE_POINTS, points)?, Pattern::USUAL_STEP)?;
    generate_star_with_pattern(pattern, seed, difficulty)
}

/// As [`generate_star`], for any pattern of 6 to 10 points.
///
/// ```
/// use star_omok::{Difficulty, Pattern, generate_star_with_pattern};
/// let puzzle = generate_star_with_pattern(Pattern::new(9, 4)?, 2026, Difficulty::Easy)?;
/// assert!(puzzle.to_string().starts_with("step 4: "));
/// # Ok::<(), star_omok::Error>(())
/// ```
pub fn generate_star_with_pattern(
    pattern: Pattern,
    seed: u64,
    difficulty: Difficulty,
) -> Result<Star, Error> {
    within("points", PUZZLE_POINTS, pattern.points())?;
    let blank = Star::from(pattern);
    let mut random = Random::new(seed);
    let mut cells: Vec<usize> = (0..blank.size()).collect();
    loop {
        let found =
            propagation::find(&blank, &[], random.bits(), u32::MAX, &mut Budget::unlimited());
        let Found::Answer(star) = found else { continue };
        let answer = star.images().nth(random.below(blank.size())).unwrap_or(star);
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
