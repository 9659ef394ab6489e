//! The two players.

crate::text::named! {
    /// A player, or the colour of a stone. Black moves first.
    Color "color" {
        /// 1 in the judge's grid.
        Black "black"
        /// 2 in the judge's grid.
        White "white"
    }
}

impl Color {
    /// The other player.
    #[inline]
    #[must_use]
    pub fn opponent(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }

    /// The judge's digit.
    #[doc(hidden)]
    #[inline]
    pub fn number(self) -> u8 {
        self as u8 + 1
    }

    #[doc(hidden)]
    pub fn from_number(number: usize) -> Option<Self> {
        Self::ALL.get(number.wrapping_sub(1)).copied()
    }

    /// Who plays the move with this index, from 0.
    #[doc(hidden)]
    pub fn of_move(index: usize) -> Self {
        Self::ALL[index % 2]
    }
}
