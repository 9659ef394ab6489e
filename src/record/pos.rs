//! `.pos`: a count byte, and then a byte for each move on 15x15.

use super::tree::{Tree, notes::Notes};
use crate::omok::{Move, Variation};
use crate::text::Error;
use encoding_rs::Encoding;

const SIZE: usize = 15;
const PASS: u8 = 0xf0;

/// `None` unless the bytes are such a game. The format has no signature, but no text is as long as
/// its first byte says without repeating a character.
pub fn read(bytes: &[u8], _: &'static Encoding) -> Option<Result<(Tree, bool), Error>> {
    let (&count, moves) = bytes.split_first()?;
    let mut game = Variation::new(SIZE).ok().filter(|_| count > 0)?;
    for &byte in (moves.len() == usize::from(count)).then_some(moves)? {
        let (row, col) = (usize::from(byte) / SIZE, usize::from(byte) % SIZE);
        if byte == PASS { game.play(Move::Pass) } else { game.play_from_top(col, row, "") }.ok()?;
    }
    Some(Ok((Tree::of_variation(&game, Notes::default()), false)))
}
