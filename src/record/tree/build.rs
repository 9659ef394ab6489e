//! Making a tree, a node at a time.

use super::notes::{Notes, Sign};
use super::{Id, NONE, Root, Slot, Step, Tree};
use crate::omok::{MAX_MOVES, Setup, Variation, messages::TOO_MANY_MOVES};
use crate::record::limits::check_count;
use crate::text::Error;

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
        Self {
            tree: Tree { slots, notes, root: Root::default(), encoding },
            depths: vec![0],
            items: 0,
        }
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
        check_count(self.items + notes.item_count())
    }

    /// Adds to a node's notes.
    pub fn annotate(&mut self, id: Id, mut added: Notes) -> Result<(), Error> {
        if added.is_empty() {
            return Ok(());
        }
        self.check_room(&added)?;
        self.items += added.item_count();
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

    /// Adds a game's start, with a line's set-up stones.
    pub fn add_start(&mut self, variation: &Variation, mut heading: Notes) -> Result<Id, Error> {
        let (stones, start) = (variation.set_up_stones().iter(), variation.start());
        heading.signs.extend(stones.map(|&(point, color)| Sign::stone(point, color)));
        if *start != Setup::from(start.board.clone()) {
            heading.set_turn(start.turn);
        }
        let id = self.add_game(variation.size())?;
        self.annotate(id, heading).map(|()| id)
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
        tree.root.top = std::mem::take(&mut tree.slots[0].child);
        tree.notes.iter_mut().for_each(Notes::sort);
        tree
    }
}

impl Tree {
    /// A game without branches.
    pub(crate) fn of_variation(variation: &Variation, heading: Notes) -> Self {
        let mut builder = Builder::new();
        let added = builder.add_start(variation, heading).and_then(|start| {
            variation.played().try_fold(start, |last, (color, chosen)| {
                builder.add(last, Step::of_move(color, chosen.point()))
            })
        });
        added.expect("a variation is within a tree's limits");
        builder.finish()
    }

    /// Adds more games. Each tree, and this one too, is a single game as it was built.
    pub(crate) fn add_games(
        &mut self,
        games: impl Iterator<Item = Result<Self, Error>>,
    ) -> Result<(), Error> {
        let items_in = |tree: &Self| tree.notes.iter().map(Notes::item_count).sum::<usize>();
        let (mut last, mut items) = (self.root.top, items_in(self));
        for game in games {
            let game = game?;
            items += items_in(&game);
            // Neither's first slot or first notes count.
            let [slots, notes] = [self.slots.len(), self.notes.len()].map(|count| count as u32 - 1);
            check_count(items.max(slots as usize + game.slots.len() - 1))?;
            let moved = |index: u32, by: u32| if index == NONE { NONE } else { index + by };
            self.slots.extend(game.slots[1..].iter().map(|slot| Slot {
                step: slot.step,
                notes: moved(slot.notes, notes),
                child: moved(slot.child, slots),
                sibling: moved(slot.sibling, slots),
            }));
            self.notes.extend(game.notes.into_iter().skip(1));
            self.slots[last as usize].sibling = game.root.top + slots;
            last = game.root.top + slots;
        }
        Ok(())
    }
}
