//! The codes of boards and puzzles, and of a star for a view that has this module alone.

use crate::link::puzzle::{self, Goal, SharedPuzzle};
use crate::link::{board, star};
use crate::omok::{Color, Rule, Setup};
use crate::report::{omok::Stones, plain};
use crate::wasm::prelude::*;

plain! {
    LinkedBoard {
        board: Stones,
        rule: Rule,
    }

    LinkedPuzzle {
        board: Stones,
        turn: Color,
        rule: Rule,
        goal: Goal,
    }
}

parameter! {
    LinkedPuzzle => SharedPuzzle = |given| {
        given.check_is_object("{ board, turn, rule, goal }")?;
        Ok(SharedPuzzle {
            start: Setup { board: given.field("board").stones()?, turn: given.field("turn").color()? },
            rule: given.field("rule").parsed()?,
            goal: given.field("goal").parsed()?,
        })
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

#[wasm_bindgen(js_name = pagePuzzleLink)]
pub fn puzzle_link(given: Ts<LinkedPuzzle>) -> Result<String, JsValue> {
    Ok(puzzle::write(&given.read("puzzle")?))
}

#[wasm_bindgen(js_name = pageLinkedPuzzle)]
pub fn linked_puzzle(code: Ts<Text>) -> MaybeAnswer<LinkedPuzzle> {
    let linked = |SharedPuzzle { start, rule, goal }| LinkedPuzzle {
        board: (&start.board).into(),
        turn: start.turn,
        rule,
        goal,
    };
    maybe_answer(puzzle::read(&code.read("code")?)?.map(linked))
}
