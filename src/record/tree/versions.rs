//! The versions of a tree that are in use, and the garbage collector for those that are not.
//!
//! The nodes that were read never point at an edit's, and an edit's point only at earlier ones. So
//! one pass backwards over the edits' nodes marks those in use, and one forwards compacts them.

use super::transpositions::{Transposition, TreeIndex};
use super::{Id, Root, Slot, Tree, edit::Edit, notes::Notes, path::Path};
use crate::text::Error;
use std::cell::RefCell;
use std::rc::{Rc, Weak};

/// Edits may take twice what is in use, and this many bytes more, before they are collected.
const SLACK: usize = 1 << 18;

pub struct Versions {
    tree: Tree,
    /// How many slots and notes the tree had before any edit.
    read: [usize; 2],
    index: TreeIndex,
    roots: Vec<Weak<RefCell<Root>>>,
    bytes_in_use: usize,
    bytes_taken: usize,
}

/// It keeps its nodes for as long as it lives.
#[derive(Clone)]
pub struct Version(Rc<RefCell<Root>>);

impl PartialEq for Version {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Versions {
    pub fn new(tree: Tree) -> (Self, Version) {
        let read = [tree.slots.len(), tree.notes.len()];
        let index = TreeIndex::new(&tree);
        let mut versions =
            Self { tree, read, index, roots: Vec::new(), bytes_in_use: 0, bytes_taken: 0 };
        let first = versions.commit();
        (versions, first)
    }

    pub fn check_out(&mut self, version: &Version) -> &Tree {
        self.tree.root.clone_from(&version.0.borrow());
        &self.tree
    }

    /// The first `most` other nodes with the position at a path.
    pub fn transpositions(
        &mut self,
        version: &Version,
        path: &[usize],
        most: usize,
    ) -> Result<Vec<Transposition>, Error> {
        self.check_out(version);
        self.index.transpositions(&self.tree, path, most)
    }

    /// The version after an edit at a path, and the path that it leads to. It is the same version
    /// if the edit only follows moves that are there.
    pub fn edit(
        &mut self,
        version: &Version,
        path: &[usize],
        edit: &Edit,
    ) -> Result<(Version, Path), Error> {
        if self.bytes_taken > 2 * self.bytes_in_use + SLACK {
            self.collect();
        }
        self.check_out(version);
        let before = [self.tree.slots.len(), self.tree.notes.len()];
        let reached = self.tree.edit(path, edit)?;
        self.bytes_taken += self.bytes_from(before) + size_of::<Root>();
        let is_same = self.tree.root == *version.0.borrow();
        Ok((if is_same { version.clone() } else { self.commit() }, reached))
    }

    /// About how much memory the edits take.
    #[cfg(feature = "internals")]
    pub fn edit_bytes(&self) -> usize {
        self.bytes_from(self.read)
    }

    fn commit(&mut self) -> Version {
        let root = Rc::new(RefCell::new(self.tree.root.clone()));
        self.roots.push(Rc::downgrade(&root));
        Version(root)
    }

    fn bytes_from(&self, [slots, notes]: [usize; 2]) -> usize {
        let bytes =
            |notes: &Notes| size_of::<Notes>() * (1 + notes.item_count()) + notes.comment.len();
        size_of_val(&self.tree.slots[slots..])
            + self.tree.notes[notes..].iter().map(bytes).sum::<usize>()
    }

    fn collect(&mut self) {
        self.roots.retain(|root| root.strong_count() > 0);
        let roots: Vec<_> = self.roots.iter().filter_map(Weak::upgrade).collect();
        let mut slots = Marks::new(self.read[0], self.tree.slots.len());
        let mut notes = Marks::new(self.read[1], self.tree.notes.len());
        roots.iter().for_each(|root| slots.mark(root.borrow().top));
        for (id, slot) in self.tree.slots.iter().enumerate().skip(self.read[0]).rev() {
            if slots.is_live(id) {
                slots.mark(slot.child);
                slots.mark(slot.sibling);
                notes.mark(slot.notes);
            }
        }
        let (slot_at, notes_at) =
            (slots.compact(&mut self.tree.slots), notes.compact(&mut self.tree.notes));
        for slot in &mut self.tree.slots[self.read[0]..] {
            let (child, sibling) = (slot_at(slot.child), slot_at(slot.sibling));
            *slot = Slot { notes: notes_at(slot.notes), child, sibling, ..*slot };
        }
        for mut root in roots.iter().map(|root| root.borrow_mut()) {
            root.top = slot_at(root.top);
        }
        self.bytes_in_use = self.bytes_from(self.read);
        self.bytes_taken = self.bytes_in_use;
    }
}

/// Which items of an arena are in use. Those before `first` always are.
struct Marks {
    first: usize,
    live: Vec<bool>,
}

impl Marks {
    fn new(first: usize, length: usize) -> Self {
        Self { first, live: vec![false; length - first] }
    }

    fn mark(&mut self, id: Id) {
        if let Some(index) = (id as usize).checked_sub(self.first) {
            self.live[index] = true;
        }
    }

    fn is_live(&self, index: usize) -> bool {
        self.live[index - self.first]
    }

    /// Drops the other items, and tells where each live one has gone.
    fn compact<T>(self, items: &mut Vec<T>) -> impl Fn(Id) -> Id + use<T> {
        let mut places = Vec::new();
        for (item, is_live) in items.split_off(self.first).into_iter().zip(self.live) {
            places.push(items.len() as Id);
            items.extend(is_live.then_some(item));
        }
        move |id| (id as usize).checked_sub(self.first).map_or(id, |index| places[index])
    }
}
