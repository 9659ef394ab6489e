use super::*;
use crate::omok::{Color, Point};
use crate::record::messages;
use crate::record::tree::notes::{Notes, OPENS_HERE, Sign, SignKind};
use crate::record::tree::{Builder, Id, Step, Tree};
use crate::text::Error;
use encoding_rs::Encoding;

/// The oldest files have no header, and begin with this move.
const H8: u8 = 0x78;

/// The tree, and whether any text did not fit the encoding. `None` for a file of another kind.
pub fn read(bytes: &[u8], encoding: &'static Encoding) -> Option<Result<(Tree, bool), Error>> {
    let file = |at| File { bytes, at, encoding, is_garbled: false };
    match bytes.strip_prefix(SIGNATURE) {
        Some(&[major, minor, ..]) if [major, minor] > VERSION => {
            Some(Err(messages::NEWER_LIB.with("found", format!("{major}.{minor}")).into()))
        }
        Some(_) => Some(file(HEADER_LENGTH).tree()),
        // That move is also the letter x, but a text has no zeros, or else is no tree.
        None if bytes.first() == Some(&H8) && bytes.contains(&0) => file(0).tree().ok().map(Ok),
        None => None,
    }
}

struct File<'a> {
    bytes: &'a [u8],
    at: usize,
    encoding: &'static Encoding,
    is_garbled: bool,
}

struct Entry {
    point: Option<Point>,
    flags: u16,
    comment: String,
    label: String,
}

impl File<'_> {
    fn damaged(&self, at: usize) -> Error {
        messages::DAMAGED_LIB.with("byte", at.min(self.bytes.len())).into()
    }

    fn pair(&mut self) -> Result<[u8; 2], Error> {
        let pair = self.bytes.get(self.at..).and_then(<[u8]>::first_chunk);
        let pair = *pair.ok_or_else(|| self.damaged(self.at))?;
        self.at += 2;
        Ok(pair)
    }

    fn text(&mut self, is_there: bool) -> Result<String, Error> {
        if !is_there {
            return Ok(String::new());
        }
        let rest = self.bytes.get(self.at..).unwrap_or_default();
        let length =
            rest.iter().position(|&byte| byte == 0).ok_or_else(|| self.damaged(self.at))?;
        self.at += (length + 1).next_multiple_of(2);
        let (text, is_garbled) = self.encoding.decode_without_bom_handling(&rest[..length]);
        self.is_garbled |= is_garbled;
        Ok(text.into())
    }

    /// Swedish seven-bit text, whose last byte has its top bit set.
    fn old_text(&mut self) -> Result<String, Error> {
        let rest = self.bytes.get(self.at..).unwrap_or_default();
        let last =
            rest.iter().position(|byte| !byte.is_ascii()).ok_or_else(|| self.damaged(self.at))?;
        self.at += (last + 1).next_multiple_of(2);
        let letter = |byte: &u8| {
            let plain = char::from(byte & 0x7f);
            "[\\]{|}".find(plain).and_then(|at| "ÄÖÅäöå".chars().nth(at)).unwrap_or(plain)
        };
        Ok(rest[..=last].iter().map(letter).collect())
    }

    fn entry(&mut self) -> Result<Entry, Error> {
        let [place, flags] = self.pair()?;
        let (row, col) = (usize::from(place / 16), usize::from(place % 16));
        let point = match place {
            0 => None,
            _ if col > 0 && row < SIZE => Point::new(col - 1, SIZE - 1 - row),
            _ => return Err(self.damaged(self.at - 2)),
        };
        let mut flags = u16::from(flags);
        if flags & MORE_FLAGS != 0 {
            flags |= u16::from(self.pair()?[1]) << 8;
        }
        let comment = match flags & OLD_COMMENT {
            0 => self.text(flags & COMMENT != 0)?,
            _ => self.old_text()?,
        };
        Ok(Entry { point, flags, comment, label: self.text(flags & LABEL != 0)? })
    }

    fn tree(mut self) -> Result<(Tree, bool), Error> {
        if self.at > self.bytes.len() {
            return Err(self.damaged(self.at));
        }
        let mut builder = Builder::new();
        let root = builder.add_game(SIZE)?;
        let (first, mut parent, mut forks) = (self.at, root, Vec::new());
        while self.at < self.bytes.len() {
            let is_first = self.at == first;
            let entry = self.entry()?;
            let added = match entry.point {
                None if is_first => builder.annotate(root, entry.own_notes()).map(|()| root),
                _ => entry.add(&mut builder, parent),
            }?;
            if entry.flags & HAS_SIBLING != 0 {
                forks.push(parent);
            }
            // RenLib too goes on from the last move if more follows the end of the tree.
            parent = if entry.flags & NO_CHILD != 0 { forks.pop().unwrap_or(added) } else { added };
        }
        Ok((builder.finish(), self.is_garbled))
    }
}

impl Entry {
    fn own_notes(&self) -> Notes {
        let mut notes = Notes::default();
        if !self.comment.is_empty() {
            notes.add_comment(&self.comment.replacen(END_OF_TITLE, "\n", 1));
        }
        let (marked, no_move) = if self.point.is_none() { (MARKED, 0) } else { (0, NO_MOVE) };
        for (flag, name) in [(START, OPENS_HERE), (marked, HOTSPOT), (no_move, NOT_A_MOVE)] {
            if self.flags & flag != 0 {
                notes.set(name, "1");
            }
        }
        if self.point.is_none() {
            notes.set(NODE_NAME, &self.label);
        }
        notes
    }

    /// Returns the node that is added, or the parent if this is only a label or a mark.
    fn add(&self, builder: &mut Builder, parent: Id) -> Result<Id, Error> {
        if let Some(point) = self.point {
            let kinds = [
                (self.flags & MARKED != 0).then_some(SignKind::Triangle),
                (!self.label.is_empty()).then_some(SignKind::Label),
            ];
            let signs = kinds.into_iter().flatten().map(|kind| Sign::new(point, kind, &self.label));
            builder.annotate(parent, Notes { signs: signs.collect(), ..Notes::default() })?;
            let is_bare = self.comment.is_empty() && self.flags & START == 0;
            if self.flags & (NO_MOVE | NO_CHILD) == NO_MOVE | NO_CHILD && is_bare {
                return Ok(parent);
            }
        }
        let color = Color::ALL[builder.depth(parent) % 2];
        let added = builder.add(parent, Step::of_move(color, self.point))?;
        builder.annotate(added, self.own_notes()).map(|()| added)
    }
}
