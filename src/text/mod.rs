//! Text as people bring it, and the messages that go back to them.

pub mod choice;
pub mod clean;
#[cfg(feature = "internals")]
pub mod decode;
mod error;
pub mod grid;
mod locale;
mod message;
pub mod messages;
pub mod particle;

pub(crate) use choice::named;
pub use error::{Error, Place};
pub use locale::Locale;
pub(crate) use message::templates;
pub use message::{Message, Template, joined};

/// The longest text that is read in one piece, in bytes.
pub const MAX_TEXT: usize = 1 << 20;

pub fn check_length(bytes: usize) -> Result<(), Error> {
    check_mebibytes(bytes, MAX_TEXT >> 20)
}

pub fn check_mebibytes(bytes: usize, max: usize) -> Result<(), Error> {
    if bytes > max << 20 { Err(messages::TOO_LARGE.with("max", max).into()) } else { Ok(()) }
}
