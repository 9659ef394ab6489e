//! What the page asks beyond the contract. The npm package does not export these, and they may change.

#[cfg(feature = "js-check")]
mod check;
#[cfg(feature = "js-omok")]
mod link;
#[cfg(feature = "js-omok")]
mod omok;
#[cfg(feature = "js-omok")]
mod opening;
#[cfg(feature = "js-engine")]
mod review;
#[cfg(feature = "js-omok")]
mod search;
mod star;
#[cfg(feature = "js-omok")]
mod study;
