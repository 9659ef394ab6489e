//! The command line. Processes, files and the clock live here alone.

// Cargo builds the binary for the wasm tests too, where it is left empty.
#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

mod analyze;
mod book;
mod cases;
mod check;
mod clock;
mod convert;
mod count;
mod engine;
mod explore;
mod generate;
mod input;
mod interrupt;
mod list;
mod locale;
mod names;
mod omok;
mod output;
mod position;
mod prove;
mod records;
mod referee;
mod scan;
mod solve;
mod star;
mod threads;
mod unzip;
mod verify;
mod workload;

use clap::{Parser, Subcommand};
use output::{Failure, Output, Status};
use std::process::ExitCode;

/// Magic stars and omok: solve, judge, count, prove, and check your own solution.
#[derive(Parser)]
#[command(
    name = "star-omok",
    version,
    after_help = "Exit status: 0 done, 1 the answer is no, 2 bad input or usage, 3 out of time."
)]
struct Arguments {
    /// Print JSON, one object a line
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Solve a magic star (Baekjoon 3967)
    Star(star::Arguments),
    /// Say who has five in a row (Baekjoon 2615)
    Omok(omok::Arguments),
    /// Test your solution, and show the smallest input that it fails on
    Check(check::Arguments),
    /// Write the test cases as NAME.in and NAME.ans
    Cases(cases::Arguments),
    /// Count magic stars, on every core
    Count(count::Arguments),
    /// Print every magic star
    List(list::Arguments),
    /// Make a star puzzle with exactly one answer
    Generate(generate::Arguments),
    /// Say how each recorded game ended
    Referee(referee::Arguments),
    /// Print a record in another format
    Convert(convert::Arguments),
    /// Read a board from a picture
    Scan(scan::Arguments),
    /// Look a position up in many games: what was played next, and who won
    Explore(explore::Arguments),
    /// Search for a forced win
    Prove(prove::Arguments),
    /// Prove a win with no limit on quiet moves, and write the proof
    Solve(solve::Arguments),
    /// Check a proof, or list the holes in a library of wins
    Verify(verify::Arguments),
    /// Give the best moves, with their win rates and lines
    Analyze(analyze::Arguments),
    /// Play over the Gomocup (Piskvork) protocol
    Engine(engine::Arguments),
}

fn main() -> ExitCode {
    let arguments = match engine::is_started_by_a_manager() {
        true => Arguments { json: false, command: Command::Engine(Default::default()) },
        false => Arguments::parse(),
    };
    let out = &mut Output::new(arguments.json);
    let result = match arguments.command {
        Command::Star(arguments) => star::run(&arguments, out),
        Command::Omok(arguments) => omok::run(&arguments, out),
        Command::Check(arguments) => check::run(&arguments, out),
        Command::Cases(arguments) => cases::run(&arguments, out),
        Command::Count(arguments) => count::run(&arguments, out),
        Command::List(arguments) => list::run(&arguments, out),
        Command::Generate(arguments) => generate::run(&arguments, out),
        Command::Referee(arguments) => referee::run(&arguments, out),
        Command::Convert(arguments) => convert::run(&arguments, out),
        Command::Scan(arguments) => scan::run(&arguments, out),
        Command::Explore(arguments) => explore::run(&arguments, out),
        Command::Prove(arguments) => prove::run(&arguments, out),
        Command::Solve(arguments) => solve::run(&arguments, out),
        Command::Verify(arguments) => verify::run(&arguments, out),
        Command::Analyze(arguments) => analyze::run(&arguments, out),
        Command::Engine(arguments) => engine::run(&arguments, out),
    };
    let status = match result.and_then(|status| out.flush().map(|()| status)) {
        Ok(status) => status,
        Err(Failure::ReaderLeft) => Status::Done,
        Err(failure) => {
            out.complain(None, &failure);
            Status::BadInput
        }
    };
    ExitCode::from(status as u8)
}
