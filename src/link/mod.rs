//! Stars, boards, trees, games and puzzles as short codes, for links and for the browser's storage.
//! Released versions must stay readable: see `docs/rules-and-formats.md`.

#[cfg(feature = "app-omok")]
pub mod board;
pub mod code;
#[cfg(feature = "app-omok")]
pub mod game;
#[cfg(feature = "app-omok")]
mod opening;
#[cfg(feature = "app-omok")]
pub mod puzzle;
pub mod star;
#[cfg(feature = "app-omok")]
pub mod tree;
