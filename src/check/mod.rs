//! Judging someone's solution: cases, limits, comparison, shrinking and diagnosis. It runs no
//! program itself.

mod bench;
mod case;
mod checker;
mod course;
mod finding;
mod judge;
mod language;
mod limits;
pub mod messages;
mod mistakes;
mod omok;
mod run;
mod shrink;
mod source;
mod star;

pub use bench::{Manner, Phase};
pub use case::{Case, Input, cases, samples};
pub use checker::Checker;
pub use course::{Counterexample, Outcome, Scope};
pub use finding::{Finding, Severity};
pub use judge::{Judge, Problem, Task};
pub use language::Language;
pub use limits::{Limits, MAX_OUTPUT, seconds};
pub use run::{Fault, Run, Trial};
pub use source::Source;
