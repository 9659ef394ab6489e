use crate::output::{Outcome, Output, Status};
use crate::{clock, workload::Workload};
use star_omok::Budget;
use star_omok::internals::report::star::StarCells;
use star_omok::internals::star::{count::Plan, outline};
use std::cell::RefCell;
use std::time::{Duration, Instant};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    workload: Workload,
    /// Leave out rotations and mirror images
    #[arg(long, conflicts_with = "cells")]
    distinct: bool,
    /// Stop after this many
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    limit: Option<u64>,
    /// Seconds before it stops with those found so far
    #[arg(long, value_name = "SECONDS", value_parser = clock::duration)]
    time_limit: Option<Duration>,
}

/// What the search and its budget both write to.
struct Printer<'a> {
    out: &'a mut Output,
    printed: u64,
    /// Set once nothing more is to be printed.
    end: Option<Outcome>,
}

pub fn run(arguments: &Arguments, out: &mut Output) -> Outcome {
    let (clues, start) = (arguments.workload.star()?, Instant::now());
    let images = if clues.is_blank() && !arguments.distinct { usize::MAX } else { 1 };
    let printer = RefCell::new(Printer { out, printed: 0, end: None });
    // The search looks at this often, so no answer waits in the buffer for the next.
    let mut budget = Budget::new(|| {
        let Printer { out, end, .. } = &mut *printer.borrow_mut();
        if let Err(failure) = out.flush() {
            end.get_or_insert(Err(failure));
        }
        if arguments.time_limit.is_some_and(|limit| start.elapsed() >= limit) {
            end.get_or_insert(Ok(Status::OutOfTime));
        }
        f64::from(end.is_some())
    });
    Plan::new(&clues, &mut budget).list(arguments.workload.part, &mut budget, &mut |found| {
        let Printer { out, printed, end } = &mut *printer.borrow_mut();
        let mut stars = found.images().take(images);
        while end.is_none()
            && let Some(star) = stars.next()
        {
            *printed += 1;
            *end = match out
                .print(&StarCells::from(&star), format_args!("{}\n", outline::write(&star)))
            {
                Ok(()) => (Some(*printed) == arguments.limit).then_some(Ok(Status::Done)),
                Err(failure) => Some(Err(failure)),
            };
        }
    });
    drop(budget);
    let Printer { out, printed, end } = printer.into_inner();
    let status = end.unwrap_or(Ok(if printed > 0 { Status::Done } else { Status::No }))?;
    if status == Status::OutOfTime {
        out.remark("The time ran out: there may be more than these.");
    }
    Ok(status)
}
