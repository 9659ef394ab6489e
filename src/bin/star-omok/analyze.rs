use crate::output::{Outcome, Output, Status};
use crate::position::{Source, color, ending};
use crate::{clock, threads::Threads};
use star_omok::internals::report::analysis::Analysis;
use star_omok::internals::text::joined;
use star_omok::{Color, Engine, RatedMove};
use std::time::{Duration, Instant};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// black (1) or white (2), who is to move [default: whose turn it is]
    #[arg(long, value_parser = color)]
    color: Option<Color>,
    /// How many of the best moves to give
    #[arg(long, value_name = "N", default_value = "1", value_parser = clap::value_parser!(u16).range(1..=484))]
    lines: u16,
    /// Seconds to think
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = clock::duration)]
    time_limit: Duration,
    #[command(flatten)]
    threads: Threads,
}

fn row(rated: &RatedMove) -> String {
    let verdict = match rated.win_in {
        Some(moves) if moves > 0 => format!("wins in {moves}"),
        Some(moves) => format!("loses in {}", -moves),
        None => format!("{:.1}%", 100.0 * rated.win_rate),
    };
    format!("{:4}{verdict:>11}  {}\n", rated.point.to_string(), joined(&rated.line, " "))
}

pub fn run(arguments: &Arguments, out: &mut Output) -> Outcome {
    let (position, rule) = arguments.source.read(arguments.color)?;
    let budget = &mut clock::budget(Instant::now(), arguments.time_limit);
    let mut engine = Engine::new();
    engine.set_threads(arguments.threads.count());
    let analysis = engine.analyze(&position, arguments.lines.into(), budget);
    let heading = ending(&position)
        .unwrap_or_else(|| format!("{} to move, depth {}", position.turn(), analysis.depth));
    let rows: String = analysis.moves.iter().map(row).collect();
    out.print(&Analysis::from(analysis), format_args!("{heading} [{rule}]\n{rows}"))?;
    Ok(Status::Done)
}
