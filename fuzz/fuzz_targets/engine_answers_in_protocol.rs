//! Whatever a manager sends, each answer is one line that the protocol allows.
#![no_main]

use star_omok::Budget;
use star_omok::internals::search::protocol::{Engine, Reply};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut engine = Engine::default();
    for line in String::from_utf8_lossy(bytes).lines() {
        let answer = match engine.handle(line) {
            Reply::Say(answer) => answer,
            Reply::Think(_) => engine.think(&mut Budget::steps(1)),
            Reply::Nothing | Reply::Exit => continue,
        };
        let is_move =
            answer.split(',').map(str::parse::<u8>).filter(|n| matches!(n, Ok(0..22))).count() == 2;
        let is_word =
            ["OK", "ERROR ", "UNKNOWN ", "name="].iter().any(|word| answer.starts_with(word));
        assert!((is_move || is_word) && !answer.contains(['\r', '\n']), "{answer}");
    }
});
