use crate::output::{Failure, Outcome, Output, Status};
use crate::{clock, workload::Workload};
use rayon::prelude::*;
use star_omok::internals::report::star::StarCount;
use star_omok::internals::star::count::Plan;
use star_omok::{Budget, Part};
use std::time::{Duration, Instant};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    workload: Workload,
    /// [default: one for each core]
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Seconds before it stops with the count so far
    #[arg(long, value_name = "SECONDS", value_parser = clock::duration)]
    time_limit: Option<Duration>,
}

pub fn run(arguments: &Arguments, out: &mut Output) -> Outcome {
    let (clues, part) = (arguments.workload.star()?, arguments.workload.part);
    let plan = Plan::new(&clues);
    let pool =
        rayon::ThreadPoolBuilder::new().num_threads(arguments.threads.unwrap_or(0).into()).build();
    let pool = pool.map_err(|error| Failure::Other(error.to_string()))?;
    let openings: Vec<_> = plan.openings(part).collect();
    let bar =
        clock::progress_bar(openings.len(), "{wide_bar} {percent}%, {eta} left (Ctrl+C cancels)");
    let start = Instant::now();
    let fresh = || {
        (
            plan.counter(),
            arguments
                .time_limit
                .map_or_else(Budget::unlimited, |limit| clock::budget(start, limit)),
        )
    };
    let (count, complete) = pool.install(|| {
        let counts = openings.iter().par_bridge().map_init(fresh, |(counter, budget), &opening| {
            let count = counter.count(opening, budget);
            bar.inc(1);
            (count, !budget.is_spent())
        });
        counts.reduce(|| (0, true), |a, b| (a.0 + b.0, a.1 && b.1))
    });
    bar.finish_and_clear();
    let distinct = match complete && clues.is_blank() && part == Part::WHOLE {
        true => {
            format!("{} up to rotation and mirror image; in all:\n", count / plan.weight() as u64)
        }
        false => String::new(),
    };
    out.print(&StarCount { complete, count }, format_args!("{distinct}{count}\n"))?;
    if !complete {
        out.remark("The time ran out: there may be more than these.");
    }
    Ok(if complete { Status::Done } else { Status::OutOfTime })
}
