//! Game records in and out: one line of moves here, and whole trees in `file`.

pub mod encoding;
pub mod entry;
pub mod file;
mod heading;
pub mod messages;
mod moves;
mod pos;
mod psq;
mod renlib;
mod sgf;
pub mod tree;

use crate::omok::{SIZES, game::Game, messages::NO_GAME};
use crate::text::{Error, Place, check_mebibytes, choice::within};
use entry::Entry;
use tree::Tree;

const MAX_RECORD_MIB: usize = 32;
/// The longest record, in bytes.
pub const MAX_RECORD: usize = MAX_RECORD_MIB << 20;

pub fn check_record_length(bytes: usize) -> Result<(), Error> {
    check_mebibytes(bytes, MAX_RECORD_MIB)
}

crate::text::named! {
    /// A way to write a game down.
    #[non_exhaustive]
    Format "format" {
        /// Piskvork's and Gomocup's `.psq`.
        Psq "psq"
        /// Smart Game Format.
        Sgf "sgf"
        /// A list such as `h8 i9 j10`.
        Moves "moves"
    }
}

/// Reads a record in any [`Format`]. `size` is for a record that names none; it defaults to 15.
///
/// ```
/// let game = star_omok::read_game("(;SZ[15];B[hh];W[ig])", None)?;
/// assert_eq!(game, star_omok::read_game("1. H8 I9", None)?);
/// # Ok::<(), star_omok::Error>(())
/// ```
pub fn read_game(text: &str, size: Option<usize>) -> Result<Game, Error> {
    check_record_length(text.len())?;
    first_game(entries(text, size)?)
}

/// Writes a record that [`read_game`] reads back as the same game.
///
/// ```
/// use star_omok::{Format, read_game, write_game};
/// assert_eq!(write_game(&read_game("h8i9j10", None)?, Format::Moves), "h8 i9 j10\n");
/// # Ok::<(), star_omok::Error>(())
/// ```
pub fn write_game(game: &Game, format: Format) -> String {
    match format {
        Format::Psq => psq::write(game, &Default::default()),
        Format::Sgf => sgf::write(&Tree::from(game)),
        Format::Moves => moves::write(game),
    }
}

type Entries<'a> = Box<dyn Iterator<Item = Result<Entry, Error>> + 'a>;

/// The main line of every game in a text. A bad game does not hide those after it.
fn entries(text: &str, size: Option<usize>) -> Result<Entries<'_>, Error> {
    let size = assumed_size(size)?;
    Ok(match format_of(text)? {
        Format::Sgf => Box::new(sgf::Reader::new(text, size).main_lines()),
        Format::Psq => Box::new(psq::read(text)),
        Format::Moves => moves::read(text, size),
    })
}

fn first_game(mut entries: Entries) -> Result<Game, Error> {
    entries.next().unwrap_or_else(|| Err(no_game())).map(|entry| entry.game)
}

fn assumed_size(size: Option<usize>) -> Result<usize, Error> {
    within("size", SIZES, size.unwrap_or(heading::USUAL_SIZE))
}

fn no_game() -> Error {
    NO_GAME.message().at(Place { line: 1, column: 1 })
}

/// The format whose opening comes first. A picture or an archive may hold any opening by chance,
/// but has control characters before it.
fn format_of(text: &str) -> Result<Format, Error> {
    let before_tree = sgf::opening(text).unwrap_or(text.len());
    let (format, title) = match psq::opening(&text[..before_tree]) {
        Some(header) => (Format::Psq, header),
        None if before_tree < text.len() => (Format::Sgf, before_tree),
        None => (Format::Moves, text.len()),
    };
    let is_binary = |byte: &u8| matches!(byte, 1..=8 | 14..=25 | 28..=31);
    if text.as_bytes()[..title].iter().any(is_binary) { Err(no_game()) } else { Ok(format) }
}
