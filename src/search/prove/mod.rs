//! Proving forced wins.

pub mod defence;
mod numbers;
mod proof_table;
pub mod prover;
pub(super) mod threat;
mod threat_moves;
mod vcf;
mod vct;
