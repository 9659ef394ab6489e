//! Defences, reviews and puzzles.

use crate::omok::{Color, Point, Rule};
use crate::report::{omok::Stones, plain};
use crate::search::prove::defence::{self, Defence};
use crate::search::puzzles::{self, Collection};
use crate::search::review;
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

    MoveReview {
        missed: Option<Vec<Point>>,
        allowed: Option<Vec<Point>>,
        unsure: bool,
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
    let course = Argument::new(course, "course");
    let (position, rule) = (course.position()?, course.rule()?);
    let mut budget = Argument::options(options, &["timeLimitMs"])?.budget(10_000.0)?;
    to_js(&match defence::defend(position.board(), rule, position.turn(), &mut budget) {
        Defence::Lost(point) => Reply { status: ReplyStatus::Lost, point },
        Defence::Holds(point) => Reply { status: ReplyStatus::Holds, point },
        Defence::Unknown => Reply { status: ReplyStatus::Unknown, point: None },
    })
}

#[wasm_bindgen(js_name = pageReview, unchecked_return_type = "MoveReview")]
pub fn review(
    #[wasm_bindgen(unchecked_param_type = "Game")] game: JsValue,
    #[wasm_bindgen(unchecked_param_type = "{ move: number; timeLimitMs?: number }")]
    options: JsValue,
) -> Answer {
    let game = Argument::new(game, "game").game()?;
    let options = Argument::options(options, &["move", "timeLimitMs"])?;
    let index = options.field("move").index(1..=game.moves().len())? - 1;
    let review::Review { missed, allowed, unsure } =
        review::review(&game, game.rule().unwrap_or_default(), index, &mut options.budget(1000.0)?);
    to_js(&MoveReview { missed, allowed, unsure })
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
