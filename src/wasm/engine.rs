use super::{Answer, argument::Argument, to_js};
use crate::omok::Point;
use crate::report::plain;
use crate::search::engine::opponent::{Level, Opponent};
use crate::search::prove::prover::TABLE_BYTES;
use wasm_bindgen::prelude::*;

plain! {
    Choice {
        /// `null` if the game is over or no move is allowed.
        point: Option<Point>,
    }
}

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
    let opponent = Opponent {
        rule: options.rule()?,
        color: options.field("color").color()?,
        level: options.field("level").or(Level::Hard, Argument::parsed)?,
        seed: options.field("seed").or(0, Argument::seed)?,
        table_bytes: TABLE_BYTES,
    };
    // Stopping a little early leaves time to return.
    let point = options.budget(1000.0)?.lend(0.95, |budget| opponent.choose(&board, budget));
    to_js(&Choice { point })
}
