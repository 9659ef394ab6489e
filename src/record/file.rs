//! Record files as whole trees.

use super::entry::{Edge, Entry};
use super::tree::{Builder, Node, Tree};
use super::{
    Entries, Format, check_record_length, encoding, messages, moves, pos, psq, renlib, sgf,
};
use crate::omok::{Rule, game::Game};
use crate::text::Error;
use encoding_rs::{Encoding, UTF_8};

crate::text::named! {
    /// A way to write a [`Tree`] down.
    #[non_exhaustive]
    TreeFormat "format" {
        /// Smart Game Format, in UTF-8. It holds everything.
        Sgf "sgf"
        /// RenLib's `.lib`: variations, comments, labels and marks, on 15x15.
        Lib "lib"
        /// Piskvork's `.psq`: each game's main line.
        Psq "psq"
        /// A list such as `h8 i9 j10`: the first game's main line.
        Moves "moves"
    }
}

/// What a file may leave unsaid. Start from the default, and set what you know.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct FileOptions {
    /// The board's size for a record that names none. It defaults to 15.
    pub size: Option<usize>,
    /// The encoding to read, such as `GBK`. It defaults to what the file names, else UTF-8.
    pub encoding: Option<String>,
    /// The encoding of a `.lib` that is written. It defaults to the one that was read.
    pub lib_encoding: Option<String>,
}

/// A file that was read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// All its games and variations.
    pub tree: Tree,
    /// What was garbled or assumed, and any impossible move on the first main line.
    pub warnings: Vec<Error>,
}

/// A file that was written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Writing {
    /// Its content, which is UTF-8 in every format but `lib`.
    pub bytes: Vec<u8>,
    /// What the format could not hold.
    pub warnings: Vec<Error>,
}

/// Reads SGF, `.lib`, `.pos`, `.psq` or a move list, and tells which from the bytes.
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

/// Writes a tree, and says what the format leaves out.
///
/// ```
/// use star_omok::{Tree, TreeFormat, read_game, write_tree};
/// let tree = Tree::from(&read_game("h8 i9", None)?);
/// assert!(write_tree(&tree, TreeFormat::Lib, &Default::default())?.bytes.ends_with(b"\x69\x40"));
/// # Ok::<(), star_omok::Error>(())
/// ```
pub fn write_tree(
    tree: &Tree,
    format: TreeFormat,
    options: &FileOptions,
) -> Result<Writing, Error> {
    match format {
        TreeFormat::Sgf => Ok(Writing { bytes: sgf::write(tree).into(), warnings: Vec::new() }),
        TreeFormat::Lib => {
            let chosen = options.lib_encoding.as_deref().map(encoding::by_name).transpose()?;
            renlib::write(tree, chosen.unwrap_or(tree.encoding()).output_encoding())
        }
        TreeFormat::Psq => write_main_lines(tree, Format::Psq),
        TreeFormat::Moves => write_main_lines(tree, Format::Moves),
    }
}

/// [`read_tree`] and then [`write_tree`], with the warnings of both.
///
/// ```
/// use star_omok::{TreeFormat, convert};
/// let written = convert(b"(;B[hh](;W[hg])(;W[ig]))", TreeFormat::Moves, &Default::default())?;
/// assert_eq!((&written.bytes[..], written.warnings[0].code()), (&b"h8 h9\n"[..], "main-line-only"));
/// # Ok::<(), star_omok::Error>(())
/// ```
pub fn convert(bytes: &[u8], format: TreeFormat, options: &FileOptions) -> Result<Writing, Error> {
    read_tree(bytes, options)?.written(format, options)
}

impl Reading {
    pub(crate) fn written(
        self,
        format: TreeFormat,
        options: &FileOptions,
    ) -> Result<Writing, Error> {
        let Writing { bytes, warnings } = write_tree(&self.tree, format, options)?;
        Ok(Writing { bytes, warnings: [self.warnings, warnings].concat() })
    }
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
    let chosen = options.encoding.as_deref().map(encoding::by_name).transpose()?;
    let encoding = chosen.unwrap_or(UTF_8);
    let (content, encoding, is_garbled) = if let Some(game) = pos::read(bytes) {
        (Content::Tree(Tree::from(&game)), encoding, false)
    } else if let Some(library) = renlib::read(bytes, encoding.output_encoding()) {
        let (tree, is_garbled) = library?;
        (Content::Tree(tree), encoding, is_garbled)
    } else {
        let (text, encoding, is_garbled) = encoding::decode(bytes, chosen);
        (Content::Text(text), encoding, is_garbled)
    };
    Ok(Opened { content, encoding, is_garbled })
}

impl Opened {
    /// The main line of every game. A bad game does not hide those after it.
    pub fn entries(&self, size: Option<usize>) -> Result<Entries<'_>, Error> {
        match &self.content {
            Content::Text(text) => super::entries(text, size),
            Content::Tree(tree) => Ok(Box::new(tree.games().map(entry_of))),
        }
    }

    pub fn first_game(&self, size: Option<usize>) -> Result<Game, Error> {
        super::first_game(self.entries(size)?)
    }

    /// The whole tree. `rule` is the one that a record without its own will be judged by.
    pub fn read(self, size: Option<usize>, rule: Option<Rule>) -> Result<Reading, Error> {
        let (mut tree, unsized_from) = match self.content {
            Content::Tree(tree) => (tree, None),
            Content::Text(text) => read_text(&text, size)?,
        };
        tree.set_encoding(self.encoding);
        let mut warnings = Vec::new();
        if self.is_garbled && tree.walk().any(|(_, node)| node.notes().is_garbled()) {
            warnings.push(messages::GARBLED.with("encoding", self.encoding.name()).into());
        }
        match tree.main_line() {
            Ok(game) => {
                let rule = game.rule().or(rule).unwrap_or_default();
                let entry = Entry { unsized_from, ..game.into() };
                warnings.extend(entry.size_doubt(rule).filter(|_| size.is_none()).map(Error::from));
            }
            // A tree can hold stones that are set up in mid-game, though a `Game` cannot.
            Err(fault) => warnings.extend(Some(fault).filter(|fault| fault.code() != "sgf-setup")),
        }
        Ok(Reading { tree, warnings })
    }
}

/// The tree, and `Entry::unsized_from` for its first game.
fn read_text(text: &str, size: Option<usize>) -> Result<(Tree, Option<Edge>), Error> {
    let (mut builder, mut edges) = (Builder::new(), Vec::new());
    if super::format_of(text)? == Format::Sgf {
        let mut reader = sgf::Reader::new(text, super::assumed_size(size)?);
        while let Some(edge) = reader.next_tree(&mut builder) {
            edges.push(edge?);
        }
    } else {
        for entry in super::entries(text, size)? {
            let entry = entry?;
            builder.add_entry(&entry)?;
            edges.push(entry.unsized_from);
        }
    }
    Ok((builder.finish(), *edges.first().ok_or_else(super::no_game)?))
}

fn entry_of(game: Node) -> Result<Entry, Error> {
    Ok(Entry { players: game.notes().players(), ..game.main_line()?.into() })
}

fn write_main_lines(tree: &Tree, format: Format) -> Result<Writing, Error> {
    let count = if format == Format::Psq { usize::MAX } else { 1 };
    let (mut text, mut has_setup, mut has_pass) = (String::new(), false, false);
    for entry in tree.games().take(count).map(entry_of) {
        let Entry { game, players, .. } = entry?;
        has_setup |= game.setup_length() > 0;
        has_pass |= format == Format::Psq && game.moves().contains(&None);
        text +=
            &if format == Format::Psq { psq::write(&game, &players) } else { moves::write(&game) };
    }
    let is_left_out = |(depth, node): (usize, Node)| {
        node.notes().is_annotated() || node.has_sibling() && (depth > 0 || count == 1)
    };
    let losses = [
        (tree.walk().any(is_left_out), &messages::MAIN_LINE_ONLY),
        (has_setup, &messages::SETUP_AS_MOVES),
        (has_pass, &messages::PSQ_PASS),
    ];
    let warnings = losses.iter().filter(|loss| loss.0).map(|loss| loss.1.message().into());
    Ok(Writing { bytes: text.into(), warnings: warnings.collect() })
}
