//! The codes of boards and openings, and of a star for a view that has this module alone.

use super::opening::Opening;
use crate::link::{board, opening, star};
use crate::omok::Rule;
use crate::report::{omok::Stones, plain};
use crate::wasm::prelude::*;

plain! {
    LinkedBoard {
        board: Stones,
        rule: Rule,
    }
}

fields! {
    options Linkable {
        star "star": Option<crate::Star> = Argument::star,
        board "board": Option<crate::Board> = Argument::board,
        rule "rule": Option<Rule> = Argument::parsed,
    }
}

#[wasm_bindgen(js_name = pageWriteLink)]
pub fn write_link(linked: Ts<Linkable>) -> Result<String, JsValue> {
    match linked.read("linked")? {
        Linkable { star: Some(clues), .. } => Ok(star::write(&clues)),
        Linkable { board: Some(stones), rule, .. } => {
            Ok(board::write(&stones, rule.unwrap_or_default()))
        }
        _ => Err(Argument::new(JsValue::UNDEFINED, "linked").wrong("a star or a board").into()),
    }
}

#[wasm_bindgen(js_name = pageLinkedBoard)]
pub fn linked_board(code: Ts<Text>) -> MaybeAnswer<LinkedBoard> {
    let linked = board::read(&code.read("code")?)?;
    maybe_answer(linked.map(|(board, rule)| LinkedBoard { board: (&board).into(), rule }))
}

#[wasm_bindgen(js_name = pageOpeningLink)]
pub fn opening_link(given: Ts<Opening>) -> Result<String, JsValue> {
    Ok(opening::write(&given.read("opening")?))
}

#[wasm_bindgen(js_name = pageLinkedOpening)]
pub fn linked_opening(code: Ts<Text>) -> MaybeAnswer<Opening> {
    maybe_answer(opening::read(&code.read("code")?)?.as_ref().map(Opening::from))
}
