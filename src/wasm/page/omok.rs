//! Boards and positions, as the page draws them.

use crate::omok::explain::explain;
use crate::omok::judge::judge_omok;
use crate::omok::trace::{self, Finding};
use crate::omok::{Board, Color, Direction, Foul, JUDGE_SIZE, Move, Point, Position, Rule, SIZES};
use crate::report::omok::{Ending, Judgement, Stones};
use crate::report::{Note, plain};
use crate::text::Error;
use crate::wasm::{Answer, argument::Argument, to_js};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** A position, and moves from it. Without `turn`, the stones tell whose it is. */
export interface Course { board: Board; turn?: Color; rule: Rule; moves?: Move[] }
"#;

plain! {
    OmokChoices {
        rules: Vec<Rule>,
        sizes: Vec<usize>,
    }

    /// A point that is forbidden, or only looks so.
    Suspect {
        point: Point,
        foul: Option<Foul>,
        note: Note,
        real: Vec<Vec<Point>>,
        false_three: Option<Vec<Point>>,
        culprit: Option<Point>,
    }

    Played {
        r#move: Move,
        color: Color,
    }

    /// Where a course leads.
    Standing {
        board: Stones,
        turn: Color,
        played: Vec<Played>,
        ending: Ending,
        winner: Option<Color>,
        /// How many moves it took to end the game.
        ended_after: Option<usize>,
        /// The forbidden move that ended it.
        foul: Option<Suspect>,
        judgement: Judgement,
        suspects: Vec<Suspect>,
        /// Whether the judge could have set this size and rule.
        is_for_judge: bool,
    }

    Look {
        stone: Point,
        direction: Direction,
        at: Option<Point>,
        counted: Vec<Point>,
        finding: Finding,
    }
}

fn board(value: JsValue) -> Result<Board, Error> {
    Argument::new(value, "board").board()
}

fn suspect(position: &Position, point: Point) -> Option<Suspect> {
    let why = explain(position, point)?;
    let (foul, note, culprit) = (why.foul, (&why.message).into(), why.culprit);
    Some(Suspect { point, foul, note, real: why.real, false_three: why.false_three, culprit })
}

impl Standing {
    pub fn new(mut position: Position, rule: Rule, moves: &[Move]) -> Result<Self, Error> {
        let (mut ended_after, mut foul) = (position.is_over().then_some(0), None);
        let mut played = Vec::new();
        for &chosen in moves {
            played.push(Played { r#move: chosen, color: position.turn() });
            let next = position.after(chosen)?;
            if next.is_over() && !position.is_over() {
                ended_after = Some(played.len());
                let lost = chosen.point().filter(|_| next.winner() == Some(next.turn()));
                foul = lost.and_then(|point| suspect(&position, point));
            }
            position = next;
        }
        let board = position.board();
        Ok(Self {
            board: board.into(),
            turn: position.turn(),
            played,
            ending: Ending::with_foul(position.ending()).0,
            winner: position.winner(),
            ended_after,
            foul,
            judgement: (&judge_omok(board, rule)).into(),
            suspects: board.empty_points().filter_map(|point| suspect(&position, point)).collect(),
            is_for_judge: (board.size(), rule) == (JUDGE_SIZE, Rule::default()),
        })
    }
}

#[wasm_bindgen(js_name = pageOmokChoices, unchecked_return_type = "OmokChoices")]
pub fn choices() -> Answer {
    to_js(&OmokChoices { rules: Rule::ALL.to_vec(), sizes: SIZES.collect() })
}

#[wasm_bindgen(js_name = pageStanding, unchecked_return_type = "Standing")]
pub fn standing(#[wasm_bindgen(unchecked_param_type = "Course")] course: JsValue) -> Answer {
    let course = Argument::new(course, "course");
    let (start, moves) = course.course()?;
    to_js(&Standing::new(start, course.rule()?, &moves)?)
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

#[wasm_bindgen(js_name = pageScan, unchecked_return_type = "Look[]")]
pub fn scan(
    #[wasm_bindgen(unchecked_param_type = "Board")] stones: JsValue,
    #[wasm_bindgen(unchecked_param_type = "{ rule: Rule }")] options: JsValue,
) -> Answer {
    let rule = Argument::options(options, &["rule"])?.rule()?;
    let look = |trace::Look { stone, direction, at, counted, finding }| Look {
        stone,
        direction,
        at,
        counted,
        finding,
    };
    to_js(&trace::scan(&board(stones)?, rule).into_iter().map(look).collect::<Vec<_>>())
}
