//! Smart Game Format.
//!
//! The SGF crates insist on valid text and recurse. Real files have names whose bytes end in a
//! backslash or a bracket, libraries are deep, and errors here must name a line and column.

mod read;
mod syntax;
mod write;

pub use read::read;
pub use syntax::{half_character, opening};
pub use write::write;
