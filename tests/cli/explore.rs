use crate::run;
use serde_json::json;
use std::{fs, io::Write};
use zip::{ZipWriter, write::SimpleFileOptions};

#[test]
fn files_folders_and_zips_make_one_collection() {
    let folder = tempfile::tempdir().unwrap();
    let (games, zipped) = (folder.path().join("games"), folder.path().join("more.ZIP"));
    fs::create_dir(&games).unwrap();
    fs::write(games.join("a.sgf"), "(;PB[Kim]PW[Lee]RE[B+R];B[hh];W[ig];B[jg];W[aa])").unwrap();
    fs::write(games.join("notes.txt"), "not a game").unwrap();
    let mut zip = ZipWriter::new(fs::File::create(&zipped).unwrap());
    let mirrored = "(;PB[Lee]PW[Kim]RE[W+];B[fg];W[gg];B[hh];W[oa])";
    for (name, text) in [("x/b.sgf", mirrored), ("__MACOSX/x/._b.sgf", "\u{5}")] {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
    let command =
        ["explore", games.to_str().unwrap(), zipped.to_str().unwrap(), "-", "--moves", "h8 i9 j9"];
    let explore = |options: &[&str]| run(&[&command, options].concat(), "h8 i9 j9");

    let all = explore(&["--json"]);
    assert_eq!((all.status, &all.json()["games"]), (0, &json!(3)));
    let next = json!([{ "point": "a15", "games": 2, "blackWins": 1, "whiteWins": 1, "draws": 0 }]);
    assert_eq!(all.json()["next"], next);
    let text = explore(&["--player", "kim", "--color", "white"]).out;
    assert!(
        text.contains(": 1 of 3") && text.contains("x/b.sgf: Lee - Kim, white won, 4 moves"),
        "{text}"
    );
}

#[test]
fn the_names_in_a_zip_are_in_the_chosen_encoding_unless_marked() {
    let mut zip = ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for name in ["QQQQ.sgf", "대국.sgf"] {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(b"(;B[hh])").unwrap();
    }
    let mut bytes = zip.finish().unwrap().into_inner();
    while let Some(at) = bytes.windows(4).position(|four| four == b"QQQQ") {
        bytes[at..at + 4].copy_from_slice(&encoding_rs::EUC_KR.encode("기보").0);
    }
    let file = tempfile::Builder::new().suffix(".zip").tempfile().unwrap();
    fs::write(&file, bytes).unwrap();
    let text = run(&["explore", file.path().to_str().unwrap(), "--encoding", "EUC-KR"], "").out;
    assert!(text.contains("/기보.sgf: ") && text.contains("/대국.sgf: "), "{text}");
}

#[test]
fn what_is_left_out_is_named_beside_the_one_result() {
    let finished = run(&["explore", "-", "missing.zip", "--json"], "(;B[hh];W[hh])(;B[hh])");
    assert_eq!(
        (finished.status, &finished.json()["games"], &finished.json()["skipped"]),
        (2, &json!(1), &json!(2))
    );
    assert!(
        finished.errors.contains("line 1, column 11") && finished.errors.contains("missing.zip: "),
        "{}",
        finished.errors
    );
}
