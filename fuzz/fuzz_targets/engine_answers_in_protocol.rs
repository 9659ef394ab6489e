//! Whatever a manager sends, each answer is one line that the protocol allows.
#![no_main]

use star_omok::Budget;
use star_omok::internals::search::protocol::{Brain, Reply};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut brain = Brain::default();
    for line in String::from_utf8_lossy(bytes).lines() {
        let answer = match brain.handle(line) {
            Reply::Say(answer) => answer,
            Reply::Think(_) => brain.think(&mut Budget::steps(1), &mut drop),
            Reply::Nothing | Reply::Exit => continue,
        };
        let is_move = |word: &str| {
            word.split(',').map(str::parse::<u8>).filter(|n| matches!(n, Ok(0..22))).count() == 2
        };
        let words = ["OK", "SWAP", "ERROR ", "UNKNOWN ", "FORBID ", "MESSAGE ", "name="];
        let is_word = words.iter().any(|word| answer.starts_with(word));
        assert!(is_word || answer.split(' ').all(is_move), "{answer}");
        assert!(!answer.contains(['\r', '\n']), "{answer}");
    }
});
