use crate::output::{Outcome, Output, Status};
use crate::workload::Workload;
use star_omok::Budget;
use star_omok::internals::report::star::StarCells;
use star_omok::internals::star::{count::Plan, list};
use std::cell::Cell;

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
}

pub fn run(arguments: &Arguments, out: &mut Output) -> Outcome {
    let plan = Plan::new(&arguments.workload.star()?);
    let (limit, images) =
        (arguments.limit.unwrap_or(u64::MAX), if arguments.distinct { 1 } else { usize::MAX });
    let (mut printed, mut result, enough) = (0, Ok(()), Cell::new(false));
    let mut budget = Budget::new(|| f64::from(enough.get()));
    let mut counter = plan.counter();
    for opening in plan.openings(arguments.workload.part) {
        counter.visit(opening, &mut budget, &mut |found| {
            for star in plan.images(found).take(images).take_while(|_| !enough.get()) {
                result =
                    out.print(&StarCells::from(&star), format_args!("{}\n", list::write(&star)));
                printed += 1;
                enough.set(result.is_err() || printed == limit);
            }
        });
    }
    result.map(|()| if printed > 0 { Status::Done } else { Status::No })
}
