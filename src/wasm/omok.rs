use super::{Answer, argument::Argument, to_js};
use crate::omok::{Color, Foul, Point, SIZES, forbidden, game, judge};
use crate::record;
use crate::report::omok::{Game, Judgement, Ruling};
use crate::report::plain;
use crate::report::search::{DefenceSearch, WinSearch};
use crate::search::prove::{MAX_MOVES, WinKind, WinQuery, defence, prove};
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
    let text = Argument::new(text, "text").record_text()?;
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
/// The kind "any" needs `maxMoves`. `shorten` asks for the shortest win against the longest defence.
#[wasm_bindgen(js_name = findWin, unchecked_return_type = "WinSearch")]
pub fn find_win(
    #[wasm_bindgen(unchecked_param_type = "Board")] board: JsValue,
    #[wasm_bindgen(
        unchecked_param_type = "{ attacker: Color; rule?: Rule; kind: WinKind; maxMoves?: number; timeLimitMs?: number; shorten?: boolean }"
    )]
    options: JsValue,
) -> Answer {
    let board = Argument::new(board, "board").board()?;
    let options = Argument::options(
        options,
        &["attacker", "rule", "kind", "maxMoves", "timeLimitMs", "shorten"],
    )?;
    let position = options.position_on(board, "attacker")?;
    let (kind, max_moves) = (options.field("kind").parsed()?, options.field("maxMoves"));
    let mut query = WinQuery::new(kind);
    if kind == WinKind::Any || max_moves.given().is_some() {
        query = query.within(max_moves.index(MAX_MOVES)?)?;
    }
    if options.field("shorten").or(false, Argument::flag)? {
        query = query.shortest();
    }
    to_js(&WinSearch::new(&prove(&position, query, &mut options.budget(10_000.0)?), query))
}

/// The threat against the defender, who is to move, and every move that meets it. The kind defaults
/// to "full-vct", and the time limit to 10 seconds.
#[wasm_bindgen(js_name = findDefences, unchecked_return_type = "DefenceSearch")]
pub fn find_defences(
    #[wasm_bindgen(unchecked_param_type = "Board")] board: JsValue,
    #[wasm_bindgen(
        unchecked_param_type = "{ defender: Color; rule?: Rule; kind?: Exclude<WinKind, \"any\">; timeLimitMs?: number }"
    )]
    options: JsValue,
) -> Answer {
    let board = Argument::new(board, "board").board()?;
    let options = Argument::options(options, &["defender", "rule", "kind", "timeLimitMs"])?;
    let position = options.position_on(board, "defender")?;
    let kind = options.field("kind").or(WinKind::FullVct, Argument::parsed)?;
    if kind == WinKind::Any {
        return Err(options.field("kind").wrong("vcf, vct or full-vct").into());
    }
    to_js(&DefenceSearch::from(defence::find_defences(
        &position,
        kind,
        &mut options.budget(10_000.0)?,
    )))
}
