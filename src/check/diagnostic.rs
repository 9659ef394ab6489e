//! Something to say of the source, and its line.

use super::messages;
use crate::text::Message;

crate::text::named! {
    Severity "severity" {
        Error "error"
        Warning "warning"
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub line: Option<usize>,
    pub severity: Severity,
    pub message: Message,
}

impl Diagnostic {
    pub fn error(line: Option<usize>, message: Message) -> Self {
        Self { line, severity: Severity::Error, message }
    }

    #[must_use]
    pub fn into_warning(self) -> Self {
        Self { severity: Severity::Warning, ..self }
    }

    /// It starts with its line, if that is known.
    pub fn at(line: Option<usize>, cause: Message) -> Self {
        match line {
            Some(number) => Self::error(
                line,
                messages::AT_LINE.with("line", number).with_messages("cause", &[cause]),
            ),
            None => Self::error(line, cause),
        }
    }
}
