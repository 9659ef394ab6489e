//! Game records in and out.

mod moves;
mod psq;
mod sgf;

use crate::omok::{Rule, SIZES, game::Game, messages};
use crate::text::{Error, check_length, choice::excerpt, choice::within};

/// The size of a record that names none.
const USUAL_SIZE: usize = 15;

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
    read_games(text, size)?.next().unwrap_or_else(|| Err(messages::NO_GAME.message().into()))
}

/// Every game in a record. Only SGF can hold more than one.
pub fn read_games(
    text: &str,
    size: Option<usize>,
) -> Result<impl Iterator<Item = Result<Game, Error>>, Error> {
    check_length(text.len())?;
    let size = within("size", SIZES, size.unwrap_or(USUAL_SIZE))?;
    let mut trees = sgf::read(text, size);
    let first = trees.next().or_else(|| psq::read(text)).unwrap_or_else(|| moves::read(text, size));
    Ok(std::iter::once(first).chain(trees))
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
        Format::Psq => psq::write(game),
        Format::Sgf => sgf::write(game),
        Format::Moves => moves::write(game),
    }
}

/// The rule in a label such as `Renju` or `Freestyle15_2`.
fn rule_in(label: &str) -> Option<Rule> {
    let mut words = label.split(|symbol: char| !symbol.is_ascii_alphabetic());
    words.find_map(|word| {
        Rule::ALL.iter().copied().find(|rule| word.eq_ignore_ascii_case(rule.name()))
    })
}

/// An empty game from a size such as `15`, `15x15` or `15:15`.
fn sized_game(size: &str) -> Result<Game, Error> {
    let (width, height) = size.split_once(['x', 'X', ':']).unwrap_or((size, size));
    let side = width.trim().parse().ok().filter(|_| width.trim() == height.trim());
    let game = side.and_then(|side| Game::new(side, None).ok());
    game.ok_or_else(|| messages::BOARD_SIZE.with("found", excerpt(size)).into())
}
