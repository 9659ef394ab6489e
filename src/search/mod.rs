//! Forced wins, and an opponent to play.

pub mod engine;
pub mod point_set;
#[cfg(feature = "internals")]
pub mod protocol;
pub mod prove;
#[cfg(feature = "app-omok")]
pub mod puzzles;
#[cfg(feature = "app-engine")]
pub mod review;
#[cfg(feature = "app-engine")]
pub mod swaps;
