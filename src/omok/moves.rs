//! What a player does on their turn.

use super::Point;
use crate::text::Error;
use std::{fmt, str::FromStr};

/// A stone, or a pass. It parses from `h8` or `pass`, and displays as that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(type = "string"))]
pub enum Move {
    /// Puts the mover's stone on a point.
    Place(Point),
    /// Gives up the turn.
    Pass,
}

impl Move {
    /// Where the stone goes; `None` for a pass.
    pub fn point(self) -> Option<Point> {
        match self {
            Self::Place(point) => Some(point),
            Self::Pass => None,
        }
    }
}

impl From<Point> for Move {
    fn from(point: Point) -> Self {
        Self::Place(point)
    }
}

impl From<Option<Point>> for Move {
    fn from(point: Option<Point>) -> Self {
        point.map_or(Self::Pass, Self::Place)
    }
}

impl FromStr for Move {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        if name.eq_ignore_ascii_case("pass") {
            Ok(Self::Pass)
        } else {
            name.parse().map(Self::Place)
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(point) => point.fmt(out),
            Self::Pass => out.write_str("pass"),
        }
    }
}

impl serde::Serialize for Move {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
