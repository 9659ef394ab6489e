use star_omok::internals::star::hint::{answer, hint};
use star_omok::internals::star::puzzle::grade;
use star_omok::{Budget, Difficulty, Part, Star, count_stars, generate_star};

fn puzzles() -> impl Iterator<Item = (Star, Difficulty)> {
    let kinds = (6..=10)
        .flat_map(|points| Difficulty::ALL.iter().map(move |&difficulty| (points, difficulty)));
    kinds.flat_map(|(points, difficulty)| {
        (0..8).map(move |seed| (generate_star(points, seed, difficulty).unwrap(), difficulty))
    })
}

#[test]
fn a_puzzle_has_one_answer_and_the_grade_asked_for() {
    for (puzzle, difficulty) in puzzles() {
        assert_eq!(count_stars(&puzzle, Part::WHOLE, &mut Budget::unlimited()).fillings, 1);
        assert_eq!(grade(&puzzle), Some(difficulty));
    }
}

#[test]
fn hints_alone_solve_a_puzzle_with_the_reasoning_of_its_grade() {
    for (mut filled, difficulty) in puzzles() {
        let (answer, mut needed) = (answer(&filled).unwrap(), Difficulty::Easy);
        while !filled.is_full() {
            let remarks = hint(&filled, &answer);
            for remark in &remarks {
                needed = needed.max(match remark.message.code() {
                    "hint-last-cell" => Difficulty::Easy,
                    "hint-trial" => Difficulty::Hard,
                    code => Some(Difficulty::Medium).filter(|_| code != "hint-search").unwrap(),
                });
            }
            let (cell, value) = remarks.last().unwrap().placement.unwrap();
            assert_eq!((filled.get(cell), answer.get(cell)), (None, Some(value)));
            filled.set(cell, Some(value));
        }
        assert_eq!(needed, difficulty);
        assert!(hint(&filled, &answer).is_empty());
    }
}

#[test]
fn a_hint_points_at_a_mistake_first() {
    let puzzle = generate_star(7, 1, Difficulty::Easy).unwrap();
    let (answer, cell) = (answer(&puzzle).unwrap(), puzzle.empty_cells().next().unwrap());
    let remarks = hint(&puzzle.with(cell, answer.get(cell).map(|value| value % 14 + 1)), &answer);
    assert_eq!(
        (remarks[0].message.code(), &remarks[0].cells[..], remarks[0].placement),
        ("hint-mistake", &[cell][..], None)
    );
}

#[test]
fn a_star_with_several_answers_is_no_puzzle() {
    assert_eq!(answer(&Star::HEXAGRAM).unwrap_err().code(), "not-a-puzzle");
    assert_eq!(generate_star(11, 0, Difficulty::Easy).unwrap_err().code(), "out-of-range");
}

/// People keep seeds, so a change to the generator or to the solver under it must not move these.
#[test]
fn a_seed_gives_the_same_puzzle_in_every_release() {
    let puzzles = Difficulty::ALL
        .iter()
        .map(|&difficulty| generate_star(8, 2026, difficulty).unwrap().to_string());
    assert_eq!(
        puzzles.collect::<String>(),
        "x 7 x 13 x 14 x 1 x 16 12 x 4 9 10 x\n\
         x 7 x 13 x 14 x x x x 12 x x 9 10 x\n\
         x 7 x 13 x 14 x x x x 12 x x x 10 x\n"
    );
}
