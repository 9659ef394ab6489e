//! A collection as bytes, with its index, so that opening it again costs only the reading.
//! docs/collection.md has the layout.

use super::{Collection, GameResult, HEADING, Row, decoded};
use crate::omok::{Rule, SIZES};
use crate::record::index::PositionIndex;
use crate::record::messages::{DAMAGED_COLLECTION, NEWER_COLLECTION};
use crate::text::Error;
use std::io::Read;

const MAGIC: [u8; 4] = *b"SOGC";
const VERSION: u32 = 1;
/// In bytes.
const ROW: usize = 12 + 4 * HEADING.len();
/// Items that are converted at a time, so that no second copy of a whole table is made.
const CHUNK: usize = 1 << 16;

impl Row {
    fn to_bytes(self) -> [u8; ROW] {
        let mut bytes = [0; ROW];
        bytes[..4].copy_from_slice(&self.end.to_le_bytes());
        bytes[4..6].copy_from_slice(&self.setup_length.to_le_bytes());
        bytes[6..9].copy_from_slice(&[
            self.size,
            self.rule.map_or(0, |rule| rule as u8 + 1),
            self.result as u8,
        ]);
        bytes[12..].copy_from_slice(self.heading.map(u32::to_le_bytes).as_flattened());
        bytes
    }

    fn from_bytes(bytes: [u8; ROW]) -> Self {
        let word = |index: usize| u32::from_le_bytes(bytes.as_chunks().0[index]);
        Self {
            end: word(0),
            setup_length: word(1) as u16,
            size: bytes[6],
            rule: Rule::ALL.get(usize::from(bytes[7]).wrapping_sub(1)).copied(),
            result: GameResult::ALL
                .get(usize::from(bytes[8]))
                .copied()
                .unwrap_or(GameResult::Unknown),
            heading: std::array::from_fn(|field| word(3 + field)),
        }
    }
}

fn write_table<T: Copy, const N: usize>(
    items: &[T],
    to_bytes: impl Fn(T) -> [u8; N],
    out: &mut dyn FnMut(&[u8]),
) {
    out(&(items.len() as u32).to_le_bytes());
    for chunk in items.chunks(CHUNK) {
        out(chunk.iter().map(|&item| to_bytes(item)).collect::<Vec<_>>().as_flattened());
    }
}

struct Tables<'a> {
    source: &'a mut dyn Read,
    /// No table may claim more than the file holds.
    length: usize,
}

impl Tables<'_> {
    fn word(&mut self) -> Option<[u8; 4]> {
        let mut word = [0; 4];
        self.source.read_exact(&mut word).ok().map(|()| word)
    }

    fn table<T, const N: usize>(&mut self, from_bytes: impl Fn([u8; N]) -> T) -> Option<Vec<T>> {
        let count = Some(u32::from_le_bytes(self.word()?) as usize)
            .filter(|&count| count <= self.length / N)?;
        let (mut items, mut chunk) = (Vec::with_capacity(count), Vec::new());
        while items.len() < count {
            chunk.resize(CHUNK.min(count - items.len()), [0; N]);
            self.source.read_exact(chunk.as_flattened_mut()).ok()?;
            items.extend(chunk.iter().map(|&bytes| from_bytes(bytes)));
        }
        Some(items)
    }

    fn collection(&mut self) -> Option<Collection> {
        let (rows, moves) = (self.table(Row::from_bytes)?, self.table(u16::from_le_bytes)?);
        let texts = String::from_utf8(self.table(u8::from_le_bytes)?).ok()?;
        let texts = texts.split_terminator('\0').map(str::to_owned).collect();
        let (ends, entries) = (self.table(u32::from_le_bytes)?, self.table(u32::from_le_bytes)?);
        Some(Collection { rows, moves, texts, index: PositionIndex { ends, entries } })
    }
}

impl Collection {
    /// Gives its bytes, a piece at a time.
    pub fn write(&self, out: &mut dyn FnMut(&[u8])) {
        out([MAGIC, VERSION.to_le_bytes()].as_flattened());
        write_table(&self.rows, Row::to_bytes, out);
        write_table(&self.moves, u16::to_le_bytes, out);
        // A record's texts never hold a zero.
        let texts: String = self.texts.iter().flat_map(|text| [text, "\0"]).collect();
        write_table(texts.as_bytes(), u8::to_le_bytes, out);
        write_table(&self.index.ends, u32::to_le_bytes, out);
        write_table(&self.index.entries, u32::to_le_bytes, out);
    }

    /// `length` is how many bytes the source has.
    pub fn read(source: &mut dyn Read, length: usize) -> Result<Self, Error> {
        let mut tables = Tables { source, length };
        let version = tables.word().filter(|&magic| magic == MAGIC).and_then(|_| tables.word());
        match version.map(u32::from_le_bytes) {
            Some(version) if version > VERSION => return Err(NEWER_COLLECTION.message().into()),
            Some(VERSION) => tables.collection().filter(Self::is_sound),
            _ => None,
        }
        .ok_or_else(|| DAMAGED_COLLECTION.message().into())
    }

    /// Whether every row points at what is there.
    fn is_sound(&self) -> bool {
        let mut start = 0;
        self.rows.iter().all(|row| {
            let moves =
                self.moves.get(std::mem::replace(&mut start, row.end) as usize..row.end as usize);
            let reach = |&code: &u16| {
                decoded(code).point().map_or(0, |point| point.col().max(point.index() / 32))
            };
            SIZES.contains(&row.size.into())
                && row.heading.iter().all(|&text| (text as usize) < self.texts.len())
                && moves.is_some_and(|moves| {
                    moves.len() >= row.setup_length.into()
                        && moves.iter().map(reach).fold(0, usize::max) < row.size.into()
                })
        })
    }
}
