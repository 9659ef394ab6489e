//! What the checker's cases cover, shown by mutation: a right solution with a slip in one place.

use crate::plain::omok::Grid;
use crate::plain::star::{answers, cells_of};
use star_omok::Rule;
use star_omok::internals::check::{Input, Judge, Problem, ProblemSpec, cases, samples};

type Cell = (i32, i32);
const STEPS: [Cell; 4] = [(0, 1), (1, 1), (1, 0), (-1, 1)];

fn tasks() -> impl Iterator<Item = ProblemSpec> {
    let judged = |&problem: &Problem| {
        problem.judges().iter().map(move |&judge| ProblemSpec { problem, judge })
    };
    Problem::ALL.iter().flat_map(judged)
}

#[test]
fn every_case_and_sample_keeps_its_judges_guarantees() {
    for (spec, seed) in tasks().flat_map(|spec| [(spec, 0), (spec, 1)]) {
        for input in cases(spec, seed).into_iter().map(|case| case.input).chain(samples(spec)) {
            assert_eq!(Input::read(spec, &input.text()).as_ref(), Ok(&input));
            match &input {
                Input::Star(clues) => {
                    assert!(!clues.is_full() && !answers(&cells_of(clues), 2).is_empty())
                }
                Input::Omok(_, boards) => {
                    assert!(boards.len() <= spec.judge.batch().unwrap_or(1));
                    for grid in boards.iter().map(|board| Grid::read(&board.to_string())) {
                        let fives = grid.fives(Rule::Standard).len();
                        assert!(fives <= 1);
                        assert!(
                            spec.judge.sets_sixes() || grid.fives(Rule::Freestyle).len() == fives
                        );
                    }
                }
            }
        }
    }
}

#[test]
fn each_judge_has_its_own_format() {
    let expected = |judge| {
        samples(ProblemSpec { problem: Problem::Omok, judge })
            .iter()
            .map(Input::expected)
            .collect::<Vec<_>>()
    };
    assert_eq!(expected(Judge::Baekjoon), ["2\n12 6\n", "0\n"]);
    assert_eq!(expected(Judge::CodeTree), ["2\n10 8\n", "0\n"]);
    assert_eq!(expected(Judge::Poj), ["2\n12 6\n0\n"]);
    assert_eq!(expected(Judge::Ascode), ["White wins!\nYet\n"]);
    assert!(
        samples(ProblemSpec { problem: Problem::Omok, judge: Judge::Poj })[0]
            .text()
            .starts_with("2\n0 0 0")
    );
    assert!(ProblemSpec::new(Problem::Star, Judge::Poj).is_err());
}

#[test]
fn a_seed_decides_the_cases() {
    for spec in tasks() {
        let inputs =
            |seed| cases(spec, seed).into_iter().map(|case| case.input).collect::<Vec<_>>();
        assert!(inputs(1) == inputs(1) && inputs(1) != inputs(2));
    }
}

fn is_inside((row, col): Cell) -> bool {
    (0..19).contains(&row) && (0..19).contains(&col)
}

fn moved((row, col): Cell, (down, right): Cell, times: i32) -> Cell {
    (row + down * times, col + right * times)
}

fn all_cells() -> impl Iterator<Item = Cell> {
    (0..361).map(|at| (at / 19, at % 19))
}

#[derive(Clone, Copy, Debug)]
enum Slip {
    None,
    /// The step from this cell lands here, or nowhere.
    Step(Cell, Cell, Option<Cell>),
    /// The line from this cell is counted to five only.
    StopsAtFive(Cell, Cell),
    /// The line from this cell is not looked at.
    Skips(Cell, Cell),
}

struct Stones([u8; 361]);

impl Stones {
    fn at(&self, (row, col): Cell) -> u8 {
        self.0[(row * 19 + col) as usize]
    }

    /// Counts on from the first stone of each run.
    fn solve(&self, slip: Slip) -> Option<Cell> {
        let next = |from: Cell, step: Cell| match slip {
            Slip::Step(cell, way, lands) if (cell, way) == (from, step) => lands,
            _ => Some(moved(from, step, 1)).filter(|&to| is_inside(to)),
        };
        let wins = |start: Cell, step: Cell| {
            let alike = |from, step| next(from, step).filter(|&to| self.at(to) == self.at(start));
            let most = match slip {
                Slip::StopsAtFive(cell, way) if (cell, way) == (start, step) => 5,
                Slip::Skips(cell, way) if (cell, way) == (start, step) => 0,
                _ => 6,
            };
            alike(start, (-step.0, -step.1)).is_none()
                && std::iter::successors(Some(start), |&at| alike(at, step)).take(most).count() == 5
        };
        all_cells()
            .find(|&start| self.at(start) != 0 && STEPS.iter().any(|&step| wins(start, step)))
    }

    fn exposes(&self, slip: Slip) -> bool {
        self.solve(slip) != self.solve(Slip::None)
    }
}

/// Whether a line that runs up to the edge at `from` and goes on at `lands` can ever mislead.
fn matters(from: Cell, step: Cell, lands: Cell) -> bool {
    [(1, 4), (2, 3), (3, 2), (4, 1), (5, 1)].into_iter().any(|(before, after)| {
        let line = (0..before)
            .map(|back| moved(from, step, -back))
            .chain((0..after).map(|on| moved(lands, step, on)));
        let mut stones = Stones([0; 361]);
        line.filter(|&cell| is_inside(cell))
            .for_each(|(row, col)| stones.0[(row * 19 + col) as usize] = 1);
        stones.exposes(Slip::Step(from, step, Some(lands)))
    })
}

#[test]
fn a_slip_in_any_one_place_is_caught() {
    let mut slips = Vec::new();
    for (cell, step) in all_cells().flat_map(|cell| STEPS.map(|step| (cell, step))) {
        let back = (-step.0, -step.1);
        if is_inside(moved(cell, step, 5)) {
            slips.extend([
                Slip::StopsAtFive(cell, step),
                Slip::Step(moved(cell, step, 1), back, None),
            ]);
        }
        if is_inside(moved(cell, step, 4))
            && [-1, 5].iter().any(|&end| !is_inside(moved(cell, step, end)))
        {
            slips.push(Slip::Skips(cell, step));
        }
        for way in [step, back].into_iter().filter(|&way| !is_inside(moved(cell, way, 1))) {
            let (row, col) = moved(cell, way, 1);
            let flat = (row * 19 + col).rem_euclid(361);
            let landings = [
                (row.rem_euclid(19), col.rem_euclid(19)),
                (flat / 19, flat % 19),
                (row.clamp(0, 18), col.clamp(0, 18)),
            ];
            let real = landings.into_iter().filter(|&lands| matters(cell, way, lands));
            slips.extend(real.map(|lands| Slip::Step(cell, way, Some(lands))));
        }
    }
    assert_eq!(slips.len(), 2648);
    let all = cases(ProblemSpec { problem: Problem::Omok, judge: Judge::Baekjoon }, 0);
    assert!(all.len() < 400);
    let read = |text: String| {
        text.split_whitespace().map(|word| word.parse().unwrap()).collect::<Vec<u8>>()
    };
    let boards: Vec<_> =
        all.iter().rev().map(|case| Stones(read(case.input.text()).try_into().unwrap())).collect();
    slips.retain(|&slip| !boards.iter().any(|board| board.exposes(slip)));
    assert!(slips.is_empty(), "{slips:?}");
}
