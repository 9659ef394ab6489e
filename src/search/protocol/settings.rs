//! What a manager tells the engine with `INFO`.

use crate::omok::{Color, Laws, Rule};
use crate::search::cores;
use crate::search::engine::{Limits, USUAL_BYTES};

/// The time for a move until the manager names one.
const USUAL_TURN_MS: u64 = 5000;
/// The manager's clock also counts the pipes and the scheduler.
const OVERHEAD_MS: u64 = 15;
/// What is left of a match's time is shared out over this many moves.
const MOVES_AHEAD: u64 = 12;
const MOST_BYTES: u64 = 1 << 30;

/// The bits of `INFO rule`.
const EXACTLY_FIVE: u64 = 1;
/// A continuous game to Piskvork, which is not played, but renju to Yixin-Board.
const YIXIN_RENJU: u64 = 2;
const RENJU: u64 = 4;
const CARO: u64 = 8;

pub struct Settings {
    pub is_yixin: bool,
    /// Whether `INFO` lines about each move are wanted.
    pub shows_detail: bool,
    pub limits: Limits,
    pub threads: usize,
    rule: u64,
    turn_ms: Option<u64>,
    match_ms: Option<u64>,
    left_ms: Option<u64>,
    max_memory: Option<u64>,
    table_bytes: Option<u64>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            is_yixin: false,
            shows_detail: false,
            limits: Limits::NONE,
            threads: 1,
            rule: 0,
            turn_ms: None,
            match_ms: None,
            left_ms: None,
            max_memory: None,
            table_bytes: None,
        }
    }
}

impl Settings {
    pub fn note(&mut self, info: &str) {
        let (key, value) = info.split_once(char::is_whitespace).unwrap_or((info, ""));
        let Ok(number) = value.trim().parse::<i64>() else { return };
        let value = number.max(0) as u64;
        let limit = Some(value).filter(|&value| value > 0);
        match key.to_ascii_lowercase().as_str() {
            "timeout_turn" => self.turn_ms = Some(value),
            "timeout_match" => self.match_ms = Some(value),
            "time_left" => self.left_ms = Some(value),
            "max_memory" => self.max_memory = limit,
            "hash_size" => self.table_bytes = limit.map(|kib| kib.saturating_mul(1024)),
            "max_depth" => {
                self.limits.depth =
                    limit.map_or(Limits::NONE.depth, |depth| depth.min(1000) as usize)
            }
            "max_node" => self.limits.nodes = limit.unwrap_or(u64::MAX),
            // With more threads than cores, the one that watches the clock could wait too long.
            "thread_num" => self.threads = value.clamp(1, cores() as u64) as usize,
            "show_detail" => self.shows_detail = value >= 2,
            "rule" => self.rule = value,
            _ => {}
        }
    }

    pub fn laws(&self) -> Laws {
        let has = |bit| self.rule & bit != 0;
        if has(RENJU) || self.is_yixin && self.rule == YIXIN_RENJU {
            return Rule::Renju.into();
        }
        let laws = Laws::from(if has(CARO) { Rule::Caro } else { Rule::Standard });
        if has(EXACTLY_FIVE) { laws } else { laws.overline_wins_for(Color::ALL) }
    }

    pub fn bytes(&self) -> usize {
        let wanted = self.table_bytes.unwrap_or(USUAL_BYTES as u64);
        wanted.min(self.max_memory.map_or(MOST_BYTES, |bytes| bytes / 2)).min(MOST_BYTES) as usize
    }

    pub fn thinking_ms(&self) -> u64 {
        let left = self
            .left_ms
            .filter(|_| self.match_ms != Some(0))
            .or(self.match_ms.filter(|&ms| ms > 0));
        let limit =
            self.turn_ms.unwrap_or(USUAL_TURN_MS).min(left.map_or(u64::MAX, |ms| ms / MOVES_AHEAD));
        (limit - limit / 25).saturating_sub(OVERHEAD_MS)
    }
}
