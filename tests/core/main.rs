//! The library against its plain references. Every random test is seeded.
#![cfg(not(target_arch = "wasm32"))]

#[path = "../plain/mod.rs"]
mod plain;

mod boards;
mod checker;
mod checker_cases;
mod checker_source;
mod collection;
mod disproofs;
mod engine;
mod forbidden;
mod fours;
mod game;
mod grid_text;
mod judge;
mod link;
mod live_game;
mod locales;
mod opening;
mod opponent;
mod proofs;
mod protocol;
mod prover;
mod puzzles;
mod rare_wins;
mod record;
mod record_files;
mod record_texts;
mod review;
mod round_trips;
mod scan;
mod sgf;
mod star_conflict;
mod star_count;
mod star_puzzle;
mod star_solve;
mod star_text;
mod tolerance;
mod trace;
mod tree;
mod zones;
