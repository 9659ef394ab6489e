//! Every format that can be read, and how each is told from its content.

use super::entry::{Entries, Request};
use super::messages::BINARY_FILE;
use super::tree::Tree;
use super::{contest, diagram, grid, moves, portal, pos, proof, psq, renlib, rif, sav, sgf};
use crate::text::Error;
use encoding_rs::Encoding;

/// A tree, and whether any of its text did not fit the encoding.
pub type Decoded = Result<(Tree, bool), Error>;

enum Reader {
    /// It gives `None` for a file of another kind.
    Binary(fn(&[u8], &'static Encoding) -> Option<Decoded>),
    /// Where its part of a text opens, if it has one; and the reader.
    Text(fn(&str) -> Option<usize>, for<'a> fn(&'a str, Request) -> Entries<'a>),
}

/// The first that knows a file reads it.
const READERS: [Reader; 12] = [
    Reader::Binary(pos::read),
    Reader::Binary(renlib::read),
    Reader::Text(proof::opening, proof::read),
    Reader::Text(|text| rif::opening(before_sgf(text)), rif::read),
    Reader::Text(|text| psq::opening(before_sgf(text)), psq::read),
    Reader::Text(sgf::opening, sgf::read),
    Reader::Text(contest::opening, contest::read),
    Reader::Text(portal::opening, portal::read),
    Reader::Text(sav::opening, sav::read),
    Reader::Text(diagram::opening, diagram::read),
    Reader::Text(grid::opening, grid::read),
    Reader::Text(|text| Some(text.len()), moves::read),
];

/// An SGF file's comments may quote any other format.
fn before_sgf(text: &str) -> &str {
    &text[..sgf::opening(text).unwrap_or(text.len())]
}

pub fn read_binary(bytes: &[u8], encoding: &'static Encoding) -> Option<Decoded> {
    READERS.iter().find_map(|reader| match reader {
        Reader::Binary(read) => read(bytes, encoding),
        Reader::Text(..) => None,
    })
}

pub fn read_text(text: &str, request: Request) -> Result<Entries<'_>, Error> {
    let known = READERS.iter().find_map(|reader| match reader {
        Reader::Text(opening, read) => Some((opening(text)?, read)),
        Reader::Binary(_) => None,
    });
    // A picture or an archive may hold any opening by chance, but has control characters before it.
    let is_binary = |byte: &u8| matches!(byte, 1..=8 | 14..=25 | 28..=31);
    match known {
        Some((start, read)) if !text.as_bytes()[..start].iter().any(is_binary) => {
            Ok(read(text, request))
        }
        _ => Err(BINARY_FILE.message().into()),
    }
}
