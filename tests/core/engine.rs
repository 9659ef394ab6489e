use crate::boards::{random_board, to_move};
use crate::plain::{omok::Grid, wins::Referee};
use crate::prover::{positions, rounds};
use star_omok::internals::random::Random;
use star_omok::{Budget, Color, Engine, Rule, WinKind, judge_omok, read_game};
use std::collections::HashSet;

#[test]
fn what_it_calls_proved_is_so_by_exhaustive_search() {
    let (mut engine, mut wins, mut losses) = (Engine::with_memory(1 << 20), 0, 0);
    let cases = positions(31, 7, (36, 32)).take(rounds(150));
    for (board, rule, color) in cases {
        let (position, grid) = (to_move(&board, rule, color), Grid::of(&board));
        for rated in engine.analyze(&position, 3, &mut Budget::steps(100_000)).moves {
            assert_eq!(rated.win_in.is_some(), [0.0, 1.0].contains(&rated.win_rate));
            let after = grid.with(grid.spot(rated.point), color.number());
            let is_right = match rated.win_in {
                Some(moves @ 2..=4) => {
                    wins += 1;
                    let left = moves as usize - 1;
                    Referee::new(rule, color).beats_every_reply(&after, WinKind::Any, left)
                }
                Some(moves @ -4..0) => {
                    losses += 1;
                    Referee::new(rule, color.opponent()).wins(&after, WinKind::Any, -moves as usize)
                }
                _ => true,
            };
            assert!(is_right, "{rated:?} for {color} under {rule}\n{board}");
        }
    }
    assert!(wins > 10 && losses > 10, "{wins} {losses}");
}

#[test]
fn its_lines_can_be_played_under_every_rule_and_size() {
    let (mut random, mut engine, mut played) = (Random::new(32), Engine::with_memory(1 << 20), 0);
    for round in 0..rounds(180) {
        let (rule, board) = (Rule::ALL[round % 5], random_board(&mut random, 5 + round % 18, 6, 6));
        let position = to_move(&board, rule, random.pick(Color::ALL));
        let moves = engine.analyze(&position, 3, &mut Budget::steps(30_000)).moves;
        assert_eq!(moves.is_empty(), judge_omok(&board, rule).winner().is_some());
        assert!(moves.is_sorted_by(|a, b| a.win_rate >= b.win_rate));
        assert_eq!(
            moves.iter().map(|rated| rated.point).collect::<HashSet<_>>().len(),
            moves.len()
        );
        for rated in moves {
            let mut now = position.clone();
            assert_eq!(rated.line[0], rated.point);
            for &point in &rated.line {
                assert!(!now.is_over(), "{rated:?} under {rule}\n{board}");
                now.play(point.into()).unwrap();
                played += 1;
            }
        }
    }
    assert!(played > 1000, "{played}");
}

#[test]
fn asked_again_it_goes_deeper() {
    let position = read_game("h8 i9 j6 g9", None).unwrap().positions(Rule::Renju).last().unwrap();
    let mut engine = Engine::new();
    let depths = [(); 12].map(|()| engine.analyze(&position, 1, &mut Budget::steps(50_000)).depth);
    assert!(depths.is_sorted() && depths[11] > depths[0] + 1, "{depths:?}");
}

#[test]
fn it_knows_a_good_second_move_from_a_bad_one() {
    for &rule in Rule::ALL {
        let [near, far] = ["h8 i9", "h8 a1"].map(|record| {
            let position = read_game(record, None).unwrap().positions(rule).last().unwrap();
            Engine::new().analyze(&position, 1, &mut Budget::steps(100_000)).moves[0].win_rate
        });
        assert!(0.5 < near && near < far, "{rule} {near} {far}");
    }
}
