use crate::output::{Outcome, Output, Status};
use crate::{book, clock, names::one_of, position::color, threads::Threads};
use star_omok::internals::report::book::{BookStatus, Verification};
use star_omok::internals::search::book::{Book, claims::Claim};
use star_omok::internals::search::verify::rounds::{Rounds, Task};
use star_omok::internals::search::verify::{Flaw, FlawKind, Verifier};
use star_omok::internals::text::joined;
use star_omok::{Color, Move, Rule};
use std::path::PathBuf;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

const BYTES_A_THREAD: usize = 400 << 20;
/// Neighbours in a file share most of their wins, so a thread takes a run of them at a time.
const MOST_IN_A_RUN: usize = 256;
/// How many lines of each kind are printed without `--json`.
const MOST_LISTED: usize = 40;

#[derive(clap::Args)]
pub struct Arguments {
    /// A proof, or a library of wins as SGF or .lib
    file: PathBuf,
    /// [default: the file's own, else standard]
    #[arg(long, value_parser = one_of(Rule::ALL, Rule::name))]
    rule: Option<Rule>,
    /// The board's size for a record that names none [default: 15]
    #[arg(long)]
    size: Option<usize>,
    /// black (1) or white (2) [default: the file's own, else black]
    #[arg(long, value_parser = color)]
    winner: Option<Color>,
    /// Start after so many moves of the main line, such as the 3 of an opening
    #[arg(long, value_name = "N", default_value = "0")]
    after: usize,
    #[command(flatten)]
    threads: Threads,
    /// Seconds before it gives up
    #[arg(long, value_name = "SECONDS", value_parser = clock::duration)]
    time_limit: Option<Duration>,
}

pub fn run(arguments: &Arguments, out: &mut Output) -> Outcome {
    let &Arguments { rule, size, winner, after, time_limit, .. } = arguments;
    let deadline = clock::Deadline::after(time_limit);
    let (goal, claims) = book::read(&arguments.file, &book::Choices { rule, size, winner, after })?;
    let book = Book::new(goal, &claims);
    let mut verifiers: Vec<_> = (0..arguments.threads.count())
        .map(|_| Verifier::new(book.goal.winner, BYTES_A_THREAD))
        .collect();
    let mut rounds = Rounds::new(&claims);
    while let tasks = rounds.next_round()
        && !tasks.is_empty()
    {
        let check = |verifier: &mut Verifier, task: Task| {
            let budget = &mut deadline.budget();
            (!deadline.has_passed())
                .then(|| verifier.check(&book, task.claim(&claims), task.round, budget))
        };
        for (task, flaws) in tasks.iter().zip(on_threads(&mut verifiers, &tasks, check)) {
            flaws.into_iter().for_each(|flaws| rounds.record(*task, flaws));
        }
    }
    let report = Verification::new(book.positions(), &rounds);
    let (winner, rule, positions) = (book.goal.winner, book.goal.rule, report.positions);
    let (status, verdict) = match report.status {
        BookStatus::Holds => (Status::Done, format!("holds: {winner} wins against every defence")),
        BookStatus::Holes => {
            (Status::No, format!("holes in {winner}'s win: {}", report.holes.len()))
        }
        BookStatus::Unknown => (Status::OutOfTime, "unknown: the time ran out".to_owned()),
    };
    let uncovered = rounds.flaws().filter(|flaw| flaw.kind == FlawKind::Uncovered);
    let uncovered: Vec<_> = uncovered.map(|flaw| flaw.moves.clone()).collect();
    let lists = [
        listed("fails", &report.failing),
        listed("not covered", &uncovered),
        listed("not settled", &report.unsettled),
    ];
    out.print(
        &report,
        format_args!("{verdict} [{rule}, {positions} positions]\n{}", lists.concat()),
    )?;
    if report.status == BookStatus::Holes {
        out.remark(format_args!("{}", advice(arguments, &claims)));
    }
    if report.unchecked > 0 {
        out.remark(format_args!("{} of the moves were not checked.", report.unchecked));
    }
    Ok(status)
}

/// What else a hole may come of.
fn advice(&Arguments { after, .. }: &Arguments, claims: &[Claim]) -> String {
    if claims.iter().any(|claim| claim.answer.length.is_some()) {
        "A defence is also \"not covered\" if it holds out longer than the file's length allows."
            .into()
    } else if after > 0 {
        format!("The lines begin after move {after}.")
    } else {
        "Every move from the start is checked. Use --after to begin later, such as --after 3 for \
         an opening, and --rule if the rule in brackets is not the file's."
            .into()
    }
}

fn listed(title: &str, lines: &[Vec<Move>]) -> String {
    let line = |moves: &Vec<Move>| match &moves[..] {
        [] => format!("{title}: the start\n"),
        _ => format!("{title}: {}\n", joined(moves, " ")),
    };
    let more = lines.len().saturating_sub(MOST_LISTED);
    let rest = (more > 0).then(|| format!("{title}: {more} more, which --json lists\n"));
    lines.iter().take(MOST_LISTED).map(line).chain(rest).collect()
}

/// A thread stops at the first task that `check` declines.
fn on_threads(
    verifiers: &mut [Verifier],
    tasks: &[Task],
    check: impl Fn(&mut Verifier, Task) -> Option<Vec<Flaw>> + Sync,
) -> Vec<Option<Vec<Flaw>>> {
    let bar =
        clock::progress_bar(tasks.len(), "{wide_bar} {pos}/{len}, {eta} left (Ctrl+C cancels)");
    let results: Vec<OnceLock<Vec<Flaw>>> = tasks.iter().map(|_| OnceLock::new()).collect();
    let run_length = (tasks.len() / verifiers.len() / 16).clamp(1, MOST_IN_A_RUN);
    let next_run = AtomicUsize::new(0);
    let work = |verifier: &mut Verifier| {
        let runs = std::iter::repeat_with(|| next_run.fetch_add(run_length, Relaxed));
        let own = runs.flat_map(|first| first..first + run_length);
        for at in own.take_while(|&at| at < tasks.len()) {
            let Some(flaws) = check(verifier, tasks[at]) else { return };
            results[at].get_or_init(|| flaws);
            bar.inc(1);
        }
    };
    std::thread::scope(|scope| {
        verifiers.iter_mut().for_each(|own| drop(scope.spawn(|| work(own))))
    });
    bar.finish_and_clear();
    results.into_iter().map(OnceLock::into_inner).collect()
}
