//! What a program did with one input, and whether that was right.

use super::Input;
use super::tool_output::is_stack_overflow;

crate::text::named! {
    Fault "fault" {
        WrongAnswer "wrong-answer"
        TimeLimit "time-limit"
        Crash "crash"
        OutputLimit "output-limit"
        MemoryLimit "memory-limit"
        CompileError "compile-error"
        SyntaxError "syntax-error"
        /// The program needs something that our sandbox lacks. It is no verdict on the program.
        Unsupported "unsupported"
    }
}

impl Fault {
    /// Whether there is an input to show for it.
    pub fn depends_on_input(self) -> bool {
        !matches!(self, Self::CompileError | Self::SyntaxError | Self::Unsupported)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Execution {
    pub output: String,
    /// Its standard error, and how it died if it did.
    pub errors: String,
    /// Set if it did not come to a normal end.
    pub stopped: Option<Fault>,
    pub millis: u32,
    /// What the compiler printed, though it made the program.
    pub compiler_output: String,
}

/// How each runtime says, as it dies, that its memory is spent.
const OUT_OF_MEMORY: [&str; 5] = [
    "MemoryError",
    "std::bad_alloc",
    "heap out of memory",
    "Array buffer allocation failed",
    "memory allocation of",
];

impl Execution {
    /// A judge's stack is far deeper, so this says nothing of the program.
    pub fn overflows_browser(&self) -> bool {
        self.stopped == Some(Fault::Unsupported) && is_stack_overflow(&self.errors)
    }
}

#[derive(Clone, Debug)]
pub struct TestResult {
    pub input: Input,
    pub execution: Execution,
}

impl TestResult {
    pub fn fault(&self) -> Option<Fault> {
        let Execution { output, errors, stopped, .. } = &self.execution;
        match stopped {
            Some(Fault::Crash) if OUT_OF_MEMORY.iter().any(|words| errors.contains(words)) => {
                Some(Fault::MemoryLimit)
            }
            Some(fault) => Some(*fault),
            None => significant_lines(output)
                .ne(significant_lines(&self.input.expected()))
                .then_some(Fault::WrongAnswer),
        }
    }

    /// The fault, but an input that the judge would never set has no wrong answer.
    pub fn counted_fault(&self) -> Option<Fault> {
        self.fault().filter(|&fault| fault != Fault::WrongAnswer || self.input.is_fair())
    }

    pub fn fails(&self) -> bool {
        self.fault().is_some()
    }
}

/// A judge forgives white space at the end of a line and of the output, and nowhere else.
pub fn significant_lines(output: &str) -> impl Iterator<Item = &str> {
    output.trim_ascii_end().lines().map(str::trim_ascii_end)
}
