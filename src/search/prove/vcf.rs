//! Victory by continuous fours: a depth-first search that remembers what failed.

use super::hash_table::{HashTable, Replaceable};
use super::threat::{add_fours, add_threes, fives_after};
use crate::budget::Budget;
use crate::omok::lines::{Lines, Shapes, by_direction, stone_hash};
use crate::omok::{Color, Point};
use crate::random::mix;
use crate::search::point_set::PointSet;

/// More moves than any board has room for.
pub const ANY_LENGTH: u8 = u8::MAX;

/// There is no win within this many fours.
#[derive(Clone, Copy, Default)]
struct Disproof(u8);

impl Replaceable for Disproof {
    fn priority(&self) -> u32 {
        self.0.into()
    }
}

#[derive(Clone, Copy)]
struct Four {
    point: Point,
    priority: u16,
    shapes: Shapes,
}

/// The relevance zone that a search leaves in `zone`. Each holds at least the points named.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ZoneKind {
    None,
    /// After a win: where a stone of the defender's, played first, could spoil it. The defender's
    /// own fours are left out.
    Defences,
    /// After a failure: where one more stone of the attacker's could bring a win. The points that
    /// make a three already are left out.
    Threats,
}

pub struct VcfSolver {
    attacker: Color,
    /// Whether each four must build on the one before, as in threat-space search. That is far
    /// quicker, and misses some wins.
    chained: bool,
    /// Where two chains may join, the fours at the start of the search.
    first_fours: Option<PointSet>,
    zone_kind: ZoneKind,
    pub zone: PointSet,
    nodes_left: u64,
    disproofs: HashTable<Disproof>,
    /// Hides earlier searches' disproofs from one that must see its whole tree.
    salt: u64,
    /// The fours of every position on the current path, so that no node allocates.
    stack: Vec<Four>,
    /// The win last found, from its end backwards, up to the unstoppable four.
    found: Vec<Point>,
}

impl VcfSolver {
    pub fn complete(attacker: Color, bytes: usize) -> Self {
        Self {
            attacker,
            chained: false,
            first_fours: None,
            zone_kind: ZoneKind::None,
            zone: PointSet::default(),
            disproofs: HashTable::new(bytes),
            salt: 0,
            nodes_left: u64::MAX,
            stack: Vec::new(),
            found: Vec::new(),
        }
    }

    pub fn chained(attacker: Color) -> Self {
        Self { chained: true, ..Self::complete(attacker, 0) }
    }

    /// Chained, but a four may also follow one with which it makes a three.
    pub fn joining(attacker: Color) -> Self {
        Self { first_fours: Some(PointSet::default()), ..Self::chained(attacker) }
    }

    /// The moves of the win last found against its longest defence, up to the four that cannot be
    /// stopped.
    pub fn line(&self) -> impl ExactSizeIterator<Item = Point> {
        self.found.iter().rev().copied()
    }

    /// The attacker's moves in that win, the five included.
    pub fn length(&self) -> u8 {
        (self.found.len() / 2 + 2) as u8
    }

    /// Whether the attacker, who has no five to make, wins within `length` moves.
    ///
    /// `fours` holds at least the points that make a four; `counter` is where the defender could
    /// make five.
    #[inline]
    pub fn wins(
        &mut self,
        lines: &mut Lines,
        (fours, counter): (&PointSet, &[Point]),
        length: u8,
        zone_kind: ZoneKind,
        budget: &mut Budget,
    ) -> bool {
        self.zone_kind = zone_kind;
        if let Some(first_fours) = &mut self.first_fours {
            *first_fours = *fours;
        }
        if zone_kind != ZoneKind::None {
            self.zone = PointSet::default();
        }
        self.salt += u64::from(zone_kind == ZoneKind::Threats);
        self.search(lines, fours, counter, one_less(length), budget)
    }

    /// The same, but it gives up after so many nodes.
    pub fn wins_within(
        &mut self,
        nodes: u32,
        lines: &mut Lines,
        start: (&PointSet, &[Point]),
        length: u8,
        zone_kind: ZoneKind,
        budget: &mut Budget,
    ) -> bool {
        self.nodes_left = nodes.into();
        let wins = self.wins(lines, start, length, zone_kind, budget);
        self.nodes_left = u64::MAX;
        wins
    }

    fn search(
        &mut self,
        lines: &mut Lines,
        fours: &PointSet,
        counter: &[Point],
        most_fours: u8,
        budget: &mut Budget,
    ) -> bool {
        self.nodes_left = self.nodes_left.saturating_sub(1);
        if self.nodes_left == 0 || most_fours == 0 || budget.spend(1 + lines.take_effort()) {
            return false;
        }
        let (attacker, base) = (self.attacker, self.stack.len());
        let forced: PointSet;
        let mut kept = PointSet::default();
        let candidates = if counter.is_empty() {
            fours
        } else {
            kept = *fours;
            forced = lines.blocks(counter, attacker.opponent()).into_iter().collect();
            if self.zone_kind == ZoneKind::Threats {
                lines.add_five_zone(&mut self.zone, counter);
            }
            &forced
        };
        for point in candidates.iter() {
            if !lines.is_empty(point) {
                continue;
            }
            let shapes = lines.shapes(point, attacker);
            if !shapes.iter().any(|shape| shape.is_four()) {
                continue;
            }
            // A four that is forbidden now may be allowed later.
            if !self.chained {
                kept.insert(point);
            }
            if self.zone_kind == ZoneKind::Threats {
                add_threes(&mut self.zone, point, &shapes);
                lines.add_improvements(&mut self.zone, point, attacker, &shapes);
            }
            if lines.foul_of(point, attacker, &shapes).is_some() {
                continue;
            }
            if lines.is_unstoppable(point, attacker, &shapes) {
                if self.zone_kind == ZoneKind::Defences {
                    self.zone.add(&lines.defence_zone(point, attacker));
                }
                self.stack.truncate(base);
                self.found.clear();
                self.found.push(point);
                return true;
            }
            let new_fours: u32 = shapes.iter().map(|shape| shape.fours.count()).sum();
            let leads_on = !self.chained
                || new_fours > 0
                || self.joined_fours(point, &shapes).next().is_some();
            if most_fours > 1 && leads_on {
                let new_threes: u32 = shapes.iter().map(|shape| shape.threes.count()).sum();
                self.stack.push(Four {
                    point,
                    priority: (4 * new_fours + new_threes) as u16,
                    shapes,
                });
            }
        }
        if self.chained {
            kept = PointSet::default();
        }
        while let Some(at) = (base..self.stack.len()).max_by_key(|&at| self.stack[at].priority) {
            let four = self.stack.swap_remove(at);
            if self.wins_after(lines, &four, &kept, one_less(most_fours), budget) {
                if self.zone_kind == ZoneKind::Defences {
                    lines.add_spoilers(&mut self.zone, four.point, attacker, &four.shapes);
                }
                self.stack.truncate(base);
                self.found.push(four.point);
                return true;
            }
        }
        false
    }

    /// Those of the first fours that would make a three with a new stone, so that two chains meet.
    #[inline]
    fn joined_fours(&self, point: Point, shapes: &Shapes) -> impl Iterator<Item = Point> {
        self.first_fours.iter().flat_map(move |first_fours| {
            by_direction(shapes)
                .filter(|(_, shape)| !shape.is_four())
                .flat_map(move |(direction, shape)| shape.threes.points(point, direction))
                .filter(|&other| first_fours.contains(other))
        })
    }

    fn wins_after(
        &mut self,
        lines: &mut Lines,
        four: &Four,
        fours: &PointSet,
        most_fours: u8,
        budget: &mut Budget,
    ) -> bool {
        let fives = fives_after(four.point, &four.shapes);
        let hash = lines.hash() ^ stone_hash(four.point, self.attacker);
        // Most fours repeat a position in another order, so they are looked up before they are played.
        if let [five] = fives[..]
            && self.is_disproved(hash, five, most_fours)
        {
            return false;
        }
        let mut fours = *fours;
        add_fours(&mut fours, four.point, &four.shapes);
        fours.extend(self.joined_fours(four.point, &four.shapes));
        lines.supposing(four.point, self.attacker, |lines| {
            let blocks = lines.blocks(&fives, self.attacker);
            // Only caro has several blocks, and it forbids nothing; a lone forbidden one has won already.
            if let [block] = blocks[..] {
                return self.wins_against(lines, block, &fours, most_fours, budget);
            }
            let mut longest = Vec::new();
            let wins = blocks.iter().all(|&block| {
                let wins = !self.is_disproved(hash, block, most_fours)
                    && self.wins_against(lines, block, &fours, most_fours, budget);
                if wins && self.found.len() > longest.len() {
                    longest.clone_from(&self.found);
                }
                wins
            });
            self.found = longest;
            wins
        })
    }

    #[inline]
    fn wins_against(
        &mut self,
        lines: &mut Lines,
        block: Point,
        fours: &PointSet,
        most_fours: u8,
        budget: &mut Budget,
    ) -> bool {
        let defender = self.attacker.opponent();
        let shapes = lines.shapes(block, defender);
        let counter = fives_after(block, &shapes);
        let wins = lines.supposing(block, defender, |lines| {
            self.search(lines, fours, &counter, most_fours, budget)
        });
        if wins {
            self.found.push(block);
            // With a stone on one of these, the block would be a four.
            if self.zone_kind == ZoneKind::Defences {
                add_fours(&mut self.zone, block, &shapes);
            }
        } else if !self.chained && !budget.is_spent() && self.nodes_left > 0 {
            self.disproofs.set(self.key(lines.hash(), block), Disproof(most_fours));
        }
        wins
    }

    /// Whether the position after `block` is known to hold no win.
    #[inline]
    fn is_disproved(&self, hash: u64, block: Point, most_fours: u8) -> bool {
        let disproof = || self.disproofs.get(self.key(hash, block));
        !self.chained && disproof().is_some_and(|disproof| disproof.0 >= most_fours)
    }

    #[inline]
    fn key(&self, hash: u64, block: Point) -> u64 {
        let salt = if self.zone_kind == ZoneKind::Threats { mix(self.salt) } else { 0 };
        hash ^ stone_hash(block, self.attacker.opponent()) ^ salt
    }
}

#[inline]
pub fn one_less(length: u8) -> u8 {
    if length == ANY_LENGTH { length } else { length.saturating_sub(1) }
}
