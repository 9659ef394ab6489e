//! Boards and positions, as the page draws them.

use super::standing::Standing;
use crate::omok::trace::{self, Finding};
use crate::omok::{Direction, Point, Rule};
use crate::report::{omok::Stones, plain};
use crate::wasm::omok_types::{Board, RuleOptions, Variation};
use crate::wasm::{prelude::*, record_types::RecordFile};

plain! {
    RecordedBoard {
        board: Stones,
        rule: Option<Rule>,
        has_more_games: bool,
    }

    Look {
        stone: Point,
        direction: Direction,
        at: Option<Point>,
        counted: Vec<Point>,
        finding: Finding,
    }
}

#[wasm_bindgen(js_name = pageStanding)]
pub fn standing(variation: Ts<Variation>) -> Answer<Standing> {
    let variation = variation.read("variation")?;
    answer(&Standing::new(variation.start(), variation.rule, variation.moves())?)
}

/// A grid, or where any record's first game ends.
#[wasm_bindgen(js_name = pageReadBoard)]
pub fn read_board(record: Ts<RecordFile>) -> Answer<RecordedBoard> {
    let opened = record.read("record")?.open(&Default::default())?;
    let game = opened.first_entry(None)?.tree.main_line()?;
    let has_more_games = opened.entries(None)?.nth(1).is_some();
    answer(&RecordedBoard { board: (&game.board()).into(), rule: game.rule(), has_more_games })
}

#[wasm_bindgen(js_name = pageWriteBoard)]
pub fn write_board(stones: Ts<Board>) -> Result<String, JsValue> {
    Ok(stones.read("board")?.to_string())
}

#[wasm_bindgen(js_name = pageScan)]
pub fn scan(stones: Ts<Board>, options: Ts<RuleOptions>) -> Answers<Look> {
    let rule = options.read("options")?.rule.unwrap_or_default();
    let look = |trace::Look { stone, direction, at, counted, finding }| Look {
        stone,
        direction,
        at,
        counted,
        finding,
    };
    answers(trace::scan(&stones.read("board")?, rule).into_iter().map(look))
}
