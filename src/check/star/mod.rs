//! The Magic Star problem: the clues to try, and the usual mistakes.

pub mod cases;
mod habits;
pub mod mistakes;
