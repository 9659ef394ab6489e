//! `solve`, `verify` and `engine --book`.

use crate::run;
use serde_json::json;

/// White has no stone near, and black wins by threats.
const EASY: &str = "h8 a1 i8 a15 j9 o1";

#[test]
fn a_proof_is_written_verified_converted_and_played_from() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("easy.proof");
    let proof = path.to_str().unwrap();
    let solve =
        |rule| run(&["solve", "--json", "--rule", rule, "--moves", EASY, "--out", proof], "");
    let solved = solve("freestyle");
    assert_eq!((solved.status, &solved.json()["status"]), (0, &json!("win")));
    let verified = run(&["verify", "--json", proof], "");
    assert_eq!((verified.status, &verified.json()["holes"]), (0, &json!([])));
    assert_eq!(verified.json()["positions"], solved.json()["positions"]);
    assert!(run(&["convert", proof, "--to", "sgf"], "").out.contains("XW["));

    let text = std::fs::read_to_string(&path).unwrap();
    assert_eq!(solve("renju").status, 2);
    assert_eq!(std::fs::read_to_string(&path).unwrap(), text);

    let board = "START 15\nBOARD\n7,7,1\n0,14,2\n8,7,1\n0,0,2\n9,6,1\n14,14,2\nDONE\n";
    assert!(run(&["engine", "--book", proof], board).out.contains("MESSAGE book | win in "));
}

#[test]
fn solve_stops_at_its_time_limit_and_never_overwrites_another_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.sgf");
    let solve =
        || run(&["solve", "--json", "--time-limit", "0.2", "--out", path.to_str().unwrap()], "");
    for _ in 0..2 {
        let stopped = solve();
        assert_eq!((stopped.status, &stopped.json()["status"]), (3, &json!("unknown")));
        assert_ne!(stopped.json()["open"], json!([]));
    }
    std::fs::write(&path, "(;B[hh])").unwrap();
    assert_eq!(solve().status, 2);
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "(;B[hh])");
}

#[test]
fn a_librarys_holes_are_listed() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("library.sgf");
    let verify = |moves: &str, options: &[&str]| {
        std::fs::write(&path, format!("(;SZ[15]AB[hh][ih][jh]AW[gh][aa][ao]{moves})")).unwrap();
        let finished = run(&[&["verify", "--json", path.to_str().unwrap()], options].concat(), "");
        (finished.status, finished.json()["holes"].clone())
    };
    assert_eq!(verify(";B[kh]", &[]), (1, json!([["k8", "l8"]])));
    assert_eq!(verify(";B[kh];W[oo];B[lh]", &["--after", "2"]), (0, json!([])));
}
