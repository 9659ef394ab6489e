use crate::plain::star::star_of;
use star_omok::internals::link::{board, game, star, tree};
use star_omok::{Rule, read_game, read_tree};

#[test]
fn a_later_version_is_told_from_damage() {
    assert_eq!(star::read("2sAAAA").unwrap_err().code(), "newer-link");
}

/// These are in people's hands. Add samples for a new version, and never change the old.
#[test]
fn version_1_stays_readable() {
    let game = read_game("15x15 renju\nh8 pass o15", None).unwrap();
    let clues = star_of(&[0, 4, 0, 0, 0, 0, 0, 0, 0, 0, 1, 9]);
    let dense = "11221\n22112\n11021\n22112\n11221".parse().unwrap();
    assert_eq!(star::read("1sBiAAAAAAAACCBIMjaQ"), Ok(Some(clues)));
    assert_eq!(board::read("1br4QKBbarUA"), Ok(Some((game.board(), Rule::Caro))));
    assert_eq!(board::read("1dhaVpWZiWpQGdtx4"), Ok(Some((dense, Rule::Omok))));
    assert_eq!(tree::read("1gb6H-CwWU2ZM").unwrap().unwrap().tree.main_line(), Ok(game));
}

#[test]
fn the_codes_of_the_second_release_stay_readable() {
    let clues = star::read("1paA4AABQBAABgAAAAAABBHDM").unwrap().unwrap();
    assert_eq!((clues.points(), clues.pattern().step()), (8, 3));
    let code = "2tkgGIVxCa-JgSKKFRzwUUqKthKisTqaIRWpESqaqSK3NTqxMtLVorg6MTqhlGaXJzdCBbMV0SyoweQfDW_EdcxUhyI0uTKxujA_AMHvOe";
    let sgf = "(;PB[김]PW[Lee]RE[B+R]RU[renju]ZZ[kept]AB[aa]AW[bb];B[hh]TR[hh]LB[ii:A]C[First [1\\]]\
               (;W[hg];B[])(;W[ig]C[Indirect];B[jf]))";
    let study = tree::read(code).unwrap().unwrap();
    assert_eq!(study.tree, read_tree(sgf.as_bytes(), &Default::default()).unwrap().tree);
    assert_eq!((study.line, study.shown, study.rule), (vec![0, 0, 1, 0], 2, Rule::Renju));
}

#[test]
fn an_opening_reads_as_a_game_unless_it_is_cut_or_impossible() {
    let code = "1o_h8_h9_h10_black_renju_soosorv-8";
    let log = game::read(code).unwrap().unwrap().log;
    assert_eq!((log.replay().unwrap().variation.moves().len(), log.rule), (3, Rule::Renju));
    for end in "1o_".len()..code.len() {
        assert_eq!(game::read(&code[..end]).unwrap_err().code(), "damaged-link");
    }
    assert!(game::read("1o_a1_renju_soosorv-8").is_err());
    assert_eq!((star::read(code), board::read(code)), (Ok(None), Ok(None)));
}
