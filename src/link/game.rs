//! A game that is being played, or was.

use super::board::{PASS, number, point};
use super::code::{Bits, intact, seal, unseal};
use super::opening;
use crate::omok::live::{Forfeit, GameLog};
use crate::omok::opening::{Action, Election, Procedure, Seat};
use crate::text::Error;

const KIND: u8 = b'm';
/// An action is a point's number, or one of those that no point has.
const ELECTIONS: usize = 484;
const DECLARATIONS: usize = 490;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SharedGame {
    pub log: GameLog,
    /// Between friends: the number that the game is known by, and who sent this code.
    pub postmark: Option<(u32, Seat)>,
}

/// Fails if the log does not replay.
pub fn write(SharedGame { log, postmark }: &SharedGame) -> Result<String, Error> {
    log.replay()?;
    let mut bits = Bits::default();
    bits.write_position(&log.start, log.rule);
    bits.write(4, log.procedure.map_or(0, |procedure| procedure as usize + 1));
    bits.write(3, log.forfeit.map_or(0, |(loser, how)| 1 + 2 * how as usize + loser as usize));
    bits.write(2, postmark.map_or(0, |(_, sender)| sender as usize + 1));
    postmark.inspect(|&(id, _)| bits.write(32, id as usize));
    for &action in &log.actions {
        let code = match action {
            Action::Point(at) => number(at),
            Action::Elect(election) => ELECTIONS + election as usize,
            Action::Declare(count) => DECLARATIONS + count,
            Action::Pass => PASS,
        };
        bits.write(9, code);
    }
    Ok(seal(KIND, bits.bytes))
}

/// An opening's code reads as a game too. `None` for a code of another kind.
pub fn read(code: &str) -> Result<Option<SharedGame>, Error> {
    let game = match unseal(code)? {
        (KIND, bits) => intact(unpack(bits))?,
        (opening::KIND, _) => SharedGame { log: intact(opening::read(code))?, postmark: None },
        _ => return Ok(None),
    };
    game.log.replay().map(|_| Some(game))
}

fn unpack(mut bits: Bits) -> Option<SharedGame> {
    let (start, rule) = bits.read_position()?;
    let procedure = match bits.read(4)?.checked_sub(1) {
        Some(index) => Some(*Procedure::ALL.get(index)?),
        None => None,
    };
    let forfeit = match bits.read(3)?.checked_sub(1) {
        Some(index) => Some((Seat::ALL[index % 2], *Forfeit::ALL.get(index / 2)?)),
        None => None,
    };
    let postmark = match bits.read(2)?.checked_sub(1) {
        Some(index) => Some((bits.read(32)? as u32, *Seat::ALL.get(index)?)),
        None => None,
    };
    let action = |code| match code {
        ..ELECTIONS => point(code).map(Action::Point),
        ELECTIONS..DECLARATIONS => Election::ALL.get(code - ELECTIONS).copied().map(Action::Elect),
        PASS => Some(Action::Pass),
        _ => Some(Action::Declare(code - DECLARATIONS)),
    };
    let actions = std::iter::from_fn(|| bits.read(9)).map(action).collect::<Option<_>>()?;
    Some(SharedGame { log: GameLog { start, rule, procedure, actions, forfeit }, postmark })
}
