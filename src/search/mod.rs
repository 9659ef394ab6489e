//! Forced wins, and an opponent to play.

pub mod engine;
pub mod point_set;
pub mod protocol;
pub mod prove;
pub mod puzzles;
pub mod review;
pub mod swaps;
