//! The checker's own logic. `tests/cli` tries it on real programs.

use crate::plain::omok::Grid;
use crate::plain::star::{answers, cells_of};
use star_omok::Rule;
use star_omok::internals::check::{
    Checker, Counterexample, Fault, Input, Problem, Run, Trial, cases,
};

fn check(problem: Problem, program: impl Fn(&Input, f64) -> Run) -> Option<Counterexample> {
    let mut checker = Checker::new(problem, 0);
    loop {
        let Some(run) = checker.upcoming().next().map(|input| program(input, checker.patience()))
        else {
            break;
        };
        checker.record(run);
    }
    checker.counterexample()
}

fn printing(output: String) -> Run {
    Run { output, ..Run::default() }
}

fn stones(input: &Input) -> usize {
    input.text().matches(['1', '2']).count()
}

#[test]
fn every_case_keeps_the_judges_guarantees() {
    for seed in 0..3 {
        for case in cases(Problem::Omok, seed).into_iter().chain(cases(Problem::Star, seed)) {
            let is_fair = match &case.input {
                Input::Omok(_) => Grid::read(&case.input.text()).fives(Rule::Standard).len() <= 1,
                Input::Star(clues) => !answers(&cells_of(clues)).is_empty(),
            };
            assert!(is_fair, "{}", case.name);
        }
    }
}

#[test]
fn a_seed_decides_the_cases() {
    for &problem in Problem::ALL {
        let inputs =
            |seed| cases(problem, seed).into_iter().map(|case| case.input).collect::<Vec<_>>();
        assert!(inputs(1) == inputs(1) && inputs(1) != inputs(2));
    }
}

#[test]
fn only_trailing_white_space_is_forgiven() {
    let input = cases(Problem::Omok, 0).remove(1).input;
    assert_eq!(input.expected(), "1\n9 7\n");
    let passes = |output: &str| {
        Trial { input: input.clone(), run: printing(output.into()) }.fault().is_none()
    };
    assert!(["1\n9 7", "1 \r\n9 7\t\r\n\r\n"].into_iter().all(passes));
    assert!(!["1 9 7", " 1\n9 7", "1\n\n9 7", "1\n9  7", "1\n9 7\n0"].into_iter().any(passes));
}

#[test]
fn a_failure_on_a_crowded_board_shrinks_until_no_stone_can_go() {
    let found = check(Problem::Omok, |input, _| {
        printing(if stones(input) >= 40 { "?".into() } else { input.expected() })
    })
    .unwrap();
    assert_eq!((stones(&found.trial.input), found.mistake), (40, None));
    assert!(found.trial.input.is_fair());
}

#[test]
fn a_failing_star_is_filled_in_until_no_cell_can_be() {
    let blanks = |input: &Input| input.text().matches('x').count();
    let found = check(Problem::Star, |input, _| {
        printing(if blanks(input) >= 11 { String::new() } else { input.expected() })
    });
    assert_eq!(blanks(&found.unwrap().trial.input), 11);
}

#[test]
fn a_time_out_is_reported_only_if_it_happens_with_the_full_time() {
    let found = check(Problem::Omok, |input, patience| {
        let too_slow = stones(input) as f64 > 8.0 * patience;
        Run { stopped: too_slow.then_some(Fault::TimeLimit), ..printing(input.expected()) }
    });
    assert_eq!(
        found.map(|found| (found.fault, stones(&found.trial.input))),
        Some((Fault::TimeLimit, 9))
    );
}
