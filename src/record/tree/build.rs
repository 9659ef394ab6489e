//! Making a tree, a node at a time.

use super::notes::{self, Notes, Sign};
use super::{Id, NONE, Slot, Step, Tree};
use crate::omok::game::{Game, MAX_MOVES};
use crate::omok::{Color, Setup, messages::TOO_MANY_MOVES};
use crate::record::{entry::Entry, messages};
use crate::text::Error;

/// Three times the largest published libraries. It bounds the marks and properties too.
pub const MAX_NODES: usize = 4_000_000;

pub struct Builder {
    /// Children are put in front, which needs no search, and are turned round at the end.
    tree: Tree,
    depths: Vec<u16>,
    items: usize,
}

impl Default for Builder {
    fn default() -> Self {
        Self::new()
    }
}

impl Builder {
    pub fn new() -> Self {
        let slots = vec![Slot { step: Step::Remark, notes: 0, child: NONE, sibling: NONE }];
        let (notes, encoding) = (vec![Notes::default()], encoding_rs::UTF_8);
        Self { tree: Tree { slots, notes, top: NONE, encoding }, depths: vec![0], items: 0 }
    }

    pub fn add_game(&mut self, size: usize) -> Result<Id, Error> {
        self.attach(NONE, Step::Start(size as u8), 0)
    }

    /// Adds a node after its parent's other children.
    pub fn add(&mut self, parent: Id, step: Step) -> Result<Id, Error> {
        let depth = self.depths[parent as usize] + 1;
        if usize::from(depth) > MAX_MOVES {
            return Err(TOO_MANY_MOVES.with("max", MAX_MOVES).into());
        }
        self.attach(parent, step, depth)
    }

    fn attach(&mut self, parent: Id, step: Step, depth: u16) -> Result<Id, Error> {
        let slots = &mut self.tree.slots;
        check_count(slots.len())?;
        let id = slots.len() as Id;
        let sibling = std::mem::replace(&mut slots[parent as usize].child, id);
        slots.push(Slot { step, notes: 0, child: NONE, sibling });
        self.depths.push(depth);
        Ok(id)
    }

    pub fn depth(&self, id: Id) -> usize {
        self.depths[id as usize].into()
    }

    /// Refuses notes that would pass the limit, before they are complete.
    pub fn check_room(&self, notes: &Notes) -> Result<(), Error> {
        check_count(self.items + notes.signs.len() + notes.properties.len())
    }

    /// Adds to a node's notes.
    pub fn annotate(&mut self, id: Id, mut added: Notes) -> Result<(), Error> {
        if added.is_empty() {
            return Ok(());
        }
        self.check_room(&added)?;
        self.items += added.signs.len() + added.properties.len();
        let (slot, all) = (&mut self.tree.slots[id as usize], &mut self.tree.notes);
        if slot.notes == 0 {
            slot.notes = all.len() as u32;
            added.signs.shrink_to_fit();
            added.properties.shrink_to_fit();
            all.push(added);
        } else {
            let notes = &mut all[slot.notes as usize];
            notes.add_comment(&added.comment);
            notes.signs.append(&mut added.signs);
            notes.properties.append(&mut added.properties);
        }
        Ok(())
    }

    pub fn add_entry(&mut self, entry: &Entry) -> Result<(), Error> {
        let Entry { game, players, shown, .. } = entry;
        let mut heading = Notes::default();
        heading.set(notes::RULE, game.rule().map_or("", |rule| rule.name()));
        notes::PLAYERS.iter().zip(players).for_each(|(name, player)| heading.set(name, player));
        let stones = game.stones().take_while(|&(index, ..)| index < game.setup_length());
        heading.signs.extend(stones.map(|(_, point, color)| Sign::stone(point, color)));
        let start = game.start();
        if *start != Setup::from(start.board.clone()) {
            heading.set_turn(start.turn);
        }
        let mut line = vec![self.add_game(game.size())?];
        self.annotate(line[0], heading)?;
        for (chosen, count) in game.played().zip(game.setup_length()..) {
            let step = Step::of_move(Color::ALL[count % 2], chosen.point());
            line.push(self.add(line[line.len() - 1], step)?);
        }
        let Some(&shown) = shown.and_then(|shown| line.get(shown)) else { return Ok(()) };
        let mut opening = Notes::default();
        opening.set(notes::OPENS_HERE, "1");
        self.annotate(shown, opening)
    }

    /// A game must have been added.
    pub fn finish(self) -> Tree {
        let mut tree = self.tree;
        for parent in 0..tree.slots.len() {
            let (mut next, mut reversed) = (tree.slots[parent].child, NONE);
            while next != NONE {
                let rest = std::mem::replace(&mut tree.slots[next as usize].sibling, reversed);
                (reversed, next) = (next, rest);
            }
            tree.slots[parent].child = reversed;
        }
        tree.top = std::mem::take(&mut tree.slots[0].child);
        tree.notes.iter_mut().for_each(Notes::sort);
        tree
    }
}

fn check_count(count: usize) -> Result<(), Error> {
    if count > MAX_NODES {
        return Err(messages::TREE_TOO_LARGE.with("max", MAX_NODES).into());
    }
    Ok(())
}

impl From<&Game> for Tree {
    fn from(game: &Game) -> Self {
        let mut builder = Builder::new();
        builder.add_entry(&game.clone().into()).expect("a game is within a tree's limits");
        builder.finish()
    }
}
