//! Makes the engine's and the scanner's weights and the puzzle collections, and plays matches. See
//! docs/engine.md and docs/scan.md.

#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

mod ablation;
mod calibrate;
mod games;
mod learn;
mod match_result;
mod match_runner;
mod model;
mod pipeline;
mod player;
mod puzzles;
mod scanner;
mod self_play;
mod sprt;
mod spsa;

use clap::Parser;

type Fallible<T = ()> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

#[derive(Parser)]
enum Command {
    /// Make all the weights, from nothing
    Weights(pipeline::Arguments),
    /// One step of that: play games against itself
    Play(self_play::Arguments),
    /// The other: fit a network to such games
    Learn(learn::Arguments),
    /// Play a match between two players
    Match(match_runner::Arguments),
    /// Tune the search's parameters by SPSA
    Tune(spsa::Arguments),
    /// Measure what each technique of the search is worth
    Ablate(self_play::Series),
    /// Compare announced win rates with results
    Calibrate(self_play::Series),
    /// Find puzzles for a collection
    Puzzles(puzzles::Arguments),
    /// Train one of the picture scanner's networks
    Scanner(scanner::Arguments),
}

fn main() -> Fallible {
    match Command::parse() {
        Command::Weights(arguments) => pipeline::run(&arguments),
        Command::Play(arguments) => self_play::run(&arguments),
        Command::Learn(arguments) => learn::run(&arguments),
        Command::Match(arguments) => match_runner::run(&arguments),
        Command::Tune(arguments) => spsa::run(&arguments),
        Command::Ablate(arguments) => ablation::run(&arguments),
        Command::Calibrate(arguments) => calibrate::run(&arguments),
        Command::Puzzles(arguments) => puzzles::run(&arguments),
        Command::Scanner(arguments) => scanner::run(&arguments),
    }
}
