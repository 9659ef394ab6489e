use super::omok_types::{Board, position};
use super::prelude::*;
use crate::omok::{Color, Point, Rule, SIZES};
use crate::report::{analysis::Analysis, plain};
use crate::search::engine::{Engine, Level};
use std::cell::RefCell;

plain! {
    Choice {
        /// `null` if the game is over or no move is allowed.
        point: Option<Point>,
    }
}

fields! {
    options MoveOptions {
        color "color": Color = Argument::color,
        rule "rule": Option<Rule> = Argument::parsed,
        time_limit "timeLimitMs": Option<f64> = Argument::time_limit,
        level "level": Option<Level> = Argument::parsed,
        seed "seed": Option<u64> = Argument::natural,
    }
}

fields! {
    options AnalysisOptions {
        color "color": Color = Argument::color,
        rule "rule": Option<Rule> = Argument::parsed,
        lines "lines": Option<usize> = |given| given.index(1..=SIZES.end().pow(2)),
        time_limit "timeLimitMs": Option<f64> = Argument::time_limit,
    }
}

thread_local! {
    /// One engine serves every call, so that each builds on what the last one found.
    pub static ENGINE: RefCell<Engine> = RefCell::default();
}

const THINKING_MS: f64 = 1000.0;
/// Stopping a little early leaves time to return.
const THINKING_SHARE: f64 = 0.97;

/// The computer's move, by default at its highest level and within a second. A `seed` varies its play.
#[wasm_bindgen(js_name = chooseMove)]
pub fn choose_move(board: Ts<Board>, options: Ts<MoveOptions>) -> Answer<Choice> {
    let board = board.read("board")?;
    let options = options.read("options")?;
    let position = position(board, options.color, options.rule);
    let level = options.level.unwrap_or(Level::Hard);
    let seed = options.seed.unwrap_or(0);
    let point = milliseconds(options.time_limit.unwrap_or(THINKING_MS))
        .lend(THINKING_SHARE, |budget| {
            ENGINE.with_borrow_mut(|engine| engine.choose(&position, level, seed, budget))
        });
    answer(&Choice { point })
}

/// The best moves for `color`, who is to move, by default one and within a second. Asking about the
/// same position again goes deeper.
#[wasm_bindgen]
pub fn analyze(board: Ts<Board>, options: Ts<AnalysisOptions>) -> Answer<Analysis> {
    let board = board.read("board")?;
    let options = options.read("options")?;
    let position = position(board, options.color, options.rule);
    let lines = options.lines.unwrap_or(1);
    let analysis = milliseconds(options.time_limit.unwrap_or(THINKING_MS))
        .lend(THINKING_SHARE, |budget| {
            ENGINE.with_borrow_mut(|engine| engine.analyze(&position, lines, budget))
        });
    answer(&Analysis::from(analysis))
}
