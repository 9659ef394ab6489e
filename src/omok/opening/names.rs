//! The 26 openings of renju.

use super::shape::Shape;
use crate::omok::{Move, Point};

crate::text::named! {
    /// The direct openings and then the indirect ones, in their customary order.
    OpeningName "opening" {
        Kansei "kansei"
        Keigetsu "keigetsu"
        Sosei "sosei"
        Kagetsu "kagetsu"
        Zangetsu "zangetsu"
        Ugetsu "ugetsu"
        Kinsei "kinsei"
        Shogetsu "shogetsu"
        Kyugetsu "kyugetsu"
        Shingetsu "shingetsu"
        Zuisei "zuisei"
        Sangetsu "sangetsu"
        Yusei "yusei"
        Chosei "chosei"
        Kyogetsu "kyogetsu"
        Kosei "kosei"
        Suigetsu "suigetsu"
        Ryusei "ryusei"
        Ungetsu "ungetsu"
        Hogetsu "hogetsu"
        Rangetsu "rangetsu"
        Gingetsu "gingetsu"
        Myojo "myojo"
        Shagetsu "shagetsu"
        Meigetsu "meigetsu"
        Suisei "suisei"
    }
}

const OF_EACH_KIND: usize = 13;
const DIRECT_THIRDS: &str = "h10 i10 j10 i9 j9 i8 j8 h7 i7 j7 h6 i6 j6";
const INDIRECT_THIRDS: &str = "j10 j9 j8 j7 j6 i8 i7 i6 h7 h6 g7 g6 f6";

impl OpeningName {
    /// The opening that a game's first three moves make, if the first is on the centre point.
    pub fn of(size: usize, moves: &[Move]) -> Option<Self> {
        let [first, second, third] = moves.first_chunk()?.map(Move::point);
        let stones = [first?, second?, third?];
        let is_central = [stones[0].col(), stones[0].row()].map(|along| 2 * along + 1) == [size; 2];
        let played = Shape::new(stones.into_iter().zip(0..));
        let is_played = |name: &Self| Shape::new(name.stones().zip(0..)) == played;
        Self::ALL.iter().copied().find(is_played).filter(|_| is_central)
    }

    /// Whether the second stone is beside the first, and not diagonal to it.
    pub fn is_direct(self) -> bool {
        (self as usize) < OF_EACH_KIND
    }

    /// Its place among the direct or the indirect openings, from 1.
    pub fn number(self) -> usize {
        self as usize % OF_EACH_KIND + 1
    }

    /// Its three moves on 15x15, as they are customarily drawn.
    pub fn stones(self) -> impl Iterator<Item = Point> + Clone {
        let (second, thirds) =
            if self.is_direct() { ("h9", DIRECT_THIRDS) } else { ("i9", INDIRECT_THIRDS) };
        let names = ["h8", second].into_iter().chain(thirds.split(' ').nth(self.number() - 1));
        names.filter_map(|name| name.parse().ok())
    }
}
