use crate::boards::{random_board, to_move};
use crate::plain::{omok::Grid, player};
use star_omok::internals::random::Random;
use star_omok::{Board, Budget, Color, Engine, Level, Rule};
use star_omok::{choose_move, judge_game, judge_omok, read_game};

#[test]
fn no_level_fouls_or_misses_a_win_or_a_block() {
    let (mut random, mut wins, mut blocks) = (Random::new(21), 0, 0);
    for round in 0..1200 {
        let (rule, color, level) =
            (Rule::ALL[round % 5], Color::ALL[round % 2], Level::ALL[round / 2 % Level::ALL.len()]);
        let board = random_board(&mut random, 5 + round % 11, 17, 17);
        // Even with no time at all.
        let (position, steps) = (to_move(&board, rule, color), round as u64 % 7 * 3000);
        let chosen =
            Engine::new().choose(&position, level, round as u64, &mut Budget::steps(steps));
        if judge_omok(&board, rule).winner().is_some() {
            assert_eq!(chosen, None);
            continue;
        }
        let (grid, stone) = (Grid::of(&board), color.number());
        let has_five = |grid: &Grid, stone| {
            grid.empty_spots().into_iter().any(|spot| grid.makes_five(spot, stone, rule))
        };
        let is_allowed = |spot| grid.at(spot) == 0 && grid.foul(spot, stone, rule).is_none();
        let is_safe = |spot| !has_five(&grid.with(spot, stone), 3 - stone);
        let spot = grid.spot(chosen.unwrap());
        assert!(is_allowed(spot), "{rule} {level}\n{board}");
        if has_five(&grid, stone) {
            wins += 1;
            assert!(grid.makes_five(spot, stone, rule));
        } else if has_five(&grid, 3 - stone)
            && grid.spots().any(|spot| is_allowed(spot) && is_safe(spot))
        {
            blocks += 1;
            assert!(is_safe(spot), "{rule} {level}\n{board}");
        }
    }
    assert!(wins > 50 && blocks > 50);
}

#[test]
fn it_opens_in_the_centre_and_has_no_move_on_a_full_board() {
    let choose = |board: &Board| {
        choose_move(board, Rule::Renju, Color::Black, Level::Hard, &mut Budget::steps(1))
    };
    assert_eq!(choose(&Board::new(15).unwrap()), "h8".parse().ok());
    assert_eq!(choose(&"11221\n22112\n11221\n22112\n11221".parse().unwrap()), None);
}

fn wins_of_twenty(level: Level) -> usize {
    let mut random = Random::new(22);
    let wins = (0..20).filter(|&round| {
        let (rule, ours) = (Rule::ALL[round % 5], Color::ALL[round % 2]);
        let game =
            player::play(15, rule, &mut random, |board, color, random| match color == ours {
                true => choose_move(board, rule, color, level, &mut Budget::steps(150_000)),
                false => player::choose(board, color, rule, random),
            });
        judge_game(&game, rule).winner == Some(ours)
    });
    wins.count()
}

#[test]
fn the_levels_differ_in_strength() {
    let wins = [Level::Easy, Level::Medium, Level::Hard].map(wins_of_twenty);
    assert!(wins[0] <= 10 && wins[1] >= wins[0] + 5 && wins[2] >= 19, "{wins:?}");
}

#[test]
fn every_level_above_beginner_makes_an_open_four() {
    let game = read_game("g8 h9 h8 c3 i8 m12", None).unwrap();
    for (&level, seed) in Level::ALL[1..].iter().cycle().zip(0..25) {
        let position = game.positions(Rule::ALL[seed / 5 % 4]).last().unwrap();
        let chosen =
            Engine::new().choose(&position, level, seed as u64, &mut Budget::steps(50_000));
        assert!(["f8", "j8"].contains(&&*chosen.unwrap().to_string()), "{level}");
    }
}
