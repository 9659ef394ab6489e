//! Changes to a tree. Each makes a new version, and leaves the old ones whole.

use super::notes::{self, Notes, Property, Sign, SignKind};
use super::replay::replay;
use super::{Builder, Id, MAX_NODES, NONE, Path, Slot, Step, Tree};
use crate::omok::game::MAX_MOVES;
use crate::omok::{Board, Move, Point, Rule, Setup, messages::TOO_MANY_MOVES, symmetry::Symmetry};
use crate::record::{messages, sgf::value};
use crate::text::Error;

/// Room for every version: 256 MB of nodes.
const MAX_SLOTS: usize = 4 * MAX_NODES;
/// The longest name that a bare line keeps, in bytes.
const MAX_NAME: usize = 100;
/// SGF's other properties whose values are points, and so turn with the board.
const POINT_PROPERTIES: [&str; 9] = ["AR", "DD", "L", "LN", "M", "SL", "TB", "TW", "VW"];

/// What can be done at a node.
#[derive(Clone, Debug)]
pub enum Edit {
    /// Follows these moves, and adds those that are new as a last variation.
    Play(Vec<Move>),
    /// Makes the line to this node its game's main line.
    Promote,
    /// Deletes the node and all that follows it. At a game's start, only what follows.
    Delete,
    Comment(String),
    /// Replaces the marks on a point with this one and its label, or with none.
    Mark(Point, Option<SignKind>, String),
    /// Sets a property of the game, such as a player's name.
    Heading(&'static str, String),
    Rule(Rule),
    /// Makes this the game's first position, in place of all its moves.
    SetUp(Setup),
    /// Turns or mirrors the whole game.
    Turn(Symmetry),
}

/// Makes the edit at a path, and returns the path that it leads to.
pub fn apply(tree: &mut Tree, path: &[usize], edit: &Edit) -> Result<Path, Error> {
    tree.edit(path, edit)
}

pub fn version(tree: &Tree) -> Id {
    tree.top
}

/// Goes to an earlier or later `version` of the same tree.
pub fn check_out(tree: &mut Tree, version: Id) {
    tree.top = version;
}

impl Tree {
    fn edit(&mut self, path: &[usize], edit: &Edit) -> Result<Path, Error> {
        let size = self.nodes(path)?[0].size().unwrap_or_default();
        if self.slots.len() > MAX_SLOTS {
            return Err(messages::TOO_MANY_CHANGES.message().into());
        }
        let (game, parent) = (&path[..1], &path[..path.len() - 1]);
        match edit {
            Edit::Play(moves) => return self.play(path, moves),
            Edit::Promote => return Ok(self.promote(path)),
            Edit::Delete if parent.is_empty() => self.change(game, |_, slot| slot.child = NONE),
            Edit::Delete => {
                self.change(parent, |tree, slot| {
                    slot.child = tree.splice(slot.child, path[parent.len()], None);
                });
                return Ok(parent.to_vec());
            }
            Edit::Comment(text) => self.annotate(path, |notes| {
                notes.comment.clear();
                notes.add_comment(text);
            }),
            Edit::Mark(point, kind, label) => {
                Board::new(size)?.check_holds(*point)?;
                let mark = kind.filter(|kind| !kind.is_setup());
                self.annotate(path, |notes| {
                    notes.signs.retain(|sign| sign.point != *point || sign.kind.is_setup());
                    notes.signs.extend(mark.map(|kind| Sign::new(*point, kind, label)));
                });
            }
            Edit::Heading(name, text) => self.annotate(game, |notes| notes.set(name, text)),
            Edit::Rule(rule) => self.annotate(game, |notes| notes.set(notes::RULE, rule.name())),
            Edit::SetUp(setup) => {
                self.set_up(game, setup);
                return Ok(game.to_vec());
            }
            Edit::Turn(symmetry) => {
                self.change(game, |tree, slot| *slot = tree.turned(*slot, *symmetry, size));
            }
        }
        Ok(path.to_vec())
    }

    /// The line along a path as a tree of its own, with no notes but names and what makes its positions.
    pub(crate) fn bare_line(&self, path: &[usize]) -> Result<Self, Error> {
        let (mut builder, mut last) = (Builder::new(), NONE);
        for node in self.nodes(path)? {
            last = match node.size() {
                Some(size) => builder.add_game(size)?,
                None => builder.add(last, node.step())?,
            };
            let mut bare =
                Notes { signs: node.notes().setup().cloned().collect(), ..Notes::default() };
            bare.set(notes::RULE, node.notes().rule().map_or("", Rule::name));
            node.notes().turn().inspect(|&turn| bare.set_turn(turn));
            for name in notes::PLAYERS {
                let player = node.notes().get(name).filter(|player| player.len() <= MAX_NAME);
                bare.set(name, &player.unwrap_or_default());
            }
            builder.annotate(last, bare)?;
        }
        Ok(builder.finish())
    }

    fn push(&mut self, slot: Slot) -> Id {
        self.slots.push(slot);
        self.slots.len() as Id - 1
    }

    fn push_notes(&mut self, mut notes: Notes) -> u32 {
        notes.sort();
        self.notes.push(notes);
        self.notes.len() as u32 - 1
    }

    /// A copy of a chain of siblings with one replaced, removed, or added at the end.
    fn splice(&mut self, first: Id, index: usize, with: Option<Slot>) -> Id {
        let before: Vec<Slot> = self.chain(first).take(index).map(|node| node.slot()).collect();
        let after = self.chain(first).nth(index + 1).map_or(NONE, |node| node.id);
        let copies = before.into_iter().chain(with).rev();
        copies.fold(after, |sibling, slot| self.push(Slot { sibling, ..slot }))
    }

    /// The slots on a path that has been checked.
    fn slots_on(&self, path: &[usize]) -> Vec<Slot> {
        self.nodes(path).into_iter().flatten().map(|node| node.slot()).collect()
    }

    fn change(&mut self, path: &[usize], change: impl FnOnce(&mut Self, &mut Slot)) {
        let mut slots = self.slots_on(path);
        let Some(mut changed) = slots.pop() else { return };
        change(self, &mut changed);
        while let Some(parent) = slots.pop() {
            let child = self.splice(parent.child, path[slots.len() + 1], Some(changed));
            changed = Slot { child, ..parent };
        }
        self.top = self.splice(self.top, path[0], Some(changed));
    }

    fn annotate(&mut self, path: &[usize], change: impl FnOnce(&mut Notes)) {
        self.change(path, |tree, slot| {
            let mut notes = tree.notes[slot.notes as usize].clone();
            change(&mut notes);
            slot.notes = tree.push_notes(notes);
        });
    }

    fn play(&mut self, path: &[usize], moves: &[Move]) -> Result<Path, Error> {
        let nodes = self.nodes(path)?;
        let mut game = replay(nodes.clone(), path.len()).whole().map_err(|(_, error)| error)?;
        if path.len() - 1 + moves.len() > MAX_MOVES {
            return Err(TOO_MANY_MOVES.with("max", MAX_MOVES).into());
        }
        let (mut path, mut node, mut added) = (path.to_vec(), nodes[path.len() - 1], Vec::new());
        for chosen in moves {
            let step = Step::of_move(game.turn(), chosen.point());
            game.play(chosen.point())?;
            match node.children().enumerate().find(|(_, child)| child.step() == step) {
                Some((index, child)) if added.is_empty() => {
                    path.push(index);
                    node = child;
                }
                _ => added.push(step),
            }
        }
        let Some((&first, rest)) = added.split_first() else { return Ok(path) };
        let index = node.children().count();
        let leaf = |step, child| Slot { step, notes: 0, child, sibling: NONE };
        let child = rest.iter().rev().fold(NONE, |child, &step| self.push(leaf(step, child)));
        self.change(&path, |tree, slot| {
            slot.child = tree.splice(slot.child, index, Some(leaf(first, child)));
        });
        path.push(index);
        path.extend(rest.iter().map(|_| 0));
        Ok(path)
    }

    fn promote(&mut self, path: &[usize]) -> Path {
        let mut slots = self.slots_on(path);
        let mut raised = slots.remove(path.len() - 1);
        while let Some(parent) = slots.pop() {
            let sibling = self.splice(parent.child, path[slots.len() + 1], None);
            raised = Slot { child: self.push(Slot { sibling, ..raised }), ..parent };
        }
        self.top = self.splice(self.top, path[0], Some(raised));
        [&path[..1], &vec![0; path.len() - 1]].concat()
    }

    fn set_up(&mut self, game: &[usize], setup: &Setup) {
        let size = setup.board.size();
        self.annotate(game, |notes| {
            notes.signs.retain(|sign| {
                !sign.kind.is_setup() && setup.board.check_holds(sign.point).is_ok()
            });
            notes
                .signs
                .extend(setup.board.stones().map(|(point, color)| Sign::stone(point, color)));
            notes.set_turn(setup.turn);
        });
        self.change(game, |_, slot| (slot.step, slot.child) = (Step::Start(size as u8), NONE));
    }

    /// A copy of a game's start and all below it.
    fn turned(&mut self, start: Slot, symmetry: Symmetry, size: usize) -> Slot {
        let first = self.push(Slot { sibling: NONE, ..start }) as usize;
        // The copies are their own queue: each one's turn comes after it is pushed.
        let mut at = first;
        while let Some(&(mut slot)) = self.slots.get(at) {
            if let Step::Place(_, point) = &mut slot.step {
                *point = symmetry.apply(*point, size);
            }
            if let Some(notes) = turned_notes(&self.notes[slot.notes as usize], symmetry, size) {
                slot.notes = self.push_notes(notes);
            }
            for link in [&mut slot.child, &mut slot.sibling].into_iter().filter(|id| **id != NONE) {
                *link = self.push(self.slots[*link as usize]);
            }
            self.slots[at] = slot;
            at += 1;
        }
        self.slots[first]
    }
}

/// `None` if they name no point.
fn turned_notes(notes: &Notes, symmetry: Symmetry, size: usize) -> Option<Notes> {
    let has_points = |property: &Property| POINT_PROPERTIES.contains(&property.name());
    if notes.signs.is_empty() && !notes.properties.iter().any(has_points) {
        return None;
    }
    let mut notes = notes.clone();
    notes.signs.iter_mut().for_each(|sign| sign.point = symmetry.apply(sign.point, size));
    for property in notes.properties.iter_mut().filter(|property| has_points(property)) {
        let turned =
            |name| Some(value::spelt(symmetry.apply(value::point(name, size)?, size), size));
        let points: Option<Vec<_>> = property.escaped().split(':').map(turned).collect();
        let made = points.and_then(|points| Property::new(property.name(), &points.join(":")).ok());
        *property = made.unwrap_or_else(|| property.clone());
    }
    Some(notes)
}
