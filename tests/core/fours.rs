//! The search by fours alone: what it remembers, and the length that it reports.

use crate::plain::omok::Grid;
use crate::plain::wins::Referee;
use crate::prover::{Case, positions, rounds};
use star_omok::internals::omok::lines::Lines;
use star_omok::internals::search::prove::vcf::{ANY_LENGTH, VcfSolver, ZoneKind};
use star_omok::{Budget, Color, Rule, WinKind, read_game};

/// Both sides have plenty of threes, and the defender has no five to make.
pub fn tense_positions(seed: u64) -> impl Iterator<Item = Case> {
    positions(seed, 10, (20, 24)).filter(|(board, rule, attacker)| {
        let defender = attacker.opponent().number();
        Referee::new(*rule, *attacker).fives(&Grid::of(board), defender).is_empty()
    })
}

pub fn new_search((.., attacker): &Case) -> VcfSolver {
    VcfSolver::complete(*attacker, 1 << 20)
}

fn wins_within(
    positions: u32,
    search: &mut VcfSolver,
    case: &Case,
    zone_kind: ZoneKind,
    budget: &mut Budget,
) -> bool {
    let (board, rule, attacker) = case;
    let mut lines = Lines::new(board, (*rule).into());
    let (fours, counter) =
        (lines.threat_points(*attacker).fours, lines.threat_points(attacker.opponent()).fives);
    search.wins_within(positions, &mut lines, (&fours, &counter), ANY_LENGTH, zone_kind, budget)
}

pub fn wins(search: &mut VcfSolver, case: &Case, zone_kind: ZoneKind) -> bool {
    wins_within(u32::MAX, search, case, zone_kind, &mut Budget::unlimited())
}

#[test]
fn a_search_that_gave_up_leaves_no_failure_behind() {
    let won = tense_positions(45).filter(|case| wins(&mut new_search(case), case, ZoneKind::None));
    for case in won.take(rounds(50)) {
        for (positions, mut budget) in [(2, Budget::unlimited()), (u32::MAX, Budget::steps(1))] {
            let search = &mut new_search(&case);
            // A budget is read only now and then, so it takes many searches to find it spent.
            let mut gives_up = || {
                *search = new_search(&case);
                !wins_within(positions, search, &case, ZoneKind::None, &mut budget)
            };
            assert!((0..2000).any(|_| gives_up()));
            assert!(wins(search, &case, ZoneKind::None), "{case:?}");
        }
    }
}

#[test]
fn earlier_failures_take_nothing_from_the_zone_of_threats() {
    for case in tense_positions(46).take(rounds(300)) {
        let search = &mut new_search(&case);
        let mut zone = || {
            wins(search, &case, ZoneKind::Threats);
            search.zone.iter().collect::<Vec<_>>()
        };
        assert_eq!(zone(), zone(), "{case:?}");
    }
}

/// Only caro has several answers to a four.
#[test]
fn a_win_is_as_long_as_its_longest_defence() {
    let mut won = 0;
    for (board, _, attacker) in tense_positions(47).take(rounds(3000)) {
        let case = (board, Rule::Caro, attacker);
        let search = &mut new_search(&case);
        // The plain search is slow on the longest wins.
        if wins(search, &case, ZoneKind::None) && search.length() <= 5 {
            let (grid, length) = (Grid::of(&case.0), search.length().into());
            assert!(
                Referee::new(Rule::Caro, attacker).wins(&grid, WinKind::Vcf, length),
                "{case:?}"
            );
            won += 1;
        }
    }
    assert!(won > 30, "{won}");
}

#[test]
fn joining_chains_finds_more_wins_and_no_false_one() {
    let record = "m11 k7 i11 k9 j11 l8 j9 k8 k10 i8 h8 j8 m8 l9 j12 k6 k5 i9";
    let joined = (read_game(record, None).unwrap().board(), Rule::Freestyle, Color::Black);
    let found = |case: &Case| {
        [VcfSolver::chained(case.2), VcfSolver::joining(case.2), new_search(case)]
            .map(|mut search| wins(&mut search, case, ZoneKind::None))
    };
    assert_eq!(found(&joined), [false, true, true]);
    for case in tense_positions(48).take(rounds(1000)) {
        assert!(found(&case).is_sorted(), "{case:?}");
    }
}
