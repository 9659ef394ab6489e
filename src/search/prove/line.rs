//! Plays a proved win out to the end of the game.

use super::dfpn::Dfpn;
use super::node::{Node, Scope};
use super::vcf::ZoneKind;
use crate::budget::Budget;
use crate::omok::Point;
use crate::omok::lines::Lines;
use crate::search::point_set::PointSet;

impl Dfpn {
    /// One line of the win from `node`, within its moves left. If `is_shortest`, no fewer will do,
    /// and the defender is made to use up every one. `None` if the budget runs out.
    pub fn line(
        &mut self,
        lines: &Lines,
        node: &Node,
        scope: Scope,
        is_shortest: bool,
        budget: &mut Budget,
    ) -> Option<Vec<Point>> {
        let (mut lines, mut node, mut line) = (lines.clone(), node.clone(), Vec::new());
        self.movegen.scope = scope;
        loop {
            let next = if node.mover == self.attacker() {
                if let Some(&five) = lines.threat_points(self.attacker()).fives.first() {
                    line.push(five);
                    return Some(line);
                }
                Some(self.winning_move(&mut lines, &node, budget)?)
            } else {
                let defence = self.longest_defence(&mut lines, &node, is_shortest, budget);
                if budget.is_spent() {
                    return None;
                }
                defence
            };
            // With no allowed defence, the game ends by the forbidden block.
            let Some(point) = next else {
                line.extend(node.fives.first().copied().or_else(|| lines.empty_points().next()));
                return Some(line);
            };
            line.push(point);
            let after = node.after(&lines, point, self.attacker());
            lines.flip(point, node.mover);
            node = after;
        }
    }

    fn winning_move(
        &mut self,
        lines: &mut Lines,
        node: &Node,
        budget: &mut Budget,
    ) -> Option<Point> {
        let scope = self.movegen.scope;
        // The quickest way is tried first, so that the line does not dawdle near its end.
        let outright = Node { moves_left: 2, ..node.clone() };
        if self.movegen.vcf(lines, &outright, ZoneKind::None, budget).is_some() {
            return self.movegen.last_vcf().line().next();
        }
        if self.stored_move(lines, node, scope).is_none() {
            // The table may have dropped part of the proof; this restores it.
            self.solve(lines, node, budget);
        }
        // A win that is stored without its move was found by fours, perhaps in a wider search.
        self.stored_move(lines, node, scope)
            .or_else(|| self.vcf_line(lines, node, Scope::Vcf, budget)?.0.first().copied())
    }

    pub fn stored_move(&self, lines: &Lines, node: &Node, scope: Scope) -> Option<Point> {
        let entry = self.tt.get(lines.key(node.mover))?;
        entry.result(scope, node.moves_left)?.length().and(entry.best_move)
    }

    /// A VCF up to its unstoppable four, and its length, if this scope's search by fours finds one.
    pub fn vcf_line(
        &mut self,
        lines: &mut Lines,
        node: &Node,
        scope: Scope,
        budget: &mut Budget,
    ) -> Option<(Vec<Point>, u8)> {
        let outer = std::mem::replace(&mut self.movegen.scope, scope);
        let length = self.movegen.vcf(lines, node, ZoneKind::None, budget);
        self.movegen.scope = outer;
        length.map(|length| (self.movegen.last_vcf().line().collect(), length))
    }

    fn longest_defence(
        &mut self,
        lines: &mut Lines,
        node: &Node,
        is_shortest: bool,
        budget: &mut Budget,
    ) -> Option<Point> {
        let (attacker, defender) = (self.attacker(), node.mover);
        let stored = self.tt.get(lines.key(defender)).and_then(|entry| entry.best_move);
        let mut likely = PointSet::default();
        let obvious: Vec<Point> = if node.fives.is_empty() {
            let passed = node.after_pass();
            let threatened = self.winning_move(lines, &passed, budget);
            likely = self.threat(lines, &passed, budget).map_or(likely, |threat| threat.zone);
            likely.add(&node.fours[defender as usize]);
            stored.into_iter().chain(threatened).collect()
        } else {
            let blocks = lines.blocks(&node.fives, attacker);
            stored.into_iter().chain(blocks).chain(node.fives.clone()).collect()
        };
        let anywhere = lines.empty_points().filter(|_| node.fives.is_empty());
        let mut allowed =
            obvious.into_iter().chain(likely.iter()).chain(anywhere).collect::<Vec<_>>();
        allowed.retain(|&point| lines.is_empty(point) && lines.foul(point, defender).is_none());
        let uses_every_move = |&point: &Point| {
            let hurried =
                Node { moves_left: node.moves_left - 1, ..node.after(lines, point, attacker) };
            lines.supposing(point, defender, |lines| {
                lines.threat_points(attacker).fives.is_empty()
                    && self.solve(lines, &hurried, budget).is_none()
            })
        };
        let longest = if is_shortest && node.moves_left > 1 {
            allowed.iter().copied().find(uses_every_move)
        } else {
            None
        };
        longest.or(allowed.first().copied())
    }
}
