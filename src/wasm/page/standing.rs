//! Where moves lead, with all that the page draws of it.

use crate::omok::explain::explain;
use crate::omok::judge::judge_omok;
use crate::omok::{Color, Foul, JUDGE_SIZE, Move, Point, Position, Rule};
use crate::report::omok::{Ending, Judgement, Stones};
use crate::report::{Note, plain};
use crate::text::Error;

plain! {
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
