//! Forced wins, and an opponent to play.

mod alpha_beta;
pub mod defence;
pub mod opponent;
mod point_set;
mod proof_table;
pub mod prover;
pub mod puzzle;
pub mod review;
mod threat;
mod threat_moves;
mod vcf;
mod vct;
