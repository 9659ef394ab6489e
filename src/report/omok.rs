use super::{Note, plain};
use crate::omok::game::{self, Ending, Outcome};
use crate::omok::judge::{Run, Verdict};
use crate::omok::search::prover::Proof;
use crate::omok::{Board, Color, Point, Rule};

plain! {
    Stones {
        size: usize,
        black: Vec<String> as "Point[]",
        white: Vec<String> as "Point[]",
    }

    /// Black moves first; "pass" is a move.
    Game {
        size: usize,
        rule: Option<&'static str> as "Rule | null",
        moves: Vec<String> as "Point[]",
    }

    /// The judge's row and column, from 1 at the top left.
    Start {
        row: usize,
        col: usize,
    }

    Line {
        color: u8 as "Color",
        stones: Vec<String> as "Point[]",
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
        ending: &'static str as "\"five\" | \"forbidden\" | \"full-board\" | \"unfinished\"",
        /// The move that ended the game, from 1.
        r#move: Option<usize>,
        foul: Option<&'static str> as "Foul | null",
        moves_after_end: usize,
    }

    WinSearch {
        status: &'static str as "\"win\" | \"none\" | \"unknown\"",
        /// The attacker first, colours alternating, to the end of the game.
        line: Vec<String> as "Point[]",
    }
}

pub fn names(points: &[Point]) -> Vec<String> {
    points.iter().map(Point::to_string).collect()
}

impl From<&Board> for Stones {
    fn from(board: &Board) -> Self {
        let of = |color| names(&board.stones_of(color).collect::<Vec<_>>());
        Self { size: board.size(), black: of(Color::Black), white: of(Color::White) }
    }
}

impl From<&game::Game> for Game {
    fn from(game: &game::Game) -> Self {
        Self {
            size: game.size(),
            rule: game.rule().map(Rule::name),
            moves: game.move_names().collect(),
        }
    }
}

impl From<&Verdict> for Judgement {
    fn from(verdict: &Verdict) -> Self {
        let line = |run: &Run| Line { color: run.color.number(), stones: names(&run.stones) };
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

impl Ruling {
    pub fn new(game: &game::Game, outcome: Outcome) -> Self {
        let (ending, foul) = match outcome.ending {
            Ending::Five => ("five", None),
            Ending::Forbidden(foul) => ("forbidden", Some(foul.name())),
            Ending::FullBoard => ("full-board", None),
            Ending::Unfinished => ("unfinished", None),
        };
        let moves_after_end = outcome.last_move.map_or(0, |last| game.moves().len() - last);
        Self {
            winner: outcome.winner.map_or(0, Color::number),
            ending,
            r#move: outcome.last_move,
            foul,
            moves_after_end,
        }
    }
}

impl From<&Proof> for WinSearch {
    fn from(proof: &Proof) -> Self {
        match proof {
            Proof::Win(line) => Self { status: "win", line: names(line) },
            Proof::None => Self { status: "none", line: Vec::new() },
            Proof::Unknown => Self { status: "unknown", line: Vec::new() },
        }
    }
}
