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
use crate::star::trace::{Method, Trace};
use crate::star::{self, POINTS, Pattern, hexagram, puzzle};
use crate::text::Error;
use crate::wasm::{prelude::*, star_types::Star};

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

parameter! { struct Points(usize) => usize = |given| given.index(POINTS) }

#[derive(serde::Serialize, tsify::Tsify)]
pub struct Steps(Vec<usize>);

fields! {
    options FrameOptions {
        method "method": Method = Argument::parsed,
        step "step": u64 = Argument::natural,
    }
}

/// A puzzle's clues, what the player has made of them, and its answer.
fn progress(clues: Ts<Star>, filled: Ts<Star>) -> Result<[star::Star; 3], Error> {
    let (clues, filled) = (clues.read("star")?, Argument::new(filled.into(), "filled"));
    let answer = puzzle::answer(&clues)?;
    let kept = Some(filled.star()?).filter(|star| clues.is_kept_by(star));
    Ok([clues, kept.ok_or_else(|| filled.wrong("the clues and more"))?, answer])
}

#[wasm_bindgen(js_name = pageReadStar)]
pub fn read_star(text: Ts<Text>) -> Answer<StarCells> {
    answer(&StarCells::from(&text.read("text")?.parse::<star::Star>()?))
}

#[wasm_bindgen(js_name = pageStarLink)]
pub fn star_link(clues: Ts<Star>) -> Result<String, JsValue> {
    Ok(link::star::write(&clues.read("star")?))
}

#[wasm_bindgen(js_name = pageLinkedStar)]
pub fn linked_star(code: Ts<Text>) -> MaybeAnswer<StarCells> {
    maybe_answer(link::star::read(&code.read("code")?)?.as_ref().map(StarCells::from))
}

#[wasm_bindgen(js_name = pageStarSteps)]
pub fn steps(points: Ts<Points>) -> Answer<Steps> {
    answer(&Steps(Pattern::steps(points.read("points")?).collect()))
}

#[wasm_bindgen(js_name = pageStarFacts)]
pub fn facts(clues: Ts<Star>) -> Answer<StarFacts> {
    let star = clues.read("star")?;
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
    answer(&StarFacts { text, step, target: star.target(), lines, faults })
}

#[wasm_bindgen(js_name = pageGallery)]
pub fn gallery() -> Answers<StarCells> {
    answers(hexagram::gallery().map(StarCells::from))
}

#[wasm_bindgen(js_name = pagePuzzleFacts)]
pub fn puzzle_facts(clues: Ts<Star>, filled: Ts<Star>) -> Answer<PuzzleFacts> {
    let [clues, filled, solved] = progress(clues, filled)?;
    let mistakes = puzzle::mistakes(&filled, &solved);
    answer(&PuzzleFacts { difficulty: puzzle::grade(&clues), answer: (&solved).into(), mistakes })
}

#[wasm_bindgen(js_name = pageStarFrame)]
pub fn frame(clues: Ts<Star>, options: Ts<FrameOptions>) -> Answer<Frame> {
    let (clues, options) = (clues.read("star")?, options.read("options")?);
    crate::text::choice::within("points", 6..=6, clues.points())?;
    let trace = Trace::new(&clues, options.method);
    let length = trace.length();
    let frame = trace.frame(options.step.min(length));
    let solvable = trace.is_solvable();
    answer(&Frame {
        star: (&frame.star).into(),
        cell: frame.cell,
        failing_line: frame.failing_line,
        length,
        solvable,
    })
}
