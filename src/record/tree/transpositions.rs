//! The same position elsewhere in a tree: by another order of moves, turned or mirrored.
//!
//! The index holds the nodes that were read. No edit changes their positions, so it serves every
//! version: a search enters those that it names, the way to them, and the few that edits made.

use super::{Id, NONE, Node, Step, Tree, path::Path};
use crate::omok::{Board, Color, Setup, symmetry::Symmetry};
use crate::record::index::{Pattern, PositionIndex, Zobrist};
use crate::text::Error;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transposition {
    pub path: Path,
    /// What turns its position into the one that was asked about.
    pub symmetry: Symmetry,
}

/// The position at a node.
#[derive(Clone)]
struct State {
    setup: Setup,
    hash: Zobrist,
}

impl State {
    /// `None` if the node cannot be played.
    fn at(node: Node, before: Option<&Self>) -> Option<Self> {
        let Self { mut setup, mut hash } = match node.size() {
            Some(size) => Self { setup: Board::new(size).ok()?.into(), hash: Zobrist::new(size) },
            None => before?.clone(),
        };
        if let Step::Place(color, point) = node.step() {
            setup.board.place(point, color).ok()?;
            hash.toggle(point, color);
        }
        setup.turn = node.played().map_or(setup.turn, |(color, _)| color.opponent());
        let notes = node.notes();
        if notes.has_setup() {
            notes.setup().for_each(|sign| setup.board.set(sign.point, sign.kind.stone()));
            let next: Option<Color> = node.first_child().and_then(|next| Some(next.played()?.0));
            setup.turn = next.unwrap_or_else(|| Setup::from(setup.board.clone()).turn);
            hash = Zobrist::of(&setup.board);
        }
        setup.turn = notes.turn().unwrap_or(setup.turn);
        Some(Self { setup, hash })
    }
}

/// What a walk does after it has visited a node.
enum Next {
    Children,
    Siblings,
    Stop,
}

/// Visits the nodes that can be played, in order. A node that is not wanted is left out with all
/// that it links to: its children and its later siblings.
fn walk(
    tree: &Tree,
    is_wanted: impl Fn(Id) -> bool,
    mut visit: impl FnMut(Node, &[usize], &State) -> Next,
) {
    let (mut path, mut states) = (Path::new(), Vec::new());
    // A node, its depth, and its place among its siblings.
    let mut waiting = vec![(tree.first_game(), 0, 0)];
    while let Some((node, depth, index)) = waiting.pop() {
        if !is_wanted(node.id) {
            continue;
        }
        waiting.extend(node.next_sibling().map(|sibling| (sibling, depth, index + 1)));
        path.truncate(depth);
        states.truncate(depth);
        let Some(state) = State::at(node, states.last()) else { continue };
        path.push(index);
        match visit(node, &path, &state) {
            Next::Children => waiting.extend(node.first_child().map(|child| (child, depth + 1, 0))),
            Next::Siblings => {}
            Next::Stop => return,
        }
        states.push(state);
    }
}

pub struct TreeIndex {
    positions: PositionIndex,
    /// For each node that was read, the one that links to it: its parent or its elder sibling.
    predecessors: Vec<Id>,
}

impl TreeIndex {
    /// Of a tree that has not been edited.
    pub fn new(tree: &Tree) -> Self {
        let mut keys = Vec::with_capacity(tree.slots.len());
        walk(
            tree,
            |_| true,
            |node, _, state| {
                keys.push((state.hash.key(), node.id));
                Next::Children
            },
        );
        let positions =
            PositionIndex::new(keys.len(), |add| keys.iter().for_each(|&(key, id)| add(key, id)));
        let mut predecessors = vec![NONE; tree.slots.len()];
        for (slot, id) in tree.slots.iter().zip(0..) {
            [slot.child, slot.sibling].iter().for_each(|&next| predecessors[next as usize] = id);
        }
        Self { positions, predecessors }
    }

    /// The first `most` other nodes with the position at a path, and the same side to move. `tree`
    /// is any version of the one that was indexed.
    pub fn transpositions(
        &self,
        tree: &Tree,
        own: &[usize],
        most: usize,
    ) -> Result<Vec<Transposition>, Error> {
        let mut line = tree.nodes(own)?.into_iter();
        let sought = line.try_fold(None, |before, node| State::at(node, before.as_ref()).map(Some));
        let Some(State { setup, hash }) = sought.flatten() else { return Ok(Vec::new()) };
        let (pattern, key, mut found) = (Pattern::new(&setup.board), hash.key(), Vec::new());
        if pattern.stone_count == 0 {
            return Ok(found);
        }
        let mut is_on_the_way = vec![false; self.predecessors.len()];
        for mut id in self.positions.candidates(key) {
            while id != NONE && !std::mem::replace(&mut is_on_the_way[id as usize], true) {
                id = self.predecessors[id as usize];
            }
        }
        let is_wanted = |id: Id| is_on_the_way.get(id as usize).copied().unwrap_or(true);
        walk(tree, is_wanted, |_, path, State { setup: other, hash }| {
            let is_alike = hash.key() == key
                && other.turn == setup.turn
                && other.board.size() == setup.board.size();
            let fitting = is_alike.then(|| pattern.symmetries(other.board.stones()).iter().next());
            let Some(symmetry) = fitting.flatten() else { return Next::Children };
            found.extend(
                (!own.starts_with(path)).then(|| Transposition { path: path.to_vec(), symmetry }),
            );
            if found.len() < most { Next::Siblings } else { Next::Stop }
        });
        Ok(found)
    }
}
