use crate::{PROGRAM, run};
use std::fs;

const CLUES: &str = "....x....\n.x.B.x.K.\n..x...x..\n.x.x.L.x.\n....x....\n";

fn board(first_row: &str) -> String {
    format!("{first_row:0<19}\n{}", format!("{}\n", "0".repeat(19)).repeat(18))
}

#[test]
fn star_prints_the_judges_output_or_says_why_not() {
    let empty = run(&["star"], CLUES.replace(['B', 'K', 'L'], "x"));
    assert_eq!(
        (empty.status, empty.out.as_str()),
        (0, "....A....\n.B.D.L.H.\n..J...F..\n.K.E.C.G.\n....I....\n")
    );
    let twice = run(&["star"], CLUES.replace('B', "K"));
    assert!(twice.status == 1 && twice.out.is_empty() && twice.errors.contains("K is given twice"));
    let bad = run(&["star", "--json"], CLUES.replace('B', "Z"));
    assert!(
        bad.status == 2
            && bad.errors.contains("line 2, column 4")
            && bad.json()["error"]["code"] == "star-character"
    );
    assert_eq!(
        run(&["star", "--points", "30", "--json"], "").json()["cells"].as_array().unwrap().len(),
        60
    );
}

#[test]
fn omok_reads_any_encoding_and_any_line_ending() {
    let text = format!("\u{feff}예제 입력 1\n{}", board("022222"));
    for text in ["\n", "\r\n", "\r"].map(|end| text.replace('\n', end)) {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(
                run(&["omok"], text.encode_utf16().flat_map(order).collect::<Vec<_>>()).out,
                "2\n1 2\n"
            );
        }
        assert!(
            run(&["omok"], text.replacen("022222", "02x222", 1))
                .errors
                .contains("line 2, column 3")
        );
    }
    assert_eq!(
        run(&["omok", "--rule", "freestyle", "--json"], board("111111")).json()["winner"],
        1
    );
}

#[test]
fn omok_streams_counted_boards_past_the_limit_on_one_text() {
    let boards = (board("11111") + &board("")).repeat(5000);
    assert_eq!(run(&["omok"], format!("10000\n{boards}")).out, "1\n1 1\n0\n".repeat(5000));
    let short = run(&["omok"], format!("3\n{}", board("")));
    assert!(short.status == 2 && short.errors.contains("Expected 3 grids"));
    let uncounted = run(&["omok"], board("").repeat(2));
    assert!(uncounted.status == 2 && uncounted.out.is_empty());
    assert!(run(&["omok"], " ".repeat(1 << 21)).errors.contains("1 MiB"));
}

#[test]
fn stars_are_counted_listed_and_generated() {
    let count = |more: &[&str]| {
        run(&[&["count", "--points", "8"], more].concat(), "")
            .out
            .lines()
            .last()
            .unwrap()
            .parse::<u64>()
            .unwrap()
    };
    assert_eq!(
        (count(&[]), count(&["--part", "0/2"]) + count(&["--part", "1/2", "--threads", "1"])),
        (1792, 1792)
    );
    assert_eq!(run(&["count", "--points", "20", "--time-limit", "50ms"], "").status, 3);
    let listed =
        |more: &[&str]| run(&[&["list", "--points", "7"], more].concat(), "").out.lines().count();
    assert_eq!([listed(&[]), listed(&["--distinct"]), listed(&["--limit", "5"])], [1008, 72, 5]);
    for points in ["6", "9"] {
        let puzzle = run(&["generate", "--points", points, "--seed", "3"], "").out;
        assert_eq!(run(&["count", "--cells", &puzzle], "").out, "1\n");
    }
}

#[test]
fn written_cases_have_the_judges_answers() {
    let folder = tempfile::tempdir().unwrap();
    let names = run(&["cases", "star", folder.path().to_str().unwrap(), "--json"], "").json();
    for name in names["cases"].as_array().unwrap() {
        let file = |extension| folder.path().join(name.as_str().unwrap()).with_extension(extension);
        assert_eq!(
            run(&["star", file("in").to_str().unwrap()], "").out,
            fs::read_to_string(file("ans")).unwrap()
        );
    }
    assert!(fs::read_dir(folder.path()).unwrap().count() > 150);
}

#[test]
fn the_referee_goes_on_past_a_bad_file() {
    let folder = tempfile::tempdir().unwrap();
    let files = [
        ("bad.txt", "h8 h8"),
        ("won.txt", "h8 a1 i8 a2 j8 a3 k8 a4 l8 a5"),
        ("two.sgf", "(;B[aa])(;B[bb];W[cc])"),
    ]
    .map(|(name, text)| {
        fs::write(folder.path().join(name), text).unwrap();
        folder.path().join(name).display().to_string()
    });
    let finished =
        run(&["referee", &files[0], "missing.psq", &files[1], folder.path().to_str().unwrap()], "");
    assert!(
        finished.status == 2
            && finished.errors.contains("Move 2")
            && finished.errors.contains("missing.psq")
    );
    assert!(finished.out.contains("black wins with a five at move 9 (l8); 1 more move follows"));
    assert!(finished.out.contains("game 2: unfinished after 2 moves"));
    assert_eq!(
        run(&["referee", "-", "--rule", "renju", "--json"], "g8 a1 i8 a3 h7 a5 h9 a7 h8").json()["foul"],
        "double-three"
    );
}

#[test]
fn prove_reads_records_and_grids() {
    assert_eq!(
        run(&["prove", "--json"], "h8 a1 i8 a2 j8 b1").json()["line"].as_array().unwrap().len(),
        3
    );
    assert_eq!(run(&["prove", "--attacker", "white"], "h8 a1 i8 a2 j8 b1").status, 1);
    assert!(
        run(&["prove", "--attacker", "2"], board("2222")).out.starts_with("win for white: e19")
    );
    assert!(
        run(&["prove", "--attacker=2", "--shortest"], board("2222")).errors.contains("1 move,")
    );
    assert!(run(&["prove"], board("3")).errors.contains("Expected 0, 1 or 2"));
}

#[test]
fn prove_tries_every_threat_unless_told_otherwise() {
    // Black wins, but not by fours and open threes alone.
    let record = "k8 k7 f7 i8 j7 j10 g9 f6";
    assert_eq!(run(&["prove", "--kind", "vct"], record).status, 1);
    assert!(run(&["prove", "--time-limit", "1"], record).out.starts_with("win for black"));
    assert!(run(&["prove"], "h8 i9").out.contains("no win by full-vct"));
}

#[test]
fn prove_takes_every_kind_and_the_defenders_question() {
    let two_twos = "h8 a1 i8 a15 j9 o1 j10 o15";
    let within = |moves| run(&["prove", "--kind", "any", "--max-moves", moves, "--json"], two_twos);
    assert_eq!((within("2").status, &within("3").json()["length"]), (1, &3.into()));
    assert_eq!(run(&["prove", "--kind", "any"], two_twos).status, 2);
    assert_eq!(run(&["prove", "--kind", "full-vct"], two_twos).status, 0);
    assert!(run(&["prove", "--kind", "vct"], "h8 i9").errors.contains("full-vct"));
    let defended = run(&["prove", "--defend", "--kind", "vcf"], "h8 a1 i8 a15 j8");
    assert!(defended.out.ends_with("defences: g8 k8\n"), "{}", defended.out);
    let fouled = run(&["prove", "--rule", "renju"], "g8 a1 i8 a3 h7 a5 h9 a7 h8");
    assert!(fouled.out.contains("forbidden"), "{}", fouled.out);
}

#[test]
fn analyze_gives_the_best_moves_and_tells_proofs_from_estimates() {
    let won = run(&["analyze", "--lines", "2", "--json"], "h8 a1 i8 a3 j8 a5").json();
    assert_eq!([&won["moves"][0]["winIn"], &won["moves"][1]["winIn"]], [2, 2]);
    let open = run(&["analyze", "--time-limit", "0.05", "--threads", "2"], "h8 i9");
    assert!(open.out.starts_with("black to move, depth") && open.out.contains('%'));
}

#[test]
fn under_a_pbrain_name_it_is_the_engine() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let brain =
        folder.path().join("pbrain-star-omok").with_extension(std::env::consts::EXE_EXTENSION);
    fs::hard_link(PROGRAM, &brain).unwrap();
    assert_cmd::Command::new(brain)
        .write_stdin("START 15\r\nBEGIN\r\nEND\r\n")
        .assert()
        .success()
        .stdout("OK\n7,7\n");
    let for_yixin = folder.path().join("engine").with_extension(std::env::consts::EXE_EXTENSION);
    fs::hard_link(PROGRAM, &for_yixin).unwrap();
    assert_cmd::Command::new(for_yixin)
        .arg("--force-utf8")
        .write_stdin("START 15\n")
        .assert()
        .stdout("OK\n");
    assert_eq!(run(&["engine"], "START 20\n").out, "OK\n");
}

#[test]
fn usage_errors_exit_with_two() {
    for arguments in [
        &["count"][..],
        &["count", "--points", "4"],
        &["omok", "--rule", "go"],
        &["list", "--points", "6", "--part", "2/2"],
        &[],
    ] {
        assert_eq!(run(arguments, "").status, 2, "{arguments:?}");
    }
    assert!(run(&["--version"], "").out.starts_with("star-omok "));
}
