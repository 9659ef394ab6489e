use crate::output::{Failure, Outcome, Output, Status};
use crate::{clock, threads::Threads, workload::Workload};
use indicatif::HumanDuration;
use rayon::prelude::*;
use star_omok::internals::report::solution::StarCount;
use star_omok::internals::star::{count::Plan, part};
use star_omok::{Budget, Part};
use std::time::Duration;

/// A piece is long enough that starting it costs little, and short enough to keep all threads busy.
const SECONDS_FOR_A_PIECE: f64 = 0.03;
/// A count that takes longer says so before it starts.
const LONG_SECONDS: f64 = 600.0;
const SECONDS_IN_A_YEAR: f64 = 365.25 * 86_400.0;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    workload: Workload,
    #[command(flatten)]
    threads: Threads,
    /// Seconds before it stops with the count so far
    #[arg(long, value_name = "SECONDS", value_parser = clock::duration)]
    time_limit: Option<Duration>,
}

pub fn run(arguments: &Arguments, out: &mut Output) -> Outcome {
    let (clues, part) = (arguments.workload.star()?, arguments.workload.part);
    let deadline = clock::Deadline::after(arguments.time_limit);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(arguments.threads.count()).build();
    let pool = pool.map_err(|error| Failure::Other(error.to_string()))?;
    // Every part must have the same plan, so the time limit may not cut it short.
    let plan = Plan::new(&clues, &mut Budget::unlimited());
    let seconds = plan.seconds() * part::share(part);
    let wait = seconds / pool.current_num_threads() as f64;
    if wait > LONG_SECONDS {
        out.remark(format_args!("The whole count takes roughly {}.", roughly(wait)));
    }
    let pieces = (seconds / SECONDS_FOR_A_PIECE).clamp(1.0, Part::MOST as f64) as u32;
    let bar =
        clock::progress_bar(pieces as usize, "{wide_bar} {percent}%, {eta} left (Ctrl+C cancels)");
    let count_piece = |piece: Part| {
        let count = plan.count(piece, &mut deadline.budget());
        bar.inc(1);
        (count.fillings, count.complete)
    };
    let in_time = part::pieces(part, pieces)
        .enumerate()
        .take_while(|&(at, _)| at == 0 || !deadline.has_passed());
    let (count, complete) = pool.install(|| {
        let counts = in_time.par_bridge().map(|(_, piece)| count_piece(piece));
        counts.reduce(|| (0, true), |a, b| (a.0 + b.0, a.1 && b.1))
    });
    let complete = complete && bar.position() == u64::from(pieces);
    bar.finish_and_clear();
    let distinct = match complete && clues.is_blank() && part == Part::WHOLE {
        true => {
            format!(
                "{} up to rotation and mirror image; in all:\n",
                count / clues.pattern().size() as u64
            )
        }
        false => String::new(),
    };
    out.print(&StarCount { complete, count }, format_args!("{distinct}{count}\n"))?;
    if !complete {
        out.remark("The time ran out: there may be more than these.");
    }
    Ok(if complete { Status::Done } else { Status::OutOfTime })
}

fn roughly(seconds: f64) -> String {
    match seconds / SECONDS_IN_A_YEAR {
        years @ 1000.0.. => format!("10^{:.0} years", years.log10()),
        _ => HumanDuration(Duration::from_secs_f64(seconds)).to_string(),
    }
}
