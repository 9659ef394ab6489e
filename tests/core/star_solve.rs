use crate::plain::star::{READING_ORDER, answers, brute_force, cells_of, is_magic, star_of};
use star_omok::internals::random::Random;
use star_omok::internals::star::{hexagram, solve::solve_anew};
use star_omok::{Budget, Conflict, Solution, Star, solve_star};

fn solve(clues: &[u8]) -> Result<Vec<u8>, Conflict> {
    match solve_star(&star_of(clues), &mut Budget::unlimited()) {
        Solution::Solved(star) => Ok(cells_of(&star)),
        Solution::Unsolvable(why) => Err(why),
        Solution::Unknown => panic!("an unlimited budget ran out"),
    }
}

fn keeps(answer: &[u8], clues: &[u8]) -> bool {
    answer.iter().zip(clues).all(|(value, clue)| *clue == 0 || clue == value)
}

/// Random values in random cells, so that many have no answer.
pub fn random_clues(random: &mut Random, points: usize, given: usize) -> Vec<u8> {
    let mut cells: Vec<u8> = (1..=2 * points as u8).collect();
    random.shuffle(&mut cells);
    cells[given..].fill(0);
    random.shuffle(&mut cells);
    cells
}

/// Some of the cells of an answer.
pub fn planted_clues(random: &mut Random, points: usize, given: usize) -> Vec<u8> {
    let (answer, pattern) =
        (solve(&vec![0; 2 * points]).unwrap(), random_clues(random, points, given));
    answer.iter().zip(pattern).map(|(&value, keep)| if keep == 0 { 0 } else { value }).collect()
}

#[test]
fn every_hexagram_under_many_clue_patterns_gives_the_first_answer() {
    let mut all = answers(&[0; 12]);
    all.sort_by_key(|cells| READING_ORDER.map(|cell| cells[cell]));
    assert_eq!(all.len(), 960);
    let mut random = Random::new(8);
    for answer in &all {
        for given in (0..=12).chain(1..=5).chain(1..=5) {
            let pattern = random_clues(&mut random, 6, given);
            let clues: Vec<u8> =
                answer.iter().zip(pattern).map(|(&value, keep)| value * keep.min(1)).collect();
            assert_eq!(
                solve(&clues).ok().as_ref(),
                all.iter().find(|answer| keeps(answer, &clues))
            );
        }
    }
}

#[test]
fn random_hexagram_clues_agree_with_brute_force() {
    let (mut random, mut solvable) = (Random::new(9), 0);
    for round in 0..300 {
        let clues = random_clues(&mut random, 6, 3 + round % 3);
        assert_eq!(solve(&clues).ok(), brute_force(&clues));
        solvable += usize::from(solve(&clues).is_ok());
    }
    assert!((20..280).contains(&solvable));
}

#[test]
fn an_unsolvable_star_says_why() {
    let reason =
        |clues: &[u8]| solve(clues).map_err(|why| (why.message.code(), why.cells)).unwrap_err();
    assert_eq!(reason(&[7, 0, 0, 0, 0, 7, 0, 0, 0, 0, 0, 0]), ("repeated-value", vec![0, 5]));
    assert_eq!(reason(&[1, 2, 0, 3, 4, 0, 0, 0, 0, 0, 0, 0]), ("line-sum", vec![0, 1, 3, 4]));
    assert_eq!(
        reason(&[0, 0, 1, 2, 0, 3, 0, 0, 0, 0, 0, 0]),
        ("line-unreachable", vec![2, 3, 5, 6])
    );
    assert_eq!(reason(&[12, 11, 0, 10, 0, 0, 0, 0, 0, 0, 0, 0]).0, "line-unreachable");
    assert_eq!(reason(&[0; 10]).0, "no-magic-star");
    let mut random = Random::new(10);
    let mut reasons = (0..100).filter_map(|_| solve(&random_clues(&mut random, 6, 3)).err());
    assert!(reasons.any(|why| why.message.code() == "no-answer"));
}

#[test]
fn stars_of_every_size_are_solved_the_same_on_every_run() {
    let mut random = Random::new(11);
    for points in 6..=30 {
        for given in [0, 3, points] {
            let clues = planted_clues(&mut random, points, given);
            let answer = solve(&clues).unwrap();
            assert!(is_magic(&answer) && keeps(&answer, &clues));
            assert_eq!(solve(&clues).unwrap(), answer);
        }
    }
}

#[test]
fn asking_for_the_next_answer_finds_them_all_and_no_more() {
    let (mut random, mut total) = (Random::new(12), 0);
    for round in 0..150 {
        let clues = random_clues(&mut random, 6 + round % 3, 3);
        let mut seen = Vec::new();
        while let Solution::Solved(star) =
            solve_anew(&star_of(&clues), &seen, &mut Budget::unlimited())
        {
            seen.push(star);
        }
        let mut found: Vec<_> = seen.iter().map(cells_of).collect();
        found.sort();
        assert_eq!(found, answers(&clues));
        total += found.len();
    }
    assert!(total > 50);
}

#[test]
fn running_out_of_budget_is_unknown() {
    assert_eq!(solve_star(&Star::empty(5).unwrap(), &mut Budget::new(|| 1.0)), Solution::Unknown);
}

#[test]
fn the_gallery_holds_one_of_each_class() {
    let mut images: Vec<_> =
        hexagram::gallery().flat_map(|star| star.images()).map(|star| cells_of(&star)).collect();
    images.sort();
    assert_eq!(images, answers(&[0; 12]));
}
