use super::prelude::*;
use crate::report::star::StarCells;
use crate::star::Pattern;
use crate::star::puzzle::{self, Difficulty, PUZZLE_POINTS};

// The page's first view has its own ways to solve, and counts in workers, whose module has both games.
#[cfg(feature = "js-omok")]
use {
    super::star_types::Star,
    crate::report::solution::{StarCount, StarSolution},
    crate::star::{Part, conflict::Spelling, count, solve, text},
};

#[cfg(feature = "js-omok")]
fields! {
    options CountOptions {
        /// Its index from 0, and how many parts there are.
        part "part": Option<(usize, usize)> = |part| match &part.items(2)?[..] {
            [index, of] => Ok((index.index(0..=Part::MOST)?, of.index(1..=Part::MOST)?)),
            _ => Err(part.wrong("the pair [index, of]")),
        },
        time_limit "timeLimitMs": Option<f64> = Argument::time_limit,
    }
}

fields! {
    options PuzzleOptions {
        points "points": usize = |given| given.index(PUZZLE_POINTS),
        step "step": Option<usize> = |given| given.index(Pattern::steps(points)),
        seed "seed": u64 = Argument::natural,
        difficulty "difficulty": Option<Difficulty> = Argument::parsed,
    }
}

/// Fills a star. Six points get the judge's answer. The time limit defaults to 10 seconds.
#[cfg(feature = "js-omok")]
#[wasm_bindgen(js_name = solveStar)]
pub fn solve_star(star: Ts<Star>, options: Option<Ts<TimeOptions>>) -> Answer<StarSolution> {
    let (given, clues) = (star.js_value(), star.read("star")?);
    let spelling = given.as_string().map_or(Spelling::Numbers, |given| text::spelling(&given));
    let solution = solve::solve_star(&clues, &mut options.read("options")?.budget());
    answer(&StarSolution::new(&clues, &solution, spelling))
}

/// Counts a star's answers, or one part of them. The time limit defaults to 60 seconds.
#[cfg(feature = "js-omok")]
#[wasm_bindgen(js_name = countStars)]
pub fn count_stars(star: Ts<Star>, options: Option<Ts<CountOptions>>) -> Answer<StarCount> {
    let (clues, options) = (star.read("star")?, options.read("options")?);
    let part = options.part.map_or(Ok(Part::WHOLE), |(index, of)| Part::new(index, of))?;
    let budget = &mut milliseconds(options.time_limit.unwrap_or(60_000.0));
    answer(&StarCount::from(count::count_stars(&clues, part, budget)))
}

/// Makes a puzzle of 6 to 10 points with exactly one answer. The same seed gives the same puzzle.
#[wasm_bindgen(js_name = generateStar)]
pub fn generate_star(options: Ts<PuzzleOptions>) -> Answer<StarCells> {
    let PuzzleOptions { points, step, seed, difficulty } = options.read("options")?;
    let pattern = Pattern::new(points, step.unwrap_or(Pattern::USUAL_STEP))?;
    let difficulty = difficulty.unwrap_or(Difficulty::Medium);
    answer(&StarCells::from(&puzzle::generate_star_with_pattern(pattern, seed, difficulty)?))
}
