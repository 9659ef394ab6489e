//! The network's input features. Each is the pattern of one line through an empty point, for one
//! colour: how many stones each possible five through the point has, and what a stone there makes.

use crate::omok::lines::Lines;
use crate::omok::shape::{CELL_BITS, FILLINGS, Kind, REACH, Table};
use crate::omok::{Color, Direction, Laws, Point};

/// The same for a line and its mirror image, and under every rule.
pub type Feature = u32;

const KIND_BITS: u32 = 4;
/// For a five: 0 if it cannot be made, else one more than the stones that it has.
const FIVE_BITS: u32 = 3;

fn feature(kind: Kind, fives: [u8; 5]) -> Feature {
    let packed = |all: u32, &five: &u8| all << FIVE_BITS | u32::from(five);
    fives.iter().fold(0, packed).min(fives.iter().rev().fold(0, packed)) << KIND_BITS | kind as u32
}

/// Every feature that can occur under these laws, with repeats.
#[cfg(feature = "internals")]
pub fn features(laws: Laws) -> impl Iterator<Item = Feature> {
    let prospects = Color::ALL.iter().flat_map(move |&color| Table::prospects(laws, color));
    prospects.map(|(_, kind, fives)| feature(kind, fives))
}

/// Feature factorisation: a feature's kind, and how many of its fives are as full as its fullest.
/// Features that agree in this share part of their training.
#[cfg(feature = "internals")]
pub fn factor(feature: Feature) -> (u32, usize) {
    let fives = (0..5).map(|at| feature >> (KIND_BITS + at * FIVE_BITS) & ((1 << FIVE_BITS) - 1));
    let fullest = fives.clone().max();
    (feature % (1 << KIND_BITS), fives.filter(|&five| Some(five) == fullest).count())
}

/// One line as a network knows it: for black and for white, which of the network's features it has,
/// and above that its kind.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct LineFeatures(u32);

impl LineFeatures {
    const PLACE_BITS: u32 = u16::BITS - KIND_BITS;

    #[inline(always)]
    fn halves(self) -> [u16; 2] {
        [self.0 as u16, (self.0 >> u16::BITS) as u16]
    }

    /// Black's and white's.
    #[inline(always)]
    pub fn features(self) -> [u16; 2] {
        let [black, white] = self.halves();
        [black % (1 << Self::PLACE_BITS), white % (1 << Self::PLACE_BITS)]
    }

    #[inline(always)]
    fn counts(self) -> ThreatCounts {
        let [black, white] = self.halves();
        let of = |half: u16| ThreatCounts::OF_KIND[usize::from(half >> Self::PLACE_BITS)];
        ThreatCounts(of(black) | of(white) << ThreatCounts::WHITE)
    }
}

/// Counts that add up over a point's four lines, for each colour: the lines on which a stone there
/// has company, the fives that it makes, and those that it threatens.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct ThreatCounts(u32);

impl ThreatCounts {
    const COMPANY: u32 = 1;
    const FIVE: u32 = 1 << 4;
    const THREAT: u32 = 1 << 8;
    const WHITE: u32 = 16;
    /// Times one of the above, it stands for both colours'.
    const BOTH: u32 = 1 + (1 << Self::WHITE);

    /// One line's counts for black, by its kind.
    const OF_KIND: [u32; 1 << KIND_BITS] = {
        let mut counts = [0; _];
        counts[Kind::Two as usize] = Self::COMPANY;
        counts[Kind::OpenTwo as usize] = Self::COMPANY;
        counts[Kind::Three as usize] = Self::COMPANY;
        counts[Kind::OpenThree as usize] = Self::COMPANY;
        counts[Kind::Four as usize] = Self::COMPANY + Self::THREAT;
        counts[Kind::TwoFours as usize] = Self::COMPANY + 2 * Self::THREAT;
        counts[Kind::StraightFour as usize] = Self::COMPANY + 2 * Self::THREAT;
        counts[Kind::Five as usize] = Self::COMPANY + Self::FIVE;
        counts
    };

    #[inline]
    pub fn of(lines: &[LineFeatures; 4]) -> Self {
        Self(lines.iter().map(|line| line.counts().0).sum())
    }

    #[inline]
    pub fn replacing(self, old: LineFeatures, new: LineFeatures) -> Self {
        Self(self.0 + new.counts().0 - old.counts().0)
    }

    /// Only such a point counts towards the score, which keeps the board's size out of it.
    #[inline]
    pub fn is_active(self) -> bool {
        self.0 != 0
    }

    #[cfg(feature = "internals")]
    pub fn has_five(self) -> bool {
        self.0 & ((Self::THREAT - Self::FIVE) * Self::BOTH) != 0
    }

    #[inline]
    pub fn fives_threatened(self, color: Color) -> u32 {
        u32::from((self.0 >> (Self::WHITE * color as u32)) as u16) / Self::THREAT
    }

    #[inline]
    pub fn has_same_threats(self, other: Self) -> bool {
        (self.0 ^ other.0) & (0xff * Self::THREAT * Self::BOTH) == 0
    }
}

/// From the cells of a line to its `LineFeatures`. The fillings of one side of a point fall into
/// 172 classes that neither colour can tell apart, and a pair of classes gives the features.
pub struct FeatureTable {
    /// For the side before the point, and the side after it.
    classes: [[u8; FILLINGS]; 2],
    features: Box<[LineFeatures; 1 << u16::BITS]>,
}

/// Where the two sides' cells begin in a window.
const SIDE_SHIFTS: [usize; 2] = [0, (REACH + 1) * CELL_BITS];

/// The class of each filling of one side, and a window of each class.
fn side_classes(shift: usize) -> ([u8; FILLINGS], Vec<u64>) {
    let (mut seen, mut windows) = (Vec::new(), Vec::new());
    let classes = std::array::from_fn(|cells| {
        let window = (cells as u64) << shift;
        let indices = [Color::Black, Color::White].map(|color| Table::index(color, window));
        seen.iter().position(|&other| other == indices).unwrap_or_else(|| {
            seen.push(indices);
            windows.push(window);
            seen.len() - 1
        }) as u8
    });
    (classes, windows)
}

impl FeatureTable {
    /// `known` is a network's features, in order.
    pub fn new(laws: Laws, known: &[Feature]) -> Self {
        let halves = [Color::Black, Color::White].map(|color| {
            let mut halves = vec![0; Table::LENGTH];
            for (index, kind, fives) in Table::prospects(laws, color) {
                // A rule that the network never trained on may bring new ones; a neighbour stands in.
                let place = known.partition_point(|&other| other < feature(kind, fives));
                halves[index] =
                    place.min(known.len() - 1) as u32 | (kind as u32) << LineFeatures::PLACE_BITS;
            }
            halves
        });
        let [(before, befores), (after, afters)] = SIDE_SHIFTS.map(side_classes);
        let mut features = vec![LineFeatures::default(); 1 << u16::BITS];
        for (row, before) in features.chunks_mut(1 << u8::BITS).zip(befores) {
            for (line, after) in row.iter_mut().zip(&afters) {
                let half = |color| halves[color as usize][Table::index(color, before | after)];
                *line = LineFeatures(half(Color::Black) | half(Color::White) << u16::BITS);
            }
        }
        let features = features.try_into().unwrap_or_else(|_| unreachable!("its length is fixed"));
        Self { classes: [before, after], features }
    }

    #[inline(always)]
    pub fn of_window(&self, window: u64) -> LineFeatures {
        let class = |side: usize| {
            usize::from(self.classes[side][(window >> SIDE_SHIFTS[side]) as usize % FILLINGS])
        };
        self.features[class(0) << u8::BITS | class(1)]
    }

    #[inline]
    pub fn at(&self, lines: &Lines, point: Point) -> [LineFeatures; 4] {
        let line = |direction| self.of_window(lines.window(point, direction));
        let [east, south_east, south, north_east] = Direction::FOUR;
        [line(east), line(south_east), line(south), line(north_east)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::omok::{Board, Rule};
    use crate::random::Random;
    use crate::search::engine::network::Family;
    use std::collections::HashMap;

    #[test]
    fn the_classes_lose_nothing_that_either_colour_sees() {
        let mut random = Random::new(1);
        for (&rule, size) in Rule::ALL.iter().zip([5, 9, 15, 11, 22]) {
            let (laws, known) = (rule.into(), &Family::of(rule.into()).network().features);
            let table = FeatureTable::new(laws, known);
            let plain = [Color::Black, Color::White].map(|color| {
                let all = Table::prospects(laws, color);
                all.map(|(index, kind, fives)| (index, feature(kind, fives)))
                    .collect::<HashMap<_, _>>()
            });
            let mut lines = Lines::new(&Board::new(size).unwrap(), laws);
            for _ in 0..size * size * 3 / 4 {
                let empty: Vec<_> = lines.empty_points().collect();
                for (&point, direction) in empty.iter().zip(Direction::FOUR.into_iter().cycle()) {
                    let window = lines.window(point, direction);
                    let expected = [Color::Black, Color::White]
                        .map(|color| plain[color as usize][&Table::index(color, window)]);
                    let places = table.of_window(window).features();
                    assert_eq!(places.map(|place| known[usize::from(place)]), expected);
                }
                lines.flip(random.pick(&empty), random.pick(Color::ALL));
            }
        }
    }
}
