//! Magic stars: solving, counting, and puzzles. `docs/stars.md` explains the searches.

mod cells;
pub mod conflict;
pub mod count;
mod deduce;
pub mod find;
mod found;
pub mod grid;
pub mod hexagram;
#[cfg(feature = "app-omok")]
pub mod hint;
mod layers;
pub mod messages;
pub mod minimal_conflict;
pub mod outline;
pub mod part;
mod pattern;
mod propagation;
pub mod puzzle;
mod route;
pub mod solve;
pub mod text;
#[cfg(feature = "app-star")]
pub mod trace;
mod values;

pub use cells::Star;
pub use part::Part;
pub use pattern::{POINTS, Pattern};
