//! Opening rules, and the names of openings.

use crate::omok::game::MAX_MOVES;
use crate::omok::opening::{Action, Deed, Opening, OpeningName, OpeningTask, Procedure, Seat};
use crate::omok::{Color, Move, Point, Rule, SIZES};
use crate::report::{omok::Stones, plain};
use crate::text::Error;
use crate::wasm::{Answer, argument::Argument, to_js};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** An action is a point, an `Election`, or a number in digits. */
export interface Opening { procedure: Procedure; rule: Rule; actions: string[] }
"#;

plain! {
    OpeningRule {
        procedure: Procedure,
        rules: Vec<Rule>,
    }

    NamedOpening {
        name: OpeningName,
        is_direct: bool,
        number: usize,
    }

    OpeningDeed {
        seat: Seat,
        task: OpeningTask,
        action: String,
    }

    /// How far an opening has come, and what may come next.
    OpeningStanding {
        board: Stones,
        moves: Vec<Move>,
        turn: Color,
        black: Seat,
        actor: Seat,
        /// `null` once the opening is over.
        task: Option<OpeningTask>,
        square: Option<usize>,
        allowed: Vec<String>,
        offers: Vec<Point>,
        offers_due: usize,
        deeds: Vec<OpeningDeed>,
    }
}

fn opening(value: JsValue) -> Result<Opening, Error> {
    let given = Argument::new(value, "opening");
    given.check_is_object("{ procedure, rule, actions }")?;
    let mut opening = Opening::new(given.field("procedure").parsed()?, given.rule()?)?;
    for action in given.field("actions").items(MAX_MOVES)? {
        opening.act(action.parsed()?)?;
    }
    Ok(opening)
}

fn words(actions: &[Action]) -> Vec<String> {
    actions.iter().map(Action::to_string).collect()
}

#[wasm_bindgen(js_name = pageOpeningRules, unchecked_return_type = "OpeningRule[]")]
pub fn opening_rules() -> Answer {
    let listed =
        |&procedure: &Procedure| OpeningRule { procedure, rules: procedure.rules().to_vec() };
    to_js(&Procedure::ALL.iter().map(listed).collect::<Vec<_>>())
}

/// Throws at the first action that the rule does not allow.
#[wasm_bindgen(js_name = pageOpening, unchecked_return_type = "OpeningStanding")]
pub fn opening_standing(
    #[wasm_bindgen(unchecked_param_type = "Opening")] given: JsValue,
) -> Answer {
    let opening = opening(given)?;
    let step = opening.steps().first();
    let deed =
        |&Deed { seat, task, action }| OpeningDeed { seat, task, action: action.to_string() };
    to_js(&OpeningStanding {
        board: opening.position().board().into(),
        moves: opening.moves().to_vec(),
        turn: opening.position().turn(),
        black: opening.seat_of(Color::Black),
        actor: opening.actor(),
        task: step.map(|step| step.task),
        square: step.and_then(|step| step.square),
        allowed: words(&opening.allowed()),
        offers: opening.offers().to_vec(),
        offers_due: opening.offers_due(),
        deeds: opening.deeds().iter().map(deed).collect(),
    })
}

#[wasm_bindgen(js_name = pageOpeningName, unchecked_return_type = "NamedOpening | null")]
pub fn opening_name(
    #[wasm_bindgen(unchecked_param_type = "number")] size: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Move[]")] moves: JsValue,
) -> Answer {
    let size = Argument::new(size, "size").index(SIZES)?;
    let moves = Argument::new(moves, "moves").items(MAX_MOVES)?;
    let moves: Vec<Move> = moves.iter().map(Argument::parsed).collect::<Result<_, _>>()?;
    let named = |name: OpeningName| NamedOpening {
        name,
        is_direct: name.is_direct(),
        number: name.number(),
    };
    to_js(&OpeningName::of(size, &moves).map(named))
}

/// The computer's actions, up to the other player's turn or its own next question.
#[cfg(feature = "js-engine")]
#[wasm_bindgen(js_name = pageOpeningTurn, unchecked_return_type = "string[]")]
pub fn opening_turn(
    #[wasm_bindgen(unchecked_param_type = "Opening")] given: JsValue,
    #[wasm_bindgen(unchecked_param_type = "{ seed: number; timeLimitMs: number }")]
    options: JsValue,
) -> Answer {
    use crate::{search::swaps::decide, wasm::engine::ENGINE};
    let opening = opening(given)?;
    let options = Argument::options(options, &["seed", "timeLimitMs"])?;
    let (seed, mut budget) = (options.field("seed").seed()?, options.budget(1000.0)?);
    to_js(&words(&ENGINE.with_borrow_mut(|engine| decide(&opening, engine, seed, &mut budget))))
}
