//! What a format's reader is asked for, and what it gives.

use super::tree::Tree;
use crate::omok::messages::NO_GAME;
use crate::text::Error;

#[derive(Clone, Copy)]
pub struct Request {
    /// For a game that names none.
    pub size: usize,
    /// If not, only the main line is read, and an impossible move on it is an error.
    pub wants_variations: bool,
}

/// The edge from which a format counts its rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Top,
    Bottom,
}

/// One game of a record.
#[derive(Clone)]
pub struct Entry {
    pub tree: Tree,
    /// Given if the record names no size.
    pub unsized_from: Option<Edge>,
}

impl From<Tree> for Entry {
    fn from(tree: Tree) -> Self {
        Self { tree, unsized_from: None }
    }
}

/// A bad game does not hide those after it.
pub type Entries<'a> = Box<dyn Iterator<Item = Result<Entry, Error>> + 'a>;

pub fn no_game() -> Error {
    NO_GAME.message().into()
}
