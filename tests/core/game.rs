use crate::boards::{marked_diagram, to_move};
use crate::plain::omok::Grid;
use star_omok::internals::random::Random;
use star_omok::{Board, Color, Ending, Format, Game, Rule, judge_game, read_game, write_game};
use std::collections::BTreeSet;

/// Moves on random empty points, with a pass now and then.
pub fn random_game(random: &mut Random, size: usize, rule: Option<Rule>, length: usize) -> Game {
    let mut game = Game::new(size, rule).unwrap();
    let mut points: Vec<_> = game.board().points().collect();
    random.shuffle(&mut points);
    for &point in points.iter().take(length) {
        if random.below(20) == 0 {
            game.play(None).unwrap();
        }
        game.play(Some(point)).unwrap();
    }
    game
}

fn plain_ruling(game: &Game, rule: Rule) -> (Option<Color>, Ending, Option<usize>) {
    let mut grid = Grid::of(&Board::new(game.size()).unwrap());
    for (index, point) in game.moves().iter().enumerate() {
        let (Some(point), color) = (point, Color::ALL[index % 2]) else { continue };
        if let Some(foul) = grid.foul(grid.spot(*point), color.number(), rule) {
            return (Some(color.opponent()), Ending::Forbidden(foul), Some(index + 1));
        }
        grid = grid.with(grid.spot(*point), color.number());
        if !grid.fives(rule).is_empty() {
            return (Some(color), Ending::Five, Some(index + 1));
        }
        if grid.empty_spots().is_empty() {
            return (None, Ending::FullBoard, Some(index + 1));
        }
    }
    (None, Ending::Unfinished, None)
}

#[test]
fn random_games_end_where_the_definitions_say() {
    let (mut random, mut endings) = (Random::new(4), BTreeSet::new());
    for round in 0..1500 {
        let (size, rule) = (5 + random.below(9), Rule::ALL[round % 5]);
        let game = random_game(&mut random, size, None, 20 + round % 130);
        let outcome = judge_game(&game, rule);
        assert_eq!((outcome.winner, outcome.ending, outcome.last_move), plain_ruling(&game, rule));
        endings.insert(format!("{:?}", outcome.ending));
    }
    assert_eq!(endings.len(), 6, "{endings:?}");
}

#[test]
fn moves_after_the_end_are_kept() {
    let game = read_game("h8 a1 i8 a2 j8 a3 k8 a4 l8 a5", None).unwrap();
    let outcome = judge_game(&game, Rule::Standard);
    assert_eq!(
        (game.moves().len(), outcome.winner, outcome.last_move),
        (10, Some(Color::Black), Some(9))
    );
}

#[test]
fn a_game_has_at_most_a_thousand_moves() {
    assert!(read_game(&"pass ".repeat(1000), None).is_ok());
    assert_eq!(read_game(&"pass ".repeat(1001), None).unwrap_err().code(), "too-many-moves");
}

#[test]
fn set_up_stones_never_foul_and_stay_set_up() {
    let game = read_game("(;RU[renju]AB[gh][ih][hg][hi][hh];W[aa])", None).unwrap();
    assert_eq!(judge_game(&game, Rule::Renju).ending, Ending::Unfinished);
    assert_eq!((game.setup_length(), game.moves().len()), (9, 10));
    assert_eq!(read_game(&write_game(&game, Format::Sgf).unwrap(), None), Ok(game.clone()));
    let turns: Vec<_> = game.positions(Rule::Renju).map(|position| position.turn()).collect();
    assert_eq!(turns, [Color::White, Color::Black]);
}

#[test]
fn a_set_up_with_a_five_or_with_no_room_has_ended() {
    let end = |picture| {
        let position = to_move(&marked_diagram(5, picture).0, Rule::Standard, Color::White);
        (position.ending(), position.winner())
    };
    assert_eq!(end("XXXXX"), (Ending::Five, Some(Color::Black)));
    assert_eq!(end("XXOOX\nOOXXO\nXXOOX\nOOXXO\nXXOOX"), (Ending::FullBoard, None));
}
