//! Games with their variations and notes.
//!
//! Nodes lie in one arena and never change. An edit copies the nodes on the way to what it changes,
//! so every earlier version is still there, and is known by its `Root`.

mod build;
#[cfg(feature = "app-omok")]
pub mod edit;
pub mod notes;
#[cfg(feature = "app-omok")]
pub mod path;
pub mod replay;
#[cfg(feature = "app-omok")]
pub mod review;
#[cfg(feature = "app-omok")]
pub mod transpositions;
#[cfg(feature = "app-omok")]
pub mod versions;

pub use build::Builder;

use super::limits::check_count;
use crate::omok::{Color, Move, Point, symmetry::Symmetry};
use crate::text::Error;
use encoding_rs::Encoding;
use notes::Notes;
use std::{borrow::Cow, collections::BTreeMap, fmt, iter::successors};

/// What a node does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Begins a game on a board of this size.
    Start(u8),
    Place(Color, Point),
    Pass(Color),
    /// Makes no move, and is there for its notes.
    Remark,
}

impl Step {
    pub fn of_move(color: Color, point: Option<Point>) -> Self {
        point.map_or(Self::Pass(color), |point| Self::Place(color, point))
    }
}

/// An index into the arena. Its first slot and its first notes stand for none.
pub type Id = u32;
const NONE: Id = 0;

#[derive(Clone, Copy)]
struct Slot {
    step: Step,
    notes: u32,
    child: Id,
    sibling: Id,
}

const _: () = assert!(size_of::<Slot>() == 16);

/// One or more games, each with its variations and comments.
#[derive(Clone)]
pub struct Tree {
    slots: Vec<Slot>,
    notes: Vec<Notes>,
    root: Root,
    encoding: &'static Encoding,
}

#[derive(Clone, Default, PartialEq, Eq)]
struct Root {
    /// The first game. The others are its siblings.
    top: Id,
    /// By game. Turning moves no node: its points are mapped as they are read.
    turns: BTreeMap<u32, Symmetry>,
}

/// Which game a node is in, and how that game's stored points lie on its board.
#[derive(Clone, Copy)]
struct Frame {
    game: u32,
    size: u8,
    symmetry: Symmetry,
}

impl Frame {
    fn step(self, step: Step) -> Step {
        match step {
            Step::Place(color, at) => Step::Place(color, self.symmetry.apply(at, self.size.into())),
            other => other,
        }
    }

    fn notes(self, notes: &Notes) -> Cow<'_, Notes> {
        let is_turned = self.symmetry != Symmetry::Same;
        let turned = is_turned.then(|| notes.turned(self.symmetry, self.size.into())).flatten();
        turned.map_or(Cow::Borrowed(notes), Cow::Owned)
    }

    /// From the board to what is stored.
    #[cfg(feature = "app-omok")]
    fn inverse(self) -> Self {
        Self { symmetry: self.symmetry.inverse(), ..self }
    }
}

/// A game's start, or a place in its variations.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    tree: &'a Tree,
    id: Id,
    frame: Frame,
}

impl Tree {
    /// The start of each game. There is at least one.
    pub fn games(&self) -> impl Iterator<Item = Node<'_>> {
        successors(Some(self.first_game()), |game| game.next_sibling())
    }

    pub(crate) fn first_game(&self) -> Node<'_> {
        self.game_at(self.root.top, 0)
    }

    fn game_at(&self, id: Id, game: u32) -> Node<'_> {
        let size = if let Step::Start(size) = self.slots[id as usize].step { size } else { 0 };
        let symmetry = self.root.turns.get(&game).copied().unwrap_or(Symmetry::Same);
        Node { tree: self, id, frame: Frame { game, size, symmetry } }
    }

    /// Every node, each before its children, with its depth. A game's start has depth 0.
    pub(crate) fn walk(&self) -> impl Iterator<Item = (usize, Node<'_>)> {
        let mut waiting = vec![(0, self.first_game())];
        std::iter::from_fn(move || {
            let (depth, node) = waiting.pop()?;
            waiting.extend(node.next_sibling().map(|sibling| (depth, sibling)));
            waiting.extend(node.first_child().map(|child| (depth + 1, child)));
            Some((depth, node))
        })
    }

    /// Edits can take a tree past what a file may hold.
    pub(crate) fn check_size(&self) -> Result<(), Error> {
        let items = |node: Node| self.notes[node.slot().notes as usize].item_count();
        let (nodes, items) =
            self.walk().fold((0, 0), |(nodes, sum), (_, node)| (nodes + 1, sum + items(node)));
        check_count(nodes.max(items))
    }

    /// The encoding that it was read from.
    pub(crate) fn encoding(&self) -> &'static Encoding {
        self.encoding
    }

    pub(crate) fn set_encoding(&mut self, encoding: &'static Encoding) {
        self.encoding = encoding;
    }
}

impl<'a> Node<'a> {
    /// The move, and whose it is. `None` at a game's start, and at a node that only holds notes.
    pub fn played(self) -> Option<(Color, Move)> {
        match self.step() {
            Step::Place(color, point) => Some((color, point.into())),
            Step::Pass(color) => Some((color, Move::Pass)),
            Step::Start(_) | Step::Remark => None,
        }
    }

    /// Empty if there is none.
    pub fn comment(self) -> &'a str {
        &self.tree.notes[self.slot().notes as usize].comment
    }

    /// What may follow, the main variation first.
    pub fn children(self) -> impl Iterator<Item = Node<'a>> {
        successors(self.first_child(), |node| node.next_sibling())
    }

    fn first_child(self) -> Option<Self> {
        self.has_child().then(|| Self { id: self.slot().child, ..self })
    }

    fn next_sibling(self) -> Option<Self> {
        self.has_sibling().then(|| match self.slot() {
            Slot { step: Step::Start(_), sibling, .. } => {
                self.tree.game_at(sibling, self.frame.game + 1)
            }
            Slot { sibling, .. } => Self { id: sibling, ..self },
        })
    }

    fn slot(self) -> Slot {
        self.tree.slots[self.id as usize]
    }

    pub(crate) fn step(self) -> Step {
        self.frame.step(self.slot().step)
    }

    pub(crate) fn notes(self) -> Cow<'a, Notes> {
        self.frame.notes(&self.tree.notes[self.slot().notes as usize])
    }

    pub(crate) fn has_sibling(self) -> bool {
        self.slot().sibling != NONE
    }

    pub(crate) fn has_child(self) -> bool {
        self.slot().child != NONE
    }

    /// The board's size, at a game's start.
    pub(crate) fn size(self) -> Option<usize> {
        if let Step::Start(size) = self.step() { Some(size.into()) } else { None }
    }

    /// This node, its first child, and so on.
    pub(crate) fn descent(self) -> impl Iterator<Item = Self> {
        successors(Some(self), |node| node.first_child())
    }
}

impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        fn content<'a>((depth, node): (usize, Node<'a>)) -> (usize, Step, Cow<'a, Notes>) {
            (depth, node.step(), node.notes())
        }
        self.walk().map(content).eq(other.walk().map(content))
    }
}

impl Eq for Tree {}

impl fmt::Debug for Node<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.step().fmt(out)
    }
}
