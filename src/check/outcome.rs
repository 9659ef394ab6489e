//! What a check has found out so far.

use super::repair::Repair;
use super::{Diagnostic, Fault, Group, Input, Language, ProblemSpec, TestResult};
use crate::text::Message;

/// What to run a program on.
#[derive(Clone, Debug)]
pub enum Selection {
    /// The judge's cases, up to the first that fails.
    Cases {
        seed: u64,
    },
    Samples,
    Own(Input),
}

#[derive(Clone)]
pub struct Counterexample {
    /// The case that failed first; `test` is on what that shrank to.
    pub case: String,
    pub test: TestResult,
    pub is_shrunk: bool,
    pub fault: Fault,
    pub mistake: Option<Message>,
    /// Another judge of the same problem, whose format the program follows.
    pub written_for: Option<ProblemSpec>,
    /// Whether it passes all the cases of that judge.
    pub is_right_there: bool,
}

#[derive(Clone)]
pub struct GroupScore {
    pub group: Group,
    pub passed: usize,
    pub total: usize,
    /// A group stops at its first failure.
    pub has_failed: bool,
}

#[derive(Clone)]
pub struct CheckOutcome {
    pub spec: ProblemSpec,
    pub selection: Selection,
    pub language: Option<Language>,
    pub passed: usize,
    pub total: usize,
    /// The runs on the cases themselves.
    pub results: Vec<TestResult>,
    pub failure: Option<Counterexample>,
    pub diagnostics: Vec<Diagnostic>,
    /// The compiler's own, which have no bearing on the verdict.
    pub compiler_warnings: Vec<Diagnostic>,
    pub groups: Vec<GroupScore>,
    pub repair: Option<Repair>,
    /// Where there is no repair: the lines on which a change came nearest to being one.
    pub suspect_lines: Vec<usize>,
}
