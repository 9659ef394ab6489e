//! What a stone would make of one line, by table look-up.
//!
//! Nothing more than five points away can matter, nor anything behind an enemy stone or the edge.
//! That leaves 94 different sides, and a table of 94 x 94 shapes computed from the rule.

use super::{Color, Direction, Point, Rule};
use crate::bits::ones;
use std::sync::OnceLock;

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
    #[inline]
    pub fn points(self, stone: Point, direction: Direction) -> impl Iterator<Item = Point> {
        ones(self.0.into()).map(move |bit| stone.along(direction, bit as i32 - 4))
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
const ENEMY: usize = 64;
const SIDES: usize = 128;

/// From five cells of two bits (0 empty, 1 black, 2 white, 3 edge) to a side's number.
const fn sides(color: Color, nearest_is_high: bool) -> [u8; 1024] {
    let mut table = [0; 1024];
    let mut cells = 0;
    while cells < 1024 {
        let (mut room, mut side) = (0, 0);
        while room < 5 {
            let cell = cells >> (2 * if nearest_is_high { 4 - room } else { room }) & 3;
            if cell == color as usize + 1 {
                side += 1 << room;
            } else if cell != 0 {
                side += if cell == 3 { 0 } else { ENEMY };
                break;
            }
            room += 1;
        }
        table[cells] = (side + (1 << room)) as u8;
        cells += 1;
    }
    table
}

static BEFORE: [[u8; 1024]; 2] = [sides(Color::Black, true), sides(Color::White, true)];
static AFTER: [[u8; 1024]; 2] = [sides(Color::Black, false), sides(Color::White, false)];

/// The shapes of one colour under one rule.
pub struct Table(Box<[Shape; SIDES * SIDES]>);

impl Table {
    pub fn of(rule: Rule, color: Color) -> &'static Self {
        static TABLES: [[OnceLock<Table>; 2]; Rule::ALL.len()] =
            [const { [const { OnceLock::new() }; 2] }; Rule::ALL.len()];
        TABLES[rule as usize][color as usize].get_or_init(|| Self::build(rule, color))
    }

    /// `window` is eleven cells of two bits, with the stone's own point in the middle.
    #[inline]
    pub fn shape(&self, color: Color, window: u64) -> Shape {
        let before = BEFORE[color as usize][window as usize & 1023];
        let after = AFTER[color as usize][(window >> 12) as usize & 1023];
        self.0[(usize::from(before) * SIDES + usize::from(after)) % (SIDES * SIDES)]
    }

    fn build(rule: Rule, color: Color) -> Self {
        let mut shapes = vec![Shape::default(); SIDES * SIDES];
        // One more stone gives a higher number, so going down finds it already classified.
        let sides = (1..ENEMY).chain(ENEMY + 1..ENEMY + 32).rev();
        for before in sides.clone() {
            for after in sides.clone() {
                let index = before * SIDES + after;
                let with_stone = |bit: usize| match bit {
                    ..4 => shapes[index + (SIDES << (3 - bit))].kind,
                    _ => shapes[index + (1 << (bit - 5))].kind,
                };
                shapes[index] = Window::new(before, after).classify(rule, color, with_stone);
            }
        }
        Self(shapes.try_into().unwrap_or_else(|_| unreachable!("the length is fixed above")))
    }
}

/// Eleven points as bits, the stone at bit 5.
struct Window {
    own: u32,
    room: u32,
    enemy: u32,
}

impl Window {
    fn new(before: usize, after: usize) -> Self {
        let masks = |side: usize| {
            let end = 1 << (side % ENEMY).ilog2();
            [(side % ENEMY) as u32 - end, end - 1, if side >= ENEMY { end } else { 0 }]
        };
        let (before, after) = (masks(before), masks(after));
        let joined = |mask: usize| before[mask].reverse_bits() >> 27 | after[mask] << 6;
        Self { own: joined(0) | 1 << 5, room: joined(1) | 1 << 5, enemy: joined(2) }
    }

    /// The run through the middle: its bits, and whether it wins.
    fn run(&self, own: u32, rule: Rule, color: Color) -> (u32, bool) {
        let (start, end) = (5 - (own << 27).leading_ones(), 5 + (own >> 5).trailing_ones());
        let run = (1 << end) - (1 << start);
        let shut_in = ((run << 1 | run >> 1) & self.enemy).count_ones() == 2;
        (run, rule.wins(color, (end - start) as usize, shut_in))
    }

    fn classify(&self, rule: Rule, color: Color, with_stone: impl Fn(usize) -> Kind) -> Shape {
        let (run, wins) = self.run(self.own, rule, color);
        if wins || run.count_ones() > 5 {
            return Shape {
                kind: if wins { Kind::Five } else { Kind::Overline },
                ..Shape::default()
            };
        }
        // The empty points of each five that could still be made, by how many it lacks.
        let mut lacking = [0; 5];
        for five in (1..=5).map(|start| 0b11111 << start) {
            if five & !self.room == 0 && self.run(self.own | five, rule, color).1 {
                let empty = five & !self.own;
                lacking[empty.count_ones() as usize] |= (empty >> 1) as u16;
            }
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
