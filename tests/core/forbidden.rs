use crate::boards::{image, marked_diagram, random_board, to_move};
use crate::plain::omok::{Editing, Grid};
use star_omok::internals::omok::explain::explain;
use star_omok::internals::random::Random;
use star_omok::{Board, Color, Foul, Rule, forbidden_points};
use std::collections::BTreeSet;

fn foul_at_mark(rule: Rule, picture: &str) -> Option<Foul> {
    let (board, mark) = marked_diagram(15, picture);
    forbidden_points(&board, rule, Color::Black)
        .into_iter()
        .find(|found| Some(found.0) == mark)
        .map(|found| found.1)
}

#[test]
fn two_fours_can_lie_on_one_line() {
    for picture in [". X . X * X . X", ". X X . * X . X X", ". X X X . * . X X X"] {
        assert_eq!(foul_at_mark(Rule::Renju, picture), Some(Foul::DoubleFour), "{picture}");
        assert_eq!(foul_at_mark(Rule::Omok, picture), None);
    }
    assert_eq!(foul_at_mark(Rule::Renju, ". X X * X ."), None);
}

#[test]
fn a_five_beats_a_foul() {
    let overline = "X X X * X X";
    assert_eq!(foul_at_mark(Rule::Renju, overline), Some(Foul::Overline));
    assert_eq!(foul_at_mark(Rule::Renju, &(overline.to_owned() + &"\n. . . X".repeat(4))), None);
}

#[test]
fn each_false_three_is_explained() {
    let crossed_by = |row: &str| format!(".\n.\n. . . X\n. . . X\n{row}");
    let rows = [
        (". . . * X X", "foul-double-three", None),
        (". . O * X X", "three-blocked", Some("c11")),
        (". O . * X X . O", "three-blocked", Some("b11")),
        ("X . X * . .", "three-at-edge", None),
        ("X . X * X . . X", "", None),
        ("O . X * X . . X", "three-blocked", Some("a11")),
        (". . . * X . X . X", "three-overline", Some("i11")),
        (". . . * X", "", None),
    ];
    for (row, code, culprit) in rows {
        let (board, mark) = marked_diagram(15, &crossed_by(row));
        let why = explain(&to_move(&board, Rule::Renju, Color::Black), mark.unwrap());
        assert_eq!(why.as_ref().map_or("", |why| why.message.code()), code, "{row}");
        assert_eq!(
            why.and_then(|why| why.culprit),
            culprit.map(|name| name.parse().unwrap()),
            "{row}"
        );
    }
}

fn crowded_boards(seed: u64, count: usize) -> impl Iterator<Item = (Board, Rule, Color)> {
    let mut random = Random::new(seed);
    (0..count).map(move |round| {
        let (rule, color) = [
            (Rule::Renju, Color::Black),
            (Rule::Renju, Color::Black),
            (Rule::Omok, Color::Black),
            (Rule::Omok, Color::White),
        ][round % 4];
        let (size, own, other) = (5 + random.below(18), 15 + random.below(25), random.below(10));
        let (black, white) = if color == Color::Black { (own, other) } else { (other, own) };
        (random_board(&mut random, size, black, white), rule, color)
    })
}

#[test]
fn random_boards_agree_with_the_definitions_in_all_eight_symmetries() {
    for (board, rule, color) in crowded_boards(2, 600) {
        let expected = Grid::of(&board).forbidden_points(color.number(), rule);
        assert_eq!(forbidden_points(&board, rule, color), expected, "{rule} {color}\n{board}");
        for which in 1..8 {
            let mut turned = Board::new(board.size()).unwrap();
            board
                .stones()
                .for_each(|(at, stone)| turned.set(image(at, board.size(), which), Some(stone)));
            let expected: BTreeSet<_> =
                expected.iter().map(|&(at, foul)| (image(at, board.size(), which), foul)).collect();
            assert_eq!(BTreeSet::from_iter(forbidden_points(&turned, rule, color)), expected);
        }
        for (rule, color) in [
            (Rule::Renju, Color::White),
            (Rule::Standard, color),
            (Rule::Freestyle, color),
            (Rule::Caro, color),
        ] {
            assert_eq!(forbidden_points(&board, rule, color), []);
        }
    }
}

#[test]
fn explanations_hold_on_random_boards() {
    let mut codes = BTreeSet::new();
    for (board, rule, color) in crowded_boards(3, 200) {
        let grid = Grid::of(&board);
        for point in board.empty_points() {
            let (stone, spot) = (color.number(), grid.spot(point));
            let (why, foul) =
                (explain(&to_move(&board, rule, color), point), grid.foul(spot, stone, rule));
            assert_eq!(why.as_ref().and_then(|why| why.foul), foul);
            let Some(why) = why else { continue };
            let lengths: Vec<usize> = why.real.iter().map(Vec::len).collect();
            let (played, culprit) = (grid.with(spot, stone), why.culprit.map(|at| grid.spot(at)));
            let holds = match why.message.code() {
                "foul-overline" => !lengths.is_empty() && lengths.iter().all(|&n| n > 5),
                "foul-double-four" => lengths.len() >= 2 && lengths.iter().all(|&n| n == 4),
                "foul-double-three" => lengths.len() >= 2 && lengths.iter().all(|&n| n == 3),
                "five-beats-foul" => lengths.contains(&5),
                "three-forbidden" => played.foul(culprit.unwrap(), stone, rule).is_some(),
                "three-makes-five" => played.makes_five(culprit.unwrap(), stone, rule),
                "three-blocked" => played.at(culprit.unwrap()) == 3 - stone,
                "three-overline" => played.at(culprit.unwrap()) == stone,
                _ => culprit.is_none(),
            };
            assert!(holds, "{}\n{board}", why.message);
            for stones in why.real.iter().chain(&why.false_three) {
                assert!(
                    stones.contains(&point)
                        && stones.iter().all(|&at| played.at(grid.spot(at)) == stone)
                );
            }
            codes.insert(why.message.code());
        }
    }
    assert_eq!(codes.len(), 9, "{codes:?}");
}
