//! Results to standard output, messages to standard error, and the exit status.

use serde::Serialize;
use serde_json::json;
use star_omok::internals::report::ErrorFields;
use std::fmt::{self, Display};
use std::io::{self, BufWriter, Stdout, Write};
use std::path::Path;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Done = 0,
    No = 1,
    BadInput = 2,
    OutOfTime = 3,
}

pub enum Failure {
    Input(star_omok::Error),
    Other(String),
    /// Standard output was closed, as `head` does.
    ReaderLeft,
}

impl Failure {
    pub fn of_file(path: &Path, error: impl Display) -> Self {
        Self::Other(format!("{}: {error}", path.display()))
    }
}

impl From<star_omok::Error> for Failure {
    fn from(error: star_omok::Error) -> Self {
        Self::Input(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe {
            Self::ReaderLeft
        } else {
            Self::Other(error.to_string())
        }
    }
}

impl Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Input(error) => error.fmt(out),
            Self::Other(message) => message.fmt(out),
            Self::ReaderLeft => "the output was closed".fmt(out),
        }
    }
}

/// A file's name without the control characters that a terminal would obey.
pub fn printable(name: &str) -> String {
    name.replace(char::is_control, "\u{fffd}")
}

/// "1 move", or "2 moves".
pub fn moves(count: usize) -> String {
    format!("{count} {}", if count == 1 { "move" } else { "moves" })
}

pub type Outcome = Result<Status, Failure>;

pub struct Output {
    pub json: bool,
    writer: BufWriter<Stdout>,
}

impl Output {
    pub fn new(json: bool) -> Self {
        Self { json, writer: BufWriter::new(io::stdout()) }
    }

    /// Prints one result: `report` as JSON, or else `text`.
    pub fn print(&mut self, report: &impl Serialize, text: impl Display) -> Result<(), Failure> {
        if !self.json {
            return Ok(write!(self.writer, "{text}")?);
        }
        serde_json::to_writer(&mut self.writer, report).map_err(io::Error::from)?;
        Ok(writeln!(self.writer)?)
    }

    pub fn print_bytes(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        Ok(self.writer.write_all(bytes)?)
    }

    pub fn flush(&mut self) -> Result<(), Failure> {
        Ok(self.writer.flush()?)
    }

    /// A message beside the results. JSON carries its own.
    pub fn remark(&mut self, message: impl Display) {
        if !self.json {
            self.say(message);
        }
    }

    pub fn complain(&mut self, file: Option<&str>, failure: &Failure) {
        let error = match failure {
            Failure::Input(error) => json!(ErrorFields::from(error)),
            other => json!({ "code": "failed", "message": other.to_string() }),
        };
        // With nowhere left to write, the exit status still tells.
        let _ = self.print(&json!({ "file": file, "error": error }), "");
        self.warn(file.unwrap_or("star-omok"), failure);
    }

    /// Names a file's fault on standard error alone, with or without `--json`.
    pub fn warn(&mut self, file: &str, failure: &Failure) {
        let (source, message) = (format!("{file}: "), failure.to_string());
        let message = message.strip_prefix(&source).unwrap_or(&message);
        self.say(format_args!("{}{message}", printable(&source)));
    }

    fn say(&mut self, message: impl Display) {
        let _ = self.writer.flush();
        let _ = writeln!(io::stderr(), "{message}");
    }
}
