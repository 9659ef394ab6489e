//! A puzzle's number means the same board, turn and length for ever.

use star_omok::internals::random::mix;
use star_omok::internals::search::puzzles::{Collection, Puzzle};

fn fingerprint(collection: Collection) -> u64 {
    let puzzles = (1..=100).map(|number| collection.puzzle(number).unwrap());
    let text: String = puzzles
        .map(|Puzzle { setup, length }| format!("{} {length}\n{}", setup.turn, setup.board))
        .collect();
    text.bytes().fold(0, |hash, byte| mix(hash ^ u64::from(byte)))
}

#[test]
fn numbered_omok_puzzles_keep_their_boards_turns_and_lengths() {
    let released = [
        ("short", 15327701817352962872),
        ("medium", 6072376355124277997),
        ("long", 1875737204282740290),
        ("threats", 1784202403302896581),
        ("long-threats", 8851492126596663372),
        ("white", 16438226376261060280),
    ];
    assert_eq!(released.map(|(name, _)| (name, fingerprint(name.parse().unwrap()))), released);
}
