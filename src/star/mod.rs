//! Magic stars: solving, counting, and puzzles. `docs/stars.md` explains the searches.

mod allowance;
mod cells;
pub mod conflict;
pub mod count;
pub mod culprits;
mod deduce;
pub mod grid;
pub mod hexagram;
pub mod hint;
mod layers;
pub mod messages;
pub mod outline;
pub mod part;
mod pattern;
pub mod puzzle;
mod route;
mod search;
pub mod solve;
pub mod text;
pub mod trace;
mod values;

pub use cells::Star;
pub use part::Part;
pub use pattern::{POINTS, Pattern};
