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
            finished.status == 0 && finished.out.starts_with("Passed all"),
            "{path:?}: {}{}",
            finished.out,
            finished.errors
        );
    });
    assert_eq!(checked.count(), 8);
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

#[test]
fn hangs_floods_and_crashes_are_told_apart() {
    for (body, fault) in [
        ("for (;;);", "time-limit"),
        ("for (;;) puts(\"0\");", "output-limit"),
        ("puts(\"0\"); abort();", "crash"),
    ] {
        let source =
            format!("#include <stdio.h>\n#include <stdlib.h>\nint main(void) {{ {body} }}");
        assert_eq!(
            check_source("omok", "main.c", &source, &["--json"]).json()["failure"]["fault"],
            fault
        );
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
