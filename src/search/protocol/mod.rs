//! The Gomocup (Piskvork) engine protocol, with Yixin-Board's additions: lines in, lines out. The
//! caller has the pipes and the clock.

mod openings;
mod remarks;
mod settings;
mod stones;

use super::book::{Book, player::BookPlayer};
use super::engine::{Analysis, Engine, Limits, RatedMove};
use crate::budget::Budget;
use crate::omok::{Color, MAX_MOVES, Point, Position};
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
    YixinSwap2,
    Soosorv { step: u8, offers: usize },
    Balance { stones: usize },
}

pub struct Brain {
    stones: Option<Stones>,
    /// While a board is being listed: the first fault in it, if any.
    listing: Option<Result<(), String>>,
    /// The points of the last listing that named no owners, in order.
    listed: Vec<Point>,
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
            listed: Vec::new(),
            purpose: Purpose::SetUp,
            engine: Engine::with_memory(settings.bytes()),
            settings,
            book: None,
        }
    }
}

/// The most moves that `YXSEARCHDEFEND` rates.
const DEFENCES_RATED: usize = 40;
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
                let listed = self.list(line);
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
            "YXSWAP2STEP1" => self
                .stones()
                .map(|stones| *stones = stones.cleared())
                .and_then(|()| self.act(Purpose::YixinSwap2)),
            "YXSWAP2STEP2" | "YXSWAP2STEP3" => self.act(Purpose::YixinSwap2),
            "YXSOOSORVSTEP1" => {
                self.listed.clear();
                self.act(Purpose::Soosorv { step: 1, offers: 0 })
            }
            "YXSOOSORVSTEP2" | "YXSOOSORVSTEP3" | "YXSOOSORVSTEP4" | "YXSOOSORVSTEP5"
            | "YXSOOSORVSTEP6" => {
                let step = command.bytes().last().map_or(0, |digit| digit - b'0');
                Ok(self.begin_listing(Purpose::Soosorv {
                    step,
                    offers: rest.trim().parse().unwrap_or(0),
                }))
            }
            "YXBALANCEONE" => self.act(Purpose::Balance { stones: 1 }),
            "YXBALANCETWO" => self.act(Purpose::Balance { stones: 2 }),
            "YXSEARCHDEFEND" => self.act(Purpose::Move { lines: DEFENCES_RATED }),
            "YXNBEST" => self.act(Purpose::Move { lines: rest.trim().parse().unwrap_or(1) }),
            "YXSHOWFORBID" => self.forbidden().map(Reply::Say),
            "YXHASHCLEAR" => {
                self.engine = Engine::with_memory(self.settings.bytes());
                Ok(Reply::Nothing)
            }
            "YXSHOWINFO" => {
                Ok(Reply::Say(format!("MESSAGE INFO MAX_THREAD_NUM {}", super::cores())))
            }
            "ABOUT" => Ok(Reply::Say(format!(
                "name=\"star-omok\", version=\"{}\"",
                env!("CARGO_PKG_VERSION")
            ))),
            // There is no database. Its commands, like others that are not known, list points.
            _ if command.starts_with("YXQUERYDATABASE") => Ok(Reply::Nothing),
            _ if self.settings.is_yixin && (command == "DONE" || command.contains(',')) => {
                Ok(Reply::Nothing)
            }
            _ => Ok(Reply::Say(format!("UNKNOWN {}", excerpt(&command)))),
        };
        reply.unwrap_or_else(|fault| Reply::Say(format!("ERROR {fault}")))
    }

    /// Chooses and plays the engine's move. `remark` is given `MESSAGE` lines as it goes.
    pub fn think(&mut self, budget: &mut Budget, remark: &mut dyn FnMut(String)) -> String {
        self.engine.set_threads(self.settings.threads);
        let answer = match self.purpose {
            Purpose::Move { lines } => self.play(lines, budget, remark),
            Purpose::YixinSwap2 => self.yixin_swap2(budget, remark),
            Purpose::Soosorv { step, offers } => self.soosorv(step, offers, budget),
            Purpose::Balance { stones } => self.position().and_then(|position| {
                self.balanced(&position, stones, budget).and_then(|it| self.place(&position, &it))
            }),
            Purpose::Swap2 | Purpose::SetUp => self.swap2(budget, remark),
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

    fn list(&mut self, line: &str) -> Result<(), String> {
        if let Purpose::Soosorv { .. } = self.purpose {
            let point = self.stones()?.point(line)?;
            self.listed.extend((self.listed.len() < MAX_MOVES).then_some(point));
            return Ok(());
        }
        let is_swap2 = self.purpose == Purpose::Swap2;
        self.stones()?.list(line, is_swap2)
    }

    fn begin_listing(&mut self, purpose: Purpose) -> Reply {
        self.listed.clear();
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
        let (stones, Settings { is_yixin, shows_detail, .. }) = (&self.stones, &self.settings);
        let mut last_told = Vec::new();
        let mut tell = |analysis: &Analysis| {
            if analysis.moves == last_told {
                return;
            }
            last_told.clone_from(&analysis.moves);
            if let Some(stones) = stones {
                let details = shows_detail.then(|| remarks::details(analysis, stones));
                let lines = remarks::remarks(analysis, stones, *is_yixin).into_iter();
                lines.chain(details.unwrap_or_default()).for_each(&mut *remark);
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

    fn place(&mut self, position: &Position, points: &[Point]) -> Result<String, String> {
        let stones = self.stones()?;
        let colors = [position.turn(), position.turn().opponent()].into_iter().cycle();
        let owner =
            |color: Color| if color == position.turn() { Owner::Ours } else { Owner::Theirs };
        points.iter().zip(colors).for_each(|(&point, color)| stones.set(point, Some(owner(color))));
        Ok(joined(points.iter().map(|&point| stones.spelt(point)), " "))
    }
}
