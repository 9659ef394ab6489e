//! Choosing a move.

mod alpha_beta;
pub mod opponent;
