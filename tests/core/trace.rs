use crate::boards::{diagram, random_board};
use crate::plain::star::{READING_ORDER, cells_of, line, star_of, sum_is_right};
use crate::star_solve::{planted_clues, random_clues};
use star_omok::internals::omok::trace::{Finding, scan};
use star_omok::internals::random::Random;
use star_omok::internals::star::trace::{Method, Trace};
use star_omok::{Rule, Star, judge_omok};

/// Really searches, and records the star and whether it failed at each step.
fn record(cells: &mut Vec<u8>, method: Method, film: &mut Vec<(Vec<u8>, bool)>) -> bool {
    let Some(cell) = READING_ORDER.into_iter().find(|&cell| cells[cell] == 0) else { return true };
    for value in 1..=12 {
        if cells.contains(&value) {
            continue;
        }
        cells[cell] = value;
        let is_checked = |&index: &usize| {
            let is_full = line(12, 2, index).iter().all(|&cell| cells[cell] != 0);
            !cells.contains(&0)
                || (method == Method::Pruned && is_full && line(12, 2, index).contains(&cell))
        };
        let fails = (0..6).filter(is_checked).any(|index| !sum_is_right(cells, 2, index));
        film.push((cells.clone(), fails));
        if !fails && record(cells, method, film) {
            return true;
        }
        cells[cell] = 0;
    }
    false
}

#[test]
fn each_frame_is_the_step_that_a_real_search_takes() {
    let mut random = Random::new(15);
    for round in 0..24 {
        let clues = if round % 3 == 0 { random_clues } else { planted_clues }(
            &mut random,
            6,
            6 + round % 4,
        );
        for &method in Method::ALL {
            let (trace, mut film) =
                (Trace::new(&star_of(&clues), method), vec![(clues.clone(), false)]);
            assert_eq!(record(&mut clues.clone(), method, &mut film), trace.is_solvable());
            assert_eq!(trace.length() + 1, film.len() as u64);
            for (step, expected) in film.iter().enumerate() {
                let frame = trace.frame(step as u64);
                assert_eq!(&(cells_of(&frame.star), frame.failing_line.is_some()), expected);
            }
        }
    }
}

#[test]
fn millions_of_steps_are_skipped_to_reach_the_judges_answer() {
    let clues = Star::HEXAGRAM.with(9, Some(1));
    let trace = Trace::new(&clues, Method::BruteForce);
    assert!(trace.length() > 20_000_000);
    assert_eq!(
        Some(&trace.frame(trace.length()).star),
        star_omok::internals::star::hexagram::answers(&clues).next()
    );
}

#[test]
fn the_scan_looks_one_back_and_one_past_the_fifth() {
    let looks = scan(&diagram("X X X X X X"), Rule::Standard);
    let findings: Vec<_> =
        looks.iter().take(6).map(|look| (look.finding, look.counted.len())).collect();
    use Finding::*;
    assert_eq!(
        findings,
        [(Start, 1), (Counted, 2), (Counted, 3), (Counted, 4), (Counted, 5), (TooLong, 6)]
    );
    assert_eq!(looks.iter().filter(|look| look.finding == NotTheStart).count(), 5);
}

#[test]
fn the_scan_ends_on_the_judges_five() {
    let mut random = Random::new(16);
    for &rule in Rule::ALL.iter().cycle().take(500) {
        let board = random_board(&mut random, 19, 30, 30);
        let found = scan(&board, rule).pop().filter(|look| look.finding == Finding::Five);
        assert_eq!(
            found.map(|look| board.judge_place(look.stone)),
            judge_omok(&board, rule).start()
        );
    }
}
