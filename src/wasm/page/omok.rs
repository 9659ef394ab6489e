use crate::omok::explain::explain;
use crate::omok::search::defence::{self, Defence};
use crate::omok::search::{puzzle, review};
use crate::omok::{Board, Foul, Point, trace};
use crate::report::omok::{Stones, names};
use crate::report::{Note, plain};
use crate::text::Error;
use crate::wasm::{Answer, argument::Argument, to_js};
use wasm_bindgen::prelude::*;

plain! {
    /// A point that is forbidden, or only looks so.
    Suspect {
        point: String,
        foul: Option<&'static str> as "Foul | null",
        note: Note,
        real: Vec<Vec<String>>,
        false_three: Option<Vec<String>>,
        culprit: Option<String>,
    }

    Look {
        stone: String,
        direction: &'static str as "\"east\" | \"south-east\" | \"south\" | \"north-east\"",
        at: Option<String>,
        count: usize,
        finding: &'static str as "\"not-the-start\" | \"start\" | \"counted\" | \"too-short\" | \"too-long\" | \"five\"",
    }

    Reply {
        status: &'static str as "\"lost\" | \"holds\" | \"unknown\"",
        point: Option<String>,
    }

    MoveReview {
        missed: Option<Vec<String>>,
        allowed: Option<Vec<String>>,
        unsure: bool,
    }

    OmokPuzzle {
        board: Stones,
        rule: &'static str as "Rule",
        moves: usize,
    }
}

fn board(value: JsValue) -> Result<Board, Error> {
    Argument::new(value, "board").board()
}

fn name(point: Option<Point>) -> Option<String> {
    point.as_ref().map(Point::to_string)
}

#[wasm_bindgen(js_name = pageReadBoard, unchecked_return_type = "Stones")]
pub fn read_board(#[wasm_bindgen(unchecked_param_type = "Board")] stones: JsValue) -> Answer {
    to_js(&Stones::from(&board(stones)?))
}

#[wasm_bindgen(js_name = pageWriteBoard)]
pub fn write_board(
    #[wasm_bindgen(unchecked_param_type = "Board")] stones: JsValue,
) -> Result<String, JsValue> {
    Ok(board(stones)?.to_string())
}

#[wasm_bindgen(js_name = pageSuspects, unchecked_return_type = "Suspect[]")]
pub fn suspects(
    #[wasm_bindgen(unchecked_param_type = "Board")] stones: JsValue,
    #[wasm_bindgen(unchecked_param_type = "{ rule: Rule; color: Color }")] options: JsValue,
) -> Answer {
    let (board, options) = (board(stones)?, Argument::options(options, &["rule", "color"])?);
    let (rule, color) = (options.rule()?, options.field("color").color()?);
    let suspects = board.empty_points().filter_map(|point| {
        let why = explain(&board, rule, color, point)?;
        Some(Suspect {
            point: point.to_string(),
            foul: why.foul.map(Foul::name),
            note: (&why.message).into(),
            real: why.real.iter().map(|stones| names(stones)).collect(),
            false_three: why.false_three.as_deref().map(names),
            culprit: name(why.culprit),
        })
    });
    to_js(&suspects.collect::<Vec<_>>())
}

#[wasm_bindgen(js_name = pageScan, unchecked_return_type = "Look[]")]
pub fn scan(#[wasm_bindgen(unchecked_param_type = "Board")] stones: JsValue) -> Answer {
    let looks = trace::scan(&board(stones)?).into_iter().map(|look| Look {
        stone: look.stone.to_string(),
        direction: look.direction.name(),
        at: name(look.at),
        count: look.count,
        finding: look.finding.name(),
    });
    to_js(&looks.collect::<Vec<_>>())
}

#[wasm_bindgen(js_name = pageDefend, unchecked_return_type = "Reply")]
pub fn defend(
    #[wasm_bindgen(unchecked_param_type = "Board")] stones: JsValue,
    #[wasm_bindgen(unchecked_param_type = "{ rule: Rule; color: Color; timeLimitMs?: number }")]
    options: JsValue,
) -> Answer {
    let (board, options) =
        (board(stones)?, Argument::options(options, &["rule", "color", "timeLimitMs"])?);
    let (rule, color) = (options.rule()?, options.field("color").color()?);
    to_js(&match defence::defend(&board, rule, color, &mut options.budget(10_000.0)?) {
        Defence::Lost(point) => Reply { status: "lost", point: name(point) },
        Defence::Holds(point) => Reply { status: "holds", point: name(point) },
        Defence::Unknown => Reply { status: "unknown", point: None },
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
    let found =
        review::review(&game, game.rule().unwrap_or_default(), index, &mut options.budget(1000.0)?);
    let (missed, allowed) =
        (found.missed.as_deref().map(names), found.allowed.as_deref().map(names));
    to_js(&MoveReview { missed, allowed, unsure: found.unsure })
}

#[wasm_bindgen(js_name = pageOmokPuzzle, unchecked_return_type = "OmokPuzzle")]
pub fn omok_puzzle(
    #[wasm_bindgen(
        unchecked_param_type = "{ length: \"short\" | \"medium\" | \"long\"; number: number }"
    )]
    options: JsValue,
) -> Answer {
    let options = Argument::options(options, &["length", "number"])?;
    let (board, moves) =
        puzzle::generate(options.field("length").parsed()?, options.field("number").seed()?);
    to_js(&OmokPuzzle { board: (&board).into(), rule: puzzle::RULE.name(), moves })
}
