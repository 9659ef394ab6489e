//! Stars, boards, trees and openings as short codes, for links and for the browser's storage.
//! Released versions must stay readable: see `docs/rules-and-formats.md`.

#[cfg(feature = "app-omok")]
pub mod board;
pub mod code;
#[cfg(feature = "app-omok")]
pub mod opening;
pub mod star;
#[cfg(feature = "app-omok")]
pub mod tree;
