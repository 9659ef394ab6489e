//! A puzzle's number means the same board for ever.

use star_omok::internals::random::mix;
use star_omok::internals::search::puzzles::Collection;

#[test]
fn numbered_omok_puzzles_keep_their_boards() {
    let fingerprint = |collection: Collection| {
        let boards = (1..=100).map(|number| collection.puzzle(number).unwrap().setup.board);
        let text: String = boards.map(|board| board.to_string()).collect();
        text.bytes().fold(0, |hash, byte| mix(hash ^ u64::from(byte)))
    };
    let released = [Collection::Short, Collection::Medium, Collection::Long];
    assert_eq!(
        released.map(fingerprint),
        [17899481179987431362, 7714832507272284746, 4118183945102691237]
    );
}
