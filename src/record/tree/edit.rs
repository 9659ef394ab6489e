//! Changes to a tree. Each makes a new version, and leaves the old ones whole.

use super::notes::{self, Notes, Sign, SignKind};
use super::replay::replay;
use super::review::{Assessment, first_played};
use super::{Builder, Id, NONE, Slot, Step, Tree, path::Path};
use crate::omok::{Board, MAX_MOVES, Move, Point, Rule, Setup};
use crate::omok::{messages::TOO_MANY_MOVES, symmetry::Symmetry};
use crate::text::Error;
use std::iter::successors;

/// The longest name that a bare line keeps, in bytes.
const MAX_NAME: usize = 100;

/// What can be done at a node.
#[derive(Clone, Debug)]
pub enum Edit {
    /// Follows these moves, and adds those that are new as a last variation.
    Play(Vec<Move>),
    /// As `Play`, but the main line does not grow: at its end, its last move is repeated as a
    /// variation, and the moves follow that.
    Annex(Vec<Move>),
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
    /// Keeps a review under a rule: an assessment for each of the first moves of the line to this node.
    Review(Rule, Vec<Assessment>),
    /// Turns or mirrors the whole game.
    Turn(Symmetry),
}

impl Tree {
    /// Makes the edit at a path, and returns the path that it leads to.
    pub(super) fn edit(&mut self, path: &[usize], edit: &Edit) -> Result<Path, Error> {
        let frame = self.nodes(path)?[0].frame;
        let (game, parent) = (&path[..1], &path[..path.len() - 1]);
        match edit {
            Edit::Play(moves) => return self.play(path, moves),
            Edit::Annex(moves) => {
                let start = self.beside_the_end(path);
                return self.play(&start, moves);
            }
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
                Board::new(frame.size.into())?.check_holds(*point)?;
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
            Edit::Review(rule, assessments) => self.keep_review(path, *rule, assessments)?,
            Edit::Turn(symmetry) => {
                self.root.turns.insert(frame.game, frame.symmetry.then(*symmetry));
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
            let signs = node.notes().setup().cloned().collect();
            let mut bare = Notes { signs, ..Notes::naming(node.notes().rule()) };
            node.notes().turn().inspect(|&turn| bare.set_turn(turn));
            for name in notes::PLAYERS {
                let player = node.notes().get(name).filter(|player| player.len() <= MAX_NAME);
                bare.set(name, &player.unwrap_or_default());
            }
            builder.annotate(last, bare)?;
        }
        Ok(builder.finish())
    }

    /// A node's links must lead to nodes that were pushed before it, which `Versions` relies on.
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
        let next = |&id: &Id| Some(self.slots[id as usize].sibling);
        let mut chain = successors(Some(first), next).take_while(|&id| id != NONE);
        let before: Vec<Slot> =
            chain.by_ref().take(index).map(|id| self.slots[id as usize]).collect();
        let after = chain.nth(1).unwrap_or(NONE);
        let copies = before.into_iter().chain(with).rev();
        copies.fold(after, |sibling, slot| self.push(Slot { sibling, ..slot }))
    }

    /// The slots on a path that has been checked.
    fn slots_on(&self, path: &[usize]) -> Vec<Slot> {
        self.nodes(path).into_iter().flatten().map(|node| node.slot()).collect()
    }

    fn change(&mut self, path: &[usize], change: impl FnOnce(&mut Self, &mut Slot)) {
        let mut slots = self.slots_on(path);
        let Some(last) = slots.last_mut() else { return };
        change(self, last);
        self.replace_slots(path, slots);
    }

    /// Puts these in the place of the slots on a path.
    fn replace_slots(&mut self, path: &[usize], mut slots: Vec<Slot>) {
        let Some(mut changed) = slots.pop() else { return };
        while let Some(parent) = slots.pop() {
            let child = self.splice(parent.child, path[slots.len() + 1], Some(changed));
            changed = Slot { child, ..parent };
        }
        self.root.top = self.splice(self.root.top, path[0], Some(changed));
    }

    fn annotate(&mut self, path: &[usize], change: impl FnOnce(&mut Notes)) {
        let Some(node) = self.nodes(path).into_iter().flatten().last() else { return };
        let mut notes = node.notes().into_owned();
        change(&mut notes);
        let stored = node.frame.inverse().notes(&notes).into_owned();
        self.change(path, |tree, slot| slot.notes = tree.push_notes(stored));
    }

    fn keep_review(
        &mut self,
        path: &[usize],
        rule: Rule,
        assessments: &[Assessment],
    ) -> Result<(), Error> {
        let nodes = self.nodes(path)?;
        let replayed = replay(nodes.clone(), path.len());
        let board = &replayed.variation.start().board;
        let mut annotated = Vec::new();
        for (depth, (node, count)) in
            nodes.iter().zip(replayed.counts).enumerate().skip(first_played(&nodes))
        {
            let Some(assessment) = node.played().and_then(|_| assessments.get(count - 1)) else {
                continue;
            };
            let Assessment { better, missed_win, allowed_win, .. } = assessment;
            better
                .iter()
                .chain(missed_win)
                .chain(allowed_win)
                .try_for_each(|&at| board.check_holds(at))?;
            let mut notes = node.notes().into_owned();
            assessment.write(&mut notes, rule, board.size())?;
            annotated.push((depth, node.frame.inverse().notes(&notes).into_owned()));
        }
        let mut slots = self.slots_on(path);
        for (depth, notes) in annotated {
            slots[depth].notes = self.push_notes(notes);
        }
        self.replace_slots(path, slots);
        Ok(())
    }

    fn play(&mut self, path: &[usize], moves: &[Move]) -> Result<Path, Error> {
        let nodes = self.nodes(path)?;
        let mut line = replay(nodes.clone(), path.len()).whole().map_err(|(_, error)| error)?;
        if path.len() - 1 + moves.len() > MAX_MOVES {
            return Err(TOO_MANY_MOVES.with("max", MAX_MOVES).into());
        }
        let (mut path, mut node, mut added) = (path.to_vec(), nodes[path.len() - 1], Vec::new());
        for chosen in moves {
            let step = Step::of_move(line.end().turn, chosen.point());
            line.play(*chosen)?;
            match node.children().enumerate().find(|(_, child)| child.step() == step) {
                Some((index, child)) if added.is_empty() => {
                    path.push(index);
                    node = child;
                }
                _ => added.push(node.frame.inverse().step(step)),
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

    /// At the main line's last move, a sibling with the same move. Elsewhere the path itself.
    fn beside_the_end(&mut self, path: &[usize]) -> Path {
        let nodes = self.nodes(path).unwrap_or_default();
        let [.., parent, last] = nodes[..] else { return path.to_vec() };
        if last.has_child() || last.played().is_none() || path[1..].iter().any(|&index| index > 0) {
            return path.to_vec();
        }
        let (step, above) = (last.slot().step, &path[..path.len() - 1]);
        let repeat = parent.children().skip(1).position(|other| other.slot().step == step);
        let index = repeat.map_or(parent.children().count(), |at| at + 1);
        if repeat.is_none() {
            let copy = Slot { step, notes: 0, child: NONE, sibling: NONE };
            self.change(above, |tree, slot| {
                slot.child = tree.splice(slot.child, index, Some(copy))
            });
        }
        [above, &[index]].concat()
    }

    fn promote(&mut self, path: &[usize]) -> Path {
        let mut slots = self.slots_on(path);
        let mut raised = slots.remove(path.len() - 1);
        while let Some(parent) = slots.pop() {
            let sibling = self.splice(parent.child, path[slots.len() + 1], None);
            raised = Slot { child: self.push(Slot { sibling, ..raised }), ..parent };
        }
        self.root.top = self.splice(self.root.top, path[0], Some(raised));
        [&path[..1], &vec![0; path.len() - 1]].concat()
    }

    /// With the moves gone nothing is left to turn, so the game is stored as it lies.
    fn set_up(&mut self, game: &[usize], setup: &Setup) {
        let Some(start) = self.games().nth(game[0]) else { return };
        let (mut notes, frame) = (start.notes().into_owned(), start.frame);
        let board = &setup.board;
        notes.signs.retain(|sign| !sign.kind.is_setup() && board.check_holds(sign.point).is_ok());
        notes.signs.extend(board.stones().map(|(point, color)| Sign::stone(point, color)));
        notes.set_turn(setup.turn);
        self.root.turns.remove(&frame.game);
        self.change(game, |tree, slot| {
            let (step, notes) = (Step::Start(board.size() as u8), tree.push_notes(notes));
            *slot = Slot { step, notes, child: NONE, ..*slot };
        });
    }
}
