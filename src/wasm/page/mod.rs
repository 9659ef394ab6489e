//! What the page asks beyond the contract. The npm package does not export these, and they may change.

mod check;
mod omok;
mod star;
mod text;
