//! A tree, and the node that was on screen: the one kind of code of version 2.

use super::board::{PASS, number, point, read_game};
use super::code::{Bits, intact, seal, unseal};
use super::game;
use crate::omok::{Board, Color, Rule, live::GameLog};
use crate::record::tree::notes::{Notes, Property, RESULT, Sign, SignKind};
use crate::record::tree::path::{Path, opening_path};
use crate::record::tree::{Builder, Node, Step, Tree};
use crate::text::Error;

const KIND: u8 = b't';
const REMARK: usize = 510;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Study {
    pub tree: Tree,
    /// The line that is being followed.
    pub line: Path,
    /// The depth on it of the node that is shown.
    pub shown: usize,
    /// For a game that names none.
    pub rule: Rule,
}

impl Bits {
    /// Three bits at a time, each group followed by whether more come.
    fn write_count(&mut self, mut count: usize) {
        while count >= 8 {
            self.write(4, count % 8 + 8);
            count /= 8;
        }
        self.write(4, count);
    }

    fn read_count(&mut self) -> Option<usize> {
        let mut count = 0;
        for shift in (0..30).step_by(3) {
            let group = self.read(4)?;
            count |= (group % 8) << shift;
            if group < 8 {
                return Some(count);
            }
        }
        None
    }

    fn write_text(&mut self, text: &str) {
        self.write_count(text.len());
        text.bytes().for_each(|byte| self.write(8, byte.into()));
    }

    fn read_text(&mut self) -> Option<String> {
        let bytes = (0..self.read_count()?).map(|_| Some(self.read(8)? as u8));
        String::from_utf8(bytes.collect::<Option<_>>()?).ok()
    }

    fn write_node(&mut self, node: Node) {
        match node.step() {
            Step::Start(size) => self.write(5, size.into()),
            Step::Place(color, at) => self.write(10, 2 * number(at) + color as usize),
            Step::Pass(color) => self.write(10, 2 * PASS + color as usize),
            Step::Remark => self.write(10, 2 * REMARK),
        }
        let notes = node.notes();
        for is_set in [node.has_child(), node.has_sibling(), !notes.is_empty()] {
            self.write(1, is_set.into());
        }
        if !notes.is_empty() {
            self.write_notes(&notes);
        }
    }

    fn write_notes(&mut self, notes: &Notes) {
        self.write_text(&notes.comment);
        self.write_count(notes.signs.len());
        for sign in &notes.signs {
            self.write(9, number(sign.point));
            self.write(3, sign.kind as usize);
            if sign.kind == SignKind::Label {
                self.write_text(&sign.label);
            }
        }
        self.write_count(notes.properties.len());
        for property in &notes.properties {
            self.write_text(property.name());
            self.write_text(property.escaped());
        }
    }

    fn read_notes(&mut self, board: &Board) -> Option<Notes> {
        let mut notes = Notes::default();
        notes.add_comment(&self.read_text()?);
        for _ in 0..self.read_count()? {
            let at = point(self.read(9)?).filter(|&at| board.check_holds(at).is_ok())?;
            let kind = SignKind::ALL[self.read(3)?];
            let label = if kind == SignKind::Label { self.read_text()? } else { String::new() };
            notes.signs.push(Sign::new(at, kind, &label));
        }
        for _ in 0..self.read_count()? {
            notes.properties.push(Property::new(&self.read_text()?, &self.read_text()?).ok()?);
        }
        Some(notes)
    }

    fn read_step(&mut self, board: &Board) -> Option<Step> {
        let color = Color::ALL[self.read(1)?];
        Some(match self.read(9)? {
            PASS => Step::Pass(color),
            REMARK => Step::Remark,
            at => Step::Place(color, point(at).filter(|&at| board.check_holds(at).is_ok())?),
        })
    }

    fn read_tree(&mut self) -> Option<Tree> {
        let (mut builder, mut board) = (Builder::new(), Board::for_judge());
        // The parent of each node that has been announced. A game's start has none.
        let mut waiting = vec![None];
        while let Some(parent) = waiting.pop() {
            let added = match parent {
                Some(parent) => builder.add(parent, self.read_step(&board)?),
                None => {
                    board = Board::new(self.read(5)?).ok()?;
                    builder.add_game(board.size())
                }
            };
            let (added, flags) = (added.ok()?, self.read(3)?);
            waiting.extend((flags & 2 != 0).then_some(parent));
            waiting.extend((flags & 1 != 0).then_some(Some(added)));
            if flags & 4 != 0 {
                builder.annotate(added, self.read_notes(&board)?).ok()?;
            }
        }
        Some(builder.finish())
    }
}

/// `None` if the code would be longer than `limit`.
fn pack(tree: &Tree, line: &[usize], shown: usize, rule: Rule, limit: usize) -> Option<String> {
    let mut bits = Bits::default();
    bits.write(3, rule as usize);
    bits.write_count(shown);
    // A line goes on along first children, so its last zeros need no saying.
    let length = line.iter().rposition(|&index| index > 0).map_or(0, |last| last + 1);
    bits.write_count(length);
    line[..length].iter().for_each(|&index| bits.write_count(index));
    for (_, node) in tree.walk() {
        if bits.bytes.len() + node.comment().len() > limit {
            return None;
        }
        bits.write_node(node);
    }
    Some(seal(KIND, bits.bytes)).filter(|code| code.len() <= limit)
}

/// The code, and whether it holds the whole tree. If that takes more than `limit` characters, it
/// holds the line alone.
pub fn write(
    tree: &Tree,
    line: &[usize],
    shown: usize,
    rule: Rule,
    limit: usize,
) -> Result<(String, bool), Error> {
    let line = tree.line(line)?;
    let shown = shown.min(line.len() - 1);
    match pack(tree, &line, shown, rule, limit) {
        Some(code) => Ok((code, true)),
        None => Ok((intact(pack(&tree.bare_line(&line)?, &[], shown, rule, usize::MAX))?, false)),
    }
}

/// The code of a game, bare or played, reads as a tree too. `None` for a code of another kind.
pub fn read(code: &str) -> Result<Option<Study>, Error> {
    if let (KIND, bits) = unseal(code)? {
        return intact(unpack(bits)).map(Some);
    }
    let tree = match game::read(code)? {
        Some(played) => Some(tree_of(&played.log)?),
        None => read_game(code)?.as_ref().map(Tree::from),
    };
    Ok(tree.map(|tree| {
        let line = opening_path(&tree);
        Study { tree, shown: line.len() - 1, line, rule: Rule::default() }
    }))
}

fn tree_of(log: &GameLog) -> Result<Tree, Error> {
    let (game, mut heading) = (log.replay()?, Notes::naming(Some(log.rule)));
    heading.set(RESULT, &game.result());
    Ok(Tree::of_variation(&game.variation, heading))
}

fn unpack(mut bits: Bits) -> Option<Study> {
    let (rule, shown) = (*Rule::ALL.get(bits.read(3)?)?, bits.read_count()?);
    let mut line: Path =
        (0..bits.read_count()?).map(|_| bits.read_count()).collect::<Option<_>>()?;
    line.resize(line.len().max(1), 0);
    let tree = bits.read_tree()?;
    let line = tree.line(&line).ok().filter(|line| shown < line.len())?;
    Some(Study { tree, line, shown, rule })
}
