//! A map from boards, in which a board that is turned or mirrored is the same key.

use crate::omok::lines::stone_hash;
use crate::omok::{Board, symmetry::Symmetry};
use std::collections::HashMap;

pub struct SymmetricMap<V>(HashMap<Board, (V, Symmetry)>);

/// The image with the least hash, and the way there. The key is the whole board, so that a
/// collision cannot pass one position off as another.
fn canonical(board: &Board) -> (Board, Symmetry) {
    let image = |symmetry: Symmetry| {
        board.stones().map(move |(point, color)| (symmetry.apply(point, board.size()), color))
    };
    let hash = |&symmetry: &Symmetry| {
        image(symmetry).fold(0, |hash, (point, color)| hash ^ stone_hash(point, color))
    };
    let symmetry = Symmetry::ALL.iter().copied().min_by_key(hash).unwrap_or(Symmetry::Same);
    let mut turned = board.clone();
    board.stones().for_each(|(point, _)| turned.set(point, None));
    image(symmetry).for_each(|(point, color)| turned.set(point, Some(color)));
    (turned, symmetry)
}

impl<V> Default for SymmetricMap<V> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<V> SymmetricMap<V> {
    /// The board's value, which is this one unless it had one already.
    pub fn get_or_insert(&mut self, board: &Board, value: V) -> &V {
        let (key, symmetry) = canonical(board);
        &self.0.entry(key).or_insert((value, symmetry)).0
    }

    /// Adds a value unless the board has one already, and tells whether it did.
    pub fn insert_new(&mut self, board: &Board, value: V) -> bool {
        let before = self.count();
        self.get_or_insert(board, value);
        self.count() > before
    }

    /// The value, and what takes the board that it was added with to this one.
    pub fn get(&self, board: &Board) -> Option<(&V, Symmetry)> {
        let (key, symmetry) = canonical(board);
        self.0.get(&key).map(|(value, added)| (value, added.then(symmetry.inverse())))
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }
}
