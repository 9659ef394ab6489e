//! Games with their variations and notes.
//!
//! Nodes lie in one arena and never change. An edit copies the nodes on the way to what it changes,
//! so every earlier version is still there, and is known by the index of its first node.

mod build;
pub mod edit;
pub mod notes;
pub mod replay;
pub mod twins;

pub use build::{Builder, MAX_NODES};

use super::messages;
use crate::omok::{Color, Move, Point, game::Game};
use crate::text::Error;
use encoding_rs::Encoding;
use notes::Notes;
use std::{fmt, iter::successors};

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

/// Which game, and then which child at each node, all from 0.
pub type Path = Vec<usize>;

/// One or more games, each with its variations and comments.
#[derive(Clone)]
pub struct Tree {
    slots: Vec<Slot>,
    notes: Vec<Notes>,
    /// The first game. The others are its siblings.
    top: Id,
    encoding: &'static Encoding,
}

/// A game's start, or a place in its variations.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    tree: &'a Tree,
    id: Id,
}

impl Tree {
    /// The start of each game. There is at least one.
    pub fn games(&self) -> impl Iterator<Item = Node<'_>> {
        self.chain(self.top)
    }

    /// The first game, along the first variation at every branch.
    pub fn main_line(&self) -> Result<Game, Error> {
        Node { tree: self, id: self.top }.main_line()
    }

    fn chain(&self, first: Id) -> impl Iterator<Item = Node<'_>> {
        let next = |&id: &Id| Some(self.slots[id as usize].sibling);
        successors(Some(first), next).take_while(|&id| id != NONE).map(|id| Node { tree: self, id })
    }

    /// Every node, each before its children, with its depth. A game's start has depth 0.
    pub(crate) fn walk(&self) -> impl Iterator<Item = (usize, Node<'_>)> {
        self.walk_from(self.top)
    }

    /// As `walk`, for a node and its later siblings.
    fn walk_from(&self, first: Id) -> impl Iterator<Item = (usize, Node<'_>)> {
        let mut waiting = vec![(0, first)];
        std::iter::from_fn(move || {
            let (depth, id) = waiting.pop()?;
            let Slot { child, sibling, .. } = self.slots[id as usize];
            let next = [(depth, sibling), (depth + 1, child)];
            waiting.extend(next.into_iter().filter(|&(_, id)| id != NONE));
            Some((depth, Node { tree: self, id }))
        })
    }

    /// The nodes on a path, from the game's start.
    pub(crate) fn nodes(&self, path: &[usize]) -> Result<Vec<Node<'_>>, Error> {
        let mut first = self.top;
        let step =
            |&index: &usize| self.chain(first).nth(index).inspect(|node| first = node.slot().child);
        let nodes: Option<Vec<_>> = path.iter().map(step).collect();
        nodes.filter(|nodes| !nodes.is_empty()).ok_or(messages::NO_SUCH_NODE.message().into())
    }

    /// A path, carried on along first children to the end.
    pub(crate) fn line(&self, path: &[usize]) -> Result<Path, Error> {
        let rest = self.nodes(path)?[path.len() - 1].descent().skip(1);
        Ok(path.iter().copied().chain(rest.map(|_| 0)).collect())
    }

    /// The encoding that it was read from.
    pub(crate) fn encoding(&self) -> &'static Encoding {
        self.encoding
    }

    pub(crate) fn set_encoding(&mut self, encoding: &'static Encoding) {
        self.encoding = encoding;
    }
}

/// Where to open a tree: where the file says, else at the end of a plain game, else at the start.
pub fn opening_path(tree: &Tree) -> Path {
    let (mut path, mut branches) = (Path::new(), false);
    for (depth, node) in tree.walk() {
        let index = path.get(depth).map_or(0, |earlier| earlier + 1);
        path.truncate(depth);
        path.push(index);
        if node.notes().get(notes::OPENS_HERE).is_some() {
            return path;
        }
        branches |= path[0] == 0 && index > 0;
    }
    let length = Node { tree, id: tree.top }.descent().count();
    vec![0; if branches { 1 } else { length }]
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
        &self.notes().comment
    }

    /// What may follow, the main variation first.
    pub fn children(self) -> impl Iterator<Item = Node<'a>> {
        self.tree.chain(self.slot().child)
    }

    fn slot(self) -> Slot {
        self.tree.slots[self.id as usize]
    }

    pub(crate) fn step(self) -> Step {
        self.slot().step
    }

    pub(crate) fn notes(self) -> &'a Notes {
        &self.tree.notes[self.slot().notes as usize]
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
        successors(Some(self), |node| node.children().next())
    }
}

impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        fn content<'a>((depth, node): (usize, Node<'a>)) -> (usize, Step, &'a Notes) {
            (depth, node.step(), node.notes())
        }
        self.walk().map(content).eq(other.walk().map(content))
    }
}

impl Eq for Tree {}

impl fmt::Debug for Tree {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&super::sgf::write(self))
    }
}

impl fmt::Debug for Node<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.step().fmt(out)
    }
}
