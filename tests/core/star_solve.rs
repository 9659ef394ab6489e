use crate::plain::clues::{keeping, patterns, random_answer};
use crate::plain::star::{
    READING_ORDER, answers, brute_force, cells_of, is_magic, star_of, star_with_step,
};
use star_omok::internals::random::Random;
use star_omok::internals::star::find::{Found, find};
use star_omok::internals::star::hexagram;
use star_omok::{Budget, Conflict, Pattern, Solution, Star, solve_star};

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
    let mut all = answers(&[0; 12], 2);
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
    let reason = |clues: &[u8]| solve(clues).map_err(|why| (why.code(), why.cells)).unwrap_err();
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
    assert!(reasons.any(|why| why.code() == "no-answer"));
}

/// Within a number of steps that is about a second of wasm.
fn assert_solves(clues: &Star) -> Star {
    let Solution::Solved(answer) = solve_star(clues, &mut Budget::steps(8_000_000)) else {
        panic!("{clues}")
    };
    assert!(is_magic(&cells_of(&answer), clues.pattern().step()), "{clues}");
    assert!(keeps(&cells_of(&answer), &cells_of(clues)), "{clues}");
    answer
}

#[test]
fn stars_of_every_size_are_solved_the_same_on_every_run() {
    let mut random = Random::new(11);
    for pattern in
        patterns(6..=30).filter(|pattern| pattern.points() < 16 || pattern.step() % 5 == 2)
    {
        let answer = assert_solves(&pattern.into());
        let clues = keeping(&answer, pattern.points() * 2 / 3, &mut random);
        assert_eq!(assert_solves(&clues), assert_solves(&clues));
    }
}

#[test]
fn a_quarter_of_a_large_answer_is_completed() {
    let mut random = Random::new(17);
    for (points, step) in [(24, 2), (26, 2), (28, 2), (30, 2), (24, 5), (26, 12)] {
        let answer = random_answer(Pattern::new(points, step).unwrap(), &mut random);
        (0..8).for_each(|_| _ = assert_solves(&keeping(&answer, points / 2, &mut random)));
    }
}

/// Every answer, by asking for the next one.
pub fn one_by_one(clues: &Star) -> Vec<Vec<u8>> {
    let mut seen = Vec::new();
    loop {
        match find(clues, &seen, &mut Budget::unlimited()) {
            Found::Answer(star) => seen.push(star),
            Found::Nothing => break,
            Found::Unknown => panic!("an unlimited budget ran out"),
        }
    }
    let mut found: Vec<_> = seen.iter().map(cells_of).collect();
    found.sort();
    found
}

#[test]
fn asking_for_the_next_answer_finds_them_all_and_no_more() {
    let (mut random, mut total) = (Random::new(12), 0);
    for pattern in patterns(6..=8).flat_map(|pattern| [pattern; 20]) {
        let clues = random_clues(&mut random, pattern.points(), 3);
        let found = one_by_one(&star_with_step(pattern.step(), &clues));
        assert_eq!(found, answers(&clues, pattern.step()));
        total += found.len();
    }
    assert!(total > 40, "{total}");
}

#[test]
fn a_large_star_with_few_answers_is_solved_in_few_steps() {
    // Depth first, it takes over seven million.
    let clues: Star =
        "step 9: x 26 x 12 x x x x x x 19 x x x x x 38 x x x x x 52 45 x 2 x 16 x 7 x \
        31 x x x 25 30 x x 4 x x x x x 10 x x x x x x x x x x 59 x x x"
            .parse()
            .unwrap();
    assert!(matches!(solve_star(&clues, &mut Budget::steps(3_000_000)), Solution::Solved(_)));
}

#[test]
fn running_out_of_budget_is_unknown() {
    assert_eq!(solve_star(&Star::empty(5).unwrap(), &mut Budget::new(|| 1.0)), Solution::Unknown);
    // Wherever the budget ends, clues that have an answer are never said to have none.
    let mut random = Random::new(18);
    let answer = random_answer(Pattern::new(28, 5).unwrap(), &mut random);
    let cut_short = (0..12).map(|power| {
        solve_star(&keeping(&answer, 13, &mut random), &mut Budget::steps(500 << power))
    });
    let cut_short: Vec<_> =
        cut_short.filter(|solution| !matches!(solution, Solution::Solved(_))).collect();
    assert!(cut_short.len() > 5 && cut_short.iter().all(|solution| *solution == Solution::Unknown));
}

#[test]
fn the_gallery_holds_one_of_each_class() {
    let mut images: Vec<_> =
        hexagram::gallery().flat_map(|star| star.images()).map(|star| cells_of(&star)).collect();
    images.sort();
    assert_eq!(images, answers(&[0; 12], 2));
}
