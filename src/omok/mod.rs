//! The rules of omok: boards, moves, positions, fouls, and who has won.

mod board;
mod color;
pub mod explain;
pub mod forbidden;
pub mod game;
pub mod grid;
pub mod judge;
pub mod lines;
pub mod messages;
mod moves;
pub mod opening;
mod point;
mod position;
mod rule;
mod setup;
pub mod shape;
pub mod symmetry;
pub mod trace;

pub use board::{Board, JUDGE_SIZE};
pub use color::Color;
pub use moves::Move;
pub use point::{Direction, Point, SIZES};
pub use position::{Ending, Position};
pub use rule::{Foul, Laws, Rule};
pub use setup::Setup;
