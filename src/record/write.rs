//! Writing a record. What would be too large to read back is refused.

use super::format::{FileOptions, Format, Reading, Writing};
use super::limits::{MAX_RECORD, MAX_RECORD_MIB};
use super::tree::{Node, Tree};
use super::{encoding, game::Game, messages, moves, psq, read::read_tree, renlib, sgf};
use crate::text::{Error, choice::unknown_name};

/// Writes a game as text that [`read_game`](crate::read_game) reads back. [`Format::Lib`] is no
/// text, and is an error here: [`write_tree`] makes its bytes.
///
/// ```
/// use star_omok::{Format, read_game, write_game};
/// assert_eq!(write_game(&read_game("h8i9j10", None)?, Format::Moves)?, "h8 i9 j10\n");
/// # Ok::<(), star_omok::Error>(())
/// ```
pub fn write_game(game: &Game, format: Format) -> Result<String, Error> {
    match format {
        Format::Psq => Ok(psq::write(game, &Default::default())),
        Format::Sgf => Ok(sgf::write(&Tree::from(game))),
        Format::Moves => Ok(moves::write(game)),
        Format::Lib => Err(unknown_name("format", &["psq", "sgf", "moves"], format.name())),
    }
}

/// Writes a tree, and says what the format leaves out.
///
/// ```
/// use star_omok::{Tree, Format, read_game, write_tree};
/// let tree = Tree::from(&read_game("h8 i9", None)?);
/// assert!(write_tree(&tree, Format::Lib, &Default::default())?.bytes.ends_with(b"\x69\x40"));
/// # Ok::<(), star_omok::Error>(())
/// ```
pub fn write_tree(tree: &Tree, format: Format, options: &FileOptions) -> Result<Writing, Error> {
    tree.check_size()?;
    let writing = match format {
        Format::Sgf => Writing { bytes: sgf::write(tree).into(), warnings: Vec::new() },
        Format::Lib => {
            let chosen = options.lib_encoding.as_deref().map(encoding::by_name).transpose()?;
            renlib::write(tree, chosen.unwrap_or(tree.encoding()).output_encoding())?
        }
        Format::Psq | Format::Moves => write_main_lines(tree, format)?,
    };
    if writing.bytes.len() > MAX_RECORD {
        let size = writing.bytes.len().div_ceil(1 << 20);
        let error = messages::TOO_LARGE_TO_WRITE.with("format", format).with("size", size);
        return Err(error.with("max", MAX_RECORD_MIB).into());
    }
    Ok(writing)
}

/// [`read_tree`] and then [`write_tree`], with the warnings of both.
///
/// ```
/// use star_omok::{Format, convert};
/// let written = convert(b"(;B[hh](;W[hg])(;W[ig]))", Format::Moves, &Default::default())?;
/// assert_eq!((&written.bytes[..], written.warnings[0].code()), (&b"h8 h9\n"[..], "main-line-only"));
/// # Ok::<(), star_omok::Error>(())
/// ```
pub fn convert(bytes: &[u8], format: Format, options: &FileOptions) -> Result<Writing, Error> {
    read_tree(bytes, options)?.written(format, options)
}

impl Reading {
    pub(crate) fn written(self, format: Format, options: &FileOptions) -> Result<Writing, Error> {
        let Writing { bytes, warnings } = write_tree(&self.tree, format, options)?;
        Ok(Writing { bytes, warnings: [self.warnings, warnings].concat() })
    }
}

fn write_main_lines(tree: &Tree, format: Format) -> Result<Writing, Error> {
    let count = if format == Format::Psq { usize::MAX } else { 1 };
    let (mut text, mut has_setup, mut has_pass) = (String::new(), false, false);
    for start in tree.games().take(count) {
        let (game, players) = (start.main_line()?, start.notes().players());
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
