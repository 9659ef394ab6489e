//! Finding a node by the branches that lead to it.

use super::{Node, Tree, notes};
use crate::record::messages;
use crate::text::Error;
use std::iter::successors;

/// Which game, and then which child at each node, all from 0.
pub type Path = Vec<usize>;

impl Tree {
    /// The nodes on a path, from the game's start.
    pub(crate) fn nodes(&self, path: &[usize]) -> Result<Vec<Node<'_>>, Error> {
        let mut first = Some(self.first_game());
        let step = |&index: &usize| {
            let node = successors(first, |node| node.next_sibling()).nth(index)?;
            first = node.first_child();
            Some(node)
        };
        let nodes: Option<Vec<_>> = path.iter().map(step).collect();
        nodes.filter(|nodes| !nodes.is_empty()).ok_or(messages::NO_SUCH_NODE.message().into())
    }

    /// A path, carried on along first children to the end.
    pub(crate) fn line(&self, path: &[usize]) -> Result<Path, Error> {
        let rest = self.nodes(path)?[path.len() - 1].descent().skip(1);
        Ok(path.iter().copied().chain(rest.map(|_| 0)).collect())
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
    let length = tree.first_game().descent().count();
    vec![0; if branches { 1 } else { length }]
}
