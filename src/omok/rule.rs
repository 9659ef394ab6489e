//! The rules of play. A rule is its name and its `Laws`; nothing else knows one rule from another.

use super::Color;

crate::text::named! {
    /// What wins, and what is forbidden.
    #[derive(Default)]
    #[non_exhaustive]
    // Links hold a rule's place in this list, so a new one goes last.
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

impl From<Rule> for Laws {
    fn from(rule: Rule) -> Self {
        use {Color::*, Foul::*};
        let plain = Self::default();
        match rule {
            Rule::Standard => plain,
            Rule::Freestyle => plain.overline_wins_for(&[Black, White]),
            Rule::Renju => plain
                .overline_wins_for(&[White])
                .forbidding(&[Black], &[Overline, DoubleFour, DoubleThree])
                .with_passes_drawing(),
            Rule::Omok => plain.forbidding(&[Black, White], &[DoubleThree]),
            Rule::Caro => plain.with_blocked_fives_void(),
        }
    }
}

/// What a rule says. By default exactly five wins and nothing is forbidden.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Laws {
    overline_wins: [bool; 2],
    blocked_fives_are_void: bool,
    /// Whether two passes in a row draw the game.
    pub passes_draw: bool,
    /// For each colour, a bit for each `Foul`.
    fouls: [u8; 2],
}

impl Laws {
    #[must_use]
    pub fn overline_wins_for(mut self, colors: &[Color]) -> Self {
        colors.iter().for_each(|&color| self.overline_wins[color as usize] = true);
        self
    }

    #[must_use]
    fn with_blocked_fives_void(self) -> Self {
        Self { blocked_fives_are_void: true, ..self }
    }

    #[must_use]
    fn with_passes_drawing(self) -> Self {
        Self { passes_draw: true, ..self }
    }

    #[must_use]
    fn forbidding(mut self, colors: &[Color], fouls: &[Foul]) -> Self {
        let bits = fouls.iter().map(|&foul| 1 << foul as u8).sum();
        colors.iter().for_each(|&color| self.fouls[color as usize] = bits);
        self
    }

    /// Whether an unbroken run wins. It is `shut_in` if enemy stones stand at both its ends.
    #[inline]
    pub fn wins(self, color: Color, length: usize, shut_in: bool) -> bool {
        match length {
            ..5 => false,
            5 => !(shut_in && self.blocked_fives_are_void),
            _ => self.overline_wins[color as usize],
        }
    }

    #[inline]
    pub fn forbids(self, color: Color, foul: Foul) -> bool {
        self.fouls[color as usize] >> foul as u8 & 1 == 1
    }

    /// Whether any move can be forbidden to `color`.
    #[inline]
    pub fn restricts(self, color: Color) -> bool {
        self.fouls[color as usize] != 0
    }

    /// Whether a stone at the end of a five can spoil it.
    #[inline]
    pub fn ends_matter(self) -> bool {
        self.blocked_fives_are_void
    }
}
