//! Judging someone's solution: cases, limits, comparison, shrinking and diagnosis. It runs no
//! program itself.

mod case;
mod checker;
mod diagnostic;
mod execution;
mod judge;
mod language;
mod limits;
pub mod messages;
mod mistakes;
mod omok;
mod pipeline;
mod runner;
mod shrink;
mod source;
mod star;
mod tool_output;

pub use case::{Case, Input, cases, samples};
pub use checker::Checker;
pub use diagnostic::{Diagnostic, Severity};
pub use execution::{Execution, Fault, TestResult};
pub use judge::{Judge, Problem, ProblemSpec};
pub use language::Language;
pub use limits::{Limits, MAX_OUTPUT, seconds};
pub use pipeline::{CheckOutcome, Counterexample, Selection};
pub use runner::Phase;
#[cfg(feature = "internals")]
pub use runner::RunOptions;
pub use source::Source;
