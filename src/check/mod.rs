//! Testing someone's solution: cases, comparison, shrinking and diagnosis. It runs no program itself.

mod case;
mod checker;
pub mod messages;
mod omok_cases;
mod omok_mistakes;
mod shrink;
mod star_cases;
mod star_mistakes;

pub use case::{Case, Fault, Input, MAX_OUTPUT, Problem, Run, Trial, cases};
pub use checker::{Checker, Counterexample, Phase};
