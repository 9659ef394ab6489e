//! Game records. Every format is read into a `Tree`, and written from one.

#[cfg(feature = "app-omok")]
pub mod collection;
mod contest;
mod diagram;
pub mod doubts;
pub mod encoding;
pub mod entry;
pub mod format;
pub mod game;
mod grid;
mod heading;
#[cfg(feature = "app-omok")]
pub mod index;
pub mod limits;
pub mod messages;
mod moves;
mod portal;
mod pos;
pub mod proof;
mod psq;
pub mod read;
mod readers;
mod renlib;
mod rif;
mod sav;
mod sgf;
pub mod tree;
mod value;
pub mod write;

#[cfg(feature = "internals")]
pub use heading::USUAL_SIZE;
