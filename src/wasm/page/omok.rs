//! Boards and positions, as the page draws them.

use crate::omok::explain::explain;
use crate::omok::judge::judge_omok;
use crate::omok::trace::{self, Finding};
use crate::omok::{Color, Direction, Foul, JUDGE_SIZE, Move, Point, Position, Rule, SIZES};
use crate::report::omok::{Ending, Judgement, Stones};
use crate::report::{Note, plain};
use crate::text::Error;
use crate::wasm::omok_types::{Board, RuleOptions, Variation};
use crate::wasm::{prelude::*, record_types::RecordFile};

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

    RecordedBoard {
        board: Stones,
        rule: Option<Rule>,
        has_more_games: bool,
    }

    Played {
        r#move: Move,
        color: Color,
    }

    /// Where a variation leads.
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

#[wasm_bindgen(js_name = pageOmokChoices)]
pub fn choices() -> Answer<OmokChoices> {
    answer(&OmokChoices { rules: Rule::ALL.to_vec(), sizes: SIZES.collect() })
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
