//! Repair, the groups of cases, and a folder of solutions.

use crate::{check_source, run};
use serde_json::{Value, json};

const OMOK_C: &str = include_str!("../solutions/omok.c");

fn checked(name: &str, code: &str) -> Value {
    check_source(name.split('.').next().unwrap(), name, code, &["--json", "--repair-time", "600"])
        .json()
}

/// The program with the repair that `check` gives it.
fn repaired(name: &str, code: &str) -> String {
    let (result, mut lines) = (checked(name, code), code.split('\n').collect::<Vec<_>>());
    for edit in result["repair"]["edits"].as_array().unwrap_or_else(|| panic!("{code}\n{result}")) {
        let line = &mut lines[edit["line"].as_u64().unwrap() as usize - 1];
        assert_eq!(edit["before"], *line);
        *line = edit["after"].as_str().unwrap();
    }
    lines.join("\n")
}

#[test]
fn a_slip_is_put_right_again() {
    for (name, right, from, to) in [
        ("omok.c", OMOK_C, "n == 5", "n >= 5"),
        ("omok.c", OMOK_C, "{1, 1, 0, 1}", "{1, 1, 0, 2}"),
        ("omok.c", OMOK_C, "r + 1, c + 1", "c + 1, r + 1"),
        ("omok.cpp", OMOK_C, "stone == 0", "stone = 0"),
        ("omok.cpp", OMOK_C, "c + 1);\n                    return 0;", "c + 1);"),
        ("star.c", include_str!("../solutions/star.c"), "{4, 6, 9, 11}", "{4, 6, 8, 11}"),
        ("omok.py", include_str!("../solutions/omok.py"), "print(0)", "print(1)"),
    ] {
        assert_eq!(right.matches(from).count(), 1, "{from}");
        assert_eq!(repaired(name, &right.replace(from, to)), right);
    }
}

#[test]
fn a_missing_undo_is_added_in_java() {
    let right = include_str!("../programs/star-undo.java");
    assert_eq!(repaired("star.java", &right.replace("\n            used[v] = false;", "")), right);
}

#[test]
fn an_edit_that_mends_only_the_first_failure_is_no_repair() {
    let result = checked("omok.c", &OMOK_C.replace("d < 4", "d < 3").replace("r >= 19", "r >= 18"));
    assert_eq!(result["repair"], json!(null));
    assert!(result["suspectLines"].as_array().unwrap().contains(&json!(18)), "{result}");
}

#[test]
fn the_groups_the_warnings_and_the_change_are_printed() {
    let code = OMOK_C.replace("n == 5", "n >= 5").replace("int n = 1;", "int n = 1; n + 1;");
    let out = check_source("omok", "main.c", &code, &[]).out;
    for part in [
        "as “>= 5” does",
        "Line 20: This has no effect.",
        "Look at line 22.",
        "✓ A lone five\n✗ Almost five",
        "✓ Edges",
        "  22 -                 if (n >= 5) {\n     +                 if (n == 5) {",
    ] {
        assert!(out.contains(part), "{part}\n{out}");
    }
    let code = OMOK_C.replace("if (at(r - dr[d], c - dc[d]) == stone) continue;", "");
    let out = check_source("omok", "main.c", &code, &["--no-repair"]).out;
    assert!(out.contains("the point behind the start is not checked"), "{out}");
}

#[test]
fn a_loop_that_never_ends_is_named() {
    let code = OMOK_C.replace("== stone) n++;", "== stone) stone += 0;");
    let out = check_source("omok", "main.c", &code, &["--samples", "--time-limit", "0.3"]).out;
    assert!(out.starts_with("Time limit") && out.contains("Line 21: After 300000 steps"), "{out}");
}

#[test]
fn a_folder_is_a_table_by_mistake() {
    let folder = tempfile::tempdir().unwrap();
    let (class, csv) = (folder.path().join("class"), folder.path().join("marks.csv"));
    std::fs::create_dir_all(class.join("kim")).unwrap();
    let zero_based = OMOK_C.replace("r + 1, c + 1", "r, c");
    for (name, code) in [
        ("=1+1.c", &*zero_based),
        ("kim/main.c", &zero_based),
        ("lee.c", OMOK_C),
        ("notes.txt", "no program"),
        ("._lee.c", "\0"),
    ] {
        std::fs::write(class.join(name), code).unwrap();
    }
    let check = ["check", "omok", class.to_str().unwrap(), "--samples"];
    let finished = run(&[&check[..], &["--csv", csv.to_str().unwrap()]].concat(), "");
    assert_eq!(finished.status, 1);
    assert!(
        finished.out.contains("(2)\n  =1+1.c") && finished.out.contains("Passed (1)\n  lee.c"),
        "{}",
        finished.out
    );
    assert!(std::fs::read_to_string(&csv).unwrap().contains("\r\n\"'=1+1.c\",\"Wrong answer"));
    let lines = run(&[&check[..], &["--json"]].concat(), "").out;
    let passes = |line| serde_json::from_str::<Value>(line).unwrap()["failure"].is_null();
    assert_eq!(lines.lines().map(passes).collect::<Vec<_>>(), [false, false, true]);
}

#[test]
fn a_zip_is_judged_as_a_folder_with_its_names_in_the_chosen_encoding() {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for name in ["class/NAME.c", "notes.txt"] {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        std::io::Write::write_all(&mut zip, OMOK_C.as_bytes()).unwrap();
    }
    let mut bytes = zip.finish().unwrap().into_inner();
    while let Some(at) = bytes.windows(4).position(|part| part == b"NAME") {
        bytes[at..at + 4].copy_from_slice(b"\xbf\xc0\xb8\xf1");
    }
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("week.zip");
    std::fs::write(&path, bytes).unwrap();
    let options = ["--samples", "--json", "--encoding", "EUC-KR"];
    let judged = run(&[&["check", "omok", path.to_str().unwrap()], &options[..]].concat(), "");
    assert_eq!((judged.status, &judged.json()["file"]), (0, &json!("class/오목.c")));
}
