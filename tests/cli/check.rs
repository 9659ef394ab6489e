use crate::{PROGRAM, check_source, run};

#[test]
fn right_solutions_pass_in_every_language() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/solutions")).unwrap();
    let checked = files.map(|file| {
        let path = file.unwrap().path();
        let problem = path.file_stem().unwrap().to_str().unwrap();
        // A generous limit, since this tests answers and not the machine's speed.
        let finished = run(&["check", problem, path.to_str().unwrap(), "--time-limit", "60"], "");
        assert!(
            finished.status == 0
                && finished.out.starts_with("Passed all")
                && !finished.out.contains("warning"),
            "{path:?}: {}{}",
            finished.out,
            finished.errors
        );
    });
    assert_eq!(checked.count(), 10);
}

#[test]
fn our_own_commands_pass_under_another_seed() {
    for problem in ["star", "omok"] {
        assert_eq!(run(&["check", problem, "--seed", "7", "--", PROGRAM, problem], "").status, 0);
    }
}

#[test]
fn the_counterexample_is_drawn_and_explained() {
    let source = include_str!("../solutions/omok.c").replace("n == 5", "n >= 5");
    let out = check_source("omok", "main.c", &source, &[]).out;
    assert_eq!(out.matches("  X").count() + out.matches("  O").count(), 6, "{out}");
    assert!(
        out.starts_with("Wrong answer") && out.contains("You count 6 in a row as a win"),
        "{out}"
    );
}

/// The verdict and the findings of a run on the samples, and the first run's output.
fn on_samples(name: &str, source: &str, options: &[&str]) -> (String, String) {
    let result =
        check_source("omok", name, source, &[&["--samples", "--json"], options].concat()).json();
    let findings = result["findings"].as_array().unwrap().iter().map(|found| &found["text"]);
    let said = [&result["verdict"]]
        .into_iter()
        .chain(findings)
        .map(|text| text["message"].as_str().unwrap());
    (
        said.collect::<Vec<_>>().join(" "),
        result["failure"]["output"].as_str().unwrap_or("").to_owned(),
    )
}

#[test]
fn hangs_floods_and_crashes_are_told_apart() {
    for (body, verdict, output) in [
        ("puts(\"so far\"); for (;;);", "Time limit exceeded (0.3 s)", "so far\n"),
        ("for (;;) puts(\"0\");", "Runaway output", "0\n0\n"),
        ("puts(\"0\"); abort();", "Crash", "0\n"),
        ("return 3;", "Crash on a sample. The program ends with status 3.", ""),
    ] {
        let source =
            format!("#include <stdio.h>\n#include <stdlib.h>\nint main(void) {{ {body} }}");
        let (said, printed) = on_samples("main.c", &source, &["--time-limit", "0.3"]);
        assert!(said.starts_with(verdict) && printed.starts_with(output), "{said} {printed}");
    }
}

#[test]
fn memory_is_capped() {
    let python = "rows = []\nwhile True: rows.append('x' * 10 ** 6)";
    let java =
        "class Main { public static void main(String[] a) { long[] all = new long[99999999]; } }";
    for (name, source) in [("main.py", python), ("Main.java", java)] {
        let (said, _) = on_samples(name, source, &["--time-limit", "60"]);
        assert!(said.starts_with("Memory limit exceeded (288 MB)"), "{said}");
    }
}

#[cfg(unix)]
#[test]
fn time_spent_waiting_for_the_processor_does_not_count() {
    let script = format!("sleep 1; exec '{PROGRAM}' omok");
    assert_eq!(
        run(&["check", "omok", "--samples", "--time-limit", "0.5", "--", "sh", "-c", &script], "")
            .status,
        0
    );
}

#[test]
fn errors_are_named_with_their_lines() {
    let java =
        |body: &str| format!("class Main {{\npublic static void main(String[] a) {{\n{body} }} }}");
    for (name, source, expected) in [
        (
            "a.c",
            "int main(void) {\nreturn x; }".to_owned(),
            "Compile error: it does not compile. Line 2: ",
        ),
        (
            "a.java",
            java("int n = \"\";"),
            "Compile error: it does not compile. Line 3: incompatible types",
        ),
        ("a.rs", "fn main() {\nx; }".to_owned(), "Compile error: it does not compile. Line 2: "),
        (
            "a.py",
            "x = 1\nif x\n".to_owned(),
            "Syntax error: it cannot be started. Line 2: SyntaxError",
        ),
        (
            "a.js",
            "\nlet let = (".to_owned(),
            "Syntax error: it cannot be started. Line 2: SyntaxError",
        ),
        (
            "a.py",
            "def f():\n  [][0]\nf()".to_owned(),
            "Crash on a sample. Line 2: An index is out of range. (IndexError",
        ),
        (
            "a.js",
            "\n\n[][0][0]".to_owned(),
            "Crash on a sample. Line 3: It uses a value that is not there. (TypeError",
        ),
        ("a.java", java("a[0] = null;"), "Crash on a sample. Line 3: An index is out of range."),
        (
            "a.cpp",
            "#include <vector>\nint main() { std::vector<std::vector<int>> b;\nreturn b[0][0]; }"
                .to_owned(),
            "Crash on a sample. Line 3: It asks a vector",
        ),
        (
            "a.py",
            "import sys\nsys.stdin = open('input.txt')".to_owned(),
            "Crash on a sample. Line 2 opens \"input.txt\"",
        ),
    ] {
        let (said, _) = on_samples(name, &source, &[]);
        assert!(said.starts_with(expected), "{source}: {said}");
    }
}

#[test]
fn right_answers_in_spite_of_a_bad_index_are_a_pass_with_a_warning() {
    let source = include_str!("../solutions/omok.c").replace(
        "int stone = board[r][c];",
        "int stone = board[r][c]; volatile int above = board[r - 1][c];",
    );
    let finished = check_source("omok", "main.c", &source, &[]);
    assert_eq!(finished.status, 0);
    assert!(
        finished
            .out
            .contains("with a warning.\nLine 16 reads board[-1][c], but board has 19 rows."),
        "{}",
        finished.out
    );
}

#[test]
fn a_negative_index_is_shown_where_it_wrapped() {
    let out = check_source("omok", "main.py", include_str!("../programs/wraps.py"), &[]).out;
    assert!(out.contains("line 6 reads board[0][-1]. Python counts a negative index from the far end, so it gets board[0][18]."), "{out}");
}

#[test]
fn code_from_visual_studio_or_for_any_standard_is_accepted() {
    let right = include_str!("../solutions/omok.c");
    for (name, source) in [
        (
            "a.c",
            right.replace(
                "scanf(\"%d\", &board[i / 19][i % 19]);",
                "{ char s[4]; scanf_s(\"%s\", s, 4); board[i / 19][i % 19] = *s - 48; }",
            ),
        ),
        ("a.cpp", format!("#include <span>\nstd::span<int> all;\n{right}").replace(' ', "\u{a0}")),
        (
            "a.cpp",
            format!(
                "#include <string>\nusing namespace std;\nint size;\nint f() {{ return size; }}\n{right}"
            ),
        ),
        (
            "a.cpp",
            right
                .replace("int main(void)", "void main()")
                .replace("    return 0;\n", "    return;\n"),
        ),
        ("no-ending", right.to_owned()),
    ] {
        let (said, _) = on_samples(name, &source, &[]);
        assert!(said.starts_with("Right on the samples"), "{said}");
        assert_eq!(
            said.contains("only Visual Studio has"),
            source.contains("scanf_s") || source.contains("void main")
        );
    }
}

#[test]
fn a_java_program_starts_afresh_on_each_board() {
    let source = include_str!("../solutions/omok.java")
        .replace("public class 오목 {", "public class 오목 { static int runs;");
    let source = source
        .replace("Scanner in =", "if (runs++ == 0) System.out.println(\"first\"); Scanner in =");
    let result = check_source("omok", "a.java", &source, &["--json", "--no-repair"]).json();
    assert_eq!((&result["passed"], &result["findings"][0]["line"]), (&0.into(), &24.into()));
}

#[test]
fn one_input_is_shown_with_both_outputs() {
    let star = "....x....\n.A.I.D.x.\n..x...x..\n.x.x.x.x.\n....x....";
    let finished = run(&["check", "star", "--input", "-", "--", PROGRAM, "star"], star);
    assert!(
        finished.out.starts_with("Right on this input.")
            && finished.out.contains("....F....       ....F...."),
        "{}",
        finished.out
    );
    let finished =
        run(&["check", "star", "--input", "-", "--", PROGRAM, "star"], star.replace('A', "M"));
    assert!(
        finished.status == 2 && finished.errors.contains("line 2, column 2"),
        "{}",
        finished.errors
    );
}

#[test]
fn another_judge_can_be_chosen_and_is_suggested() {
    // Our own command reads one board, or several after their count.
    assert_eq!(run(&["check", "omok", "--judge", "poj", "--", PROGRAM, "omok"], "").status, 0);
    let source = include_str!("../solutions/omok.c")
        .replace("r + 1, c + 1", "r + 2 * dr[d] + 1, c + 2 * dc[d] + 1");
    assert_eq!(check_source("omok", "a.c", &source, &["--judge", "codetree"]).status, 0);
    let finished = check_source("omok", "a.c", &source, &[]);
    assert!(
        finished.status == 1
            && finished.out.starts_with("Right for CodeTree")
            && finished.out.contains("--judge codetree")
    );
    assert_eq!(run(&["check", "star", "--judge", "poj", "--", PROGRAM, "star"], "").status, 2);
}

#[test]
fn it_speaks_korean_when_asked_or_when_the_system_does() {
    let source = include_str!("../solutions/omok.c").replace("d < 4", "d < 3");
    let out = check_source("omok", "a.c", &source, &["--lang", "ko"]).out;
    assert!(
        out.starts_with("틀렸습니다") && out.contains("올라가는 대각선(↗) 방향의 오목을 놓칩니다"),
        "{out}"
    );
    #[cfg(target_os = "linux")]
    {
        let mut command = assert_cmd::Command::new(PROGRAM);
        command
            .args(["check", "omok", "--samples", "--", PROGRAM, "omok"])
            .env("LANGUAGE", "ko_KR");
        assert!(String::from_utf8(command.output().unwrap().stdout).unwrap().starts_with("예제는"));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn children_are_stopped_too() {
    let folder = tempfile::tempdir().unwrap();
    let ids = folder.path().join("ids");
    let script = format!(
        "sleep 600 & echo $! >> {0}; setsid sleep 600 & echo $! >> {0}; wait",
        ids.display()
    );
    assert_eq!(
        run(&["check", "omok", "--time-limit", "0.5", "--", "sh", "-c", &script], "").status,
        1
    );
    let ids = std::fs::read_to_string(ids).unwrap();
    assert!(ids.lines().count() >= 2);
    assert!(ids.lines().all(|id| !std::path::Path::new("/proc").join(id).exists()));
}

#[test]
fn what_cannot_be_run_is_a_usage_error() {
    let failures = [
        (check_source("omok", "main.c", "int main( {", &[]), "does not compile"),
        (check_source("omok", "main.cob", "", &[]), "give a command after --"),
        (run(&["check", "omok", "--", "no-such-program-here"], ""), "cannot start"),
    ];
    for (finished, words) in failures {
        assert!(finished.status == 2 && finished.errors.contains(words), "{}", finished.errors);
    }
}
