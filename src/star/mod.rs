//! Magic stars: solving, counting, and puzzles.

pub mod conflict;
pub mod count;
mod deduce;
mod filter;
pub mod grid;
pub mod hexagram;
pub mod hint;
pub mod list;
pub mod messages;
pub mod puzzle;
mod ring;
mod search;
mod shape;
pub mod solve;
pub mod trace;
mod values;

pub use shape::{POINTS, Star};
