use crate::{PROGRAM, run};
use std::fs;

#[test]
fn convert_keeps_the_tree_through_a_library_and_says_what_a_list_drops() {
    let sgf = "(;GM[4]FF[4]CA[UTF-8]SZ[15]\n;B[hh]C[오목](;W[hg])\n(;W[ig]))\n";
    let mut command = assert_cmd::Command::new(PROGRAM);
    command.args(["convert", "-", "--to", "lib", "--lib-encoding", "euc-kr"]).write_stdin(sgf);
    let library = command.output().unwrap().stdout;
    let back = run(&["convert", "--to", "sgf", "--encoding", "euc-kr"], library.clone());
    assert_eq!((back.out.as_str(), back.errors.as_str()), (sgf, ""));
    assert!(run(&["convert", "--to", "sgf"], library).errors.contains("--encoding"));
    let list = run(&["convert", "--to", "moves"], sgf);
    assert!(list.status == 0 && list.out == "h8 h9\n" && list.errors.contains("Variations"));
    assert_eq!(run(&["convert", "--to", "moves", "--json"], "H8").json()["text"], "h8\n");
    assert_eq!(run(&["convert", "--to", "sgf"], b"\x89PNG\r\n\x1a\n\x08\x06").status, 2);
}

#[test]
fn a_search_takes_a_binary_record() {
    let pos = b"\x06\x70\x00\x71\x02\x72\x04";
    assert!(run(&["prove", "--kind", "vcf"], pos).out.starts_with("win for black"));
}

#[test]
fn the_referee_reads_a_folder_in_order_and_to_the_bottom() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("b")).unwrap();
    let psq = "Piskvorky 15x15, 0:0, 0\n8,8,0\n-1\n".repeat(2);
    let files = [("c.sgf", "(;)"), ("b/x.PSQ", &psq), ("._a.sgf", "\u{5}"), ("a.sgf", "(;)")];
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let finished = run(&["referee", folder.path().to_str().unwrap()], "");
    let names =
        finished.out.lines().filter_map(|line| line.rsplit(['/', '\\']).next()?.split(':').next());
    assert_eq!(names.collect::<Vec<_>>(), ["a.sgf", "x.PSQ", "x.PSQ, game 2", "c.sgf"]);
    assert_eq!(finished.status, 0);
}

#[cfg(unix)]
#[test]
fn the_referee_prints_no_control_characters_from_names() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("\u{1b}[2J.sgf"), "(;B[aa])(;B[zz])").unwrap();
    let finished = run(&["referee", folder.path().to_str().unwrap()], "");
    for printed in [finished.out, finished.errors] {
        assert!(printed.contains("[2J.sgf") && !printed.contains('\u{1b}'));
    }
}

#[test]
fn the_referee_says_when_its_verdict_rests_on_an_assumed_rule() {
    let moves = "g8 a1 i8 a3 h7 a5 h9 a7 h8";
    assert!(
        run(&["referee", "-"], moves).out.contains("assumes standard, and differs under renju")
    );
    assert_eq!(
        run(&["referee", "-", "--json"], moves).json()["warnings"][0]["code"],
        "assumed-rule"
    );
    assert!(!run(&["referee", "-", "--rule", "standard"], moves).out.contains("assumes"));
}

#[test]
fn every_bad_game_of_a_collection_is_placed() {
    let finished = run(&["referee", "-"], "(;B[aa];W[aa])\r\n".repeat(20_000));
    assert_eq!(finished.errors.lines().count(), 20_000);
    assert!(finished.errors.lines().last().unwrap().contains("line 20000, column 11"));
}
