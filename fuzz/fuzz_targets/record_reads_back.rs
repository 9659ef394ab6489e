//! Whatever reads as a game can be refereed, and has the same moves in every format.
#![no_main]

use star_omok::internals::record::{doubts::JudgedGame, read::open};
use star_omok::{Format, judge_game, read_game, write_game};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(opened) = open(bytes, &Default::default()) else { return };
    for entry in opened.entries(None).into_iter().flatten().flatten() {
        let Ok(game) = &entry.tree.main_line() else { continue };
        let rule = game.rule().unwrap_or_default();
        assert!(judge_game(game, rule).last_move <= Some(game.moves().len()));
        entry.unsized_from.map(|edge| JudgedGame::new(game, rule).size_doubt(edge));
        for format in [Format::Sgf, Format::Psq, Format::Moves] {
            let again = read_game(&write_game(game, format).unwrap(), None).unwrap();
            assert_eq!((again.board(), again.rule()), (game.board(), game.rule()));
            assert!(game.setup_length() > 0 || again == *game);
        }
    }
});
