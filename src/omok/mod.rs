//! Omok: boards, rules, games, and the search for wins.

mod board;
mod color;
pub mod explain;
pub mod forbidden;
pub mod game;
pub mod grid;
pub mod judge;
mod lines;
pub mod messages;
mod point;
pub mod protocol;
pub mod record;
mod rule;
pub mod search;
mod shape;
pub mod trace;

pub use board::{Board, JUDGE_SIZE, SIZES};
pub use color::Color;
pub use point::{Direction, Point};
pub use rule::{Foul, Rule};
