use crate::boards::random_board;
use crate::game::random_game;
use crate::plain::star::{star_of, star_with_step};
use crate::star_solve::random_clues;
use star_omok::internals::link::{Shared, read, write};
use star_omok::internals::random::Random;
use star_omok::{Rule, read_game};

#[test]
fn everything_reads_back_and_any_damage_is_noticed() {
    let mut random = Random::new(23);
    for round in 0..90 {
        let (size, rule) = (5 + round % 18, Rule::ALL[round % 5]);
        let all = [
            Shared::Star(star_of(&random_clues(&mut random, 5 + round % 26, round % 10))),
            Shared::Star(star_with_step(
                3 + round % 12,
                &random_clues(&mut random, 30, round % 61),
            )),
            Shared::Board(random_board(&mut random, size, round / 3, round / 3), rule),
            Shared::Game(random_game(
                &mut random,
                size,
                Some(rule).filter(|_| round % 7 > 0),
                round * 5,
            )),
        ];
        for shared in all {
            let code = write(&shared);
            assert_eq!(read(&code), Ok(shared));
            for at in 1..code.len() {
                let other = if &code[at..=at] == "A" { "g" } else { "A" };
                assert_eq!(read(&code[..at]).unwrap_err().code(), "damaged-link");
                assert!(read(&format!("{}{other}{}", &code[..at], &code[at + 1..])).is_err());
            }
        }
    }
    assert_eq!(read("2sAAAA").unwrap_err().code(), "newer-link");
}

/// These are in people's hands. Add samples for a new version, and never change the old.
#[test]
fn version_1_stays_readable() {
    let game = read_game("15x15 renju\nh8 pass o15", None).unwrap();
    let samples = [
        ("1sBiAAAAAAAACCBIMjaQ", Shared::Star(star_of(&[0, 4, 0, 0, 0, 0, 0, 0, 0, 0, 1, 9]))),
        ("1br4QKBbarUA", Shared::Board(game.board(), Rule::Caro)),
        (
            "1dhaVpWZiWpQGdtx4",
            Shared::Board("11221\n22112\n11021\n22112\n11221".parse().unwrap(), Rule::Omok),
        ),
        ("1gb6H-CwWU2ZM", Shared::Game(game)),
    ];
    for (code, shared) in samples {
        assert_eq!(read(code), Ok(shared));
    }
}
