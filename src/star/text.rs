//! A star as text: the judge's grid for a hexagram, or the outline of any star.

#[cfg(feature = "app-omok")]
use super::conflict::Spelling;
use super::{Pattern, Star, grid, messages, outline};
use crate::text::{Error, check_length, clean};
use std::{fmt, str::FromStr};

/// Whether a line looks like a row of the judge's grid, which is mostly dots.
pub fn is_grid_row(line: &str) -> bool {
    let symbols = clean::symbols(line, 1);
    let dots = symbols.iter().filter(|symbol| symbol.value == '.').count();
    dots >= 3 && dots > symbols.iter().filter(|symbol| symbol.value.is_ascii_alphanumeric()).count()
}

/// Text that is neither counts as a grid, since the grid's errors say what the judge expects.
fn is_grid(text: &str) -> bool {
    clean::lines(text).any(is_grid_row) || !outline::is_in(text)
}

/// How the star in `text` writes its values.
#[cfg(feature = "app-omok")]
pub fn spelling(text: &str) -> Spelling {
    if is_grid(text) { Spelling::Letters } else { Spelling::Numbers }
}

/// The only star in `text`. It must have `asked_step`, if that is given, and need not name it.
pub fn read(text: &str, asked_step: Option<usize>) -> Result<Star, Error> {
    check_length(text.len())?;
    if is_grid(text) {
        Pattern::new(Pattern::HEXAGRAM.points(), asked_step.unwrap_or(Pattern::USUAL_STEP))?;
        return grid::read(text);
    }
    let stars = outline::read(text, asked_step)?;
    match stars.get(1) {
        Some(&(_, place)) => Err(messages::SEVERAL_STARS.with("found", stars.len()).at(place)),
        None => Ok(stars[0].0),
    }
}

impl FromStr for Star {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        read(text, None)
    }
}

/// The judge's grid for a hexagram, and one line of cells for any other star.
impl fmt::Display for Star {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.pattern() {
            Pattern::HEXAGRAM => {
                out.write_str(&grid::write(|cell| self.get(cell).map_or('x', grid::letter)))
            }
            _ => writeln!(out, "{}", outline::write(self)),
        }
    }
}
