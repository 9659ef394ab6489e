//! Makes the engine's weights and the puzzle collections, and plays matches. See docs/engine.md.

#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

mod calibrate;
mod duel;
mod games;
mod learn;
mod model;
mod player;
mod puzzles;
mod recipe;
mod self_play;
mod tally;
mod tune;

use clap::Parser;

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

#[derive(Parser)]
enum Command {
    /// Make all the weights, from nothing
    Weights(recipe::Arguments),
    /// One step of that: play games against itself
    Play(self_play::Arguments),
    /// The other: fit a network to such games
    Learn(learn::Arguments),
    /// Play a match between two players
    Match(duel::Arguments),
    /// Nudge the search's margins towards the side that wins
    Tune(self_play::Series),
    /// Compare announced win rates with results
    Calibrate(self_play::Series),
    /// Find puzzles for a collection
    Puzzles(puzzles::Arguments),
}

fn main() -> Outcome {
    match Command::parse() {
        Command::Weights(arguments) => recipe::run(&arguments),
        Command::Play(arguments) => self_play::run(&arguments),
        Command::Learn(arguments) => learn::run(&arguments),
        Command::Match(arguments) => duel::run(&arguments),
        Command::Tune(arguments) => tune::run(&arguments),
        Command::Calibrate(arguments) => calibrate::run(&arguments),
        Command::Puzzles(arguments) => puzzles::run(&arguments),
    }
}
