//! Boards on which a solution to Omok is likely to go wrong.

use super::coord::{Coord, LANDINGS, MIDDLE, SIZE, coord, draw, lone, plain};
use super::{decoys, is_fair};
use crate::check::{Case, Group, Input, Judge};
use crate::omok::judge::judge_omok;
use crate::omok::{Board, Color, Direction, Point, Rule};
use crate::random::Random;

pub fn samples(judge: Judge) -> Vec<Input> {
    use {Color::*, Direction::*};
    let mut won = lone(coord(11, 5), NorthEast, White, "XXXXX");
    draw(&mut won, coord(9, 8), East, Black, "XXXX");
    draw(&mut won, coord(10, 8), South, Black, "X");
    let mut open =
        lone(coord(6, 5), East, Black, if judge.sets_sixes() { "XXXXXX" } else { "XXXX.X" });
    draw(&mut open, coord(7, 6), SouthEast, White, "XXXX");
    draw(&mut open, coord(9, 5), South, White, "X");
    match judge.batch() {
        Some(_) => vec![Input::Omok(judge, vec![won, open])],
        None => [won, open].map(|board| Input::Omok(judge, vec![board])).into(),
    }
}

struct Set {
    judge: Judge,
    boards: Vec<(String, Group, Board)>,
    /// The group that boards are being added to.
    group: Group,
    random: Random,
}

pub fn all(judge: Judge, random: Random) -> Vec<Case> {
    let mut set = Set { judge, boards: Vec::new(), group: Group::LoneFives, random };
    set.add("empty", Board::for_judge());
    for (direction, color, board) in plain("XXXXX") {
        set.add(&format!("five-{direction}-{color}"), board);
    }
    let opening = set.boards.len();
    let makers = [Set::near_misses, Set::crossings, Set::edges, Set::neighbours];
    for (group, make) in [Group::NearMisses, Group::Crossings, Group::Edges, Group::Neighbours]
        .into_iter()
        .zip(makers)
    {
        set.group = group;
        Direction::FOUR.into_iter().for_each(|direction| make(&mut set, direction));
    }
    set.group = Group::Wraps;
    set.add_packed("wraps", &decoys::wraps());
    if judge.sets_sixes() {
        set.group = Group::Sixes;
        set.add_packed("sixes", &decoys::sixes());
    }
    set.group = Group::Crowds;
    set.crowds();
    let Some(batch) = judge.batch() else {
        let case =
            |(name, group, board)| Case { name, group, input: Input::Omok(judge, vec![board]) };
        return set.boards.into_iter().map(case).collect();
    };
    // Two boards come alone, so that a slip between boards is told from one on a board.
    let (opening, rest) = set.boards.split_at(opening);
    let batches = opening[..2].chunks(1).chain([&opening[2..]]).chain(rest.chunks(batch));
    let case = |boards: &[(String, Group, Board)]| Case {
        name: format!("from-{}", boards[0].0),
        group: boards[0].1,
        input: Input::Omok(judge, boards.iter().map(|(.., board)| board.clone()).collect()),
    };
    batches.map(case).collect()
}

impl Set {
    fn add(&mut self, name: &str, board: Board) {
        if is_fair(self.judge, &board) && self.boards.iter().all(|(.., known)| *known != board) {
            self.boards.push((name.to_owned(), self.group, board));
        }
    }

    fn add_packed(&mut self, name: &str, decoys: &[decoys::Decoy]) {
        decoys::pack(self.judge, decoys)
            .into_iter()
            .for_each(|packed| self.add(name, packed.board));
    }

    /// The colours take turns, so each idea is tried in both without doubling the set.
    fn color(&self) -> Color {
        Color::ALL[self.boards.len() % 2]
    }

    /// Three parallel lines to a board, none of them a five.
    fn near_misses(&mut self, direction: Direction) {
        let aside = if direction == Direction::East { Direction::South } else { Direction::East };
        for (name, patterns) in [
            ("fours", ["XXXX", "OOOO", "OXXXXO"]),
            ("gaps", ["XX.XXX", "OOOO.O", "X.XXXX"]),
            ("enemies", ["XXOXXX", "OOOOX", "OXXXX"]),
            ("sixes", ["XXXXXX", "OOOOOO", "XXXXXXX"]),
            ("long-runs", ["OOOOOOOOO", "XXXXXXXXXXXXXXX", "OOOOOOOOOO"]),
            ("longest-runs", ["XXXXXXXXXXX", "OOOOOOOOOOOOOOOOOOO", "XXXXXXXX"]),
        ] {
            let mut board = Board::for_judge();
            for (offset, pattern) in [-3, 0, 3].into_iter().zip(patterns) {
                let middle = coord(9, 9).along(aside, offset);
                let start = middle.along(direction, -(pattern.len() as i32) / 2);
                draw(&mut board, start, direction, Color::ALL[direction as usize % 2], pattern);
            }
            self.add(&format!("{name}-{direction}"), board);
        }
    }

    /// A five with other stones on its own line.
    fn neighbours(&mut self, direction: Direction) {
        for (name, pattern) in [
            ("gap", "X.XXXXX.X"),
            ("enemy", "XOXXXXXOX"),
            ("gap-to-six", "XXXXXX.XXXXX.XXXXXX"),
            ("enemy-six", "OOOOOOXXXXXOOOOOO"),
        ] {
            let start = coord(9, 9).along(direction, -(pattern.len() as i32) / 2);
            self.add(&format!("{name}-{direction}"), lone(start, direction, self.color(), pattern));
        }
    }

    /// A five that other lines cross, touch or lie beside.
    fn crossings(&mut self, direction: Direction) {
        let others = Direction::FOUR.into_iter().filter(|&other| other != direction);
        for (name, on_five, on_other, pattern) in [
            ("five-crosses-six", 0, 0, "XXXXXX"),
            ("five-crosses-six", 0, 3, "XXXXXX"),
            ("five-crosses-six", 2, 3, "XXXXXX"),
            ("five-crosses-six", 4, 5, "XXXXXX"),
            ("five-with-branch", 0, 0, "XXX"),
            ("five-with-branch", 2, 2, "XXXX"),
        ] {
            let mut board = lone(MIDDLE, direction, self.color(), "XXXXX");
            for other in others.clone() {
                let start = MIDDLE.along(direction, on_five).along(other, -on_other);
                draw(&mut board, start, other, self.color(), pattern);
            }
            self.add(&format!("{name}-{direction}"), board);
        }
        let aside = if direction == Direction::East { Direction::South } else { Direction::East };
        let mut board = lone(MIDDLE, direction, self.color(), "XXXXX");
        for offset in [-1, 1] {
            draw(&mut board, MIDDLE.along(aside, offset), direction, self.color(), "XXXXXX");
        }
        for row in [1, 17] {
            draw(&mut board, coord(row, 2), Direction::East, self.color(), "XXXXXX.OOOOOO");
        }
        self.add(&format!("five-among-sixes-{direction}"), board);
    }

    /// A five at each end of every line, with a stone wherever a look past the edge would land.
    fn edges(&mut self, direction: Direction) {
        for start in Coord::starts(direction, 5) {
            let ends = [-1, 5].map(|steps| start.along(direction, steps));
            if ends.iter().all(|end| end.is_on_board()) {
                continue;
            }
            // One slip in one colour's copy of the code can spoil a corner alone.
            let last = start.along(direction, 4);
            let touches = |ends: [i32; 2]| ends.contains(&0) || ends.contains(&(SIZE - 1));
            let is_in_corner = touches([start.row, last.row]) && touches([start.col, last.col]);
            let first = Color::ALL[(start.row + start.col) as usize % 2];
            for color in [first, first.opponent()].into_iter().take(1 + usize::from(is_in_corner)) {
                let mut board = lone(start, direction, color, "XXXXX");
                for end in ends.into_iter().filter(|end| !end.is_on_board()) {
                    for landing in LANDINGS.into_iter().chain([Coord::clamped as fn(_) -> _]) {
                        draw(&mut board, landing(end), direction, color, "X");
                    }
                }
                self.add(&format!("five-at-edge-{direction}"), board);
            }
        }
    }

    /// Random boards. Their fives start in each row and column that those at the edges do not.
    fn crowds(&mut self) {
        for &color in Color::ALL {
            let mut board = Board::for_judge();
            board.points().for_each(|point| board.set(point, Some(color)));
            let board = self.without_other_wins(board, &[], false);
            self.add(&format!("mostly-{color}"), board);
        }
        let rows_and_columns = (1..=13).flat_map(|step| {
            [(coord(step + 4, step), Direction::East), (coord(step, 14 - step), Direction::South)]
        });
        let near_corners =
            [(1, 1), (1, 13), (13, 1), (13, 13)].into_iter().flat_map(|(row, col)| {
                [
                    (coord(row, col), Direction::SouthEast),
                    (coord(row + 4, col), Direction::NorthEast),
                ]
            });
        let fives = rows_and_columns.chain(near_corners).map(Some);
        for (index, five) in [None; 4].into_iter().chain(fives).enumerate() {
            let (percent, name) = [(15, "sparse"), (50, "crowded"), (80, "crowded"), (100, "full")]
                [(index + index / 4) % 4];
            let mut board = Board::for_judge();
            for point in board.points() {
                let color = self.random.pick(Color::ALL);
                board.set(point, Some(color).filter(|_| self.random.below(100) < percent));
            }
            let mut planted = Vec::new();
            if let Some((start, direction)) = five {
                let before = start.along(direction, -1);
                draw(&mut board, before, direction, self.random.pick(Color::ALL), "OXXXXXO");
                planted.extend((0..7).filter_map(|steps| before.along(direction, steps).point()));
            }
            let board = self.without_other_wins(board, &planted, percent == 100);
            self.add(
                &format!("{name}-{}", if five.is_some() { "one-five" } else { "no-winner" }),
                board,
            );
        }
    }

    /// Breaks up every five but the planted one, and every six if the judge sets none.
    fn without_other_wins(
        &mut self,
        mut board: Board,
        planted: &[Point],
        keep_full: bool,
    ) -> Board {
        loop {
            let verdict = judge_omok(&board, Rule::Standard);
            let sixes = if self.judge.sets_sixes() { Vec::new() } else { verdict.idle_runs() };
            let stones = verdict.lines().iter().chain(&sixes).flat_map(|run| &run.stones);
            let loose: Vec<Point> =
                stones.copied().filter(|stone| !planted.contains(stone)).collect();
            if loose.is_empty() {
                return board;
            }
            let stone = self.random.pick(&loose);
            board.set(stone, board.get(stone).map(Color::opponent).filter(|_| keep_full));
        }
    }
}
