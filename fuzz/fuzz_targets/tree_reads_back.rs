//! Whatever reads as a tree is the same tree from SGF, and the same library from a second `.lib`.
#![no_main]

use star_omok::internals::record::tree::{path::opening_path, transpositions::TreeIndex};
use star_omok::{FileOptions, Format, convert, read_tree, write_tree};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut options = FileOptions::default();
    options.lib_encoding = Some("UTF-8".to_owned());
    // No fuzzer guesses a header, so the bytes are also tried as a library's nodes.
    let library = [b"\xffRenLib\xff\x03\x04", &[0xff; 10][..], bytes].concat();
    for tree in [bytes, &library].map(|file| read_tree(file, &options)).into_iter().flatten() {
        let tree = tree.tree;
        TreeIndex::new(&tree).transpositions(&tree, &opening_path(&tree), 12).unwrap();
        let sgf = write_tree(&tree, Format::Sgf, &options).unwrap().bytes;
        assert_eq!(read_tree(&sgf, &options).unwrap().tree, tree);
        if let Ok(lib) = write_tree(&tree, Format::Lib, &options) {
            let second = convert(&lib.bytes, Format::Lib, &options).unwrap().bytes;
            assert_eq!(second, lib.bytes);
        }
    }
});
