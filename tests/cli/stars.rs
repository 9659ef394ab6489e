//! The commands about stars, for every pattern.

use crate::{PROGRAM, run};
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

fn words(command: &str) -> Vec<&str> {
    command.split(' ').collect()
}

#[test]
fn whatever_generate_prints_is_solved() {
    for options in
        ["--points 6", "--points 7", "--points 9 --step 4", "--points 10 --step 3 --json"]
    {
        let puzzle = run(&words(&format!("generate --seed 1 {options}")), "").out;
        let solved = run(&["star", "--json"], puzzle.as_str()).json();
        let listed = run(&["list", "--json", "--cells", &puzzle], "").json();
        assert_eq!(
            (&solved["cells"], &solved["step"]),
            (&listed["cells"], &listed["step"]),
            "{options}"
        );
        assert_eq!(solved["step"].is_null(), !options.contains("--step"));
    }
}

#[test]
fn a_step_is_given_once_or_twice_but_never_as_two() {
    let puzzle = run(&words("generate --seed 1 --points 7 --step 3"), "").out;
    let answer = run(&["star"], puzzle.as_str()).out;
    assert_eq!(run(&["star"], answer.as_str()).out, answer);
    let [clues, cells] = [&puzzle, &answer].map(|text| text.strip_prefix("step 3: ").unwrap());
    assert_eq!(cells.split(' ').count(), 14);
    for text in [&puzzle, clues, &(puzzle.clone() + &answer), &(puzzle.clone() + cells)] {
        assert_eq!(run(&words("star --step 3"), text).out, answer);
    }
    let refused = run(&words("star --step 2"), puzzle.as_str());
    assert!(refused.status == 2 && refused.errors.contains("the text says 3"));
    for command in ["star --points 6 --step 3", "count --points 9 --step 5", "generate --step 1"] {
        let refused = run(&words(command), "");
        assert!(refused.status == 2 && refused.errors.contains("step"), "{command}");
    }
}

#[test]
fn each_line_of_a_list_is_a_star() {
    let listed = run(&words("list --points 8 --step 3 --distinct"), "").out;
    assert_eq!(listed.lines().count(), 112);
    assert_eq!(run(&["star"], listed.as_str()).out, listed);
    assert_eq!(run(&words("count --points 10 --step 3"), "").out.lines().last(), Some("2311040"));
}

#[test]
fn a_reason_is_spelt_and_drawn_as_the_star_was_given() {
    let grid = run(&["star"], "....A....\n.x.x.B.x.\n..x...C..\n.L.x.x.x.\n....x....\n").errors;
    assert_eq!(
        grid,
        "No answer. The line A, B, C, _ cannot reach 26 with the values that are left.\n\
         ....A....\n.-.-.B.-.\n..-...C..\n.-.-.-.x.\n....-....\n"
    );
    let outline = run(&["star", "--cells", "5 x x x x 5 x x x x x 1"], "").errors;
    assert_eq!(outline, "No answer. The value 5 is given twice.\n5 - - - - 5 - - - - - -\n");
}

#[test]
fn a_list_that_could_never_end_streams_and_stops() {
    let mut endless = Command::new(PROGRAM)
        .args(words("list --points 24 --distinct"))
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let first = BufReader::new(endless.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert_eq!(first.split(' ').count(), 48);
    assert!(endless.wait().unwrap().success());
    assert_eq!(run(&words("list --points 17 --limit 1"), "").out.lines().count(), 1);
    let timed = run(&words("list --points 20 --distinct --time-limit 100ms"), "");
    assert!(timed.status == 3 && timed.errors.contains("time ran out"));
}

#[test]
fn a_long_count_says_so_before_it_starts() {
    let count = run(&words("count --points 20 --threads 1 --time-limit 50ms"), "");
    assert!(count.status == 3 && count.errors.contains("years"), "{}", count.errors);
}
