//! The Gomocup (Piskvork) engine protocol: lines in, lines out. The caller has the pipes and the clock.

use super::engine::opponent::{Level, Opponent};
use super::prove::prover::TABLE_BYTES;
use crate::omok::{Board, Color, Point, Rule};
use crate::{budget::Budget, text::choice::excerpt};

/// The time for a move until the manager names one.
const USUAL_TURN_MS: u64 = 5000;

#[derive(Debug, PartialEq, Eq)]
pub enum Reply {
    Nothing,
    Say(String),
    /// Call [`Engine::think`] with a budget of this many milliseconds, and say what it returns.
    Think(u64),
    Exit,
}

#[derive(Default)]
pub struct Engine {
    /// The engine's own stones are kept as black, whichever colour it plays.
    board: Option<Board>,
    /// While a `BOARD` is being read: the first fault in it, if any.
    listing: Option<Result<(), String>>,
    /// Freestyle, the protocol's rule 0, until the manager names one.
    rule: Option<Rule>,
    turn_ms: Option<u64>,
    match_ms: Option<u64>,
    left_ms: Option<u64>,
    memory: Option<u64>,
}

impl Engine {
    pub fn handle(&mut self, line: &str) -> Reply {
        let line = line.trim_start_matches('\u{feff}').trim();
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let reply = match command.to_ascii_uppercase().as_str() {
            "" => Ok(Reply::Nothing),
            "END" => Ok(Reply::Exit),
            "DONE" if self.listing.is_some() => {
                self.listing.take().unwrap_or(Ok(())).and_then(|()| self.to_move())
            }
            _ if self.listing.is_some() => {
                let listed = self.add_listed(line);
                self.listing = self.listing.take().map(|so_far| so_far.and(listed));
                Ok(Reply::Nothing)
            }
            "START" => self.start(rest.trim().parse().unwrap_or(0)),
            "RECTSTART" => match numbers(rest).as_deref() {
                Some(&[width, height]) if width == height => self.start(width),
                _ => Err("only square boards are supported".to_owned()),
            },
            "RESTART" => self.size().and_then(|size| self.start(size)),
            "BEGIN" => self.to_move(),
            "TURN" => self.put(rest, Some(Color::White)).and_then(|()| self.to_move()),
            "TAKEBACK" => self.put(rest, None).map(|()| Reply::Say("OK".to_owned())),
            "BOARD" => {
                self.listing = Some(self.size().and_then(|size| self.start(size)).map(drop));
                Ok(Reply::Nothing)
            }
            "INFO" => {
                self.note(rest.trim());
                Ok(Reply::Nothing)
            }
            "ABOUT" => Ok(Reply::Say(format!(
                "name=\"star-omok\", version=\"{}\"",
                env!("CARGO_PKG_VERSION")
            ))),
            _ => Ok(Reply::Say(format!("UNKNOWN {}", excerpt(command)))),
        };
        reply.unwrap_or_else(|fault| Reply::Say(format!("ERROR {fault}")))
    }

    /// Chooses and plays the engine's move.
    pub fn think(&mut self, budget: &mut Budget) -> String {
        let Some(board) = &mut self.board else { return "ERROR expected START first".to_owned() };
        // The engine is black unless the opponent is a stone ahead.
        let is_white =
            board.stones_of(Color::White).count() > board.stones_of(Color::Black).count();
        let mut seen = board.clone();
        if is_white {
            board.stones().for_each(|(point, color)| seen.set(point, Some(color.opponent())));
        }
        let color = if is_white { Color::White } else { Color::Black };
        let table_bytes =
            self.memory.map_or(TABLE_BYTES, |bytes| (bytes / 2).min(TABLE_BYTES as u64) as usize);
        let player = Opponent {
            rule: self.rule.unwrap_or(Rule::Freestyle),
            color,
            level: Level::Hard,
            seed: 0,
            table_bytes,
        };
        // The manager needs a move even if all that are left lose.
        let Some(point) = player.choose(&seen, budget).or_else(|| seen.empty_points().next())
        else {
            return "ERROR the board is full".to_owned();
        };
        board.set(point, Some(Color::Black));
        let (row, col) = board.judge_place(point);
        format!("{},{}", col - 1, row - 1)
    }

    fn size(&self) -> Result<usize, String> {
        self.board.as_ref().map(Board::size).ok_or_else(|| "expected START first".to_owned())
    }

    fn start(&mut self, size: usize) -> Result<Reply, String> {
        self.board = Some(Board::new(size).map_err(|_| "expected a size from 5 to 22")?);
        Ok(Reply::Say("OK".to_owned()))
    }

    fn to_move(&self) -> Result<Reply, String> {
        self.size()?;
        let left = self
            .left_ms
            .filter(|_| self.match_ms != Some(0))
            .or(self.match_ms.filter(|&ms| ms > 0));
        let limit = self.turn_ms.unwrap_or(USUAL_TURN_MS).min(left.map_or(u64::MAX, |ms| ms / 12));
        // The manager's clock also counts the pipes and the scheduler.
        Ok(Reply::Think((limit - limit / 10).saturating_sub(20)))
    }

    fn add_listed(&mut self, line: &str) -> Result<(), String> {
        match line.rsplit_once(',').map(|(point, owner)| (point, owner.trim())) {
            Some((point, "1")) => self.put(point, Some(Color::Black)),
            Some((point, "2")) => self.put(point, Some(Color::White)),
            _ => Err(format!("expected x,y,1 or x,y,2, but found {}", excerpt(line))),
        }
    }

    fn put(&mut self, spelt: &str, stone: Option<Color>) -> Result<(), String> {
        let board = self.board.as_mut().ok_or("expected START first")?;
        let point: Option<Point> = match numbers(spelt).as_deref() {
            Some(&[x, y]) => board.point_from_top(x, y),
            _ => None,
        };
        let point = point
            .ok_or_else(|| format!("expected x,y on the board, but found {}", excerpt(spelt)))?;
        if board.get(point).is_some() == stone.is_some() {
            let state = if stone.is_some() { "taken" } else { "empty" };
            return Err(format!("{} is {state}", excerpt(spelt)));
        }
        board.set(point, stone);
        Ok(())
    }

    fn note(&mut self, info: &str) {
        let (key, value) = info.split_once(char::is_whitespace).unwrap_or((info, ""));
        let Ok(value) = value.trim().parse::<i64>().map(|value| value.max(0) as u64) else {
            return;
        };
        match key.to_ascii_lowercase().as_str() {
            "timeout_turn" => self.turn_ms = Some(value),
            "timeout_match" => self.match_ms = Some(value),
            "time_left" => self.left_ms = Some(value),
            "max_memory" => self.memory = Some(value).filter(|&bytes| bytes > 0),
            "rule" => {
                let flags = [(4, Rule::Renju), (8, Rule::Caro), (1, Rule::Standard)];
                let flagged = flags.into_iter().find(|(flag, _)| value & flag != 0);
                self.rule = flagged.map(|(_, rule)| rule);
            }
            _ => {}
        }
    }
}

fn numbers(text: &str) -> Option<Vec<usize>> {
    text.split(',').map(|number| number.trim().parse().ok()).collect()
}
