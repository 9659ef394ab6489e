//! Judging someone's solution: cases, limits, comparison, shrinking, diagnosis, repair and tracing.
//! It runs no program itself.

pub mod adapt;
mod case;
mod checker;
mod diagnostic;
mod execution;
mod instrument;
mod job;
mod judge;
mod language;
mod limits;
pub mod messages;
mod mistakes;
mod omok;
mod outcome;
mod pipeline;
mod repair;
mod runner;
mod shrink;
mod source;
mod star;
pub mod syntax;
mod tool_output;
mod trace;

pub use case::{Case, Group, Input, cases, samples};
pub use checker::Checker;
pub use diagnostic::{Diagnostic, Severity};
pub use execution::{Execution, Fault, TestResult};
pub use job::{Build, Job, Profile};
pub use judge::{Judge, Problem, ProblemSpec};
pub use language::Language;
pub use limits::{Limits, MAX_OUTPUT, seconds};
pub use outcome::{CheckOutcome, Counterexample, GroupScore, Selection};
pub use repair::{LineEdit, Repair};
pub use runner::Phase;
pub use source::Source;
pub use trace::{Moment, Replay};
