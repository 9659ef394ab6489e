use crate::boards::{diagram, random_board};
use crate::plain::omok::{DIRECTIONS, Editing, Grid, step};
use star_omok::internals::random::Random;
use star_omok::internals::report::omok::Judgement;
use star_omok::{Board, Color, Point, Rule, Setup, judge_omok};

fn assert_agrees(board: &Board, rule: Rule) -> usize {
    let (verdict, grid) = (judge_omok(board, rule), Grid::of(board));
    let lines: Vec<_> =
        verdict.lines().iter().map(|run| (run.color.number(), run.stones.clone())).collect();
    let expected = grid.fives(rule);
    assert_eq!(lines, expected, "{rule}\n{board}");
    let output = expected.first().map_or("0\n".into(), |(winner, stones)| {
        let (row, col) = grid.spot(stones[0]);
        format!("{winner}\n{} {}\n", row + 1, col + 1)
    });
    assert_eq!(verdict.output(), output);
    lines.len()
}

fn with_run(
    mut board: Board,
    start: (i32, i32),
    direction: (i32, i32),
    length: i32,
    color: Color,
) -> Option<Board> {
    for (row, col) in (0..length).map(|n| step(start, direction, n)) {
        board.set(board.point_from_top(col as usize, row as usize)?, Some(color));
    }
    Some(board)
}

#[test]
fn of_all_runs_everywhere_only_those_of_five_win() {
    let empty = Board::new(19).unwrap();
    for start in Grid::of(&empty).spots() {
        for (direction, &color) in
            DIRECTIONS.iter().flat_map(|&d| Color::ALL.iter().map(move |c| (d, c)))
        {
            for length in 4..=19 {
                let Some(board) = with_run(empty.clone(), start, direction, length, color) else {
                    break;
                };
                assert_eq!(assert_agrees(&board, Rule::Standard), usize::from(length == 5));
                assert_eq!(
                    judge_omok(&board, Rule::Standard).idle_runs().len(),
                    usize::from(length > 5)
                );
            }
        }
    }
}

#[test]
fn a_six_does_not_hide_the_five_that_crosses_it() {
    for (five, six) in DIRECTIONS
        .iter()
        .flat_map(|&five| DIRECTIONS.map(|six| (five, six)))
        .filter(|(a, b)| a != b)
    {
        for (on_five, on_six) in (0..5).flat_map(|a| (0..6).map(move |b| (a, b))) {
            let board = with_run(
                Board::new(19).unwrap(),
                step((9, 9), five, -on_five),
                five,
                5,
                Color::White,
            )
            .unwrap();
            let board = with_run(board, step((9, 9), six, -on_six), six, 6, Color::White).unwrap();
            assert_eq!(assert_agrees(&board, Rule::Standard), 1);
        }
    }
}

#[test]
fn random_boards_of_every_size_agree_with_the_plain_scan_under_every_rule() {
    let (mut random, mut fives) = (Random::new(1), 0);
    for round in 0..3000 {
        let (black, white) = (random.below(60), random.below(41));
        let board = random_board(&mut random, 5 + round % 18, black, white);
        fives += Rule::ALL.iter().map(|&rule| assert_agrees(&board, rule)).sum::<usize>();
    }
    assert!(fives > 10_000);
}

#[test]
fn a_rising_five_is_reported_by_its_lowest_stone() {
    let board = diagram(
        ". . . . . O
         . . . . O .
         . . . O . .
         . . O . . .
         . O . . . .",
    );
    assert_eq!(judge_omok(&board, Rule::Standard).output(), "2\n5 2\n");
}

#[test]
fn in_caro_enemy_stones_shut_a_five_in_but_the_edge_does_not() {
    assert_eq!(judge_omok(&diagram("O X X X X X O"), Rule::Caro).winner(), None);
    assert_eq!(judge_omok(&diagram("X X X X X O"), Rule::Caro).winner(), Some(Color::Black));
}

#[test]
fn boards_that_the_judge_never_sets_are_warned_of() {
    let codes = |board: Board| {
        Judgement::from(&judge_omok(&board, Rule::Standard))
            .warnings
            .iter()
            .map(|w| w.code)
            .collect::<Vec<_>>()
    };
    assert_eq!(codes(diagram("X X X X X")), [""; 0]);
    assert_eq!(codes(diagram("X X X X X O O O O O . X X X X X")), ["both-win", "several-fives"]);
    assert_eq!(codes(diagram("X X X X X O O O O O")), ["both-win"]);
    assert_eq!(codes(diagram("O O O O O . O O O O O")), ["several-fives"]);
    assert_eq!(codes(Board::new(15).unwrap()), ["not-judge-size"]);
}

#[test]
fn a_board_refuses_what_it_cannot_hold() {
    let (mut board, point) = (Board::new(5).unwrap(), |name: &str| name.parse::<Point>().unwrap());
    assert_eq!(Setup::from(board.clone()).turn, Color::Black);
    board.place(point("e5"), Color::Black).unwrap();
    assert_eq!(Setup::from(board.clone()).turn, Color::White);
    assert_eq!(board.place(point("e5"), Color::White).unwrap_err().code(), "occupied");
    for outside in ["f1", "a6", "v22"] {
        assert_eq!(board.place(point(outside), Color::White).unwrap_err().code(), "off-board");
        assert_eq!(board.get(point(outside)), None);
    }
    for name in ["", "h", "8", "h0", "h23", "w1", "h+8", "ㅎ8", "h8 "] {
        assert_eq!(name.parse::<Point>().unwrap_err().code(), "bad-point", "{name}");
    }
    assert!(Board::new(4).is_err() && Board::new(23).is_err());
}
