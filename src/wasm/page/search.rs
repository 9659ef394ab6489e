//! Puzzles, and the defence in them.

use crate::omok::{Color, Point, Rule};
use crate::report::{omok::Stones, plain};
use crate::search::prove::defence::{BestDefence, best_defence};
use crate::search::prove::prover::{Prover, TABLE_BYTES};
use crate::search::puzzles::{self, Collection};
use crate::wasm::{Answer, argument::Argument, to_js};
use wasm_bindgen::prelude::*;

crate::text::named! {
    ReplyStatus "status" {
        Lost "lost"
        Holds "holds"
        Unknown "unknown"
    }
}

plain! {
    Reply {
        status: ReplyStatus,
        point: Option<Point>,
    }

    OmokPuzzle {
        board: Stones,
        turn: Color,
        rule: Rule,
        length: usize,
    }

    Shelf {
        collection: Collection,
        count: usize,
    }
}

#[wasm_bindgen(js_name = pageDefend, unchecked_return_type = "Reply")]
pub fn defend(
    #[wasm_bindgen(unchecked_param_type = "Course")] course: JsValue,
    #[wasm_bindgen(unchecked_param_type = "{ timeLimitMs?: number }")] options: JsValue,
) -> Answer {
    let position = Argument::new(course, "course").position()?;
    let budget = &mut Argument::options(options, &["timeLimitMs"])?.budget(10_000.0)?;
    let prover = &mut Prover::new(position.turn().opponent(), TABLE_BYTES);
    to_js(&match best_defence(prover, &position, None, budget) {
        BestDefence::Lost { reply, .. } => Reply { status: ReplyStatus::Lost, point: reply },
        BestDefence::Holds(point) => Reply { status: ReplyStatus::Holds, point },
        BestDefence::Unknown => Reply { status: ReplyStatus::Unknown, point: None },
    })
}

#[wasm_bindgen(js_name = pageCollections, unchecked_return_type = "Shelf[]")]
pub fn collections() -> Answer {
    let shelf = |&collection: &Collection| Shelf { collection, count: collection.count() };
    to_js(&Collection::ALL.iter().map(shelf).collect::<Vec<_>>())
}

#[wasm_bindgen(js_name = pageOmokPuzzle, unchecked_return_type = "OmokPuzzle")]
pub fn omok_puzzle(
    #[wasm_bindgen(unchecked_param_type = "{ collection: Collection; number: number }")]
    options: JsValue,
) -> Answer {
    let options = Argument::options(options, &["collection", "number"])?;
    let collection: Collection = options.field("collection").parsed()?;
    let puzzles::Puzzle { setup, length } =
        collection.puzzle(options.field("number").index(1..=collection.count())?)?;
    to_js(&OmokPuzzle {
        board: (&setup.board).into(),
        turn: setup.turn,
        rule: puzzles::RULE,
        length,
    })
}
