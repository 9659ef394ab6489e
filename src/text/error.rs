//! Bad input: what was expected, and where.

use super::Message;
use std::fmt;

/// A line and a column of the text as it was given, both from 1. Columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

/// Bad input. It displays as an English sentence, after the place if there is one.
///
/// ```
/// let error = "....x....\n.A.I.D.x.\n..M...x..\n.x.x.x.x.\n....x....".parse::<star_omok::Star>();
/// let error = error.unwrap_err();
/// assert_eq!((error.code(), error.line(), error.column()), ("star-character", Some(3), Some(3)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    message: Message,
    place: Option<Place>,
}

impl Error {
    /// A stable kebab-case name for the cause.
    pub fn code(&self) -> &'static str {
        self.message.code()
    }

    /// The line of the text at fault, from 1.
    pub fn line(&self) -> Option<usize> {
        self.place.map(|place| place.line)
    }

    /// The column of the text at fault, in characters from 1.
    pub fn column(&self) -> Option<usize> {
        self.place.map(|place| place.column)
    }

    pub(crate) fn message(&self) -> &Message {
        &self.message
    }

    pub(crate) fn at(self, place: Place) -> Self {
        Self { place: Some(place), ..self }
    }
}

impl Message {
    pub fn at(self, place: Place) -> Error {
        Error::from(self).at(place)
    }
}

impl From<Message> for Error {
    fn from(message: Message) -> Self {
        Self { message, place: None }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Place { line, column }) = self.place {
            write!(out, "line {line}, column {column}: ")?;
        }
        self.message.fmt(out)
    }
}

impl std::error::Error for Error {}
