//! Plain, obviously right versions of the fast algorithms. The tests and the benchmark compare
//! against these; they share no logic with the product.

pub mod clues;
pub mod no_wins;
pub mod omok;
pub mod picture;
pub mod player;
pub mod reader;
pub mod recount;
pub mod star;
pub mod tree;
pub mod wins;
