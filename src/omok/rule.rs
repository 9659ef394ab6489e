//! The rules of play. The judge, the referee and the search all ask here, and nowhere else.

use super::Color;

crate::text::named! {
    /// What wins, and what is forbidden.
    #[derive(Default)]
    #[non_exhaustive]
    Rule "rule" {
        /// Exactly five wins.
        #[default]
        Standard "standard"
        /// Five or more wins.
        Freestyle "freestyle"
        /// Black needs exactly five and may make no overline, double four or double three.
        Renju "renju"
        /// Exactly five wins, and neither colour may make a double three.
        Omok "omok"
        /// Exactly five wins, unless enemy stones block both ends.
        Caro "caro"
    }
}

crate::text::named! {
    /// A kind of forbidden move. Where several apply, the first is the one named.
    Foul "foul" {
        /// Six or more in a row.
        Overline "overline"
        /// Two fours at once.
        DoubleFour "double-four"
        /// Two open threes at once.
        DoubleThree "double-three"
    }
}

impl Rule {
    /// Whether an unbroken run wins. It is `shut_in` if enemy stones stand at both its ends.
    #[inline]
    pub(crate) fn wins(self, color: Color, length: usize, shut_in: bool) -> bool {
        match (self, color) {
            (Self::Freestyle, _) | (Self::Renju, Color::White) => length >= 5,
            (Self::Caro, _) => length == 5 && !shut_in,
            _ => length == 5,
        }
    }

    #[inline]
    pub(crate) fn forbids(self, color: Color, foul: Foul) -> bool {
        match self {
            Self::Renju => color == Color::Black,
            Self::Omok => foul == Foul::DoubleThree,
            _ => false,
        }
    }

    /// Whether any move can be forbidden to `color`.
    #[inline]
    pub(crate) fn restricts(self, color: Color) -> bool {
        Foul::ALL.iter().any(|&foul| self.forbids(color, foul))
    }

    /// Whether a stone at the end of a five can spoil it.
    #[inline]
    pub(crate) fn ends_matter(self) -> bool {
        !self.wins(Color::Black, 5, true)
    }
}
