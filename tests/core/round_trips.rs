//! What is written reads back the same. Trees are in `record_files`.

use crate::plain::omok::Editing;
use crate::plain::star::star_with_step;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::{collection::vec, option, test_runner::RngSeed};
use star_omok::internals::link;
use star_omok::{Board, Color, Error, Format, Game, Rule, Star, read_game, write_game};

pub fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(14), failure_persistence: None, ..Default::default() }
}

fn star() -> impl Strategy<Value = Star> {
    let clues = |(points, share): (usize, f64)| {
        let values = Just((1..=2 * points as u8).collect::<Vec<_>>()).prop_shuffle();
        (2..points.div_ceil(2), values, vec(prop::bool::weighted(share), 2 * points))
    };
    (5..=30usize, 0.0..=1.0).prop_flat_map(clues).prop_map(|(step, values, given)| {
        let cells = values.iter().zip(given).map(|(&value, given)| if given { value } else { 0 });
        star_with_step(step, &cells.collect::<Vec<_>>())
    })
}

fn board() -> impl Strategy<Value = Board> {
    let stones = |(size, share): (usize, f64)| {
        (Just(size), vec(option::weighted(share * share, select(Color::ALL.to_vec())), size * size))
    };
    (5..=22usize, 0.01..0.99).prop_flat_map(stones).prop_map(|(size, stones)| {
        let mut board = Board::new(size).unwrap();
        board.points().zip(stones).for_each(|(point, stone)| board.set(point, stone));
        board
    })
}

fn game() -> impl Strategy<Value = Game> {
    let moves = |size: usize| {
        let mut moves: Vec<_> = Board::new(size).unwrap().points().map(Some).collect();
        moves.extend(vec![None; size]);
        let most = moves.len();
        (Just(size), option::of(select(Rule::ALL)), subsequence(moves, 0..=most).prop_shuffle())
    };
    (5..=22usize).prop_flat_map(moves).prop_map(|(size, rule, moves)| {
        let mut game = Game::new(size, rule).unwrap();
        moves.into_iter().for_each(|point| game.play(point).unwrap());
        game
    })
}

/// A code reads back, and is refused once it is cut or changed.
fn check_link<T: PartialEq + std::fmt::Debug>(
    (code, shared): (&str, T),
    read: fn(&str) -> Result<Option<T>, Error>,
) {
    assert_eq!(read(code), Ok(Some(shared)));
    for at in 1..code.len() {
        let other = if &code[at..=at] == "A" { "g" } else { "A" };
        assert_eq!(read(&code[..at]).unwrap_err().code(), "damaged-link");
        assert!(read(&format!("{}{other}{}", &code[..at], &code[at + 1..])).is_err());
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_star_of_any_pattern(star in star()) {
        prop_assert_eq!(star.to_string().parse(), Ok(star));
    }

    #[test]
    fn a_board_with_or_without_its_blanks(board in board()) {
        let text = board.to_string();
        for text in [text.replace(' ', ""), text.replace('\n', " "), text] {
            prop_assert_eq!(text.parse(), Ok(board.clone()));
        }
    }

    #[test]
    fn a_game_in_every_text_format(game in game()) {
        for format in [Format::Sgf, Format::Psq, Format::Moves] {
            prop_assert_eq!(read_game(&write_game(&game, format).unwrap(), None), Ok(game.clone()));
        }
    }

    #[test]
    fn a_link(star in star(), board in board(), rule in select(Rule::ALL)) {
        check_link((&link::star::write(&star), star), link::star::read);
        check_link((&link::board::write(&board, rule), (board, rule)), link::board::read);
    }
}
