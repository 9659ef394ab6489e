//! A position's moves in a proof: every threat for the attacker, every defence for the defender.

use super::guesses;
use super::node::{Node, Scope};
use super::numbers::{Edge, Numbers};
use super::search::Search;
use super::threat::add_fours;
use super::vcf::{ANY_LENGTH, Mapping};
use crate::budget::Budget;
use crate::omok::Point;
use crate::omok::lines::{Lines, best};
use crate::omok::shape::Kind;
use crate::search::point_set::PointSet;

/// The fours that the quick look at each new position may chain, with the five.
const QUICK_LENGTH: u8 = 12;
/// The positions that it may spend on fours that form no chain.
const QUICK_POSITIONS: u32 = 100;
/// A threat by such fours is costly to look for, so it counts only in the first plies.
const FIRST_PLIES: u16 = 8;

/// What a first look at a position comes to.
pub enum Opening {
    Settled(Numbers),
    /// Its moves are on the stack. Any other defence loses in this many moves.
    Moves {
        threat: u8,
    },
}

impl Search {
    pub(super) fn open(&mut self, lines: &mut Lines, node: &Node, budget: &mut Budget) -> Opening {
        if node.mover == self.attacker {
            self.attacks(lines, node, budget)
        } else {
            self.defences(lines, node, budget)
        }
    }

    /// The length of a win by fours for the attacker, who is to move. Its line is left in `found`.
    pub(super) fn win_by_fours(
        &mut self,
        lines: &mut Lines,
        node: &Node,
        mapping: Mapping,
        budget: &mut Budget,
    ) -> Option<u8> {
        let start = node.fours_and_counter();
        let quick = &mut self.chained[self.attacker as usize];
        self.found_by_chain = true;
        if quick.wins(lines, start, node.left.min(QUICK_LENGTH), mapping, budget) {
            return Some(quick.length());
        }
        let unchained = match mapping {
            _ if self.scope != Scope::Chains => None,
            Mapping::Threats | Mapping::Defences if node.plies < FIRST_PLIES => Some(mapping),
            Mapping::Threats => Some(Mapping::Nothing),
            Mapping::Defences | Mapping::Nothing => None,
        };
        if let Some(mapping) = unchained {
            if self.complete.wins_within(QUICK_POSITIONS, lines, start, node.left, mapping, budget)
            {
                self.found_by_chain = false;
                return Some(self.complete.length());
            }
            if mapping == Mapping::Threats {
                quick.zone.add(&self.complete.zone);
            }
        }
        if matches!(self.scope, Scope::Threes | Scope::Chains) || node.left <= 2 {
            return None;
        }
        self.found_by_chain = false;
        self.complete.wins(lines, start, node.left, mapping, budget).then(|| self.complete.length())
    }

    fn attacks(&mut self, lines: &mut Lines, node: &Node, budget: &mut Budget) -> Opening {
        let is_forced = !node.fives.is_empty();
        // With three moves left, the second must win outright whatever the scope.
        let scope = if node.left <= 3 { self.scope.min(Scope::Threes) } else { self.scope };
        let maps = matches!(scope, Scope::Chains | Scope::Threats) && !is_forced;
        let mapping = if maps { Mapping::Threats } else { Mapping::Nothing };
        if let Some(length) = self.win_by_fours(lines, node, mapping, budget) {
            return Opening::Settled(Numbers::proved(length));
        }
        if scope == Scope::Fours || node.left <= 2 {
            return Opening::Settled(Numbers::DISPROVED);
        }
        // Moves that may threaten without making a three.
        let mut indirect = PointSet::default();
        if is_forced {
            indirect.extend(lines.answers(&node.fives, self.attacker.opponent()));
        } else if maps && !self.has_long_win(lines, node, budget) {
            indirect = self.found().zone;
        } else if maps || scope == Scope::Any {
            indirect.extend(lines.empty_points());
        } else {
            for point in node.fours[self.attacker as usize].iter() {
                let shapes = lines.shapes(point, self.attacker);
                if lines.is_empty(point) && best(&shapes) >= Kind::Four {
                    lines.add_improvements(&mut indirect, point, self.attacker, &shapes);
                }
            }
        }
        let mut candidates = indirect;
        if !is_forced {
            candidates.add(&node.threes);
            candidates.add(&node.fours[self.attacker as usize]);
        }
        let hint = self.hint(node);
        budget.spend(8);
        for point in candidates.iter() {
            let shapes = lines.shapes(point, self.attacker);
            let (kind, is_indirect) = (best(&shapes), indirect.contains(point));
            if !lines.is_empty(point) || kind < Kind::Three && !is_indirect {
                continue;
            }
            if scope == Scope::Threes && kind < Kind::Four {
                let mut fours = if is_indirect {
                    node.fours[self.attacker as usize]
                } else {
                    PointSet::default()
                };
                add_fours(&mut fours, point, &shapes);
                if lines
                    .supposing(point, self.attacker, |lines| {
                        lines.winning_four(&fours, self.attacker)
                    })
                    .is_none()
                {
                    continue;
                }
            }
            if lines.foul_of(point, self.attacker, &shapes).is_none() {
                let numbers = match is_forced || Some(point) == hint {
                    true => guesses::FORCED,
                    false => guesses::attack(lines, node, point, &shapes),
                };
                self.stack.push(Edge { point, numbers });
            }
        }
        Opening::Moves { threat: 0 }
    }

    fn defences(&mut self, lines: &mut Lines, node: &Node, budget: &mut Budget) -> Opening {
        let (attacker, defender) = (self.attacker, node.mover);
        if !node.fives.is_empty() {
            let answers = lines.answers(&node.fives, attacker).into_iter();
            let allowed = answers.filter(|&point| lines.foul(point, defender).is_none());
            self.stack.extend(allowed.map(|point| Edge { point, numbers: guesses::FORCED }));
            return Opening::Moves { threat: 1 };
        }
        let passed = node.after_pass();
        let Some((threat, zone)) = self.threat(lines, &passed, budget) else {
            return Opening::Settled(Numbers::DISPROVED);
        };
        let own_fours = &node.fours[defender as usize];
        if self.chained[defender as usize].wins(
            lines,
            (own_fours, &[]),
            QUICK_LENGTH,
            Mapping::Nothing,
            budget,
        ) {
            return Opening::Settled(Numbers::DISPROVED);
        }
        let (mut candidates, mut longest) = (zone, threat);
        candidates.add(own_fours);
        for point in candidates.iter() {
            let shapes = lines.shapes(point, defender);
            let is_four = best(&shapes) >= Kind::Four;
            if !lines.is_empty(point)
                || !is_four && !zone.contains(point)
                || lines.foul_of(point, defender, &shapes).is_some()
            {
                continue;
            }
            let quick = &mut self.chained[attacker as usize];
            let length = node.left.min(QUICK_LENGTH);
            if !is_four
                && lines.supposing(point, defender, |lines| {
                    quick.wins(lines, passed.fours_and_counter(), length, Mapping::Nothing, budget)
                })
            {
                longest = longest.max(quick.length());
                continue;
            }
            self.stack.push(Edge { point, numbers: guesses::defence(lines, node, point, &shapes) });
        }
        Opening::Moves { threat: longest }
    }

    /// If the attacker's last move was one that the scope allows, and wins against a pass: the
    /// length of that win, and where a stone could spoil it.
    pub(super) fn threat(
        &mut self,
        lines: &mut Lines,
        passed: &Node,
        budget: &mut Budget,
    ) -> Option<(u8, PointSet)> {
        let attacker = self.attacker;
        if self.scope == Scope::Fours || passed.left < 2 {
            return None;
        }
        if self.scope == Scope::Threes {
            let four = lines.winning_four(&passed.fours[attacker as usize], attacker)?;
            return Some((2, lines.defence_zone(four, attacker)));
        }
        if let Some(length) = self.win_by_fours(lines, passed, Mapping::Defences, budget) {
            return Some((length, self.found().zone));
        }
        // Against the clock of `left`, a threat by many fours may be carried out sooner by others.
        let is_allowed = match self.scope {
            _ if passed.left == 2 => false,
            Scope::Any => true,
            Scope::Threats => {
                passed.left != ANY_LENGTH
                    && self.complete.wins(
                        lines,
                        passed.fours_and_counter(),
                        ANY_LENGTH,
                        Mapping::Nothing,
                        budget,
                    )
            }
            _ => false,
        };
        let length = is_allowed.then(|| self.solve(lines, passed, budget))??;
        Some((length, lines.empty_points().collect()))
    }

    /// Whether fours win in more moves than are left, which makes every move a threat. If not, it
    /// leaves the zone of threats by fours of any length.
    fn has_long_win(&mut self, lines: &mut Lines, node: &Node, budget: &mut Budget) -> bool {
        self.scope == Scope::Threats
            && node.left != ANY_LENGTH
            && self.complete.wins(
                lines,
                node.fours_and_counter(),
                ANY_LENGTH,
                Mapping::Threats,
                budget,
            )
    }

    /// The move that won after the same two choices elsewhere in the tree.
    #[inline]
    fn hint(&self, node: &Node) -> Option<Point> {
        self.hints[self.hint_index(node, true)].or(self.hints[self.hint_index(node, false)])
    }

    pub(super) fn note_hint(&mut self, node: &Node, point: Point) {
        if node.fives.is_empty() {
            for with_defence in [true, false] {
                self.hints[self.hint_index(node, with_defence)] = Some(point);
            }
        }
    }

    #[inline]
    fn hint_index(&self, node: &Node, with_defence: bool) -> usize {
        let index =
            |color| node.last_choices[color as usize].map_or(0, |point: Point| point.index() + 1);
        (index(self.attacker) * 709 + index(self.attacker.opponent()) * usize::from(with_defence))
            % self.hints.len()
    }
}
