use crate::plain::clues::{keeping, patterns, random_answer};
use crate::plain::{recount, star as plain};
use crate::{host, report, time};
use star_omok::internals::random::Random;
use star_omok::internals::star::{hexagram, hint, puzzle};
use star_omok::{Budget, Difficulty, Part, Pattern, Solution, Star};
use star_omok::{count_stars, generate_star_with_pattern, solve_star};
use std::hint::black_box;

fn solving_time(clues: &Star) -> f64 {
    time(|| solve_star(black_box(clues), &mut Budget::unlimited()))
}

fn once<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = host::seconds();
    let result = black_box(work());
    (host::seconds() - start, result)
}

fn slowest(times: impl Iterator<Item = f64>) -> f64 {
    times.fold(0.0, f64::max)
}

fn count(pattern: Pattern) -> u64 {
    count_stars(&pattern.into(), Part::WHOLE, &mut Budget::unlimited()).fillings
}

pub fn run() {
    hexagrams();
    large_stars();
    puzzles();
    counts();
}

fn hexagrams() {
    // The time depends on the number of clues and on where the first answer lies, so try the
    // last answer with every number of clues, and random ones.
    let (answers, mut random): (Vec<_>, _) =
        (hexagram::answers(&Star::HEXAGRAM).collect(), Random::new(1));
    let clue_sets =
        (0..=12).flat_map(|empty| [(empty, answers[959]), (empty, random.pick(&answers))]);
    let clue_sets = clue_sets
        .map(|(empty, answer)| (0..empty).fold(*answer, |clues, cell| clues.with(cell, None)));
    let hardest = Star::HEXAGRAM.with(9, Some(1));
    let ours = slowest(clue_sets.chain([hardest]).map(|clues| solving_time(&clues)));
    let brute_force = time(|| plain::brute_force(black_box(&plain::cells_of(&hardest))));
    report("slowest solvable hexagram", ours, Some(("brute force on its slowest", brute_force)));
}

fn large_stars() {
    let blanks = patterns(5..=30)
        .map(|pattern| once(|| solve_star(&pattern.into(), &mut Budget::unlimited())).0);
    report("slowest empty star of any pattern", slowest(blanks), None);

    let mut random = Random::new(2);
    for (name, is_usual) in [("step 2", true), ("other steps", false)] {
        let all: Vec<_> =
            patterns(24..=30).filter(|pattern| (pattern.step() == 2) == is_usual).collect();
        let answers: Vec<_> =
            (0..100).map(|at| random_answer(all[at * 11 % all.len()], &mut random)).collect();
        let mut times: Vec<f64> = (0..1000)
            .map(|at| {
                let clues =
                    keeping(&answers[at % 100], answers[at % 100].points() / 2, &mut random);
                let (seconds, solution) = once(|| solve_star(&clues, &mut Budget::unlimited()));
                assert!(matches!(solution, Solution::Solved(_)), "{clues}");
                seconds
            })
            .collect();
        let name = format!("1,000 stars of 24 to 30 points, a quarter given, {name}");
        times.sort_by(f64::total_cmp);
        report(&format!("{name}: the slowest"), times[999], None);
        report(&format!("{name}: the tenth slowest"), times[990], None);
    }
}

fn puzzles() {
    let kinds = patterns(6..=10)
        .flat_map(|pattern| Difficulty::ALL.iter().map(move |&grade| (pattern, grade)));
    let (mut making, mut hinting) = (Vec::new(), Vec::new());
    for ((pattern, grade), seed) in kinds.flat_map(|kind| (0..20).map(move |seed| (kind, seed))) {
        let (seconds, clues) = once(|| generate_star_with_pattern(pattern, seed, grade).unwrap());
        let answer = puzzle::answer(&clues).unwrap();
        making.push(seconds);
        hinting.push(once(|| hint::hint(&clues, &answer)).0);
    }
    report(&format!("slowest of {} star puzzles", making.len()), slowest(making.into_iter()), None);
    report("slowest first hint for those", slowest(hinting.into_iter()), None);
}

fn counts() {
    for points in [11, 12] {
        let ours = time(|| count(Pattern::new(points, 2).unwrap()));
        // At 12 points the plain count takes most of a minute.
        let is_compared = points == 11 || host::setting("STAR_OMOK_FULL").is_some();
        let plain =
            is_compared.then(|| ("plain backtracker", time(|| plain::count(black_box(points)))));
        report(&format!("count {points} points"), ours, plain);
    }
    let times: Vec<f64> = patterns(13..=13).map(|pattern| time(|| count(pattern))).collect();
    report(
        "count 13 points, step 2",
        times[0],
        Some(("the slowest step", slowest(times.iter().copied()))),
    );
}

/// Counts patterns such as `14/3,15/2` in both ways.
pub fn count_twice(patterns: &str) {
    for name in patterns.split(',') {
        let numbers = name
            .split_once('/')
            .and_then(|(points, step)| points.parse().ok().zip(step.parse().ok()));
        let (points, step) =
            numbers.filter(|&(points, _)| points <= 15).expect("POINTS/STEP, up to 15 points");
        let (seconds, fillings) = once(|| count(Pattern::new(points, step).unwrap()));
        host::print(&format!("{name}: {fillings} in {seconds:.1} s"));
        let (seconds, again) = once(|| recount::count(points, step));
        host::print(&format!("{name}: {again} in {seconds:.1} s, by the second count"));
        assert_eq!(fillings, again);
    }
}
