//! Proves a win with no limit on quiet moves. The engine chooses the attacker's moves, every reply
//! is answered, and wins by threats close the leaves.
//!
//! The `Graph` says which position needs a move next, and `Worker`s find them, so that the caller
//! can run one worker on each core.

mod graph;
mod rating;
mod worker;

pub use graph::{Graph, Next, Progress};
pub use worker::Worker;
