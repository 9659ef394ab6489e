use super::{Answer, argument::Argument, to_js};
use crate::omok::{Point, SIZES};
use crate::report::{plain, search::Analysis};
use crate::search::engine::{Engine, Level};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

plain! {
    Choice {
        /// `null` if the game is over or no move is allowed.
        point: Option<Point>,
    }
}

thread_local! {
    /// One engine serves every call, so that each builds on what the last one found.
    pub static ENGINE: RefCell<Engine> = RefCell::default();
}

/// Stopping a little early leaves time to return.
const THINKING_SHARE: f64 = 0.97;

/// The computer's move, by default at its highest level and within a second. A `seed` varies its play.
#[wasm_bindgen(js_name = chooseMove, unchecked_return_type = "Choice")]
pub fn choose_move(
    #[wasm_bindgen(unchecked_param_type = "Board")] board: JsValue,
    #[wasm_bindgen(
        unchecked_param_type = "{ color: Color; rule?: Rule; timeLimitMs?: number; level?: Level; seed?: number }"
    )]
    options: JsValue,
) -> Answer {
    let board = Argument::new(board, "board").board()?;
    let options = Argument::options(options, &["color", "rule", "timeLimitMs", "level", "seed"])?;
    let position = options.position_on(board, "color")?;
    let level = options.field("level").or(Level::Hard, Argument::parsed)?;
    let seed = options.field("seed").or(0, Argument::seed)?;
    let point = options.budget(1000.0)?.lend(THINKING_SHARE, |budget| {
        ENGINE.with_borrow_mut(|engine| engine.choose(&position, level, seed, budget))
    });
    to_js(&Choice { point })
}

/// The best moves for `color`, who is to move, by default one and within a second. Asking about the
/// same position again goes deeper.
#[wasm_bindgen(unchecked_return_type = "Analysis")]
pub fn analyze(
    #[wasm_bindgen(unchecked_param_type = "Board")] board: JsValue,
    #[wasm_bindgen(
        unchecked_param_type = "{ color: Color; rule?: Rule; lines?: number; timeLimitMs?: number }"
    )]
    options: JsValue,
) -> Answer {
    let board = Argument::new(board, "board").board()?;
    let options = Argument::options(options, &["color", "rule", "lines", "timeLimitMs"])?;
    let position = options.position_on(board, "color")?;
    let lines = options.field("lines").or(1, |lines| lines.index(1..=SIZES.end().pow(2)))?;
    let analysis = options.budget(1000.0)?.lend(THINKING_SHARE, |budget| {
        ENGINE.with_borrow_mut(|engine| engine.analyze(&position, lines, budget))
    });
    to_js(&Analysis::from(analysis))
}
