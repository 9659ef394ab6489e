//! What the star views ask while they draw.

mod search;
// The page runs these in workers, whose module has both games; its first view does without.
#[cfg(feature = "js-omok")]
mod slow;

use crate::link;
use crate::report::star::StarCells;
use crate::report::{Note, plain};
use crate::star::conflict::{Conflict, Spelling, conflicts};
use crate::star::puzzle::Difficulty;
use crate::star::trace::Trace;
use crate::star::{POINTS, Pattern, Star, hexagram, puzzle};
use crate::text::Error;
use crate::wasm::{Answer, argument::Argument, convert::MAX_SAFE_INTEGER, to_js};
use wasm_bindgen::prelude::*;

crate::text::named! {
    LineState "state" {
        Open "open"
        Right "right"
        Wrong "wrong"
    }
}

plain! {
    StarLine {
        cells: Vec<usize>,
        sum: i32,
        state: LineState,
    }

    /// Why a star has no answer, in both spellings.
    StarFault {
        numbers: Note,
        letters: Note,
        cells: Vec<usize>,
        line: Option<usize>,
    }

    StarFacts {
        text: String,
        step: usize,
        target: i32,
        lines: Vec<StarLine>,
        faults: Vec<StarFault>,
    }

    PuzzleFacts {
        difficulty: Option<Difficulty>,
        answer: StarCells,
        mistakes: Vec<usize>,
    }

    Frame {
        star: StarCells,
        cell: Option<usize>,
        failing_line: Option<usize>,
        /// The steps in the whole trace.
        length: u64,
        solvable: bool,
    }
}

impl From<&Conflict> for StarFault {
    fn from(conflict: &Conflict) -> Self {
        let [numbers, letters] = [Spelling::Numbers, Spelling::Letters]
            .map(|spelling| (&conflict.message(spelling)).into());
        Self { numbers, letters, cells: conflict.cells.clone(), line: conflict.line() }
    }
}

fn star(value: JsValue) -> Result<Star, Error> {
    Argument::new(value, "star").star()
}

/// A puzzle's clues, what the player has made of them, and its answer.
fn progress(clues: JsValue, filled: JsValue) -> Result<[Star; 3], Error> {
    let (clues, filled) = (star(clues)?, Argument::new(filled, "filled"));
    let answer = puzzle::answer(&clues)?;
    let kept = Some(filled.star()?).filter(|star| clues.is_kept_by(star));
    Ok([clues, kept.ok_or_else(|| filled.wrong("the clues and more"))?, answer])
}

#[wasm_bindgen(js_name = pageReadStar, unchecked_return_type = "StarCells")]
pub fn read_star(#[wasm_bindgen(unchecked_param_type = "string")] text: JsValue) -> Answer {
    to_js(&StarCells::from(&Argument::new(text, "text").parsed::<Star>()?))
}

#[wasm_bindgen(js_name = pageStarLink)]
pub fn star_link(
    #[wasm_bindgen(unchecked_param_type = "Star")] clues: JsValue,
) -> Result<String, JsValue> {
    Ok(link::write_star(&star(clues)?))
}

#[wasm_bindgen(js_name = pageLinkedStar, unchecked_return_type = "StarCells | null")]
pub fn linked_star(#[wasm_bindgen(unchecked_param_type = "string")] code: JsValue) -> Answer {
    to_js(&link::read_star(&Argument::new(code, "code").text()?)?.as_ref().map(StarCells::from))
}

#[wasm_bindgen(js_name = pageStarSteps, unchecked_return_type = "number[]")]
pub fn steps(#[wasm_bindgen(unchecked_param_type = "number")] points: JsValue) -> Answer {
    to_js(&Pattern::steps(Argument::new(points, "points").index(POINTS)?).collect::<Vec<_>>())
}

#[wasm_bindgen(js_name = pageStarFacts, unchecked_return_type = "StarFacts")]
pub fn facts(#[wasm_bindgen(unchecked_param_type = "Star")] clues: JsValue) -> Answer {
    let star = star(clues)?;
    let faults: Vec<_> = conflicts(&star).map(|conflict| StarFault::from(&conflict)).collect();
    let line = |line| {
        let state = match star.gaps(line).len() {
            _ if faults.iter().any(|fault| fault.line == Some(line)) => LineState::Wrong,
            0 => LineState::Right,
            _ => LineState::Open,
        };
        StarLine { cells: star.line(line).to_vec(), sum: star.sum(line), state }
    };
    let lines = (0..star.points()).map(line).collect();
    let (text, step) = (star.to_string(), star.pattern().step());
    to_js(&StarFacts { text, step, target: star.target(), lines, faults })
}

#[wasm_bindgen(js_name = pageGallery, unchecked_return_type = "StarCells[]")]
pub fn gallery() -> Answer {
    to_js(&hexagram::gallery().map(StarCells::from).collect::<Vec<_>>())
}

#[wasm_bindgen(js_name = pagePuzzleFacts, unchecked_return_type = "PuzzleFacts")]
pub fn puzzle_facts(
    #[wasm_bindgen(unchecked_param_type = "Star")] clues: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Star")] filled: JsValue,
) -> Answer {
    let [clues, filled, answer] = progress(clues, filled)?;
    let mistakes = puzzle::mistakes(&filled, &answer);
    to_js(&PuzzleFacts { difficulty: puzzle::grade(&clues), answer: (&answer).into(), mistakes })
}

#[wasm_bindgen(js_name = pageStarFrame, unchecked_return_type = "Frame")]
pub fn frame(
    #[wasm_bindgen(unchecked_param_type = "Star")] clues: JsValue,
    #[wasm_bindgen(unchecked_param_type = "{ method: Method; step: number }")] options: JsValue,
) -> Answer {
    let (clues, options) = (star(clues)?, Argument::options(options, &["method", "step"])?);
    crate::text::choice::within("points", 6..=6, clues.points())?;
    let trace = Trace::new(&clues, options.field("method").parsed()?);
    let length = trace.length();
    let frame = trace.frame(options.field("step").whole(0..=MAX_SAFE_INTEGER)?.min(length));
    let solvable = trace.is_solvable();
    to_js(&Frame {
        star: (&frame.star).into(),
        cell: frame.cell,
        failing_line: frame.failing_line,
        length,
        solvable,
    })
}
