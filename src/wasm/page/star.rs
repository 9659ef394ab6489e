use crate::report::star::{Reason, StarCells, StarSolution};
use crate::report::{Note, plain};
use crate::star::conflict::conflicts;
use crate::star::count::{Part, Plan};
use crate::star::puzzle::Difficulty;
use crate::star::trace::Trace;
use crate::star::{Star, hexagram, hint, list, puzzle, solve};
use crate::text::Error;
use crate::wasm::{Answer, argument::Argument, convert::MAX_SAFE_INTEGER, to_js};
use wasm_bindgen::prelude::*;

const MAX_SEEN: usize = 10_000;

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

    StarFacts {
        text: String,
        target: i32,
        lines: Vec<StarLine>,
        conflicts: Vec<Reason>,
    }

    Remark {
        note: Note,
        line: Option<usize>,
        cells: Vec<usize>,
        /// What the remark puts in its one cell.
        value: Option<u8>,
    }

    PuzzleFacts {
        difficulty: Option<Difficulty>,
        answer: StarCells,
    }

    Hint {
        mistakes: Vec<usize>,
        remarks: Vec<Remark>,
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

fn star(value: JsValue) -> Result<Star, Error> {
    Argument::new(value, "star").star()
}

#[wasm_bindgen(js_name = pageReadStar, unchecked_return_type = "StarCells")]
pub fn read_star(#[wasm_bindgen(unchecked_param_type = "string")] text: JsValue) -> Answer {
    to_js(&StarCells::from(&list::read_grid_or_list(&Argument::new(text, "text").text()?)?))
}

#[wasm_bindgen(js_name = pageStarFacts, unchecked_return_type = "StarFacts")]
pub fn facts(#[wasm_bindgen(unchecked_param_type = "Star")] clues: JsValue) -> Answer {
    let star = star(clues)?;
    let conflicts: Vec<_> = conflicts(&star).collect();
    let line = |line| {
        let state = match star.gaps(line).len() {
            _ if conflicts.iter().any(|conflict| conflict.line == Some(line)) => LineState::Wrong,
            0 => LineState::Right,
            _ => LineState::Open,
        };
        StarLine { cells: star.line(line).to_vec(), sum: star.sum(line), state }
    };
    let lines = (0..star.points()).map(line).collect();
    let conflicts = conflicts.iter().map(Reason::from).collect();
    to_js(&StarFacts { text: star.to_string(), target: star.target(), lines, conflicts })
}

#[wasm_bindgen(js_name = pageNextStar, unchecked_return_type = "StarSolution")]
pub fn next_star(
    #[wasm_bindgen(unchecked_param_type = "Star")] clues: JsValue,
    #[wasm_bindgen(unchecked_param_type = "{ seen: StarCells[]; timeLimitMs?: number }")]
    options: JsValue,
) -> Answer {
    let (clues, options) = (star(clues)?, Argument::options(options, &["seen", "timeLimitMs"])?);
    let seen: Result<Vec<_>, _> =
        options.field("seen").items(MAX_SEEN)?.iter().map(Argument::star).collect();
    to_js(&StarSolution::new(
        &clues,
        &solve::solve_anew(&clues, &seen?, &mut options.budget(10_000.0)?),
    ))
}

#[wasm_bindgen(js_name = pageGallery, unchecked_return_type = "StarCells[]")]
pub fn gallery() -> Answer {
    to_js(&hexagram::gallery().map(StarCells::from).collect::<Vec<_>>())
}

/// The most parts that a count can usefully be cut into.
#[wasm_bindgen(js_name = pageCountParts)]
pub fn count_parts(
    #[wasm_bindgen(unchecked_param_type = "Star")] clues: JsValue,
) -> Result<usize, JsValue> {
    Ok(Plan::new(&star(clues)?).openings(Part::WHOLE).len().max(1))
}

#[wasm_bindgen(js_name = pagePuzzleFacts, unchecked_return_type = "PuzzleFacts")]
pub fn puzzle_facts(#[wasm_bindgen(unchecked_param_type = "Star")] clues: JsValue) -> Answer {
    let clues = star(clues)?;
    let answer = (&hint::answer(&clues)?).into();
    to_js(&PuzzleFacts { difficulty: puzzle::grade(&clues), answer })
}

#[wasm_bindgen(js_name = pageHint, unchecked_return_type = "Hint")]
pub fn hint(
    #[wasm_bindgen(unchecked_param_type = "Star")] clues: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Star")] filled: JsValue,
) -> Answer {
    let (clues, filled) = (star(clues)?, Argument::new(filled, "filled"));
    let answer = hint::answer(&clues)?;
    let filled = Some(filled.star()?)
        .filter(|star| clues.is_kept_by(star))
        .ok_or_else(|| filled.wrong("the clues and more"))?;
    let remarks = hint::hint(&filled, &answer).into_iter().map(|remark| Remark {
        note: (&remark.message).into(),
        line: remark.line,
        cells: remark.cells,
        value: remark.placement.map(|(_, value)| value),
    });
    to_js(&Hint { mistakes: hint::mistakes(&filled, &answer), remarks: remarks.collect() })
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
