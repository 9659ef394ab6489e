//! An opening's code, which is plain words: `1o_h8_h9_h10_white_renju_soosorv-8`. It is only read,
//! since a game's code holds its opening.

use crate::omok::Board;
use crate::omok::live::GameLog;
use crate::omok::opening::SIZE;

pub const KIND: u8 = b'o';

/// The rules come last, so that a link that was cut short is refused.
pub fn read(code: &str) -> Option<GameLog> {
    let words: Vec<_> = code.split('_').skip(1).collect();
    let [actions @ .., rule, procedure] = &words[..] else { return None };
    Some(GameLog {
        start: Board::new(SIZE).ok()?.into(),
        rule: rule.parse().ok()?,
        procedure: Some(procedure.parse().ok()?),
        actions: actions.iter().map(|word| word.parse().ok()).collect::<Option<_>>()?,
        forfeit: None,
    })
}
