//! Link codes.

use crate::link::{self, Shared};
use crate::omok::Rule;
use crate::report::omok::{Game, Stones};
use crate::report::{plain, star::StarCells};
use crate::wasm::argument::Argument;
use crate::wasm::{Answer, to_js};
use wasm_bindgen::prelude::*;

plain! {
    /// A star, a board with its rule, or a game.
    Linked {
        star: Option<StarCells>,
        board: Option<Stones>,
        rule: Option<Rule>,
        game: Option<Game>,
    }
}

#[wasm_bindgen(js_name = pageWriteLink)]
pub fn write_link(
    #[wasm_bindgen(unchecked_param_type = "Partial<Linked>")] linked: JsValue,
) -> Result<String, JsValue> {
    let linked = Argument::options(linked, &["star", "board", "rule", "game"])?;
    let shared = match (linked.field("star").given(), linked.field("game").given()) {
        (Some(star), _) => Shared::Star(star.star()?),
        (_, Some(game)) => Shared::Game(game.game()?),
        _ => Shared::Board(linked.field("board").board()?, linked.rule()?),
    };
    Ok(link::write(&shared))
}

#[wasm_bindgen(js_name = pageReadLink, unchecked_return_type = "Linked")]
pub fn read_link(#[wasm_bindgen(unchecked_param_type = "string")] code: JsValue) -> Answer {
    let none = Linked { star: None, board: None, rule: None, game: None };
    to_js(&match &link::read(&Argument::new(code, "code").text()?)? {
        Shared::Star(star) => Linked { star: Some(star.into()), ..none },
        Shared::Board(board, rule) => {
            Linked { board: Some(board.into()), rule: Some(*rule), ..none }
        }
        Shared::Game(game) => Linked { game: Some(game.into()), ..none },
    })
}
