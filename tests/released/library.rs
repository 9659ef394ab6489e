//! A program that uses every documented item of the crate. Its matches have no wildcard, since a
//! user's need none: a released enum cannot gain a variant, unless it is `#[non_exhaustive]`.

use star_omok::{
    Board, Budget, Color, Conflict, Count, Difficulty, Ending, Error, Format, Foul, Game, Level,
    Outcome, Part, Point, Proof, Rule, Run, Solution, Star, Verdict, WinKind, choose_move,
    count_stars, find_win, forbidden_points, generate_star, judge_game, judge_omok, read_game,
    solve_star, write_game,
};
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

const LEVELS: [(Level, &str); 7] = [
    (Level::Beginner, "beginner"),
    (Level::Easy, "easy"),
    (Level::Casual, "casual"),
    (Level::Medium, "medium"),
    (Level::Strong, "strong"),
    (Level::Expert, "expert"),
    (Level::Hard, "hard"),
];

fn at(name: &str) -> Point {
    name.parse().unwrap()
}

fn is_spelt<T>(value: T, name: &str)
where
    T: Copy + Ord + Hash + Debug + Display + FromStr<Err = Error> + Send + Sync,
{
    assert_eq!((value.to_string().as_str(), name.parse()), (name, Ok(value)));
}

#[test]
fn names_parse_and_print() {
    for color in [Color::Black, Color::Black.opponent()] {
        let name = match color {
            Color::Black => "black",
            Color::White => "white",
        };
        is_spelt(color, name);
    }
    for foul in [Foul::Overline, Foul::DoubleFour, Foul::DoubleThree] {
        let name = match foul {
            Foul::Overline => "overline",
            Foul::DoubleFour => "double-four",
            Foul::DoubleThree => "double-three",
        };
        is_spelt(foul, name);
    }
    let kinds = [WinKind::Vcf, WinKind::Vct, WinKind::FullVct, WinKind::Any];
    for (kind, name) in kinds.into_iter().zip(["vcf", "vct", "full-vct", "any"]) {
        is_spelt(kind, name);
    }
    for (level, name) in LEVELS {
        is_spelt(level, name);
    }
    for difficulty in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
        let name = match difficulty {
            Difficulty::Easy => "easy",
            Difficulty::Medium => "medium",
            Difficulty::Hard => "hard",
        };
        is_spelt(difficulty, name);
    }
    let rules = [Rule::default(), Rule::Freestyle, Rule::Renju, Rule::Omok, Rule::Caro];
    for (rule, name) in rules.into_iter().zip(["standard", "freestyle", "renju", "omok", "caro"]) {
        is_spelt(rule, name);
    }
    for (format, name) in [(Format::Psq, "psq"), (Format::Sgf, "sgf"), (Format::Moves, "moves")] {
        is_spelt(format, name);
    }
    is_spelt(Point::new(7, 8).unwrap(), "h9");
    assert_eq!((at("c4").col(), at("c4").row(), Point::new(22, 0)), (2, 3, None));
}

#[test]
fn plain_values_cross_threads() {
    fn is_plain<T: Clone + Debug + Eq + Send + Sync + Unpin + std::panic::UnwindSafe + 'static>() {}
    fn is_key<T: Hash>() {}
    fn is_copied<T: Copy>() {}
    is_plain::<(Board, Conflict, Count, Ending, Error, Game, Outcome, Part)>();
    is_plain::<(Proof, Run, Solution, Star, Verdict)>();
    is_key::<(Board, Star)>();
    is_copied::<(Count, Ending, Outcome, Part, Star)>();
    let error: Box<dyn std::error::Error + Send + Sync> = Board::new(4).unwrap_err().into();
    assert!(error.to_string().contains("5 to 22"));
}

#[test]
fn a_conflict_can_be_made_from_another() -> Result<(), Error> {
    let clues: Star = "....A....\n.A.x.x.x.\n..x...x..\n.x.x.x.x.\n....x....".parse()?;
    let Solution::Unsolvable(conflict) = solve_star(&clues, &mut Budget::unlimited()) else {
        panic!("A stands twice");
    };
    let narrowed = Conflict { cells: conflict.cells[..1].to_vec(), ..conflict.clone() };
    assert_eq!((narrowed.cells.len(), narrowed.to_string()), (1, conflict.to_string()));
    Ok(())
}

#[test]
fn stars_are_solved_counted_and_made() -> Result<(), Error> {
    let said = |clues: &Star, budget: &mut Budget| match solve_star(clues, budget) {
        Solution::Solved(star) => star.to_string(),
        Solution::Unsolvable(conflict) => format!("{:?} {conflict}", conflict.cells),
        Solution::Unknown => "unknown".to_owned(),
    };
    let clues: Star = "....x....\n.A.I.D.x.\n..x...x..\n.x.x.x.x.\n....x....".parse()?;
    assert_eq!((clues.points(), clues.get(10), clues.get(0)), (6, Some(1), None));
    assert_eq!(
        said(&clues, &mut Budget::unlimited()),
        "....F....\n.A.I.D.L.\n..H...E..\n.C.J.B.K.\n....G....\n"
    );
    let mut twice = [None; 14];
    (twice[0], twice[5]) = (Some(3), Some(3));
    assert!(said(&Star::new(7, &twice)?, &mut Budget::new(|| 0.0)).starts_with("[0, 5] "));

    let count = |part| count_stars(&Star::empty(8).unwrap(), part, &mut Budget::unlimited());
    let Count { fillings, complete, .. } = count(Part::WHOLE);
    assert_eq!((fillings, complete), (1792, true));
    assert_eq!(count(Part::new(0, 2)?).fillings + count(Part::new(1, 2)?).fillings, 1792);
    assert!(!count_stars(&Star::empty(20)?, Part::WHOLE, &mut Budget::new(|| 1.0)).complete);

    assert_eq!(
        generate_star(7, 1, Difficulty::Medium)?.to_string(),
        "x x 9 x 14 x x x x x x 10 13 5\n"
    );
    Ok(())
}

#[test]
fn boards_are_judged() -> Result<(), Error> {
    let mut board: Board = "00000\n22220\n11110\n00000\n00000".parse()?;
    board.place(at("e3"), Color::Black)?;
    assert_eq!((board.size(), board.get(at("a4"))), (5, Some(Color::White)));
    assert_eq!(board.to_string().lines().nth(2), Some("1 1 1 1 1"));
    let verdict = judge_omok(&board, Rule::Standard);
    let [Run { color, stones, .. }] = verdict.lines() else { panic!() };
    assert_eq!((verdict.winner(), stones[0]), (Some(*color), at("a3")));
    assert_eq!(verdict.output(), "1\n3 1\n");
    let error = "00000\n00300\n00000\n00000\n00000".parse::<Board>().unwrap_err();
    assert_eq!((error.code(), error.line(), error.column()), ("board-character", Some(2), Some(3)));
    Ok(())
}

#[test]
fn games_are_read_refereed_and_written() -> Result<(), Error> {
    let mut game: Game = read_game("g8 a1 i8 a3 h7 a5 h9 a7", Some(15))?;
    let fouls = forbidden_points(&game.board(), Rule::Renju, Color::Black);
    assert_eq!(fouls, [(at("h8"), Foul::DoubleThree)]);
    game.play(Some(at("h8")))?;
    game.play(None)?;
    let moves: &[Option<Point>] = game.moves();
    assert_eq!((game.size(), game.rule(), moves.len()), (15, None, 10));
    let Outcome { winner, ending, last_move, .. } = judge_game(&game, Rule::Renju);
    let foul = match ending {
        Ending::Forbidden(foul) => Some(foul),
        _ => None,
    };
    assert_eq!((winner, foul, last_move), (Some(Color::White), Some(Foul::DoubleThree), Some(9)));
    assert_eq!(write_game(&Game::new(19, Some(Rule::Caro))?, Format::Moves)?, "19x19 caro\n\n");
    let set_up = read_game("(;AB[hh][jf]AW[ig])", None)?;
    assert_eq!(set_up.moves(), ["h8", "i9", "j10"].map(|name| Some(at(name))));
    Ok(())
}

#[test]
fn wins_are_proved_and_moves_chosen() -> Result<(), Error> {
    let board = read_game("h8 a1 i8 a3 j8 a5", None)?.board();
    let length = |attacker| match find_win(
        &board,
        Rule::Renju,
        attacker,
        WinKind::Vcf,
        &mut Budget::unlimited(),
    ) {
        Proof::Win(line) => Some(line.len()),
        Proof::None => Some(0),
        Proof::Unknown => None,
    };
    assert_eq!([length(Color::Black), length(Color::White)], [Some(3), Some(0)]);
    // Every level ends by itself, so a budget without a limit is safe.
    for (level, _) in LEVELS {
        let quiet = read_game("h8 i9", None)?.board();
        let point = choose_move(&quiet, Rule::Renju, Color::Black, level, &mut Budget::unlimited());
        assert_eq!(point.map(|point| quiet.get(point)), Some(None));
    }
    Ok(())
}
