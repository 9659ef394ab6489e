//! A program's run, step by step: to find where it died or is stuck, and for the student to watch.

mod events;
mod layout;
mod locate;
mod recorder;
mod replay;

pub use locate::{endless_line, last_line};
pub use replay::{Moment, Replay};
