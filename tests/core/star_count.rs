use crate::plain::star::{self as plain, cells_of, star_of};
use crate::star_solve::{planted_clues, random_clues};
use star_omok::internals::random::Random;
use star_omok::internals::star::count::list;
use star_omok::{Budget, Part, Solution, Star, count_stars};

fn count(clues: &Star, part: Part) -> u64 {
    let count = count_stars(clues, part, &mut Budget::unlimited());
    assert!(count.complete);
    count.fillings
}

#[test]
fn counts_match_the_published_tables_and_the_plain_backtracker() {
    for (points, classes) in (5..).zip([0, 80, 72, 112, 3014, 10_882, 53_528, 396_930]) {
        let fillings = count(&Star::empty(points).unwrap(), Part::WHOLE);
        assert_eq!(fillings, classes * 2 * points as u64);
        assert!(points > 9 || fillings == plain::count(points));
    }
}

#[test]
fn lists_with_clues_match_plain_backtracking() {
    let mut random = Random::new(13);
    for round in 0..120 {
        let (points, given) = (5 + round % 4, round % 5 + round % 4 / 2 * 2);
        let clues = if round % 3 == 0 && points > 5 { planted_clues } else { random_clues }(
            &mut random,
            points,
            given,
        );
        let mut found = Vec::new();
        list(&star_of(&clues), Part::WHOLE, &mut Budget::unlimited(), &mut |star| {
            found.push(cells_of(star))
        });
        found.sort();
        assert_eq!(found, plain::answers(&clues), "{clues:?}");
        assert_eq!(count(&star_of(&clues), Part::WHOLE), found.len() as u64);
    }
}

#[test]
fn large_stars_with_many_clues_count_as_the_solver_finds() {
    let mut random = Random::new(14);
    for points in 9..=30 {
        let (clues, mut seen) = (star_of(&planted_clues(&mut random, points, points)), Vec::new());
        while let Solution::Solved(star) =
            star_omok::internals::star::solve::solve_anew(&clues, &seen, &mut Budget::unlimited())
        {
            seen.push(star);
        }
        assert_eq!(count(&clues, Part::WHOLE), seen.len() as u64);
    }
}

#[test]
fn parts_add_up_to_the_whole() {
    for clues in [Star::empty(8).unwrap(), Star::empty(9).unwrap().with(4, Some(7))] {
        for of in [2, 7, 500] {
            let parts = (0..of).map(|index| count(&clues, Part::new(index, of).unwrap()));
            assert_eq!(parts.sum::<u64>(), count(&clues, Part::WHOLE));
        }
    }
    assert!(Part::new(2, 2).is_err() && Part::new(0, 0).is_err());
}

#[test]
fn a_count_that_is_cut_short_says_so() {
    for points in [12, 30] {
        assert!(
            !count_stars(&Star::empty(points).unwrap(), Part::WHOLE, &mut Budget::steps(10_000))
                .complete
        );
    }
}
