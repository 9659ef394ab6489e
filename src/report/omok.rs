use super::{Note, plain};
use crate::omok::judge::{Run, Verdict};
use crate::omok::{self, Board, Color, Foul, Move, Point, Rule};
use crate::record::{doubts::JudgedGame, entry::Edge, game};

crate::text::named! {
    Ending "ending" {
        Five "five"
        Forbidden "forbidden"
        FullBoard "full-board"
        TwoPasses "two-passes"
        Unfinished "unfinished"
    }
}

plain! {
    Stones {
        size: usize,
        black: Vec<Point>,
        white: Vec<Point>,
    }

    /// Black moves first; "pass" is a move.
    Game {
        size: usize,
        rule: Option<Rule>,
        moves: Vec<Move>,
        /// How many of the moves only list set-up stones. It is left out if none do.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(target_arch = "wasm32", tsify(optional))]
        setup_length: Option<usize>,
    }

    /// The judge's row and column, from 1 at the top left.
    Start {
        row: usize,
        col: usize,
    }

    Line {
        color: Color,
        stones: Vec<Point>,
    }

    Judgement {
        winner: u8 as "0 | Color",
        start: Option<Start>,
        /// Every winning line, the reported one first.
        lines: Vec<Line>,
        /// Runs of five or more that do not win under the rule.
        idle_lines: Vec<Line>,
        /// The judge's exact output.
        output: String,
        warnings: Vec<Note>,
    }

    Ruling {
        winner: u8 as "0 | Color",
        ending: Ending,
        /// The move that ended the game, from 1.
        r#move: Option<usize>,
        foul: Option<Foul>,
        moves_after_end: usize,
        /// Where the verdict rests on a rule or a size that the record does not name.
        warnings: Vec<Note>,
    }
}

impl From<&Board> for Stones {
    fn from(board: &Board) -> Self {
        let of = |color| board.stones_of(color).collect();
        Self { size: board.size(), black: of(Color::Black), white: of(Color::White) }
    }
}

impl From<&game::Game> for Game {
    fn from(game: &game::Game) -> Self {
        Self {
            size: game.size(),
            rule: game.rule(),
            moves: game.moves().iter().map(|&point| point.into()).collect(),
            setup_length: Some(game.setup_length()).filter(|&length| length > 0),
        }
    }
}

impl From<&Verdict> for Judgement {
    fn from(verdict: &Verdict) -> Self {
        let line = |run: &Run| Line { color: run.color, stones: run.stones.clone() };
        Self {
            winner: verdict.winner().map_or(0, Color::number),
            start: verdict.start().map(|(row, col)| Start { row, col }),
            lines: verdict.lines().iter().map(line).collect(),
            idle_lines: verdict.idle_runs().iter().map(line).collect(),
            output: verdict.output(),
            warnings: verdict.warnings().iter().map(Note::from).collect(),
        }
    }
}

impl Ending {
    pub fn with_foul(ending: omok::Ending) -> (Self, Option<Foul>) {
        match ending {
            omok::Ending::Five => (Self::Five, None),
            omok::Ending::Forbidden(foul) => (Self::Forbidden, Some(foul)),
            omok::Ending::FullBoard => (Self::FullBoard, None),
            omok::Ending::TwoPasses => (Self::TwoPasses, None),
            omok::Ending::Unfinished => (Self::Unfinished, None),
        }
    }
}

impl Ruling {
    /// Under the `chosen` rule, else the game's own, else the default.
    pub fn new(game: &game::Game, chosen: Option<Rule>, unsized_from: Option<Edge>) -> Self {
        let rule = chosen.or(game.rule()).unwrap_or_default();
        let judged = JudgedGame::new(game, rule);
        let outcome = game.with_setup_counted(judged.outcome);
        let doubts = [
            chosen.map_or_else(|| judged.rule_doubt(), |_| None),
            unsized_from.and_then(|edge| judged.size_doubt(edge)),
        ];
        let (ending, foul) = Ending::with_foul(outcome.ending);
        let moves_after_end = outcome.last_move.map_or(0, |last| game.moves().len() - last);
        Self {
            winner: outcome.winner.map_or(0, Color::number),
            ending,
            r#move: outcome.last_move,
            foul,
            moves_after_end,
            warnings: doubts.iter().flatten().map(Note::from).collect(),
        }
    }
}
