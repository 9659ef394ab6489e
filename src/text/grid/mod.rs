//! Finds grids of characters among titles, fences, counts and separators, a line at a time.

mod layout;
mod line;
mod queue;
mod reader;

pub use layout::{Grid, Layout};
pub use reader::Reader;

use super::{Error, check_length, clean, messages};

/// The only grid in `text`.
pub fn read_one(layout: &Layout, text: &str) -> Result<Grid, Error> {
    check_length(text.len())?;
    let mut source = clean::lines(text).map(|line| Ok(line.to_owned()));
    let mut reader = Reader::new(layout, &mut source);
    let grid = reader.grid()?;
    match reader.announced() {
        Some((count, place)) if count > 1 => {
            Err(messages::SEVERAL_GRIDS.with("found", count).at(place))
        }
        _ => reader.finish(&grid).map(|()| grid),
    }
}
