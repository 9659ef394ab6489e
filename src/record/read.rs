//! Reading a record of any format, as main lines or as a whole tree.

use super::entry::{Entries, Entry, Request, no_game};
use super::format::{FileOptions, Reading};
use super::limits::check_record_length;
use super::{doubts::JudgedGame, encoding, game::Game, heading, messages, readers, sgf};
use crate::omok::{Rule, SIZES};
use crate::record::tree::Tree;
use crate::text::{Error, choice::within};
use encoding_rs::{Encoding, UTF_8};

/// Reads the first game's main line from a record that is text. `size` is for one that names none;
/// it defaults to 15.
///
/// ```
/// let game = star_omok::read_game("(;SZ[15];B[hh];W[ig])", None)?;
/// assert_eq!(game, star_omok::read_game("1. H8 I9", None)?);
/// # Ok::<(), star_omok::Error>(())
/// ```
pub fn read_game(text: &str, size: Option<usize>) -> Result<Game, Error> {
    check_record_length(text.len())?;
    first(entries((text, UTF_8), size, false)?)?.tree.main_line()
}

/// Reads a record, and tells its format from the bytes.
///
/// ```
/// let file = b"(;C[Two replies];B[hh](;W[hg])(;W[ig]))";
/// let tree = star_omok::read_tree(file, &Default::default())?.tree;
/// let first = tree.games().flat_map(|game| game.children()).next().unwrap();
/// assert_eq!(first.children().count(), 2);
/// # Ok::<(), star_omok::Error>(())
/// ```
pub fn read_tree(bytes: &[u8], options: &FileOptions) -> Result<Reading, Error> {
    open(bytes, options)?.read(options.size, None)
}

/// A file once its bytes have been decoded.
pub struct Opened {
    content: Content,
    encoding: &'static Encoding,
    is_garbled: bool,
}

enum Content {
    Text(String),
    Tree(Tree),
}

impl From<String> for Opened {
    fn from(text: String) -> Self {
        Self { content: Content::Text(text), encoding: UTF_8, is_garbled: false }
    }
}

pub fn open(bytes: &[u8], options: &FileOptions) -> Result<Opened, Error> {
    check_record_length(bytes.len())?;
    decode(bytes, options)
}

/// With no limit on its length, for a reader that takes one game at a time.
pub(super) fn decode(bytes: &[u8], options: &FileOptions) -> Result<Opened, Error> {
    let chosen = options.encoding.as_deref().map(encoding::by_name).transpose()?;
    let encoding = chosen.unwrap_or(UTF_8);
    let binary = readers::read_binary(bytes, encoding.output_encoding());
    let (content, encoding, is_garbled) = if let Some(library) = binary {
        let (tree, is_garbled) = library?;
        (Content::Tree(tree), encoding, is_garbled)
    } else {
        let (text, encoding, is_garbled) = encoding::decode(bytes, chosen);
        (Content::Text(text), encoding, is_garbled)
    };
    Ok(Opened { content, encoding, is_garbled })
}

impl Opened {
    #[cfg(feature = "app-omok")]
    pub(super) fn encoding(&self) -> &'static Encoding {
        self.encoding
    }

    /// Every game, as far as its main line at least.
    #[cfg(feature = "app-omok")]
    pub fn entries(&self, size: Option<usize>) -> Result<Entries<'_>, Error> {
        match &self.content {
            Content::Text(text) => entries((text, self.encoding), size, false),
            Content::Tree(tree) => Ok(Box::new(std::iter::once(Ok(tree.clone().into())))),
        }
    }

    #[cfg(feature = "app-omok")]
    pub fn first_entry(&self, size: Option<usize>) -> Result<Entry, Error> {
        first(self.entries(size)?)
    }

    /// The whole tree. `rule` is the one that a record without its own will be judged by.
    pub fn read(self, size: Option<usize>, rule: Option<Rule>) -> Result<Reading, Error> {
        let Entry { mut tree, unsized_from } = match self.content {
            Content::Tree(tree) => tree.into(),
            Content::Text(text) => {
                let mut entries = entries((&text, self.encoding), size, true)?;
                let mut whole = first(&mut entries)?;
                whole.tree.add_games(entries.map(|entry| Ok(entry?.tree)))?;
                whole
            }
        };
        tree.set_encoding(self.encoding);
        let mut warnings = Vec::new();
        if self.is_garbled && tree.walk().any(|(_, node)| node.notes().is_garbled()) {
            warnings.push(messages::GARBLED.with("encoding", self.encoding.name()).into());
        }
        match tree.main_line() {
            Ok(game) => {
                let rule = game.rule().or(rule).unwrap_or_default();
                let doubt = |edge| JudgedGame::new(&game, rule).size_doubt(edge);
                warnings.extend(
                    unsized_from.filter(|_| size.is_none()).and_then(doubt).map(Error::from),
                );
            }
            // A tree can hold stones that are set up in mid-game, though a `Game` cannot.
            Err(fault) => warnings.extend(Some(fault).filter(|fault| fault.code() != "sgf-setup")),
        }
        Ok(Reading { tree, warnings })
    }
}

fn first(mut entries: impl Iterator<Item = Result<Entry, Error>>) -> Result<Entry, Error> {
    entries.next().unwrap_or_else(|| Err(no_game()))
}

fn entries<'a>(
    (text, encoding): (&'a str, &'static Encoding),
    size: Option<usize>,
    wants_variations: bool,
) -> Result<Entries<'a>, Error> {
    let size = within("size", SIZES, size.unwrap_or(heading::USUAL_SIZE))?;
    let entries = readers::read_text(text, Request { size, wants_variations })?;
    let explained = move |error| sgf::half_character(text, encoding, &error).unwrap_or(error);
    Ok(Box::new(entries.map(move |entry| entry.map_err(explained))))
}
