//! Wrong solutions: each is a right one with a learner's one mistake. All must be caught, and the
//! mistake named rightly or not at all.

use crate::check_source;

/// What to replace, with what, and the mistake's code. "" is no name; a fault's name is that fault.
type Mistake = (&'static str, &'static str, &'static str);

const LOOK_BACK: &str = "if (at(r - dr[d], c - dc[d]) == stone) continue;";
const COUNT: &str = "while (at(r + n * dr[d], c + n * dc[d]) == stone) n++;";
const BOUNDS: &str = "if (r < 0 || c < 0 || r >= 19 || c >= 19) return 0;";
const FIVE: &str = "if (n == 5) {";
const PLACE: &str = "r + 1, c + 1";

const OMOK: &[Mistake] = &[
    ("n == 5", "n >= 5", "six-wins"),
    (LOOK_BACK, "", "six-wins"),
    (COUNT, "while (n < 5 && at(r + n * dr[d], c + n * dc[d]) == stone) n++;", "six-wins"),
    ("n == 5", "n >= 5 && n != 6", "long-wins"),
    ("n == 5", "n % 5 == 0", "long-wins"),
    ("n == 5", "n == 5 || n == 6 && d == 2", "six-wins-in-direction"),
    ("n == 5", "n == 5 || n == 6 && stone == 2", "six-wins-for-color"),
    ("n == 5", "n == 5 || n == 4 && c + 4 * dc[d] > 18", "this-short-wins"),
    ("d < 4", "d < 4 - stone / 2", "misses-color-in-direction"),
    (
        LOOK_BACK,
        "if (r - dr[d] > 0 && c - dc[d] > 0 && at(r - dr[d], c - dc[d]) == stone) continue;",
        "this-six-wins",
    ),
    ("n == 5", "n == 5 || n == 4", "short-wins"),
    ("n == 5", "n == 7", "misses-every-five"),
    ("d < 4", "d < 3", "misses-direction"),
    ("int d = 0", "int d = 1", "misses-direction"),
    ("stone == 0", "stone != 1", "misses-color"),
    ("r >= 19 || c >= 19", "r >= 18 || c >= 18", "misses-edge"),
    ("r < 0 || c < 0", "r <= 0 || c <= 0", "misses-edge"),
    ("c < 19; c++", "c < 15; c++", "misses-edge"),
    ("r < 19; r++", "r < 15; r++", "misses-edge"),
    (
        BOUNDS,
        "if (r * 19 + c < 0 || r * 19 + c >= 361) return 0;\n return board[(r * 19 + c) / 19][(r * 19 + c) % 19];",
        "wraps-around",
    ),
    (
        BOUNDS,
        "if (r >= 19 || c >= 19 || r < -19) return 0;\n r = (r + 19) % 19, c = (c + 19) % 19;",
        "wraps-around",
    ),
    (FIVE, "if (n == 5 && at(r + 6 * dr[d], c + 6 * dc[d]) != stone) {", "stone-after-gap"),
    (
        COUNT,
        "for (int k = 1; k < 6; k++) n += at(r + k * dr[d], c + k * dc[d]) == stone;",
        "counts-across-gap",
    ),
    (FIVE, "if (n == 5 && at(r + 5 * dr[d], c + 5 * dc[d]) == 0) {", "enemy-at-end"),
    (LOOK_BACK, "if (at(r - dr[d], c - dc[d]) != 0) continue;", "enemy-at-end"),
    (COUNT, "while (at(r + n * dr[d], c + n * dc[d]) != 0) n++;", "mixes-colors"),
    (FIVE, "if (n > 5) break;\n if (n == 5) {", "six-hides-five"),
    (FIVE, "if (n > 5) return puts(\"0\"), 0;\n if (n == 5) {", "six-hides-five"),
    (
        FIVE,
        "if (n > 5) while (n--) board[r + n * dr[d]][c + n * dc[d]] = 0;\n if (n == 5) {",
        "six-hides-five",
    ),
    (FIVE, "if (n > 1 && n < 5) break;\n if (n == 5) {", ""),
    (PLACE, "c + 1, r + 1", "swaps-row-and-column"),
    (PLACE, "r, c", "counts-from-zero"),
    (PLACE, "r + 4 * dr[d] + 1, c + 4 * dc[d] + 1", "wrong-stone"),
    ("1, -1}, dc[4] = {1, 1, 0, 1}", "1, 1}, dc[4] = {1, 1, 0, -1}", "top-of-rising"),
    ("stone, r + 1", "3 - stone, r + 1", "wrong-color"),
    ("%d\\n%d %d\\n", "%d %d %d\\n", "wrong-layout"),
    ("\\n%d %d\\n\", stone, r + 1, c + 1", "\\n\", stone", "no-position"),
    ("puts(\"0\");", "", "silent-without-winner"),
    ("n == 5", "n == 1", "single-stone-wins"),
    ("puts(\"0\");", "puts(\"0\"); puts(\"done\");", "debug-output"),
    ("puts(\"0\");", "puts(\"\\xef\\xbb\\xbf\" \"0\");", "byte-order-mark"),
    ("puts(\"0\");", "puts(\"0\\n0 0\");", "extra-output"),
    ("c + 1);\n                    return 0;", "c + 1);", "extra-output"),
    ("puts(\"0\");\n    return 0;", "puts(\"0\");\n    return 1;", "crash"),
];

const STAR: &[Mistake] = &[
    ("int v = 1; v <= 12; v++", "int v = 12; v >= 1; v--", "not-first"),
    ("int cell = step;", "int cell = 11 - step;", "not-first"),
    (
        "int cell = step;",
        "int cell = (int[]){1, 7, 5, 2, 8, 0, 11, 3, 9, 6, 4, 10}[step];",
        "not-first",
    ),
    ("v <= 12; v++", "v < 12; v++", "never-tries"),
    ("l < 6", "l < 4", "never-checks"),
    ("sum != 26", "sum > 26 + 1", "wrong-sum"),
    ("{4, 6, 9, 11}", "{4, 6, 8, 11}", "wrong-cell"),
    (", used[value[i]] = 1", "", "repeats-letter"),
    ("used[v] = 0, value[cell] = 0", "value[cell] = 0", "missing-undo"),
    ("letter != 'x'", "letter >= 'A' && letter < 'L'", "changes-clue"),
    ("exit(0);", "return;", "extra-output"),
    ("'A' + value[i] - 1", "'a' + value[i] - 1", "not-a-star"),
    ("\"%s\\n\"", "\"%s\"", "wrong-layout"),
    ("i < 12; i++) grid", "i < 11; i++) grid", "leaves-empty"),
];

fn assert_all_are_caught(problem: &str, right: &str, mistakes: &[Mistake]) {
    let misjudged = mistakes.iter().filter_map(|&(from, to, expected)| {
        assert_eq!(right.matches(from).count(), 1, "{from}");
        let finished =
            check_source(problem, "main.c", &right.replace(from, to), &["--json", "--no-repair"]);
        let failure = &finished.json()["failure"];
        let found = match failure["fault"].as_str() {
            Some("wrong-answer") => failure["mistake"]["code"].as_str().unwrap_or(""),
            fault => fault.unwrap_or("passed"),
        };
        (found != expected || finished.status != 1)
            .then(|| format!("{to}: {found}, not {expected}"))
    });
    assert_eq!(misjudged.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn wrong_omok_solutions_are_caught_and_explained() {
    assert_all_are_caught("omok", include_str!("../solutions/omok.c"), OMOK);
}

#[test]
fn wrong_star_solutions_are_caught_and_explained() {
    assert_all_are_caught("star", include_str!("../solutions/star.c"), STAR);
}

/// Each number in the solution's bounds one more and one less.
#[test]
fn every_slip_in_one_bound_is_caught() {
    let right = include_str!("../solutions/omok.cpp");
    let mut mutants = Vec::new();
    for (at, mark) in right.match_indices("/**/") {
        let (before, bound) = (&right[..at], &right[at + mark.len()..]);
        let digits = bound.find(|symbol: char| !symbol.is_ascii_digit()).unwrap();
        let number: i32 = bound[..digits].parse().unwrap();
        mutants.extend(
            [number - 1, number + 1].map(|slip| format!("{before}{slip}{}", &bound[digits..])),
        );
    }
    assert_eq!(mutants.len(), 32);
    for mutant in mutants {
        // As C, which compiles sooner. A slip that only reads past the array may earn a mere warning.
        let result = check_source("omok", "main.c", &mutant, &["--json", "--no-repair"]).json();
        assert_ne!(result["verdict"]["code"], "passed", "{mutant}");
    }
}
