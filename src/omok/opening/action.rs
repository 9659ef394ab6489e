//! The two people at the board, and what they can do in an opening.

use crate::omok::{Color, Move, Point};
use crate::text::Error;
use std::{fmt, str::FromStr};

crate::text::named! {
    /// A player, whatever colour they hold.
    Seat "player" {
        First "first"
        Second "second"
    }
}

impl Seat {
    #[must_use]
    pub fn other(self) -> Self {
        Self::ALL[1 - self as usize]
    }
}

crate::text::named! {
    /// An answer to the offer of a swap.
    Election "choice" {
        Black "black"
        White "white"
        /// To place one more stone of each colour, and let the other player choose.
        TwoMore "two-more"
        /// To stay black, and offer ten fifth moves.
        TenOffers "ten-offers"
    }
}

impl From<Color> for Election {
    fn from(color: Color) -> Self {
        match color {
            Color::Black => Self::Black,
            Color::White => Self::White,
        }
    }
}

/// It parses from `h8`, `white`, `5` or `pass`, and displays as that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Places a stone, offers it, or keeps it, as the stage asks.
    Point(Point),
    Elect(Election),
    Declare(usize),
    /// Only once the opening is over.
    Pass,
}

impl FromStr for Action {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self, Error> {
        let declared = word.parse().map(Self::Declare);
        declared.or_else(|_| word.parse().map(Self::Elect)).or_else(|_| {
            word.parse().map(|chosen: Move| chosen.point().map_or(Self::Pass, Self::Point))
        })
    }
}

impl fmt::Display for Action {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Point(point) => point.fmt(out),
            Self::Elect(election) => election.fmt(out),
            Self::Declare(number) => number.fmt(out),
            Self::Pass => Move::Pass.fmt(out),
        }
    }
}
