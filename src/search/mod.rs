//! Forced wins, and an opponent to play.

#[cfg(feature = "app-engine")]
pub mod book;
pub mod engine;
mod foul_reach;
pub mod point_set;
#[cfg(feature = "internals")]
pub mod protocol;
pub mod prove;
#[cfg(feature = "app-omok")]
pub mod puzzles;
#[cfg(feature = "app-engine")]
pub mod review;
#[cfg(feature = "internals")]
pub mod solve;
#[cfg(feature = "app-engine")]
pub mod swaps;
#[cfg(feature = "app-engine")]
pub mod verify;

#[cfg(feature = "internals")]
pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}
