//! The formats that are written, and what goes into and comes out of a file.

use super::tree::Tree;
use crate::text::Error;

crate::text::named! {
    /// A way to write games down.
    #[non_exhaustive]
    Format "format" {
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

/// Whether a file in a folder or a zip is taken for a record.
#[cfg(feature = "app-omok")]
pub fn is_record_name(path: &str) -> bool {
    const EXTENSIONS: [&str; 6] = ["psq", "sgf", "lib", "pos", "rif", "sav"];
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
    let is_known =
        |(_, ending): (&str, &str)| EXTENSIONS.iter().any(|one| ending.eq_ignore_ascii_case(one));
    // macOS leaves a `._` file beside each one that it copies.
    !name.starts_with("._") && name.rsplit_once('.').is_some_and(is_known)
}
