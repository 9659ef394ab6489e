use super::{Note, plain};
use crate::check::{Checker, Fault};

plain! {
    Failure {
        /// The case that failed first; `input` is what it shrank to.
        case: String,
        fault: Fault,
        input: String,
        expected: String,
        output: String,
        errors: String,
        mistake: Option<Note>,
    }

    CheckResult {
        passed: usize,
        total: usize,
        failure: Option<Failure>,
    }
}

/// The most of a program's output or errors that is shown, in characters.
const SHOWN: usize = 1200;

impl From<&Checker> for CheckResult {
    fn from(checker: &Checker) -> Self {
        let (passed, total) = checker.score();
        let failure = checker.counterexample().map(|found| {
            let (output, errors) = (&found.trial.run.output, &found.trial.run.errors);
            Failure {
                case: found.case,
                fault: found.fault,
                input: found.trial.input.text(),
                expected: found.trial.input.expected(),
                output: output.chars().take(SHOWN).collect(),
                // A traceback ends with its cause.
                errors: errors.chars().skip(errors.chars().count().saturating_sub(SHOWN)).collect(),
                mistake: found.mistake.as_ref().map(Note::from),
            }
        });
        Self { passed, total, failure }
    }
}
