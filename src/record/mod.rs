//! Game records. Every format is read into a `Tree`, and written from one.

pub mod doubts;
pub mod encoding;
pub mod entry;
pub mod format;
pub mod game;
mod heading;
pub mod limits;
pub mod messages;
mod moves;
mod pos;
mod psq;
pub mod read;
mod renlib;
mod sgf;
pub mod tree;
mod value;
pub mod write;
