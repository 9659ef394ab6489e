//! The two players.

crate::text::named! {
    @rust_only
    /// A player, or the colour of a stone. Black moves first.
    #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(type = "1 | 2"))]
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

    /// The judge's digit: 1 or 2.
    #[inline]
    pub fn number(self) -> u8 {
        self as u8 + 1
    }

    /// The colour that the judge writes as this digit.
    pub fn from_number(number: usize) -> Option<Self> {
        Self::ALL.get(number.wrapping_sub(1)).copied()
    }

    /// Stones in an order to play them in: black's first, white's first, black's second, and so on.
    pub(crate) fn taking_turns<T>(stones: Vec<(T, Self)>) -> Vec<(T, Self)> {
        let (black, white): (Vec<_>, Vec<_>) =
            stones.into_iter().partition(|stone| stone.1 == Self::Black);
        let rounds = black.len().max(white.len());
        let (mut black, mut white) = (black.into_iter(), white.into_iter());
        (0..rounds).flat_map(|_| [black.next(), white.next()]).flatten().collect()
    }
}

/// As the judge's digit, where every other enum goes by its name.
impl serde::Serialize for Color {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.number())
    }
}
