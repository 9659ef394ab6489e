use crate::plain::clues::{keeping, patterns, random_answer};
use crate::plain::recount;
use crate::plain::star::{self as plain, cells_of, is_magic, star_with_step};
use crate::star_solve::{one_by_one, random_clues};
use star_omok::internals::random::Random;
use star_omok::internals::star::count::Plan;
use star_omok::{Budget, Part, Pattern, Star, count_stars};
use std::collections::HashSet;

/// From 5 points and step 2 on, up to turns and mirror images, by Harvey Heinz and Andrew Howroyd.
const PUBLISHED: [&[u64]; 9] = [
    &[0],
    &[80],
    &[72, 72],
    &[112, 112],
    &[3014, 1676, 1676],
    &[10_882, 115_552, 10_882],
    &[53_528, 75_940, 53_528, 75_940],
    &[396_930, 826_112, 560_348, 496_336],
    &[2_434_692, 3_044_940, 3_510_442, 2_434_692, 3_510_442],
];

fn count(clues: &Star, part: Part) -> u64 {
    let count = count_stars(clues, part, &mut Budget::unlimited());
    assert!(count.complete);
    count.fillings
}

fn list(clues: &Star, part: Part) -> Vec<Star> {
    let (mut found, budget) = (Vec::new(), &mut Budget::unlimited());
    Plan::new(clues, budget).list(part, budget, &mut |star| found.push(*star));
    found
}

fn sorted_list(clues: &Star) -> Vec<Vec<u8>> {
    let mut found: Vec<_> = list(clues, Part::WHOLE).iter().map(cells_of).collect();
    found.sort();
    found
}

#[test]
fn counts_match_the_whole_published_table() {
    let counts =
        patterns(5..=13).map(|pattern| count(&pattern.into(), Part::WHOLE) / pattern.size() as u64);
    assert_eq!(counts.collect::<Vec<_>>(), PUBLISHED.concat());
}

#[test]
fn the_plain_counters_match_it_too() {
    for pattern in patterns(5..=10) {
        let (points, step) = (pattern.points(), pattern.step());
        let fillings = PUBLISHED[points - 5][step - 2] * pattern.size() as u64;
        assert_eq!(recount::count(points, step), fillings);
        assert!(step > 2 || points > 9 || plain::count(points) == fillings);
    }
}

#[test]
fn a_blank_star_lists_each_class_once() {
    for pattern in patterns(6..=10) {
        let classes = list(&pattern.into(), Part::WHOLE);
        assert_eq!(classes.len() as u64, PUBLISHED[pattern.points() - 5][pattern.step() - 2]);
        let least = |star: &Star| star.images().map(|image| cells_of(&image)).min().unwrap();
        let distinct: HashSet<_> = classes.iter().map(least).collect();
        assert_eq!(distinct.len(), classes.len());
        assert!(distinct.iter().all(|cells| is_magic(cells, pattern.step())));
    }
}

#[test]
fn lists_with_clues_match_plain_backtracking() {
    let (mut random, mut total) = (Random::new(13), 0);
    for pattern in patterns(6..=14) {
        let (points, answer) = (pattern.points(), random_answer(pattern, &mut random));
        for round in 0..6 {
            let given = points - 5 + round / 2;
            let clues = match round % 2 {
                0 => keeping(&answer, given, &mut random),
                _ => star_with_step(pattern.step(), &random_clues(&mut random, points, given)),
            };
            let found = sorted_list(&clues);
            assert_eq!(found, plain::answers(&cells_of(&clues), pattern.step()), "{clues}");
            assert_eq!(count(&clues, Part::WHOLE), found.len() as u64);
            total += found.len();
        }
    }
    assert!(total > 200, "{total}");
}

/// Fewer clues are counted by layers and more along a route, so this also sets one against the other.
#[test]
fn the_counts_for_each_value_of_a_cell_add_up() {
    let mut random = Random::new(19);
    for pattern in patterns(9..=16).filter(|pattern| pattern.points() < 12 || pattern.step() == 3) {
        let answer = random_answer(pattern, &mut random);
        let given = pattern.points().saturating_sub(11).max(1);
        for clues in [given, given + 1].map(|given| keeping(&answer, given, &mut random)) {
            let cell = clues.cells().position(|value| value.is_none()).unwrap();
            let counts = (1..=pattern.size() as u8)
                .map(|value| count(&clues.with(cell, Some(value)), Part::WHOLE));
            assert_eq!(counts.sum::<u64>(), count(&clues, Part::WHOLE), "{clues}");
        }
    }
}

#[test]
fn large_stars_with_many_clues_list_what_the_solver_finds() {
    let mut random = Random::new(14);
    for pattern in patterns(15..=24) {
        let answer = random_answer(pattern, &mut random);
        let clues = keeping(&answer, pattern.points() * 3 / 4, &mut random);
        let found = sorted_list(&clues);
        assert!(found.contains(&cells_of(&answer)), "{clues}");
        assert_eq!(found, one_by_one(&clues), "{clues}");
    }
}

#[test]
fn parts_add_up_to_the_whole() {
    let mut random = Random::new(20);
    let mut planted = |points, step, given| {
        keeping(
            &random_answer(Pattern::new(points, step).unwrap(), &mut random),
            given,
            &mut random,
        )
    };
    for clues in [
        planted(8, 3, 0),
        planted(9, 2, 1),
        planted(9, 4, 18),
        planted(18, 2, 7),
        planted(20, 6, 10),
    ] {
        let whole = count(&clues, Part::WHOLE);
        assert!(whole > 0);
        for of in [2, 7, 50] {
            let parts = (0..of).map(|index| count(&clues, Part::new(index, of).unwrap()));
            assert_eq!(parts.sum::<u64>(), whole, "{clues}");
        }
    }
    assert!(Part::new(2, 2).is_err() && Part::new(0, 0).is_err());
}

#[test]
fn a_count_that_is_cut_short_says_so() {
    for blank in [12, 30].map(|points| Star::empty(points).unwrap()) {
        for clues in [blank, blank.with(0, Some(1))] {
            assert!(!count_stars(&clues, Part::WHOLE, &mut Budget::steps(10_000)).complete);
        }
    }
}

#[test]
fn a_list_starts_at_once_however_long_it_is() {
    for pattern in patterns(17..=30).filter(|pattern| [2, 7].contains(&pattern.step())) {
        let (mut first, budget) =
            (None, &mut Budget::steps(30_000 << pattern.points().saturating_sub(22)));
        Plan::new(&pattern.into(), budget)
            .list(Part::WHOLE, budget, &mut |star| first = Some(*star));
        assert!(
            first.is_some_and(|star| is_magic(&cells_of(&star), pattern.step())),
            "{pattern:?}"
        );
    }
}

#[test]
fn the_guess_at_a_counts_time_is_near_its_work() {
    let mut random = Random::new(21);
    for (points, step, given) in [(11, 3, 0), (12, 2, 0), (13, 4, 3), (18, 2, 6), (20, 3, 9)] {
        let clues = keeping(
            &random_answer(Pattern::new(points, step).unwrap(), &mut random),
            given,
            &mut random,
        );
        let plan = Plan::new(&clues, &mut Budget::unlimited());
        let ends_within = |factor: f64| {
            plan.count(Part::WHOLE, &mut Budget::steps((plan.seconds() * 1e7 * factor) as u64))
                .complete
        };
        assert!(ends_within(5.0) && !ends_within(0.2), "{clues}");
    }
}
