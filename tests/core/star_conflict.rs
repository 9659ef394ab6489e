//! Why a star has no answer.

use crate::plain::clues::{keeping, patterns, random_answer};
use crate::plain::star::{answers, cells_of, star_with_step};
use crate::star_solve::random_clues;
use star_omok::internals::random::Random;
use star_omok::internals::star::minimal_conflict::{correction_sets, minimal_conflict};
use star_omok::{Budget, Conflict, Part, Pattern, Solution, Star, count_stars, solve_star};

fn conflict(clues: &Star) -> Option<Conflict> {
    match solve_star(clues, &mut Budget::unlimited()) {
        Solution::Unsolvable(conflict) => Some(conflict),
        _ => None,
    }
}

fn only(clues: &Star, kept: u64) -> Star {
    (0..2 * clues.points())
        .filter(|cell| kept >> cell & 1 == 0)
        .fold(*clues, |star, cell| star.with(cell, None))
}

#[test]
fn the_conflict_is_minimal_and_the_correction_sets_work() {
    let (mut random, mut narrowed, mut sets) = (Random::new(22), 0, 0);
    for pattern in patterns(6..=7) {
        let all = answers(&vec![0; pattern.size()], pattern.step());
        for round in 0..200 {
            let cells = random_clues(&mut random, pattern.points(), 4 + round % 4);
            let clues = star_with_step(pattern.step(), &cells);
            let Some(conflict) = conflict(&clues).filter(|why| why.code() == "no-answer") else {
                continue;
            };
            let given: u64 = (0..cells.len()).map(|cell| u64::from(cells[cell] != 0) << cell).sum();
            let allows = |kept: u64| {
                all.iter().any(|answer| {
                    (0..cells.len())
                        .all(|cell| kept >> cell & 1 == 0 || answer[cell] == cells[cell])
                })
            };
            let failing = (0..=given).filter(|&kept| kept & !given == 0 && !allows(kept));
            let conflicting: u64 = conflict.cells.iter().map(|cell| 1 << cell).sum();
            assert!(conflicting & !given == 0 && !allows(conflicting), "{clues}");
            assert_eq!(
                Some(conflicting.count_ones()),
                failing.map(u64::count_ones).min(),
                "{clues}"
            );
            assert!(minimal_conflict(&clues, &mut Budget::unlimited()).is_smallest);
            narrowed += usize::from(conflicting != given);

            let offered = correction_sets(&clues, conflicting, &mut Budget::unlimited()).sets;
            let singles =
                (0..cells.len()).map(|cell| 1 << cell).filter(|cell| allows(given & !cell));
            match singles.collect::<Vec<u64>>() {
                singles if !singles.is_empty() => assert_eq!(offered, singles),
                _ => {
                    let [set] = offered[..] else { panic!("{clues}") };
                    let mut spared =
                        (0..cells.len()).map(|cell| 1 << cell).filter(|cell| set & cell != 0);
                    assert!(allows(given ^ set) && spared.all(|cell| !allows(given ^ set | cell)));
                    sets += 1;
                }
            }
        }
    }
    assert!(narrowed > 50 && sets > 10, "{narrowed} {sets}");
}

#[test]
fn with_little_time_the_conflict_still_has_no_answer() {
    let (mut random, mut unproved) = (Random::new(24), 0);
    let answer = random_answer(Pattern::new(18, 4).unwrap(), &mut random);
    for round in 0..20 {
        let mut cells = cells_of(&keeping(&answer, 14, &mut random));
        cells.swap(round, 35 - round / 2);
        let clues = star_with_step(4, &cells);
        if conflict(&clues).is_some_and(|why| why.code() == "no-answer") {
            let minimal = minimal_conflict(&clues, &mut Budget::steps(3000 << (round % 5)));
            let count =
                count_stars(&only(&clues, minimal.cells), Part::WHOLE, &mut Budget::unlimited());
            assert_eq!(count.fillings, 0, "{clues}");
            unproved += usize::from(!minimal.is_smallest);
        }
    }
    assert!(unproved > 3, "{unproved}");
}

#[test]
fn a_reason_spells_values_as_the_star_does() {
    let said = |text: &str| conflict(&text.parse().unwrap()).unwrap().to_string();
    assert_eq!(
        said("....A....\n.x.x.x.x.\n..x...x..\n.x.x.x.x.\n....A...."),
        "The value A is given twice."
    );
    assert_eq!(said("1 2 x 3 4 x x x x x x x x x"), "The line 1, 2, 3, 4 sums to 10, not 30.");
    assert_eq!(
        said("step 3: 1 2 x x x x 3 x x x x x x x"),
        "The line 1, 2, _, 3 cannot reach 30 with the values that are left."
    );
    assert_eq!(said("1 x x x x x x x x x"), "No star of 5 points is magic, whatever the clues.");
}
