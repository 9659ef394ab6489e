//! What a search for one answer comes to.

use super::Star;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Found {
    Answer(Star),
    /// This is proved.
    Nothing,
    Unknown,
}
