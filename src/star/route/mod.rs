//! Finds every answer by backtracking with a static variable order, the *route*, and forward checking.
//!
//! With the order fixed, it is known in advance which cells each choice forces, and that their
//! values rise or fall with it. A few shifts of the set of free values then leave only the choices
//! for which all of them are free.

mod bipartition;
mod forms;
mod frontier;
mod likelihood;
mod order;
mod plan;
mod sieve;
mod walk;

pub use plan::Route;
