//! A star's clues.

use super::code::{Bits, intact, seal, unseal};
use crate::star::{Pattern, Star};
use crate::text::Error;

pub fn write(star: &Star) -> String {
    let mut bits = Bits::default();
    bits.write(5, star.points());
    let step = star.pattern().stated_step().inspect(|&step| bits.write(4, step));
    star.cells().for_each(|cell| bits.write(6, cell.unwrap_or(0).into()));
    seal(if step.is_some() { b'p' } else { b's' }, bits.bytes)
}

/// `None` for a code of another kind.
pub fn read(code: &str) -> Result<Option<Star>, Error> {
    match unseal(code)? {
        (kind @ (b's' | b'p'), bits) => intact(unpack(kind, bits)).map(Some),
        _ => Ok(None),
    }
}

fn unpack(kind: u8, mut bits: Bits) -> Option<Star> {
    let points = bits.read(5)?;
    let step = if kind == b'p' { bits.read(4)? } else { Pattern::USUAL_STEP };
    let cells =
        (0..2 * points).map(|_| Some(Some(bits.read(6)? as u8).filter(|&value| value != 0)));
    Star::with_pattern(Pattern::new(points, step).ok()?, &cells.collect::<Option<Vec<_>>>()?).ok()
}
