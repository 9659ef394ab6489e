//! What the page asks beyond the contract. The npm package does not export these, and they may change.

#[cfg(feature = "js-check")]
mod check;
#[cfg(feature = "js-omok")]
mod collection;
#[cfg(feature = "js-game")]
mod game;
#[cfg(feature = "js-engine")]
mod library;
#[cfg(feature = "js-omok")]
mod link;
#[cfg(feature = "js-omok")]
mod omok;
#[cfg(feature = "js-engine")]
mod proof;
#[cfg(feature = "js-engine")]
mod review;
#[cfg(feature = "js-omok")]
mod search;
#[cfg(feature = "js-game")]
mod standing;
#[cfg(feature = "js-star")]
mod star;
#[cfg(feature = "js-omok")]
mod study;
