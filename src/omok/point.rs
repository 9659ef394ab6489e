//! Points, and the four directions of a line.

use super::messages;
use crate::text::{Error, choice::excerpt};
use std::{fmt, ops::RangeInclusive, str::FromStr};

pub const SIZES: RangeInclusive<usize> = 5..=22;

crate::text::named! {
    /// In the order in which the plain scan tries them.
    Direction "direction" {
        East "east"
        SouthEast "south-east"
        South "south"
        NorthEast "north-east"
    }
}

impl Direction {
    pub const FOUR: [Self; 4] = [Self::East, Self::SouthEast, Self::South, Self::NorthEast];

    /// Columns to the right and rows up.
    pub fn delta(self) -> (i32, i32) {
        [(1, 0), (1, -1), (0, -1), (1, 1)][self as usize]
    }
}

/// A point as players write it: `h8` is column h from the left and row 8 from the bottom.
///
/// ```
/// let point: star_omok::Point = "H8".parse()?;
/// assert_eq!((point.col(), point.row(), point.to_string()), (7, 7, "h8".to_owned()));
/// # Ok::<(), star_omok::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(type = "string"))]
pub struct Point(u16);

impl Point {
    /// The point in a column and a row, both from 0 at the bottom left, if a board can hold it.
    pub fn new(col: usize, row: usize) -> Option<Self> {
        (col.max(row) < *SIZES.end()).then(|| Self::from_index(row * 32 + col))
    }

    /// From 0 at the left.
    #[inline]
    pub fn col(self) -> usize {
        self.index() % 32
    }

    /// From 0 at the bottom.
    #[inline]
    pub fn row(self) -> usize {
        self.index() / 32 % 32
    }

    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        Self(index as u16)
    }

    /// In columns and rows together.
    #[cfg(feature = "app-engine")]
    pub(crate) fn distance(self, other: Self) -> usize {
        self.col().abs_diff(other.col()) + self.row().abs_diff(other.row())
    }

    /// The point `steps` along a line, which the caller knows to be on the board.
    #[inline]
    pub(crate) fn along(self, direction: Direction, steps: i32) -> Self {
        Self((i32::from(self.0) + [1, -31, -32, 33][direction as usize] * steps) as u16)
    }
}

impl FromStr for Point {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let parsed = || {
            let letter = name.bytes().next().filter(u8::is_ascii_alphabetic)?;
            let row: usize = name[1..].parse().ok().filter(|_| !name.contains('+'))?;
            Self::new((letter.to_ascii_lowercase() - b'a').into(), row.checked_sub(1)?)
        };
        parsed().ok_or_else(|| messages::BAD_POINT.with("found", excerpt(name)).into())
    }
}

impl fmt::Display for Point {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}", char::from(b'a' + self.col() as u8), self.row() + 1)
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

impl serde::Serialize for Point {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
