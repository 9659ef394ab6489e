use super::omok_types::{Board, RuleOptions, position};
use super::prelude::*;
use crate::omok::{Color, Foul, Point, Rule, forbidden, judge};
use crate::report::search::{DefenceSearch, WinSearch};
use crate::report::{omok::Judgement, plain};
use crate::search::prove::{MAX_MOVES, WinKind, WinQuery, defence, prove};

plain! {
    ForbiddenPoint {
        point: Point,
        kind: Foul,
    }
}

fields! {
    options ForbiddenOptions {
        rule "rule": Rule = Argument::parsed,
        color "color": Option<Color> = Argument::color,
    }
}

fields! {
    options WinOptions {
        attacker "attacker": Color = Argument::color,
        rule "rule": Option<Rule> = Argument::parsed,
        kind "kind": WinKind = Argument::parsed,
        max_moves "maxMoves": Option<usize> = |given| given.index(MAX_MOVES),
        time_limit "timeLimitMs": Option<f64> = Argument::time_limit,
        shorten "shorten": Option<bool> = Argument::flag,
    }
}

fields! {
    options DefenceOptions {
        defender "defender": Color = Argument::color,
        rule "rule": Option<Rule> = Argument::parsed,
        /// Any kind but "any".
        kind "kind": Option<WinKind> = |given| match given.parsed()? {
            WinKind::Any => Err(given.wrong("vcf, vct or full-vct")),
            kind => Ok(kind),
        },
        time_limit "timeLimitMs": Option<f64> = Argument::time_limit,
    }
}

/// Who has five, under the rule in the options, else "standard".
#[wasm_bindgen(js_name = judgeOmok)]
pub fn judge_omok(board: Ts<Board>, options: Option<Ts<RuleOptions>>) -> Answer<Judgement> {
    let (board, options) = (board.read("board")?, options.read("options")?);
    answer(&Judgement::from(&judge::judge_omok(&board, options.rule.unwrap_or_default())))
}

/// Where a colour, black by default, may not play.
#[wasm_bindgen(js_name = forbiddenPoints)]
pub fn forbidden_points(
    board: Ts<Board>,
    options: Ts<ForbiddenOptions>,
) -> Answers<ForbiddenPoint> {
    let (board, ForbiddenOptions { rule, color }) =
        (board.read("board")?, options.read("options")?);
    let fouls = forbidden::forbidden_points(&board, rule, color.unwrap_or(Color::Black));
    answers(fouls.into_iter().map(|(point, kind)| ForbiddenPoint { point, kind }))
}

/// Searches for a forced win by the attacker, who is to move. The time limit defaults to 10 seconds.
/// The kind "any" needs `maxMoves`. `shorten` asks for the shortest win against the longest defence.
#[wasm_bindgen(js_name = findWin)]
pub fn find_win(board: Ts<Board>, options: Ts<WinOptions>) -> Answer<WinSearch> {
    let (board, options) = (board.read("board")?, options.read("options")?);
    let mut query = WinQuery::new(options.kind);
    match options.max_moves {
        Some(max_moves) => query = query.within(max_moves)?,
        None if options.kind == WinKind::Any => {
            return Err(Argument::new(JsValue::UNDEFINED, "options.maxMoves")
                .wrong("a number")
                .into());
        }
        None => {}
    }
    if options.shorten == Some(true) {
        query = query.shortest();
    }
    let budget = &mut milliseconds(options.time_limit.unwrap_or(USUAL_MS));
    let report = prove(&position(board, options.attacker, options.rule), query, budget);
    answer(&WinSearch::new(&report, query))
}

/// The threat against the defender, who is to move, and every move that meets it. The kind defaults
/// to "full-vct", and the time limit to 10 seconds.
#[wasm_bindgen(js_name = findDefences)]
pub fn find_defences(board: Ts<Board>, options: Ts<DefenceOptions>) -> Answer<DefenceSearch> {
    let (board, options) = (board.read("board")?, options.read("options")?);
    answer(&DefenceSearch::from(defence::find_defences(
        &position(board, options.defender, options.rule),
        options.kind.unwrap_or(WinKind::FullVct),
        &mut milliseconds(options.time_limit.unwrap_or(USUAL_MS)),
    )))
}
