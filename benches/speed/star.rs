use crate::plain::star as plain;
use crate::{host, report, time};
use star_omok::internals::random::Random;
use star_omok::internals::star::hexagram;
use star_omok::{Budget, Difficulty, Part, Star, count_stars, generate_star, solve_star};
use std::hint::black_box;

fn solving_time(clues: &Star) -> f64 {
    time(|| solve_star(black_box(clues), &mut Budget::unlimited()))
}

pub fn run() {
    // The time depends on the number of clues and on where the first answer lies, so try the
    // last answer with every number of clues, and random ones.
    let (answers, mut random): (Vec<_>, _) =
        (hexagram::answers(&Star::HEXAGRAM).collect(), Random::new(1));
    let clue_sets =
        (0..=12).flat_map(|empty| [(empty, answers[959]), (empty, random.pick(&answers))]);
    let clue_sets = clue_sets
        .map(|(empty, answer)| (0..empty).fold(*answer, |clues, cell| clues.with(cell, None)));
    let hardest = Star::HEXAGRAM.with(9, Some(1));
    let slowest = clue_sets.chain([hardest]).map(|clues| solving_time(&clues)).fold(0.0, f64::max);
    let brute_force = time(|| plain::brute_force(black_box(&plain::cells_of(&hardest))));
    report("slowest solvable hexagram", slowest, Some(("brute force on its slowest", brute_force)));

    let empty = |points| Star::empty(points).unwrap();
    report(
        "slowest empty star, 5 to 30 points",
        (5..=30).map(|points| solving_time(&empty(points))).fold(0.0, f64::max),
        None,
    );

    let kinds =
        (6..=10).flat_map(|points| Difficulty::ALL.iter().map(move |&grade| (points, grade)));
    let generating = kinds.flat_map(|kind| (0..40).map(move |seed| (kind, seed))).map(
        |((points, grade), seed)| {
            let start = host::seconds();
            black_box(generate_star(points, seed, grade).unwrap());
            host::seconds() - start
        },
    );
    report("slowest of 600 star puzzles", generating.fold(0.0, f64::max), None);

    for points in [11, 12] {
        let ours = time(|| count_stars(&empty(points), Part::WHOLE, &mut Budget::unlimited()));
        // At 12 points the plain count takes most of a minute.
        let is_compared = points == 11 || host::setting("STAR_OMOK_FULL").is_some();
        let plain =
            is_compared.then(|| ("plain backtracker", time(|| plain::count(black_box(points)))));
        report(&format!("count {points} points"), ours, plain);
    }
}
