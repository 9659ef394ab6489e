//! A solution's syntax tree, as tree-sitter makes it, and edits to its text.
//!
//! The command line links tree-sitter and the page loads it as WebAssembly, with the same grammars.
//! Both hand over a flat list of nodes, so all that reads a tree is written once.

mod constructs;
mod edit;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
mod native;
mod tree;
mod variables;

pub use constructs::Subscript;
pub use edit::{Edit, Edits};
pub use tree::{Node, RawNode, SyntaxTree};
pub use variables::Variable;
