use crate::plain::star::star_of;
use star_omok::internals::link::{Shared, read, tree};
use star_omok::{Rule, read_game, read_tree};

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

#[test]
fn the_codes_of_the_second_release_stay_readable() {
    let Ok(Shared::Star(star)) = read("1paA4AABQBAABgAAAAAABBHDM") else { panic!() };
    assert_eq!((star.points(), star.pattern().step()), (8, 3));
    let code = "2tkgGIVxCa-JgSKKFRzwUUqKthKisTqaIRWpESqaqSK3NTqxMtLVorg6MTqhlGaXJzdCBbMV0SyoweQfDW_EdcxUhyI0uTKxujA_AMHvOe";
    let sgf = "(;PB[김]PW[Lee]RE[B+R]RU[renju]ZZ[kept]AB[aa]AW[bb];B[hh]TR[hh]LB[ii:A]C[First [1\\]]\
               (;W[hg];B[])(;W[ig]C[Indirect];B[jf]))";
    let study = tree::read(code).unwrap().unwrap();
    assert_eq!(study.tree, read_tree(sgf.as_bytes(), &Default::default()).unwrap().tree);
    assert_eq!((study.line, study.shown, study.rule), (vec![0, 0, 1, 0], 2, Rule::Renju));
}
