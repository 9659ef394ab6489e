use crate::output::{Failure, Outcome, Output, Status, moves};
use crate::position::{Source, color};
use crate::{book, clock, input, interrupt, threads::Threads};
use serde_json::json;
use star_omok::internals::record::proof;
use star_omok::internals::report::search::WinStatus;
use star_omok::internals::search::book::{Goal, claims::Claim};
use star_omok::internals::search::solve::{Graph, Next, Progress, Worker};
use star_omok::internals::text::joined;
use star_omok::{Budget, Color, Move, Position, Proof, Setup, WinKind, WinQuery, prove};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::{Duration, Instant};

const BYTES_A_THREAD: usize = 400 << 20;
const SAVE_EVERY: Duration = Duration::from_secs(120);
const PAUSE: Duration = Duration::from_millis(20);
const PROGRESS_EVERY: Duration = Duration::from_secs(1);
/// What a look for the other side's win may take, before the work begins.
const LOSS_STEPS: u64 = 2_000_000;

#[derive(clap::Args)]
#[command(mut_arg("file", |file| file.help("A record whose last position is to be won [default: the empty board]")))]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// Moves to play first, such as "h8 i9"
    #[arg(long, value_delimiter = ' ', num_args = 1)]
    moves: Vec<Move>,
    /// The proof to write. If it exists, the work goes on from it
    #[arg(long, value_name = "PROOF")]
    out: PathBuf,
    /// black (1) or white (2) [default: whose turn it is]
    #[arg(long, value_parser = color)]
    winner: Option<Color>,
    /// Proofs to merge, and libraries whose moves are tried first
    #[arg(long, value_name = "FILE", num_args = 1..)]
    book: Vec<PathBuf>,
    /// Only a win within so many of the winner's moves, the five included. It shortens a longer proof
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=250))]
    max_moves: Option<u8>,
    #[command(flatten)]
    threads: Threads,
    /// Seconds before it saves and stops, and lists the open positions
    #[arg(long, value_name = "SECONDS", value_parser = clock::duration)]
    time_limit: Option<Duration>,
}

pub fn run(arguments: &Arguments, out: &mut Output) -> Outcome {
    let deadline = clock::Deadline::after(arguments.time_limit);
    let (mut position, rule) = arguments.source.read_or_empty()?;
    arguments.moves.iter().try_for_each(|&chosen| position.play(chosen))?;
    if let Some(ending) = crate::position::ending(&position) {
        return Err(Failure::Other(format!("expected a game that is not over, but {ending}")));
    }
    let start = Setup { board: position.board().clone(), turn: position.turn() };
    let goal = Goal { rule, winner: arguments.winner.unwrap_or(start.turn), start };
    let winner = goal.winner;
    let earlier = earlier_work(arguments, &goal)?;
    if is_lost(&position, winner) {
        let report =
            json!({ "status": WinStatus::None, "positions": 0, "length": null, "open": [] });
        out.print(&report, format_args!("none: {} wins by threats [{rule}]\n", winner.opponent()))?;
        return Ok(Status::No);
    }
    let graph =
        Mutex::new(Graph::new(goal.clone(), arguments.max_moves.unwrap_or(u8::MAX), &earlier));
    let save = || {
        let book = locked(&graph).book(&earlier);
        let (text, positions) = book.written();
        replace_file(&arguments.out, &text).map(|()| positions)
    };
    // A place that cannot be written is better found now than after the work.
    save()?;
    interrupt::catch()?;
    let is_late = || interrupt::is_raised() || deadline.has_passed();
    std::thread::scope(|scope| {
        let start = |_| scope.spawn(|| work(&goal, &graph, &is_late));
        let workers: Vec<_> = (0..arguments.threads.count()).map(start).collect();
        let watched = watch(&graph, || workers.iter().all(|worker| worker.is_finished()), &save);
        watched.inspect_err(|_| interrupt::raise())
    })?;
    let (positions, graph) = (save()?, locked(&graph));
    let (length, open) = (graph.length(), graph.open_positions());
    let (status, verdict) = match length {
        Some(length) => (Status::Done, format!("win for {winner} within {}", moves(length.into()))),
        None if is_late() => {
            (Status::OutOfTime, format!("unknown: {} positions are open", open.len()))
        }
        None => (Status::OutOfTime, "unknown: none of the engine's moves wins".to_owned()),
    };
    let listed: String =
        open.iter().map(|moves| format!("open: {}\n", joined(*moves, " "))).collect();
    let named = if length.is_some() { WinStatus::Win } else { WinStatus::Unknown };
    let report = json!({ "status": named, "positions": positions, "length": length, "open": open });
    out.print(&report, format_args!("{listed}{verdict} [{rule}, {positions} positions]\n"))?;
    Ok(status)
}

fn is_lost(position: &Position, winner: Color) -> bool {
    let (query, budget) = (WinQuery::new(WinKind::FullVct), &mut Budget::steps(LOSS_STEPS));
    if position.turn() != winner {
        return matches!(prove(position, query, budget).proof, Proof::Win(_));
    }
    let found = star_omok::find_defences(position, WinKind::FullVct, budget);
    let escapes = [found.defences, found.delays, found.unsettled].concat();
    matches!(found.threat, Proof::Win(_)) && escapes.is_empty()
}

/// The claims of the unfinished proof and of the books. Only those for the same rule stay proved.
fn earlier_work(arguments: &Arguments, goal: &Goal) -> Result<Vec<Claim>, Failure> {
    let mut earlier = Vec::new();
    if std::fs::metadata(&arguments.out).is_ok_and(|file| file.len() > 0) {
        let bytes = input::record_bytes(Some(&arguments.out))?;
        let is_proof = proof::opening(&String::from_utf8_lossy(&bytes)).is_some();
        let parse = || book::parse(&arguments.out, &bytes, &Default::default());
        match is_proof.then(parse).transpose()? {
            Some((saved, claims)) if saved == *goal => earlier = claims,
            _ => {
                let cause =
                    "it holds something other than a proof of this position, rule and winner";
                return Err(Failure::of_file(&arguments.out, cause));
            }
        }
    }
    let size = goal.start.board.size();
    for path in &arguments.book {
        let choices =
            book::Choices { size: Some(size), winner: Some(goal.winner), ..Default::default() };
        let (other, mut claims) = book::read(path, &choices)?;
        if other.start.board.size() != size {
            return Err(Failure::of_file(path, format!("expected a board of {size} lines")));
        }
        if other.rule != goal.rule {
            claims.iter_mut().for_each(|claim| claim.answer.length = None);
        }
        earlier.append(&mut claims);
    }
    Ok(earlier)
}

fn locked(graph: &Mutex<Graph>) -> std::sync::MutexGuard<'_, Graph> {
    graph.lock().expect("a thread that panics ends the program")
}

fn work(goal: &Goal, graph: &Mutex<Graph>, is_late: &(impl Fn() -> bool + Sync)) {
    let mut worker = Worker::new(goal, BYTES_A_THREAD);
    let budget = &mut Budget::new(|| f64::from(is_late()));
    while !is_late() {
        let next = locked(graph).next_job();
        match next {
            Next::Work(job) => {
                let expansion = worker.run(&job, |board| locked(graph).holds(board), budget);
                if !budget.is_spent() {
                    locked(graph).finish(&job, expansion);
                }
            }
            Next::Wait => std::thread::sleep(PAUSE),
            Next::Finished => return,
        }
    }
}

/// Shows progress, and saves now and then, until the workers are done.
fn watch(
    graph: &Mutex<Graph>,
    is_done: impl Fn() -> bool,
    save: &impl Fn() -> Result<usize, Failure>,
) -> Result<(), Failure> {
    let bar = clock::progress_bar(0, "{elapsed}: {msg} (Ctrl+C saves and stops)");
    let (mut shown, mut saved) = (Instant::now(), Instant::now());
    while !is_done() {
        std::thread::sleep(PAUSE);
        if shown.elapsed() > PROGRESS_EVERY {
            let Progress { proved, open } = locked(graph).progress();
            bar.set_message(format!("{proved} positions proved, {open} open"));
            shown = Instant::now();
        }
        if saved.elapsed() > SAVE_EVERY {
            save()?;
            saved = Instant::now();
        }
    }
    bar.finish_and_clear();
    Ok(())
}

/// A crash in mid-write must not cost the hours that are in the old file.
fn replace_file(path: &Path, text: &str) -> Result<(), Failure> {
    let replace = || {
        let mut draft = tempfile::Builder::new()
            .make_in(path.parent().unwrap_or(path), |draft| std::fs::File::create_new(draft))?;
        draft.write_all(text.as_bytes())?;
        draft.as_file().sync_all()?;
        draft.persist(path).map(drop).map_err(std::io::Error::from)
    };
    replace().map_err(|error| Failure::of_file(path, error))
}
