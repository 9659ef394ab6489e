//! The rules of omok: boards, moves, positions, fouls, and who has won.

mod board;
mod color;
#[cfg(feature = "app-omok")]
pub mod explain;
pub mod forbidden;
pub mod grid;
pub mod judge;
pub mod lines;
#[cfg(feature = "app-omok")]
pub mod live;
pub mod messages;
mod moves;
#[cfg(feature = "app-omok")]
pub mod opening;
mod point;
mod position;
mod rule;
mod setup;
pub mod shape;
pub mod symmetry;
#[cfg(feature = "app-omok")]
pub mod trace;
mod variation;

pub use board::{Board, JUDGE_SIZE};
pub use color::Color;
pub use moves::Move;
pub use point::{Direction, Point, SIZES};
pub use position::{Ending, Position};
pub use rule::{Foul, Laws, Rule};
pub use setup::Setup;
pub use variation::{MAX_MOVES, Outcome, Variation};
