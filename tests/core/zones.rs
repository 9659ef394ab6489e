//! The prover leaves every move outside a zone untried. A zone that is too small seldom changes a
//! whole proof, so each is checked here by itself, stone by stone.

use crate::fours::{new_search, tense_positions, wins};
use crate::plain::omok::{Editing, Grid};
use crate::plain::wins::Referee;
use crate::prover::{has_fouls, positions, rounds};
use star_omok::internals::omok::lines::Lines;
use star_omok::internals::search::point_set::PointSet;
use star_omok::internals::search::prove::vcf::ZoneKind;
use star_omok::{Board, Color, Rule};
use std::collections::HashSet;

/// Whether fours win, and the zone that the search leaves.
fn mapped(board: &Board, rule: Rule, attacker: Color, zone_kind: ZoneKind) -> (bool, PointSet) {
    let case = (board.clone(), rule, attacker);
    let mut search = new_search(&case);
    (wins(&mut search, &case, zone_kind), search.zone)
}

fn fours_win(board: &Board, rule: Rule, attacker: Color) -> bool {
    mapped(board, rule, attacker, ZoneKind::None).0
        || !Lines::new(board, rule.into()).threat_points(attacker).fives.is_empty()
}

#[test]
fn no_quiet_stone_outside_the_zone_spoils_a_win_by_fours() {
    let mut tried = 0;
    for (board, rule, attacker) in tense_positions(41).take(rounds(1500)) {
        let (true, zone) = mapped(&board, rule, attacker, ZoneKind::Defences) else { continue };
        let defender = attacker.opponent();
        let fours = Lines::new(&board, rule.into()).threat_points(defender).fours;
        for point in board.empty_points() {
            if !zone.contains(point) && !fours.contains(point) {
                let after = board.with(point, Some(defender));
                assert!(fours_win(&after, rule, attacker), "{point} {attacker} {rule}\n{board}");
                tried += 1;
            }
        }
    }
    assert!(tried > 2000, "{tried}");
}

#[test]
fn no_quiet_stone_outside_the_zone_brings_a_win_by_fours() {
    let mut tried = 0;
    for (board, rule, attacker) in tense_positions(42).take(rounds(1500)) {
        let (false, zone) = mapped(&board, rule, attacker, ZoneKind::Threats) else { continue };
        let threes = Lines::new(&board, rule.into()).threat_points(attacker).threes;
        for point in board.empty_points() {
            if !zone.contains(point) && !threes.contains(point) {
                let after = board.with(point, Some(attacker));
                assert!(!fours_win(&after, rule, attacker), "{point} {attacker} {rule}\n{board}");
                tried += 1;
            }
        }
    }
    assert!(tried > 2000, "{tried}");
}

#[test]
fn no_stone_outside_the_zone_makes_or_lifts_a_foul() {
    let restricted = positions(43, 12, (24, 8)).filter(has_fouls);
    let mut far_changes = 0;
    for (board, rule, color) in restricted.take(rounds(200)) {
        let (grid, mut lines) = (Grid::of(&board), Lines::new(&board, rule.into()));
        for point in board.empty_points() {
            if !lines.looks_forbidden(point, color) {
                continue;
            }
            let mut zone = PointSet::default();
            lines.add_foul_reach(&mut zone, point, color);
            let is_foul = |grid: &Grid| grid.foul(grid.spot(point), color.number(), rule).is_some();
            let was_foul = is_foul(&grid);
            for other in board.empty_points().into_iter().filter(|&other| other != point) {
                if [1, 2]
                    .iter()
                    .any(|&stone| is_foul(&grid.with(grid.spot(other), stone)) != was_foul)
                {
                    assert!(zone.contains(other), "{point} by {other}, {color} {rule}\n{board}");
                    far_changes += usize::from(lines.empty_around(point).all(|near| near != other));
                }
            }
        }
    }
    assert!(far_changes > 30, "{far_changes}");
}

#[test]
fn no_quiet_stone_outside_the_zone_makes_a_four_unstoppable_without_joining_it() {
    let mut helped = HashSet::new();
    for (board, rule, attacker) in positions(44, 10, (20, 24)).take(rounds(3000)) {
        let (referee, mut lines) = (Referee::new(rule, attacker), Lines::new(&board, rule.into()));
        let fours = lines.threat_points(attacker).fours;
        for four in fours.iter() {
            let fives = |board: &Board| {
                referee.fives(&Grid::of(&board.with(four, Some(attacker))), attacker.number())
            };
            if lines.wins_outright(four, attacker) {
                continue;
            }
            let (mut zone, shapes) = (PointSet::default(), lines.shapes(four, attacker));
            lines.add_improvements(&mut zone, four, attacker, &shapes);
            for point in board.empty_points().into_iter().filter(|&point| !fours.contains(point)) {
                if lines.supposing(point, attacker, |lines| lines.wins_outright(four, attacker))
                    && fives(&board.with(point, Some(attacker))) == fives(&board)
                {
                    assert!(zone.contains(point), "{four} by {point}, {attacker} {rule}\n{board}");
                    helped.insert((rule, attacker));
                }
            }
        }
    }
    assert!(helped.len() >= 2, "{helped:?}");
}
