//! Expanding a node of a proof: every threat at an OR node, where the attacker moves, and every
//! defence at an AND node.

use super::initial_numbers;
use super::node::{Node, Scope};
use super::proof_numbers::{Child, ProofNumbers};
use super::threat::add_fours;
use super::vcf::{ANY_LENGTH, VcfSolver, ZoneKind};
use crate::budget::Budget;
use crate::omok::lines::{Lines, best};
use crate::omok::shape::Kind;
use crate::omok::{Color, Foul, Point};
use crate::search::point_set::PointSet;

/// The fours that the quick VCF search at each new node may chain, with the five.
const QUICK_LENGTH: u8 = 12;
/// The nodes that it may spend on fours that form no chain.
const QUICK_NODES: u32 = 100;
/// A threat by such fours is costly to look for, so it counts only in the first plies.
const FIRST_PLIES: u16 = 8;

pub enum Expansion {
    Terminal(ProofNumbers),
    /// The children have been added. Any other defence loses in this many moves.
    Children {
        threat_length: u8,
    },
}

/// The attacker's win against a null move.
pub struct NullMoveWin {
    pub length: u8,
    /// Its relevance zone: where a stone of the defender's could spoil it.
    pub zone: PointSet,
}

pub struct MoveGenerator {
    pub attacker: Color,
    pub scope: Scope,
    /// A quick VCF search for each colour, and a complete one for the attacker.
    chained: [VcfSolver; 2],
    complete: VcfSolver,
    /// Whether the attacker's last VCF result came from the quick search.
    pub last_vcf_was_chained: bool,
    /// The move that won after the same last moves elsewhere in the tree.
    killers: Box<[Option<Point>; 2048]>,
}

impl MoveGenerator {
    pub fn new(attacker: Color, bytes: usize) -> Self {
        Self {
            attacker,
            scope: Scope::Vcf,
            chained: [Color::Black, Color::White].map(VcfSolver::chained),
            complete: VcfSolver::complete(attacker, bytes),
            last_vcf_was_chained: true,
            killers: Box::new([None; _]),
        }
    }

    pub fn last_vcf(&self) -> &VcfSolver {
        match self.last_vcf_was_chained {
            true => &self.chained[self.attacker as usize],
            false => &self.complete,
        }
    }

    /// The length of a VCF for the attacker, who is to move. `last_vcf` has its line and zone.
    pub fn vcf(
        &mut self,
        lines: &mut Lines,
        node: &Node,
        zone_kind: ZoneKind,
        budget: &mut Budget,
    ) -> Option<u8> {
        let (start, length) = (node.fours_and_counter(), node.moves_left);
        let quick = &mut self.chained[self.attacker as usize];
        self.last_vcf_was_chained = true;
        if quick.wins(lines, start, length.min(QUICK_LENGTH), zone_kind, budget) {
            return Some(quick.length());
        }
        let unchained = match zone_kind {
            _ if self.scope != Scope::QuickVct => None,
            ZoneKind::Threats | ZoneKind::Defences if node.plies < FIRST_PLIES => Some(zone_kind),
            ZoneKind::Threats => Some(ZoneKind::None),
            ZoneKind::Defences | ZoneKind::None => None,
        };
        if let Some(zone_kind) = unchained {
            if self.complete.wins_within(QUICK_NODES, lines, start, length, zone_kind, budget) {
                self.last_vcf_was_chained = false;
                return Some(self.complete.length());
            }
            if zone_kind == ZoneKind::Threats {
                quick.zone.add(&self.complete.zone);
            }
        }
        if matches!(self.scope, Scope::Vct | Scope::QuickVct) || length <= 2 {
            return None;
        }
        self.last_vcf_was_chained = false;
        self.complete.wins(lines, start, length, zone_kind, budget).then(|| self.complete.length())
    }

    pub fn attacks(
        &mut self,
        lines: &mut Lines,
        node: &Node,
        children: &mut Vec<Child>,
        budget: &mut Budget,
    ) -> Expansion {
        let (attacker, is_forced) = (self.attacker, !node.fives.is_empty());
        // With three moves left, the second must win outright whatever the scope.
        let scope = if node.moves_left <= 3 { self.scope.min(Scope::Vct) } else { self.scope };
        let needs_zone = matches!(scope, Scope::QuickVct | Scope::FullVct) && !is_forced;
        let zone_kind = if needs_zone { ZoneKind::Threats } else { ZoneKind::None };
        if let Some(length) = self.vcf(lines, node, zone_kind, budget) {
            return Expansion::Terminal(ProofNumbers::proved(length));
        }
        if scope == Scope::Vcf || node.moves_left <= 2 {
            return Expansion::Terminal(ProofNumbers::DISPROVED);
        }
        // Moves that may threaten without making a three.
        let mut indirect = PointSet::default();
        if is_forced {
            indirect.extend(lines.blocks(&node.fives, attacker.opponent()));
        } else if needs_zone && !self.has_longer_vcf(lines, node, ZoneKind::Threats, budget) {
            indirect = self.last_vcf().zone;
        } else if needs_zone || scope == Scope::Any {
            // Where a VCF stands that is only too long, every move is a threat.
            indirect.extend(lines.empty_points());
        } else {
            for point in node.fours[attacker as usize].iter() {
                let shapes = lines.shapes(point, attacker);
                if lines.is_empty(point) && best(&shapes) >= Kind::Four {
                    lines.add_improvements(&mut indirect, point, attacker, &shapes);
                }
            }
        }
        let mut candidates = indirect;
        if !is_forced {
            candidates.add(&node.threes);
            candidates.add(&node.fours[attacker as usize]);
        }
        let killer = self.killer(node);
        budget.spend(8);
        // Renju's black wins outright only by a straight four, which a closed three never threatens.
        let needs_open_three = scope == Scope::Vct
            && lines.laws().forbids(attacker, Foul::DoubleFour)
            && !lines.laws().restricts(attacker.opponent());
        let weakest = if needs_open_three { Kind::OpenThree } else { Kind::Three };
        for point in candidates.iter() {
            if !lines.is_empty(point) {
                continue;
            }
            let shapes = lines.shapes(point, attacker);
            let (kind, is_indirect) = (best(&shapes), indirect.contains(point));
            if kind < weakest && !is_indirect {
                continue;
            }
            if scope == Scope::Vct && kind < Kind::Four {
                let mut fours =
                    if is_indirect { node.fours[attacker as usize] } else { PointSet::default() };
                add_fours(&mut fours, point, &shapes);
                let winning_four = |lines: &mut Lines| lines.winning_four(&fours, attacker);
                if lines.supposing(point, attacker, winning_four).is_none() {
                    continue;
                }
            }
            if lines.foul_of(point, attacker, &shapes).is_none() {
                let numbers = match is_forced || Some(point) == killer {
                    true => initial_numbers::FORCED,
                    false => initial_numbers::attack(lines, node, point, &shapes),
                };
                children.push(Child { point, numbers });
            }
        }
        Expansion::Children { threat_length: 0 }
    }

    /// The defences against a four.
    pub fn blocks(&self, lines: &mut Lines, node: &Node, children: &mut Vec<Child>) -> Expansion {
        let blocks = lines.blocks(&node.fives, self.attacker).into_iter();
        let allowed = blocks.filter(|&point| lines.foul(point, node.mover).is_none());
        children.extend(allowed.map(|point| Child { point, numbers: initial_numbers::FORCED }));
        Expansion::Children { threat_length: 1 }
    }

    /// The defences against any slower threat: the moves in its zone, and the counter-fours.
    pub fn defences(
        &mut self,
        lines: &mut Lines,
        node: &Node,
        threat: &NullMoveWin,
        children: &mut Vec<Child>,
        budget: &mut Budget,
    ) -> Expansion {
        let (attacker, defender) = (self.attacker, node.mover);
        let own_fours = &node.fours[defender as usize];
        let own_vcf = &mut self.chained[defender as usize];
        if own_vcf.wins(lines, (own_fours, &[]), QUICK_LENGTH, ZoneKind::None, budget) {
            return Expansion::Terminal(ProofNumbers::DISPROVED);
        }
        let (mut candidates, mut threat_length) = (threat.zone, threat.length);
        candidates.add(own_fours);
        for point in candidates.iter() {
            let shapes = lines.shapes(point, defender);
            let is_four = best(&shapes) >= Kind::Four;
            if !lines.is_empty(point)
                || !is_four && !threat.zone.contains(point)
                || lines.foul_of(point, defender, &shapes).is_some()
            {
                continue;
            }
            // A defence that still loses to a quick VCF needs no child.
            let quick = &mut self.chained[attacker as usize];
            let (fours, length) =
                (&node.fours[attacker as usize], node.moves_left.min(QUICK_LENGTH));
            if !is_four
                && lines.supposing(point, defender, |lines| {
                    quick.wins(lines, (fours, &[]), length, ZoneKind::None, budget)
                })
            {
                threat_length = threat_length.max(quick.length());
                continue;
            }
            let numbers =
                initial_numbers::defence(lines, node, point, &shapes, &threat.zone, self.scope);
            children.push(Child { point, numbers });
        }
        Expansion::Children { threat_length }
    }

    /// The attacker's VCF after the defender has passed, if the scope counts it as a threat.
    pub fn vcf_threat(
        &mut self,
        lines: &mut Lines,
        passed: &Node,
        budget: &mut Budget,
    ) -> Option<NullMoveWin> {
        let attacker = self.attacker;
        if self.scope == Scope::Vcf || passed.moves_left < 2 {
            return None;
        }
        if self.scope == Scope::Vct {
            let four = lines.winning_four(&passed.fours[attacker as usize], attacker)?;
            return Some(NullMoveWin { length: 2, zone: lines.defence_zone(four, attacker) });
        }
        let length = self.vcf(lines, passed, ZoneKind::Defences, budget)?;
        Some(NullMoveWin { length, zone: self.last_vcf().zone })
    }

    /// Whether the scope allows the attacker's last move even without a `vcf_threat`. A VCF that
    /// takes too many moves is still a threat, and other threats may carry it out sooner.
    pub fn allows_slow_threat(
        &mut self,
        lines: &mut Lines,
        passed: &Node,
        budget: &mut Budget,
    ) -> bool {
        passed.moves_left > 2
            && (self.scope == Scope::Any
                || self.has_longer_vcf(lines, passed, ZoneKind::None, budget))
    }

    /// Whether a full VCT's attacker has a VCF of more moves than are left.
    fn has_longer_vcf(
        &mut self,
        lines: &mut Lines,
        node: &Node,
        zone_kind: ZoneKind,
        budget: &mut Budget,
    ) -> bool {
        self.scope == Scope::FullVct
            && node.moves_left != ANY_LENGTH
            && self.complete.wins(lines, node.fours_and_counter(), ANY_LENGTH, zone_kind, budget)
    }

    #[inline]
    fn killer(&self, node: &Node) -> Option<Point> {
        self.killers[self.killer_index(node, true)].or(self.killers[self.killer_index(node, false)])
    }

    pub fn store_killer(&mut self, node: &Node, point: Point) {
        if node.fives.is_empty() {
            for with_defence in [true, false] {
                self.killers[self.killer_index(node, with_defence)] = Some(point);
            }
        }
    }

    #[inline]
    fn killer_index(&self, node: &Node, with_defence: bool) -> usize {
        let index =
            |color| node.last_choices[color as usize].map_or(0, |point: Point| point.index() + 1);
        (index(self.attacker) * 709 + index(self.attacker.opponent()) * usize::from(with_defence))
            % self.killers.len()
    }
}
