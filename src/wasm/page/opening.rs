//! Opening rules, and the names of openings.

use crate::link::opening::SharedOpening;
use crate::omok::opening::{Action, Deed, OpeningName, OpeningTask, Procedure, Seat};
use crate::omok::{Color, MAX_MOVES, Move, Point, Rule};
use crate::report::{omok::Stones, plain};
use crate::wasm::prelude::*;

plain! {
    Opening {
        procedure: Procedure,
        rule: Rule,
        /// Each is a point, an `Election`, or a number in digits.
        actions: Vec<String>,
    }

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

parameter! {
    Opening => SharedOpening = |given| {
        given.check_is_object("{ procedure, rule, actions }")?;
        Ok(SharedOpening {
            procedure: given.field("procedure").parsed()?,
            rule: given.field("rule").parsed()?,
            actions: given.field("actions").list(MAX_MOVES, Argument::parsed)?,
        })
    }
}
parameter! { struct BoardSize(usize) => usize = Argument::size }
parameter! { struct Moves(Vec<Move>) => Vec<Move> = Argument::moves }

#[cfg(feature = "js-engine")]
fields! {
    options OpeningTurnOptions {
        seed "seed": u64 = Argument::natural,
        time_limit "timeLimitMs": f64 = Argument::time_limit,
    }
}

impl From<&SharedOpening> for Opening {
    fn from(&SharedOpening { procedure, rule, ref actions }: &SharedOpening) -> Self {
        Self { procedure, rule, actions: words(actions) }
    }
}

fn words(actions: &[Action]) -> Vec<String> {
    actions.iter().map(Action::to_string).collect()
}

#[wasm_bindgen(js_name = pageOpeningRules)]
pub fn opening_rules() -> Answers<OpeningRule> {
    let listed =
        |&procedure: &Procedure| OpeningRule { procedure, rules: procedure.rules().to_vec() };
    answers(Procedure::ALL.iter().map(listed))
}

/// Throws at the first action that the rule does not allow.
#[wasm_bindgen(js_name = pageOpening)]
pub fn opening_standing(given: Ts<Opening>) -> Answer<OpeningStanding> {
    let opening = given.read("opening")?.replay()?;
    let stage = opening.stages().first();
    let deed =
        |&Deed { seat, task, action }| OpeningDeed { seat, task, action: action.to_string() };
    answer(&OpeningStanding {
        board: opening.position().board().into(),
        moves: opening.moves().to_vec(),
        turn: opening.position().turn(),
        black: opening.seat_of(Color::Black),
        actor: opening.actor(),
        task: stage.map(|stage| stage.task),
        square: stage.and_then(|stage| stage.square),
        allowed: words(&opening.allowed()),
        offers: opening.offers().to_vec(),
        offers_due: opening.offers_due(),
        deeds: opening.deeds().iter().map(deed).collect(),
    })
}

#[wasm_bindgen(js_name = pageOpeningName)]
pub fn opening_name(size: Ts<BoardSize>, moves: Ts<Moves>) -> MaybeAnswer<NamedOpening> {
    let (size, moves) = (size.read("size")?, moves.read("moves")?);
    let named = |name: OpeningName| NamedOpening {
        name,
        is_direct: name.is_direct(),
        number: name.number(),
    };
    maybe_answer(OpeningName::of(size, &moves).map(named))
}

/// The computer's actions, up to the other player's turn or its own next question.
#[cfg(feature = "js-engine")]
#[wasm_bindgen(js_name = pageOpeningTurn)]
pub fn opening_turn(
    given: Ts<Opening>,
    options: Ts<OpeningTurnOptions>,
) -> Result<Vec<String>, JsValue> {
    use crate::{search::swaps::decide, wasm::engine::ENGINE};
    let opening = given.read("opening")?.replay()?;
    let OpeningTurnOptions { seed, time_limit } = options.read("options")?;
    let budget = &mut milliseconds(time_limit);
    Ok(words(&ENGINE.with_borrow_mut(|engine| decide(&opening, engine, seed, budget))))
}
