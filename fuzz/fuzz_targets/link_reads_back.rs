//! Whatever reads as a link reads the same once written.
#![no_main]

use star_omok::internals::link::{board, code::seal, game, puzzle, star, tree};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // No fuzzer guesses a checksum, so the bytes are also tried with a right one.
    let sealed = bytes.split_first().map(|(&kind, payload)| seal(kind, payload.to_vec()));
    for code in [String::from_utf8_lossy(bytes).into_owned(), sealed.unwrap_or_default()] {
        if let Ok(Some(clues)) = star::read(&code) {
            assert_eq!(star::read(&star::write(&clues)), Ok(Some(clues)));
        }
        if let Ok(Some((stones, rule))) = board::read(&code) {
            assert_eq!(board::read(&board::write(&stones, rule)), Ok(Some((stones, rule))));
        }
        if let Ok(Some(shared)) = game::read(&code) {
            assert_eq!(game::read(&game::write(&shared).unwrap()), Ok(Some(shared)));
        }
        if let Ok(Some(shared)) = puzzle::read(&code) {
            assert_eq!(puzzle::read(&puzzle::write(&shared)), Ok(Some(shared)));
        }
        if let Ok(Some(study)) = tree::read(&code) {
            let (again, _) =
                tree::write(&study.tree, &study.line, study.shown, study.rule, usize::MAX).unwrap();
            assert_eq!(tree::read(&again), Ok(Some(study)));
        }
    }
});
