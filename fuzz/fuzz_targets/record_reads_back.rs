//! Whatever reads as a game can be refereed, and reads the same from every format.
#![no_main]

use star_omok::internals::record::read_games;
use star_omok::internals::text::decode::decode;
use star_omok::{Format, judge_game, read_game, write_game};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = decode(bytes) else { return };
    for game in read_games(&text, None).into_iter().flatten() {
        let game = match game {
            Ok(game) => game,
            Err(error) => return assert!(error.line().is_some() && !error.to_string().is_empty()),
        };
        assert!(
            judge_game(&game, game.rule().unwrap_or_default()).last_move
                <= Some(game.moves().len())
        );
        for &format in Format::ALL {
            assert_eq!(read_game(&write_game(&game, format), None).as_ref(), Ok(&game));
        }
    }
});
