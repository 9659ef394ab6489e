use super::{Answer, argument::Argument, to_js};
use crate::omok::{Color, Foul, Point, SIZES, forbidden, game, judge};
use crate::record;
use crate::report::omok::{Game, Judgement, Ruling, WinSearch};
use crate::report::plain;
use crate::search::prove::prover::{Prover, TABLE_BYTES};
use wasm_bindgen::prelude::*;

plain! {
    ForbiddenPoint {
        point: Point,
        kind: Foul,
    }
}

/// Who has five on a board.
#[wasm_bindgen(js_name = judgeOmok, unchecked_return_type = "Judgement")]
pub fn judge_omok(
    #[wasm_bindgen(unchecked_param_type = "Board")] board: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "{ rule?: Rule }")] options: JsValue,
) -> Answer {
    let board = Argument::new(board, "board").board()?;
    let rule = Argument::options(options, &["rule"])?.rule()?;
    to_js(&Judgement::from(&judge::judge_omok(&board, rule)))
}

/// Where a colour, black by default, may not play.
#[wasm_bindgen(js_name = forbiddenPoints, unchecked_return_type = "ForbiddenPoint[]")]
pub fn forbidden_points(
    #[wasm_bindgen(unchecked_param_type = "Board")] board: JsValue,
    #[wasm_bindgen(unchecked_param_type = "{ rule: Rule; color?: Color }")] options: JsValue,
) -> Answer {
    let board = Argument::new(board, "board").board()?;
    let options = Argument::options(options, &["rule", "color"])?;
    let color = options.field("color").or(Color::Black, Argument::color)?;
    let fouls = forbidden::forbidden_points(&board, options.field("rule").parsed()?, color);
    let points = fouls.into_iter().map(|(point, kind)| ForbiddenPoint { point, kind });
    to_js(&points.collect::<Vec<_>>())
}

/// Reads a `.psq` file, an SGF file or a move list. `size`, 15 by default, is for one that names none.
#[wasm_bindgen(js_name = readGame, unchecked_return_type = "Game")]
pub fn read_game(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "{ size?: number }")] options: JsValue,
) -> Answer {
    let text = Argument::new(text, "text").text()?;
    let size = Argument::options(options, &["size"])?
        .field("size")
        .or(None, |size| size.index(SIZES).map(Some))?;
    to_js(&Game::from(&record::read_game(&text, size)?))
}

/// Writes a record that `readGame` reads back as the same game.
#[wasm_bindgen(js_name = writeGame)]
pub fn write_game(
    #[wasm_bindgen(unchecked_param_type = "Game")] game: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Format")] format: JsValue,
) -> Result<String, JsValue> {
    Ok(record::write_game(
        &Argument::new(game, "game").game()?,
        Argument::new(format, "format").parsed()?,
    ))
}

/// How a game ended, under the rule in the options, else the game's own, else "standard".
#[wasm_bindgen(js_name = judgeGame, unchecked_return_type = "Ruling")]
pub fn judge_game(
    #[wasm_bindgen(unchecked_param_type = "Game | string")] game: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "{ rule?: Rule }")] options: JsValue,
) -> Answer {
    let game = Argument::new(game, "game").game()?;
    let rule = Argument::options(options, &["rule"])?.field("rule");
    let rule = rule.or(game.rule().unwrap_or_default(), Argument::parsed)?;
    to_js(&Ruling::new(&game, game::judge_game(&game, rule)))
}

/// Searches for a forced win by the attacker, who is to move. The time limit defaults to 10 seconds.
/// `shorten` spends a little of it on preferring a short win by fours.
#[wasm_bindgen(js_name = findWin, unchecked_return_type = "WinSearch")]
pub fn find_win(
    #[wasm_bindgen(unchecked_param_type = "Board")] board: JsValue,
    #[wasm_bindgen(
        unchecked_param_type = "{ attacker: Color; rule?: Rule; kind: Attack; timeLimitMs?: number; shorten?: boolean }"
    )]
    options: JsValue,
) -> Answer {
    let board = Argument::new(board, "board").board()?;
    let options =
        Argument::options(options, &["attacker", "rule", "kind", "timeLimitMs", "shorten"])?;
    let mut prover = Prover::new(options.rule()?, options.field("attacker").color()?, TABLE_BYTES);
    let find = if options.field("shorten").or(false, Argument::flag)? {
        Prover::find_neatest
    } else {
        Prover::find
    };
    let proof =
        find(&mut prover, &board, options.field("kind").parsed()?, &mut options.budget(10_000.0)?);
    to_js(&WinSearch::from(&proof))
}
