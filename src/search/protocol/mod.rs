//! The Gomocup (Piskvork) engine protocol, with Yixin-Board's additions: lines in, lines out. The
//! caller has the pipes and the clock.

mod settings;
mod stones;

use super::book::{Book, player::BookPlayer};
use super::engine::balance::most_balanced;
use super::engine::{Analysis, Engine, Limits, RatedMove};
use super::swaps::{SWAP2_EDGE, swap2_openings, swap2_pairs};
use crate::budget::Budget;
use crate::omok::{Color, Point, Position};
use crate::random::Random;
use crate::text::{choice::excerpt, joined};
use settings::Settings;
use stones::{Owner, Stones};

#[derive(Debug, PartialEq, Eq)]
pub enum Reply {
    Nothing,
    Say(String),
    /// Call [`Brain::think`] with a budget of this many milliseconds, and say what it returns.
    Think(u64),
    Exit,
}

/// Whether a line must end a search at once, before its turn comes.
pub fn interrupts(line: &str) -> bool {
    ["END", "STOP", "YXSTOP"].iter().any(|word| line.trim().eq_ignore_ascii_case(word))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Move { lines: usize },
    SetUp,
    Swap2,
}

pub struct Brain {
    stones: Option<Stones>,
    /// While a board is being listed: the first fault in it, if any.
    listing: Option<Result<(), String>>,
    purpose: Purpose,
    settings: Settings,
    engine: Engine,
    book: Option<BookPlayer>,
}

impl Default for Brain {
    fn default() -> Self {
        let settings = Settings::default();
        Self {
            stones: None,
            listing: None,
            purpose: Purpose::SetUp,
            engine: Engine::with_memory(settings.bytes()),
            settings,
            book: None,
        }
    }
}

const ONE_MOVE: Purpose = Purpose::Move { lines: 1 };

impl Brain {
    /// An engine that plays this book's win while the game is in it.
    pub fn with_book(book: Book) -> Self {
        Self { book: Some(BookPlayer::new(book)), ..Self::default() }
    }

    pub fn handle(&mut self, line: &str) -> Reply {
        let line = line.trim_start_matches('\u{feff}').trim();
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let command = command.to_ascii_uppercase();
        self.settings.is_yixin |= command.starts_with("YX");
        let reply = match command.as_str() {
            "" | "STOP" | "YXSTOP" => Ok(Reply::Nothing),
            "END" => Ok(Reply::Exit),
            "INFO" => Ok(self.note(rest.trim())),
            "DONE" if self.listing.is_some() => {
                self.listing.take().unwrap_or(Ok(())).and_then(|()| self.act(self.purpose))
            }
            _ if self.listing.is_some() => {
                let is_swap2 = self.purpose == Purpose::Swap2;
                let listed = self.stones().and_then(|stones| stones.list(line, is_swap2));
                self.listing = self.listing.take().map(|so_far| so_far.and(listed));
                Ok(Reply::Nothing)
            }
            "START" | "RECTSTART" => Stones::of_size(rest).map(|stones| self.start(stones)),
            "RESTART" => {
                self.stones().map(|stones| stones.cleared()).map(|stones| self.start(stones))
            }
            "BEGIN" => self.act(ONE_MOVE),
            "TURN" => self
                .stones()
                .and_then(|stones| stones.put(rest, Some(Owner::Theirs)))
                .and_then(|()| self.act(ONE_MOVE)),
            "TAKEBACK" => self
                .stones()
                .and_then(|stones| stones.put(rest, None))
                .map(|()| Reply::Say("OK".to_owned())),
            "BOARD" => Ok(self.begin_listing(ONE_MOVE)),
            "YXBOARD" => Ok(self.begin_listing(Purpose::SetUp)),
            "SWAP2BOARD" => Ok(self.begin_listing(Purpose::Swap2)),
            "YXNBEST" => self.act(Purpose::Move { lines: rest.trim().parse().unwrap_or(1) }),
            "YXSHOWFORBID" => self.forbidden().map(Reply::Say),
            "YXHASHCLEAR" => {
                self.engine = Engine::with_memory(self.settings.bytes());
                Ok(Reply::Nothing)
            }
            "YXSHOWINFO" => Ok(Reply::Say("MESSAGE INFO MAX_THREAD_NUM 1".to_owned())),
            "ABOUT" => Ok(Reply::Say(format!(
                "name=\"star-omok\", version=\"{}\"",
                env!("CARGO_PKG_VERSION")
            ))),
            _ => Ok(Reply::Say(format!("UNKNOWN {}", excerpt(&command)))),
        };
        reply.unwrap_or_else(|fault| Reply::Say(format!("ERROR {fault}")))
    }

    /// Chooses and plays the engine's move. `remark` is given `MESSAGE` lines as it goes.
    pub fn think(&mut self, budget: &mut Budget, remark: &mut dyn FnMut(String)) -> String {
        let answer = match self.purpose {
            Purpose::Move { lines } => self.play(lines, budget, remark),
            _ => self.swap2(budget, remark),
        };
        answer.unwrap_or_else(|fault| format!("ERROR {fault}"))
    }

    fn stones(&mut self) -> Result<&mut Stones, String> {
        self.stones.as_mut().ok_or_else(|| "expected START first".to_owned())
    }

    fn position(&mut self) -> Result<Position, String> {
        let laws = self.settings.laws();
        Ok(self.stones()?.position(laws))
    }

    fn start(&mut self, stones: Stones) -> Reply {
        self.stones = Some(stones);
        Reply::Say("OK".to_owned())
    }

    fn note(&mut self, info: &str) -> Reply {
        let bytes = self.settings.bytes();
        self.settings.note(info);
        if self.settings.bytes() != bytes {
            self.engine = Engine::with_memory(self.settings.bytes());
        }
        Reply::Nothing
    }

    fn begin_listing(&mut self, purpose: Purpose) -> Reply {
        (self.listing, self.purpose) =
            (Some(self.stones().map(|stones| *stones = stones.cleared())), purpose);
        Reply::Nothing
    }

    fn act(&mut self, purpose: Purpose) -> Result<Reply, String> {
        self.stones()?;
        self.purpose = purpose;
        Ok(if purpose == Purpose::SetUp {
            Reply::Nothing
        } else {
            Reply::Think(self.settings.thinking_ms())
        })
    }

    fn forbidden(&mut self) -> Result<String, String> {
        let position = self.position()?;
        let mut lines = position.lines().clone();
        let points = position
            .board()
            .points()
            .filter(|&point| lines.is_empty(point) && lines.foul(point, position.turn()).is_some());
        let spelt = points
            .map(|point| position.board().judge_place(point))
            .map(|(row, col)| format!("{:02}{:02}", col - 1, row - 1));
        Ok(format!("FORBID {}.", spelt.collect::<String>()))
    }

    fn analyze(
        &mut self,
        position: &Position,
        limits: Limits,
        budget: &mut Budget,
        remark: &mut dyn FnMut(String),
    ) -> Vec<RatedMove> {
        let (stones, is_yixin) = (self.stones.clone(), self.settings.is_yixin);
        let mut last_told = Vec::new();
        let mut tell = |analysis: &Analysis| {
            if analysis.moves == last_told {
                return;
            }
            last_told.clone_from(&analysis.moves);
            analysis.moves.iter().for_each(|rated| remark(message(analysis, rated)));
            if let (Some(stones), Some(best), true) = (&stones, analysis.moves.first(), is_yixin) {
                remark(format!("MESSAGE REALTIME BEST {}", stones.spelt(best.point)));
            }
        };
        let analysis = self.engine.analyze_within(position, limits, budget, &mut tell);
        // A move that took no thought needs no comment.
        if !limits.is_for_play || analysis.moves.iter().any(|rated| rated.line.len() > 1) {
            tell(&analysis);
        }
        analysis.moves
    }

    fn play(
        &mut self,
        lines: usize,
        budget: &mut Budget,
        remark: &mut dyn FnMut(String),
    ) -> Result<String, String> {
        let position = self.position()?;
        // A proof's lines end in wins by threats, which the prover finds sooner than the engine.
        if let Some(book) = self.book.as_mut().filter(|_| lines == 1)
            && let Some(answer) =
                budget.lend(0.5, |budget| book.winning_move(&position, None, budget))
        {
            let length = answer.length.map(|length| format!(" | win in {length}"));
            remark(format!("MESSAGE book{}", length.unwrap_or_default()));
            return self.place(&position, &[answer.point]);
        }
        let limits = Limits { multi_pv: lines, is_for_play: lines == 1, ..self.settings.limits };
        let best = self.analyze(&position, limits, budget, remark).first().map(|best| best.point);
        // The manager needs a move even if all that are left lose.
        let point =
            best.or_else(|| position.board().empty_points().next()).ok_or("the board is full")?;
        self.place(&position, &[point])
    }

    /// The engine lays the opening, or takes a side, or adds two stones and leaves the choice.
    fn swap2(
        &mut self,
        budget: &mut Budget,
        remark: &mut dyn FnMut(String),
    ) -> Result<String, String> {
        self.stones()?.give_next_move_to_engine();
        let position = self.position()?;
        let random = &mut Random::new(self.settings.thinking_ms());
        let laid = position.board().stones().count();
        if laid == 0 {
            let stones = most_balanced(&position, swap2_openings(&position, random), budget);
            return self.place(&position, &stones.ok_or("found no opening")?);
        }
        if laid != 3 && laid != 5 {
            return Err(format!("expected 0, 3 or 5 stones, but found {laid}"));
        }
        let limits = self.settings.limits;
        let moves = budget.lend(if laid == 3 { 0.5 } else { 1.0 }, |budget| {
            self.analyze(&position, limits, budget, remark)
        });
        let best = moves.first().ok_or("found no move")?;
        if laid == 3 && (best.win_rate - 0.5).abs() < SWAP2_EDGE {
            let stones = most_balanced(&position, swap2_pairs(&position, random), budget);
            return self.place(&position, &stones.ok_or("found no move")?);
        }
        if best.win_rate < 0.5 {
            self.stones()?.swap();
            Ok("SWAP".to_owned())
        } else {
            self.place(&position, &[best.point])
        }
    }

    fn place(&mut self, position: &Position, points: &[Point]) -> Result<String, String> {
        let stones = self.stones()?;
        let colors = [position.turn(), position.turn().opponent()].into_iter().cycle();
        let owner =
            |color: Color| if color == position.turn() { Owner::Ours } else { Owner::Theirs };
        points.iter().zip(colors).for_each(|(&point, color)| stones.set(point, Some(owner(color))));
        Ok(joined(points.iter().map(|&point| stones.spelt(point)), " "))
    }
}

fn message(analysis: &Analysis, rated: &RatedMove) -> String {
    let score = match rated.win_in {
        Some(moves) if moves > 0 => format!("win in {moves}"),
        Some(moves) => format!("loss in {}", -moves),
        None => format!("{:.1}%", 100.0 * rated.win_rate),
    };
    let Analysis { depth, nodes, .. } = analysis;
    format!("MESSAGE depth {depth} | score {score} | nodes {nodes} | {}", joined(&rated.line, " "))
}
