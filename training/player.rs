//! One side of a match: our search with some settings, or any program that speaks the protocol.

use crate::Fallible;
use crate::self_play::{table_bytes, think};
use star_omok::internals::random::Random;
use star_omok::internals::search::engine::alpha_beta::STEPS_PER_NODE;
use star_omok::internals::search::engine::iterative_deepening::IterativeDeepening;
use star_omok::internals::search::engine::levels::Handicap;
use star_omok::internals::search::engine::network::{Family, Network};
use star_omok::internals::search::engine::parameters::Parameters;
use star_omok::{Budget, Engine, Level, Move, Point, Position, Rule};
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

/// Late by more than this, a program has lost on time.
const GRACE: Duration = Duration::from_millis(100);

/// Some programs drop a command that comes on the heels of their own move.
const PAUSE: Duration = Duration::from_millis(10);

#[derive(Clone)]
pub enum Player {
    Search { network: Option<Arc<Network>>, parameters: Box<Parameters>, nodes: u64 },
    Level { level: Level, nodes: u64 },
    Handicapped(Handicap),
    Program { path: PathBuf, time: Duration, threads: Option<u16>, used: Times },
}

/// What each of a program's moves took, over all its games.
type Times = Arc<Mutex<Vec<Duration>>>;

impl Player {
    /// `nodes=5000,weights=FILE,lmr_base=0.5`, `level=easy`, a handicap as `12:1.3:1:0:2`, or
    /// `program=PATH,ms=200,threads=2`.
    pub fn parse(text: &str) -> Fallible<Self> {
        if let [overlooks, temperature, moves, depth, finishes] =
            text.split(':').collect::<Vec<_>>()[..]
        {
            let (overlooks, temperature) = (overlooks.parse()?, temperature.parse()?);
            let (moves, depth, finishes) = (moves.parse()?, depth.parse()?, finishes.parse()?);
            return Ok(Self::Handicapped(Handicap {
                overlooks,
                temperature,
                moves,
                depth,
                finishes,
            }));
        }
        let (mut network, mut parameters, mut nodes) =
            (None, Box::new(Parameters::DEFAULT), 10_000);
        let (mut level, mut program, mut time) = (None, None, Duration::from_millis(200));
        let mut threads = None;
        for setting in text.split(',') {
            match setting.split_once('=').ok_or("expected NAME=VALUE")? {
                ("nodes", value) => nodes = value.parse()?,
                ("weights", path) => {
                    network = Some(Arc::new(Network::read(&std::fs::read(path)?)?))
                }
                ("program", path) => program = Some(std::path::absolute(path)?),
                ("level", name) => level = Some(name.parse()?),
                ("ms", value) => time = Duration::from_millis(value.parse()?),
                ("threads", value) => threads = Some(value.parse()?),
                (name, value) => parameters.set(name, value.parse()?)?,
            }
        }
        Ok(match (program, level) {
            (Some(path), _) => Self::Program { path, time, threads, used: Times::default() },
            _ if threads.is_some() => return Err("only a program takes threads".into()),
            (_, Some(level)) => Self::Level { level, nodes },
            _ => Self::Search { network, parameters, nodes },
        })
    }

    pub fn mean_time(&self) -> Option<Duration> {
        let Self::Program { used, .. } = self else { return None };
        let used = used.lock().ok()?;
        used.iter().sum::<Duration>().checked_div(used.len() as u32)
    }

    pub fn start_game(&self, start: &Position, rule: Rule) -> Fallible<Contestant> {
        match self {
            Self::Search { network, parameters, nodes } => {
                let network = network.clone().unwrap_or_else(|| Family::of(rule.into()).network());
                let mut driver =
                    Box::new(IterativeDeepening::new(network, start, table_bytes(*nodes)));
                driver.search.parameters = **parameters;
                Ok(Contestant::Search(driver, *nodes))
            }
            Self::Handicapped(handicap) => Ok(Contestant::Handicapped(*handicap)),
            Self::Level { level, nodes } => Ok(Contestant::Level(Engine::new(), *level, *nodes)),
            Self::Program { path, time, threads, used } => {
                let program = Program::start(path, *time, *threads, start, rule)?;
                Ok(Contestant::Program(program, used.clone()))
            }
        }
    }
}

pub enum Contestant {
    Search(Box<IterativeDeepening>, u64),
    Level(Engine, Level, u64),
    Handicapped(Handicap),
    Program(Program, Times),
}

impl Contestant {
    /// `moves` are those that led to the position.
    pub fn choose(&mut self, position: &Position, moves: &[Point]) -> Fallible<Move> {
        match self {
            Self::Search(driver, nodes) => {
                think(driver, position, *nodes);
                Ok(driver.root_moves.first().map(|best| best.point).into())
            }
            Self::Handicapped(handicap) => {
                let seed = moves.iter().fold(0, |seed, point| {
                    Random::new(seed ^ (point.row() << 8 | point.col()) as u64).bits()
                });
                let random = &mut Random::new(seed);
                Ok(handicap.choose(position, random, &mut Budget::unlimited()).into())
            }
            Self::Level(engine, level, nodes) => {
                let budget = &mut Budget::steps(*nodes * STEPS_PER_NODE);
                Ok(engine.choose(position, *level, 0, budget).into())
            }
            Self::Program(program, used) => {
                std::thread::sleep(PAUSE);
                let asked = Instant::now();
                let point = program.choose(position.board().size(), moves)?;
                let time = asked.elapsed();
                used.lock().map_err(|_| "another thread failed")?.push(time);
                if time > program.time + GRACE {
                    return Err(format!("it took {time:?} for a move").into());
                }
                Ok(point.into())
            }
        }
    }
}

pub struct Program {
    child: Child,
    replies: BufReader<ChildStdout>,
    time: Duration,
    has_board: bool,
}

impl Program {
    fn start(
        path: &PathBuf,
        time: Duration,
        threads: Option<u16>,
        start: &Position,
        rule: Rule,
    ) -> Fallible<Self> {
        let flags = match rule {
            Rule::Freestyle => 0,
            Rule::Standard => 1,
            Rule::Renju => 4,
            Rule::Caro => 9,
            _ => return Err(format!("the protocol has no number for {rule}").into()),
        };
        let mut command = Command::new(path);
        command.current_dir(path.parent().ok_or("expected a program")?);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let replies = BufReader::new(child.stdout.take().ok_or("no pipe")?);
        let mut program = Self { child, replies, time, has_board: false };
        let (size, ms) = (start.board().size(), time.as_millis());
        let threads = threads.map(|count| format!("INFO thread_num {count}\n")).unwrap_or_default();
        program.ask(&format!("{threads}INFO rule {flags}\nINFO timeout_turn {ms}\nINFO timeout_match 0\nINFO max_memory 367001600\nSTART {size}"))?;
        Ok(program)
    }

    fn ask(&mut self, command: &str) -> Fallible<String> {
        self.child.stdin.as_mut().ok_or("no pipe")?.write_all(format!("{command}\n").as_bytes())?;
        let is_remark = |line: &str| ["MESSAGE", "DEBUG"].iter().any(|word| line.starts_with(word));
        let mut lines = (&mut self.replies).lines();
        Ok(lines
            .find(|line| !line.as_deref().is_ok_and(is_remark))
            .ok_or("the program ended")??)
    }

    fn choose(&mut self, size: usize, moves: &[Point]) -> Fallible<Point> {
        let spelt = |point: &Point| format!("{},{}", point.col(), size - 1 - point.row());
        let command = match moves.last().filter(|_| std::mem::replace(&mut self.has_board, true)) {
            Some(last) => format!("TURN {}", spelt(last)),
            None => {
                let stone =
                    |(at, point)| format!("{},{}\n", spelt(point), 1 + (moves.len() - at) % 2);
                format!("BOARD\n{}DONE", moves.iter().enumerate().map(stone).collect::<String>())
            }
        };
        let reply = self.ask(&command)?;
        let point = reply.trim().split_once(',').and_then(|(x, y)| {
            Point::new(x.parse().ok()?, (size - 1).checked_sub(y.parse().ok()?)?)
        });
        Ok(point.ok_or_else(|| format!("expected a move, but found {reply}"))?)
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
