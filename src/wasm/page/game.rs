//! A game that is being played: all that Play asks, but for the computer's moves.

use super::standing::Standing;
use crate::link::game::{self, SharedGame};
use crate::omok::forbidden::forbidden_points;
use crate::omok::live::{self, Forfeit, Sequel};
use crate::omok::opening::{Action, Deed, Opening, OpeningName, OpeningTask, Procedure, Seat};
use crate::omok::{Color, MAX_MOVES, Move, Point, Position, Rule, SIZES, Setup};
use crate::report::{omok::Stones, plain};
use crate::text::Error;
use crate::wasm::prelude::*;

plain! {
    OpeningRule {
        procedure: Procedure,
        size: usize,
        rules: Vec<Rule>,
    }

    OmokChoices {
        rules: Vec<Rule>,
        sizes: Vec<usize>,
        openings: Vec<OpeningRule>,
    }

    Forfeiture {
        loser: Seat,
        by: Forfeit,
    }

    /// Between friends: the number that a game is known by, and who sends it.
    Postmark {
        id: u32,
        sender: Seat,
    }

    GameLog {
        board: Stones,
        turn: Color,
        rule: Rule,
        procedure: Option<Procedure>,
        /// Each is a move, an `Election`, or a number in digits.
        actions: Vec<String>,
        forfeit: Option<Forfeiture>,
    }

    LinkedGame {
        log: GameLog,
        postmark: Option<Postmark>,
    }

    Comparison {
        sequel: Sequel,
        /// The number of the move at which the two part.
        parting: usize,
    }

    NamedOpening {
        name: OpeningName,
        is_direct: bool,
        number: usize,
        /// As it is customarily drawn.
        moves: Vec<Point>,
    }

    OpeningDeed {
        seat: Seat,
        task: OpeningTask,
        action: String,
    }

    /// What an opening asks next.
    OpeningStage {
        task: OpeningTask,
        square: Option<usize>,
        allowed: Vec<String>,
        offers: Vec<Point>,
        offers_due: usize,
    }

    GameStanding {
        position: Standing,
        /// Where the side to move would foul.
        forbidden: Vec<Point>,
        black: Seat,
        actor: Seat,
        /// Who did each action.
        actors: Vec<Seat>,
        is_over: bool,
        winner: Option<Seat>,
        /// `null` unless an opening is under way.
        stage: Option<OpeningStage>,
        deeds: Vec<OpeningDeed>,
    }
}

fn log(given: &Argument) -> Result<live::GameLog, Error> {
    given.check_is_object("{ board, turn, rule, procedure, actions, forfeit }")?;
    let forfeit = |it: &Argument| Ok((it.field("loser").parsed()?, it.field("by").parsed()?));
    Ok(live::GameLog {
        start: Setup { board: given.field("board").stones()?, turn: given.field("turn").color()? },
        rule: given.field("rule").parsed()?,
        procedure: given.field("procedure").optional(Argument::parsed)?,
        actions: given.field("actions").list(MAX_MOVES, Argument::parsed)?,
        forfeit: given.field("forfeit").optional(forfeit)?,
    })
}

fn shared(given: &Argument) -> Result<SharedGame, Error> {
    let id = |it: &Argument| it.field("id").whole(0..=u32::MAX.into());
    let postmark = |it: &Argument| Ok((id(it)? as u32, it.field("sender").parsed()?));
    Ok(SharedGame {
        log: log(&given.field("log"))?,
        postmark: given.field("postmark").optional(postmark)?,
    })
}

parameter! { GameLog => live::GameLog = log }
parameter! { LinkedGame => SharedGame = shared }
parameter! { Seat => Seat = Argument::parsed }
parameter! { struct BoardSize(usize) => usize = Argument::size }
parameter! { struct Moves(Vec<Move>) => Vec<Move> = Argument::moves }

#[cfg(feature = "js-engine")]
fields! {
    options OpeningTurnOptions {
        seed "seed": u64 = Argument::natural,
        time_limit "timeLimitMs": f64 = Argument::time_limit,
    }
}

impl From<SharedGame> for LinkedGame {
    fn from(SharedGame { log, postmark }: SharedGame) -> Self {
        let log = GameLog {
            board: (&log.start.board).into(),
            turn: log.start.turn,
            rule: log.rule,
            procedure: log.procedure,
            actions: words(&log.actions),
            forfeit: log.forfeit.map(|(loser, by)| Forfeiture { loser, by }),
        };
        Self { log, postmark: postmark.map(|(id, sender)| Postmark { id, sender }) }
    }
}

fn words(actions: &[Action]) -> Vec<String> {
    actions.iter().map(Action::to_string).collect()
}

fn stage_of(opening: &Opening) -> Option<OpeningStage> {
    opening.stages().first().map(|stage| OpeningStage {
        task: stage.task,
        square: stage.square,
        allowed: words(&opening.allowed()),
        offers: opening.offers().to_vec(),
        offers_due: opening.offers_due(),
    })
}

#[wasm_bindgen(js_name = pageOmokChoices)]
pub fn choices() -> Answer<OmokChoices> {
    let size = crate::omok::opening::SIZE;
    let listed =
        |&procedure: &Procedure| OpeningRule { procedure, size, rules: procedure.rules().to_vec() };
    let openings = Procedure::ALL.iter().map(listed).collect();
    answer(&OmokChoices { rules: Rule::ALL.to_vec(), sizes: SIZES.collect(), openings })
}

/// Throws at the first action that is not allowed.
#[wasm_bindgen(js_name = pageGame)]
pub fn game_standing(given: Ts<GameLog>) -> Answer<GameStanding> {
    let log = given.read("log")?;
    let game = log.replay()?;
    let fouls = forbidden_points(game.position.board(), log.rule, game.position.turn());
    let deed =
        |&Deed { seat, task, action }| OpeningDeed { seat, task, action: action.to_string() };
    answer(&GameStanding {
        position: Standing::new(
            Position::new(log.start, log.rule),
            log.rule,
            game.variation.moves(),
        )?,
        forbidden: fouls.into_iter().map(|(point, _)| point).collect(),
        black: game.seat_of(Color::Black),
        actor: game.actor(),
        is_over: game.is_over(),
        winner: game.winner(),
        stage: game.opening.as_ref().filter(|_| !game.is_over()).and_then(stage_of),
        deeds: game.opening.iter().flat_map(Opening::deeds).map(deed).collect(),
        actors: game.actors,
    })
}

#[wasm_bindgen(js_name = pageGameLink)]
pub fn game_link(given: Ts<LinkedGame>) -> Result<String, JsValue> {
    Ok(game::write(&given.read("game")?)?)
}

#[wasm_bindgen(js_name = pageLinkedGame)]
pub fn linked_game(code: Ts<Text>) -> MaybeAnswer<LinkedGame> {
    maybe_answer(game::read(&code.read("code")?)?.map(LinkedGame::from))
}

/// How a game that has come back stands to the copy of the player in `seat`.
#[wasm_bindgen(js_name = pageGameSequel)]
pub fn sequel(own: Ts<GameLog>, seat: Ts<Seat>, received: Ts<GameLog>) -> Answer<Comparison> {
    let (sequel, parting) =
        own.read("own")?.sequel(seat.read("seat")?, &received.read("received")?)?;
    answer(&Comparison { sequel, parting })
}

#[wasm_bindgen(js_name = pageOpeningName)]
pub fn opening_name(size: Ts<BoardSize>, moves: Ts<Moves>) -> MaybeAnswer<NamedOpening> {
    let (size, moves) = (size.read("size")?, moves.read("moves")?);
    maybe_answer(OpeningName::of(size, &moves).map(named))
}

#[wasm_bindgen(js_name = pageOpenings)]
pub fn openings() -> Answers<NamedOpening> {
    answers(OpeningName::ALL.iter().copied().map(named))
}

fn named(name: OpeningName) -> NamedOpening {
    let (is_direct, number) = (name.is_direct(), name.number());
    NamedOpening { name, is_direct, number, moves: name.stones().collect() }
}

/// The computer's actions in an opening, up to the other player's turn or its own next question.
#[cfg(feature = "js-engine")]
#[wasm_bindgen(js_name = pageOpeningTurn)]
pub fn opening_turn(
    given: Ts<GameLog>,
    options: Ts<OpeningTurnOptions>,
) -> Result<Vec<String>, JsValue> {
    use crate::{search::swaps::decide, wasm::engine::ENGINE};
    let game = given.read("log")?.replay()?;
    let OpeningTurnOptions { seed, time_limit } = options.read("options")?;
    let Some(opening) = game.opening_under_way() else { return Ok(Vec::new()) };
    let budget = &mut milliseconds(time_limit);
    Ok(words(&ENGINE.with_borrow_mut(|engine| decide(opening, engine, seed, budget))))
}
