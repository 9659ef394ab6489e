//! What a stone would make of one line, by table look-up.
//!
//! Nothing more than five points away can matter, nor anything behind an enemy stone or the edge.
//! That leaves 94 different sides, and a table of 94 x 94 shapes computed from the rule.

use super::{Color, Direction, Laws, Point};
use crate::bits::ones;
use std::sync::OnceLock;

/// How many points on each side of a stone can matter: four for a five, and one for its end.
pub const REACH: usize = 5;
/// A cell of a line is 0 if empty, a colour's number, or `OFF_BOARD`.
pub const CELL_BITS: usize = 2;
pub const OFF_BOARD: u64 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// No five can ever pass through the stone.
    #[default]
    Dead,
    /// Six or more that do not win.
    Overline,
    One,
    Two,
    OpenTwo,
    Three,
    /// One more stone makes a straight four, if that stone may be played.
    OpenThree,
    Four,
    /// Two fours on the one line, as in `X.XXX.X`.
    TwoFours,
    StraightFour,
    Five,
}

/// Points of a line, from four before the stone (bit 0) to four after it (bit 8).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Offsets(u16);

impl Offsets {
    /// The stone's own bit.
    const STONE: usize = REACH - 1;

    #[inline]
    pub fn points(self, stone: Point, direction: Direction) -> impl Iterator<Item = Point> {
        ones(self.0.into()).map(move |bit| stone.along(direction, bit as i32 - Self::STONE as i32))
    }

    #[inline]
    pub fn count(self) -> u32 {
        self.0.count_ones()
    }
}

#[derive(Clone, Copy, Debug, Default)]
#[repr(align(8))]
pub struct Shape {
    pub kind: Kind,
    /// What turns a four into a five, or an open three into a straight four.
    pub keys: Offsets,
    /// What would make a four together with the stone.
    pub fours: Offsets,
    /// What would make a three together with the stone.
    pub threes: Offsets,
}

impl Shape {
    #[inline]
    pub fn is_four(self) -> bool {
        (Kind::Four..Kind::Five).contains(&self.kind)
    }
}

/// A side's number is `2^room + own stones`, with `room` the points before the first obstacle,
/// nearest first. `ENEMY` is added if that obstacle is a stone.
const ENEMY: usize = 2 << REACH;
const SIDES: usize = 2 * ENEMY;
/// The ways to fill the cells on one side.
pub const FILLINGS: usize = 1 << (REACH * CELL_BITS);

/// From the cells on one side to that side's number.
const fn sides(color: Color, nearest_is_high: bool) -> [u8; FILLINGS] {
    let mut table = [0; FILLINGS];
    let mut cells = 0;
    while cells < FILLINGS {
        let (mut room, mut side) = (0, 0);
        while room < REACH {
            let place = if nearest_is_high { REACH - 1 - room } else { room };
            let cell = cells as u64 >> (CELL_BITS * place) & OFF_BOARD;
            if cell == color as u64 + 1 {
                side += 1 << room;
            } else if cell != 0 {
                side += if cell == OFF_BOARD { 0 } else { ENEMY };
                break;
            }
            room += 1;
        }
        table[cells] = (side + (1 << room)) as u8;
        cells += 1;
    }
    table
}

static BEFORE: [[u8; FILLINGS]; 2] = [sides(Color::Black, true), sides(Color::White, true)];
static AFTER: [[u8; FILLINGS]; 2] = [sides(Color::Black, false), sides(Color::White, false)];

/// One more stone gives a higher number, so in this order it has always come before.
fn side_pairs() -> impl Iterator<Item = (usize, usize)> {
    let sides = || (1..ENEMY).chain(ENEMY + 1..ENEMY + (1 << REACH)).rev();
    sides().flat_map(move |before| sides().map(move |after| (before, after)))
}

/// The shapes of one colour under one rule.
pub struct Table(Box<[Shape; Table::LENGTH]>);

impl Table {
    pub const LENGTH: usize = SIDES * SIDES;

    /// Colours and rules that agree on what wins share a table.
    pub fn of(laws: Laws, color: Color) -> &'static Self {
        static TABLES: [[OnceLock<Table>; 2]; 2] = [const { [const { OnceLock::new() }; 2] }; 2];
        let (overline_wins, ends_matter) = (laws.wins(color, 6, false), laws.ends_matter());
        TABLES[usize::from(overline_wins)][usize::from(ends_matter)]
            .get_or_init(|| Self::build(laws, color))
    }

    /// `window` is the cells before the stone, its own, and those after it.
    #[inline]
    pub fn index(color: Color, window: u64) -> usize {
        let before = BEFORE[color as usize][window as usize % FILLINGS];
        let after =
            AFTER[color as usize][(window >> ((REACH + 1) * CELL_BITS)) as usize % FILLINGS];
        (usize::from(before) * SIDES + usize::from(after)) % Self::LENGTH
    }

    #[inline]
    pub fn shape(&self, color: Color, window: u64) -> Shape {
        self.0[Self::index(color, window)]
    }

    /// For each index, its kind and its five fives: 0 for one that cannot be made, and else the
    /// stones that it has with this one.
    pub fn prospects(laws: Laws, color: Color) -> impl Iterator<Item = (usize, Kind, [u8; 5])> {
        side_pairs().map(move |(before, after)| {
            let (index, window) = (before * SIDES + after, Window::new(before, after));
            let stones =
                |five: Option<u32>| five.map_or(0, |five| (five & window.own).count_ones() as u8);
            (index, Self::of(laws, color).0[index].kind, window.fives(laws, color).map(stones))
        })
    }

    fn build(laws: Laws, color: Color) -> Self {
        let mut shapes = vec![Shape::default(); Self::LENGTH];
        for (before, after) in side_pairs() {
            let index = before * SIDES + after;
            let with_stone = |bit: usize| match bit.checked_sub(Offsets::STONE + 1) {
                Some(ahead) => shapes[index + (1 << ahead)].kind,
                None => shapes[index + (SIDES << (Offsets::STONE - 1 - bit))].kind,
            };
            shapes[index] = Window::new(before, after).classify(laws, color, with_stone);
        }
        Self(shapes.try_into().unwrap_or_else(|_| unreachable!("the length is fixed above")))
    }
}

/// A stone's point and `REACH` points on each side, a bit for each.
#[derive(Clone, Copy)]
struct Window {
    own: u32,
    /// Where no enemy stone or edge lies between a point and the stone.
    room: u32,
    enemy: u32,
}

impl Window {
    const STONE: u32 = 1 << REACH;

    /// One side alone, its nearest point as bit 0.
    fn of_side(side: usize) -> Self {
        let obstacle = 1 << (side % ENEMY).ilog2();
        let enemy = if side >= ENEMY { obstacle } else { 0 };
        Self { own: (side % ENEMY) as u32 - obstacle, room: obstacle - 1, enemy }
    }

    fn new(before: usize, after: usize) -> Self {
        let (before, after) = (Self::of_side(before), Self::of_side(after));
        let joined =
            |before: u32, after: u32| before.reverse_bits() >> (32 - REACH) | after << (REACH + 1);
        Self {
            own: joined(before.own, after.own) | Self::STONE,
            room: joined(before.room, after.room) | Self::STONE,
            enemy: joined(before.enemy, after.enemy),
        }
    }

    /// The run through the stone: its bits, and whether it wins.
    fn run(&self, own: u32, laws: Laws, color: Color) -> (u32, bool) {
        let start = REACH - (own << (32 - REACH)).leading_ones() as usize;
        let end = REACH + (own >> REACH).trailing_ones() as usize;
        let run = (1 << end) - (1 << start);
        let shut_in = ((run << 1 | run >> 1) & self.enemy).count_ones() == 2;
        (run, laws.wins(color, end - start, shut_in))
    }

    /// The five rows of five through the stone, each if filling it would win.
    fn fives(&self, laws: Laws, color: Color) -> [Option<u32>; 5] {
        let is_possible =
            |&five: &u32| five & !self.room == 0 && self.run(self.own | five, laws, color).1;
        std::array::from_fn(|start| Some(0b11111 << (start + 1)).filter(is_possible))
    }

    fn classify(&self, laws: Laws, color: Color, with_stone: impl Fn(usize) -> Kind) -> Shape {
        let (run, wins) = self.run(self.own, laws, color);
        if wins || run.count_ones() > 5 {
            return Shape {
                kind: if wins { Kind::Five } else { Kind::Overline },
                ..Shape::default()
            };
        }
        // The empty points of each five that could still be made, by how many it lacks.
        let mut lacking = [0; 5];
        for empty in self.fives(laws, color).into_iter().flatten().map(|five| five & !self.own) {
            lacking[empty.count_ones() as usize] |= (empty >> (REACH - Offsets::STONE)) as u16;
        }
        let making = |kind: Kind, among: u16| -> u16 {
            ones(among.into()).filter(|&bit| with_stone(bit) == kind).map(|bit| 1 << bit).sum()
        };
        let (kind, keys) = match lacking {
            [_, 0, 0, 0, 0] => (Kind::Dead, 0),
            [_, 0, 0, 0, _] => (Kind::One, 0),
            [_, 0, 0, threes, _] if making(Kind::OpenThree, threes) == 0 => (Kind::Two, 0),
            [_, 0, 0, _, _] => (Kind::OpenTwo, 0),
            [_, 0, fours, _, _] => match making(Kind::StraightFour, fours) {
                0 => (Kind::Three, 0),
                keys => (Kind::OpenThree, keys),
            },
            [_, keys, ..] if keys.count_ones() == 1 => (Kind::Four, keys),
            [_, keys, ..] if run.count_ones() == 4 => (Kind::StraightFour, keys),
            [_, keys, ..] => (Kind::TwoFours, keys),
        };
        Shape { kind, keys: Offsets(keys), fours: Offsets(lacking[2]), threes: Offsets(lacking[3]) }
    }
}
