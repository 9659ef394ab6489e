use crate::plain::clues::patterns;
use crate::plain::{reader::Reader, star::cells_of};
use star_omok::internals::star::hint::hint;
use star_omok::internals::star::puzzle::{answer, grade};
use star_omok::{
    Budget, Difficulty, Part, Star, count_stars, generate_star, generate_star_with_pattern,
};

fn puzzles() -> impl Iterator<Item = (Star, Difficulty)> {
    let kinds = patterns(6..=10)
        .flat_map(|pattern| Difficulty::ALL.iter().map(move |&difficulty| (pattern, difficulty)));
    kinds.flat_map(|(pattern, difficulty)| {
        (0..4).map(move |seed| {
            (generate_star_with_pattern(pattern, seed, difficulty).unwrap(), difficulty)
        })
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
fn hints_alone_solve_a_puzzle_soundly_with_the_reasoning_of_its_grade() {
    let mut guesses = Vec::new();
    for (mut filled, difficulty) in puzzles() {
        let (answer, mut needed) = (answer(&filled).unwrap(), Difficulty::Easy);
        while !filled.is_full() {
            let (remarks, mut reader) = (hint(&filled, &answer), Reader::new(&filled));
            for remark in &remarks {
                reader.follow(remark);
                needed = needed.max(match remark.message.code() {
                    "hint-last-cell" => Difficulty::Easy,
                    "hint-trial" => Difficulty::Hard,
                    _ => Difficulty::Medium,
                });
            }
            guesses.push(remarks.iter().filter(|remark| !remark.consequences.is_empty()).count());
            let last = remarks.last().unwrap();
            filled = filled.with(last.cells[0], answer.get(last.cells[0]));
            assert_eq!(reader.cells, cells_of(&filled));
        }
        assert_eq!(needed, difficulty);
        assert!(hint(&filled, &answer).is_empty());
    }
    guesses.retain(|&count| count > 0);
    guesses.sort();
    assert!(guesses[guesses.len() / 2] <= 2, "{guesses:?}");
}

#[test]
fn a_hint_points_at_a_mistake_first() {
    let puzzle = generate_star(7, 1, Difficulty::Easy).unwrap();
    let (answer, cell) =
        (answer(&puzzle).unwrap(), puzzle.cells().position(|value| value.is_none()).unwrap());
    let remarks = hint(&puzzle.with(cell, answer.get(cell).map(|value| value % 14 + 1)), &answer);
    assert_eq!(
        (remarks[0].message.code(), &remarks[0].cells[..], remarks[0].value),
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
