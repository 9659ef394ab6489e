use super::{Answer, argument::Argument, to_js};
use crate::report::star::StarCells;
use crate::star::puzzle::{self, Difficulty, PUZZLE_POINTS};
use wasm_bindgen::prelude::*;

// The page's first view has its own ways to solve, and counts in workers, whose module has both games.
#[cfg(feature = "js-omok")]
use crate::{
    report::star::{StarCount, StarSolution},
    star::{Part, conflict::Spelling, count, solve, text},
};

/// Fills a star. Six points get the judge's answer. The time limit defaults to 10 seconds.
#[cfg(feature = "js-omok")]
#[wasm_bindgen(js_name = solveStar, unchecked_return_type = "StarSolution")]
pub fn solve_star(
    #[wasm_bindgen(unchecked_param_type = "Star")] star: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "{ timeLimitMs?: number }")] options: JsValue,
) -> Answer {
    let star = Argument::new(star, "star");
    let clues = star.star()?;
    let spelling = star.text().map_or(Spelling::Numbers, |given| text::spelling(&given));
    let mut budget = Argument::options(options, &["timeLimitMs"])?.budget(10_000.0)?;
    to_js(&StarSolution::new(&clues, &solve::solve_star(&clues, &mut budget), spelling))
}

/// Counts a star's answers, or one part of them. The time limit defaults to 60 seconds.
#[cfg(feature = "js-omok")]
#[wasm_bindgen(js_name = countStars, unchecked_return_type = "StarCount")]
pub fn count_stars(
    #[wasm_bindgen(unchecked_param_type = "Star")] star: JsValue,
    #[wasm_bindgen(
        unchecked_optional_param_type = "{ part?: [index: number, of: number]; timeLimitMs?: number }"
    )]
    options: JsValue,
) -> Answer {
    let clues = Argument::new(star, "star").star()?;
    let options = Argument::options(options, &["part", "timeLimitMs"])?;
    let part = options.field("part").or(Part::WHOLE, |part| match &part.items(2)?[..] {
        [index, of] => Part::new(index.index(0..=Part::MOST)?, of.index(1..=Part::MOST)?),
        _ => Err(part.wrong("the pair [index, of]")),
    })?;
    to_js(&StarCount::from(count::count_stars(&clues, part, &mut options.budget(60_000.0)?)))
}

/// Makes a puzzle of 6 to 10 points with exactly one answer. The same seed gives the same puzzle.
#[wasm_bindgen(js_name = generateStar, unchecked_return_type = "StarCells")]
pub fn generate_star(
    #[wasm_bindgen(
        unchecked_param_type = "{ points: number; step?: number; seed: number; difficulty?: Difficulty }"
    )]
    options: JsValue,
) -> Answer {
    let options = Argument::options(options, &["points", "step", "seed", "difficulty"])?;
    let (pattern, seed) = (options.pattern(PUZZLE_POINTS)?, options.field("seed").seed()?);
    let difficulty = options.field("difficulty").or(Difficulty::Medium, Argument::parsed)?;
    to_js(&StarCells::from(&puzzle::generate_star_with_pattern(pattern, seed, difficulty)?))
}
