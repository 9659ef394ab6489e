//! The pipeline of a check, on programs that are closures. `tests/cli` tries it on real ones.

use star_omok::internals::check::{Checker, Fault, Input, Judge, Limits, Problem};
use star_omok::internals::check::{
    Execution, Language, ProblemSpec, Selection, Source, TestResult, cases,
};
use star_omok::internals::report::check::{CheckResult, FailureReport};

const OMOK: ProblemSpec = ProblemSpec { problem: Problem::Omok, judge: Judge::Baekjoon };
const STAR: ProblemSpec = ProblemSpec { problem: Problem::Star, judge: Judge::Baekjoon };

fn result(checker: &Checker) -> CheckResult {
    CheckResult::new(&checker.outcome().unwrap(), Limits::new(Problem::Omok, None))
}

fn check_with(
    spec: ProblemSpec,
    selection: Selection,
    source: Source,
    program: impl Fn(&Input, f64) -> Execution,
) -> CheckResult {
    let mut checker = Checker::new(spec, selection, source);
    while let Some(job) = checker.next_job() {
        checker.record(program(&job.input, job.time_factor));
    }
    result(&checker)
}

fn check(spec: ProblemSpec, program: impl Fn(&Input, f64) -> Execution) -> CheckResult {
    check_with(spec, Selection::Cases { seed: 0 }, Source::default(), program)
}

fn failure(spec: ProblemSpec, program: impl Fn(&Input) -> String) -> FailureReport {
    check(spec, |input, _| printing(program(input))).failure.unwrap()
}

fn mistake(spec: ProblemSpec, program: impl Fn(&Input) -> String) -> String {
    failure(spec, program).mistake.unwrap().0.to_string()
}

fn printing(output: String) -> Execution {
    Execution { output, ..Execution::default() }
}

fn stones(text: &str) -> usize {
    text.matches(['1', '2']).count()
}

/// Counts on from each stone, and passes over it where `skips` says so of a row, a column and a step.
fn scan(input: &Input, skips: impl Fn(i32, i32, (i32, i32), bool) -> bool) -> String {
    let cells: Vec<i32> =
        input.text().split_whitespace().map(|word| word.parse().unwrap()).collect();
    let at = |row: i32, col: i32| {
        if row.min(col) < 0 || row.max(col) > 18 { -1 } else { cells[(row * 19 + col) as usize] }
    };
    for (row, col) in (0..361).map(|index| (index / 19, index % 19)) {
        for (down, right) in [(0, 1), (1, 1), (1, 0), (-1, 1)] {
            let is_alike = |steps: i32| at(row + steps * down, col + steps * right) == at(row, col);
            let is_five = (0..).take_while(|&steps| is_alike(steps)).count() == 5;
            if is_five && !skips(row, at(row, col), (down, right), is_alike(-1)) {
                return format!("{}\n{} {}\n", at(row, col), row + 1, col + 1);
            }
        }
    }
    "0\n".to_owned()
}

#[test]
fn only_trailing_white_space_is_forgiven() {
    let input = cases(OMOK, 0).remove(1).input;
    assert_eq!(input.expected(), "1\n9 7\n");
    let passes = |output: &str| {
        !TestResult { input: input.clone(), execution: printing(output.into()) }.fails()
    };
    assert!(["1\n9 7", "1 \r\n9 7\t\r\n\r\n"].into_iter().all(passes));
    assert!(!["1 9 7", " 1\n9 7", "1\n\n9 7", "1\n9  7", "1\n9 7\n0"].into_iter().any(passes));
}

#[test]
fn a_failure_on_a_crowded_board_shrinks_until_no_stone_can_go() {
    let found =
        failure(
            OMOK,
            |input| if stones(&input.text()) >= 60 { "?".into() } else { input.expected() },
        );
    assert_eq!((stones(&found.input), found.mistake.is_none()), (60, true));
    assert!(Input::read(OMOK, &found.input).unwrap().is_fair());
}

#[test]
fn a_failing_star_is_filled_in_until_no_cell_can_be() {
    let blanks = |text: &str| text.matches('x').count();
    let found =
        failure(
            STAR,
            |input| if blanks(&input.text()) >= 11 { String::new() } else { input.expected() },
        );
    assert_eq!(blanks(&found.input), 11);
}

#[test]
fn a_time_out_is_reported_only_if_it_happens_with_the_full_time() {
    let result = check(OMOK, |input, time_factor| {
        let too_slow = stones(&input.text()) as f64 > 8.0 * time_factor;
        Execution { stopped: too_slow.then_some(Fault::TimeLimit), ..printing(input.expected()) }
    });
    assert!(result.verdict.0.to_string().starts_with("Time limit exceeded (5 s), after 9 of"));
    assert_eq!(stones(&result.failure.unwrap().input), 9);
}

#[test]
fn a_slow_search_is_shown_a_star_that_is_far_too_slow() {
    let all = cases(STAR, 0);
    let result = check(STAR, |input, time_factor| {
        let effort = all.iter().position(|case| case.input == *input).unwrap_or(0) as f64;
        let too_slow = effort > 60.0 * time_factor;
        Execution { stopped: too_slow.then_some(Fault::TimeLimit), ..printing(input.expected()) }
    });
    assert_eq!(
        (result.passed, result.failure.unwrap().input),
        (61, all.last().unwrap().input.text())
    );
}

#[test]
fn a_mistake_is_told_with_its_reach() {
    assert_eq!(
        mistake(OMOK, |input| scan(input, |row, stone, step, is_inner| stone == 0
            || is_inner && (row, step) != (14, (-1, 1)))),
        "You rightly reject 910 of the 924 possible sixes, but count the other 14 as a win. They all start in row 16."
    );
    assert_eq!(
        mistake(OMOK, |input| scan(input, |_, stone, step, is_inner| stone == 0
            || is_inner
            || step != (0, 1))),
        "You miss fives that run south-east, south, north-east."
    );
}

#[test]
fn counting_empty_points_is_told_from_printing_a_place_for_no_winner() {
    let counting = mistake(OMOK, |input| scan(input, |_, _, _, is_inner| is_inner));
    assert!(counting.starts_with("You count empty points as stones"), "{counting}");
    let printing = mistake(OMOK, |input| {
        let answer = scan(input, |_, stone, _, is_inner| stone == 0 || is_inner);
        if answer == "0\n" { "0\n1 1\n".to_owned() } else { answer }
    });
    assert!(printing.contains("prints more than that"), "{printing}");
}

#[test]
fn a_right_solution_for_another_judge_is_recognised() {
    for (&asked, &meant) in
        Judge::ALL.iter().flat_map(|asked| Judge::ALL.iter().map(move |meant| (asked, meant)))
    {
        let result = check(ProblemSpec { judge: asked, ..OMOK }, |input, _| {
            let Input::Omok(given, boards) = input else { unreachable!() };
            let can_read = given.batch().is_some() == meant.batch().is_some();
            printing(if can_read {
                Input::Omok(meant, boards.clone()).expected()
            } else {
                String::new()
            })
        });
        let expected =
            if asked == meant { ("passed", None) } else { ("right-elsewhere", Some(meant)) };
        assert_eq!(
            (result.verdict.0.code(), result.failure.and_then(|found| found.written_for)),
            expected
        );
    }
}

#[test]
fn hanging_on_other_judges_inputs_takes_less_than_one_time_limit() {
    let waited = std::cell::Cell::new(0.0);
    let result = check(OMOK, |input, time_factor| match input {
        Input::Omok(Judge::Baekjoon, _) => printing("0\n".into()),
        _ => {
            waited.set(waited.get() + time_factor);
            Execution { stopped: Some(Fault::TimeLimit), ..Execution::default() }
        }
    });
    assert_eq!(result.failure.unwrap().fault, Fault::WrongAnswer);
    assert!((0.1..1.0).contains(&waited.get()), "{}", waited.get());
}

#[test]
fn a_winner_that_is_not_reset_between_boards_is_named() {
    let found = failure(ProblemSpec { judge: Judge::Ascode, ..OMOK }, |input| {
        let expected = input.expected();
        expected.replace("wins!\nYet", "wins!\nBlack wins!")
    });
    assert!(found.input.starts_with("2\n") && found.mistake.unwrap().0.code() == "stale-board");
}

#[test]
fn an_input_that_the_judge_never_sets_has_no_wrong_answer() {
    let unsolvable =
        Input::read(STAR, "....A....\n.B.C.D.E.\n..x...x..\n.x.x.x.x.\n....x....").unwrap();
    let result = check_with(STAR, Selection::Own(unsolvable), Source::default(), |_, _| {
        printing("?".into())
    });
    assert_eq!(
        (result.verdict.0.code(), result.attempts[0].output.as_str()),
        ("unfair-input", "?")
    );
}

#[test]
fn a_pasted_output_is_judged_without_probes() {
    let judged = |output: &str| {
        let result =
            result(&Checker::of_output(OMOK, cases(OMOK, 0).remove(1).input, output.into()));
        (result.verdict.0.code(), result.failure.and_then(|found| Some(found.mistake?.0.code())))
    };
    assert_eq!(judged("1\n9 7"), ("passed-own", None));
    assert_eq!(judged("1 9 7"), ("failed-own", Some("wrong-layout")));
    assert_eq!(judged("0"), ("failed-own", None));
}

#[test]
fn both_compilers_ways_of_pointing_at_an_index_are_read() {
    let code = "int main() {\n  if (b[r - dr[d]][c] == 1) seen[r][c + 5] = 1;\n}";
    for (column, index, kind, expected) in [
        (7, -1, "int[19][19]", "Line 2 reads b[-1][c], but b has 19 rows."),
        (18, -1, "int [19][19]", "Line 2 reads b[-1][c], but b has 19 rows."),
        (17, 4, "int [4]", "Line 2 reads dr[4], but dr has 4 elements."),
        (29, 20, "bool[20]", "Line 2 writes to seen[r][20], but seen has 20 columns."),
        (3, 7, "int[5]", "Line 2: Index 7 is outside its array."),
    ] {
        let errors = format!(
            "main.cpp:2:{column}: runtime error: index {index} out of bounds for type '{kind}'"
        );
        let result = check_with(
            OMOK,
            Selection::Samples,
            crate::checker_source::source_of(code, Language::Cpp),
            |input, _| Execution { errors: errors.clone(), ..printing(input.expected()) },
        );
        assert!(result.failure.is_none());
        assert_eq!(result.findings[0].text.0.to_string(), expected);
    }
}

#[test]
fn the_page_allows_at_least_the_judges_time_and_more_on_a_slow_device() {
    for (language, judges) in [
        (Language::Cpp, 1000),
        (Language::Java, 3000),
        (Language::Python, 5000),
        (Language::JavaScript, 5000),
    ] {
        let in_page = |slowness| Limits::in_page(Problem::Omok, language, slowness).millis;
        assert_eq!(Limits::new(Problem::Omok, Some(language)).millis, judges);
        assert!(in_page(0.5) >= judges && in_page(3.0) == 3 * in_page(1.0));
    }
}

#[test]
fn a_python_search_gets_the_time_that_pypy_had() {
    assert_eq!(Limits::new(Problem::Star, Some(Language::Python)).millis, 20_000);
}
