use crate::plain::star::star_of;
use star_omok::internals::link::{Shared, read};
use star_omok::{Rule, read_game};

#[test]
fn a_later_version_is_told_from_damage() {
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
