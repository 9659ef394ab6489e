//! Whatever reads as a star or a board reads the same once written, and any error has a place.
#![no_main]

use star_omok::Board;
use star_omok::internals::text::{clean, decode::decode, grid::Reader};
use star_omok::internals::{omok, star};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = decode(bytes) else { return };
    match text.parse::<Board>() {
        Ok(board) => assert_eq!(board.to_string().parse(), Ok(board)),
        Err(error) => assert!(error.line().is_some() && !error.to_string().is_empty()),
    }
    match star::text::read(&text, None) {
        Ok(clues) => assert_eq!(clues.to_string().parse(), Ok(clues)),
        Err(error) => assert!(error.line().is_some() && !error.to_string().is_empty()),
    }
    for layout in [&omok::grid::LAYOUT, &star::grid::LAYOUT] {
        let mut lines = clean::lines(&text).map(|line| Ok(line.to_owned()));
        let mut reader = Reader::new(layout, &mut lines);
        while let (false, Ok(grid)) = (reader.is_done(), reader.grid()) {
            assert_eq!(
                (layout.height)(grid.width).map(|rows| rows * grid.width),
                Some(grid.cells.len())
            );
        }
    }
});
