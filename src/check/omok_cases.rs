//! Boards on which a solution to Omok is likely to go wrong.

use super::{Case, Input};
use crate::omok::judge::judge_omok;
use crate::omok::{Board, Color, Direction, JUDGE_SIZE, Point, Rule};
use crate::random::Random;

const SIZE: i32 = JUDGE_SIZE as i32;
/// A row and a column, from 0 at the top left.
type Spot = (i32, i32);
/// Off both diagonals, so that a swapped or mirrored answer shows.
const MIDDLE: Spot = (8, 6);

fn along((row, col): Spot, direction: Direction, steps: i32) -> Spot {
    let (right, up) = direction.delta();
    (row - up * steps, col + right * steps)
}

/// Draws `X` in `color` and `O` in the other from `start` on. What is off the board is left out.
fn draw(board: &mut Board, start: Spot, direction: Direction, color: Color, pattern: &str) {
    for (steps, symbol) in pattern.chars().enumerate().filter(|(_, symbol)| *symbol != '.') {
        let (row, col) = along(start, direction, steps as i32);
        if let Some(point) = board.point_from_top(col as usize, row as usize) {
            board.set(point, Some(if symbol == 'X' { color } else { color.opponent() }));
        }
    }
}

fn lone(start: Spot, direction: Direction, color: Color, pattern: &str) -> Board {
    let mut board = Board::for_judge();
    draw(&mut board, start, direction, color, pattern);
    board
}

/// A five in the middle of an empty board, in each direction and colour.
pub fn plain_fives() -> impl Iterator<Item = (Direction, Color, Board)> {
    let both = |direction| Color::ALL.iter().map(move |&color| (direction, color));
    let kinds = Direction::FOUR.into_iter().flat_map(both);
    kinds.map(|(direction, color)| (direction, color, lone(MIDDLE, direction, color, "XXXXX")))
}

/// Where a line of this length starts when it is pushed to each corner (first) and each edge.
fn extremes(direction: Direction, length: usize, margin: i32) -> [Spot; 8] {
    let (down, right) = along((0, 0), direction, length as i32 - 1);
    let (top, bottom) = (margin - down.min(0), SIZE - 1 - margin - down.max(0));
    let (left, last) = (margin, SIZE - 1 - margin - right);
    let (row, col) = ((top + bottom) / 2, (left + last) / 2);
    [
        (top, left),
        (top, last),
        (bottom, left),
        (bottom, last),
        (top, col),
        (bottom, col),
        (row, left),
        (row, last),
    ]
}

struct Set {
    cases: Vec<Case>,
    random: Random,
}

pub fn all(random: Random) -> Vec<Case> {
    let mut set = Set { cases: Vec::new(), random };
    set.add("empty", Board::for_judge());
    plain_fives()
        .for_each(|(direction, color, board)| set.add(&format!("five-{direction}-{color}"), board));
    for group in [Set::lengths, Set::edges, Set::neighbours, Set::wraps, Set::two_lines] {
        Direction::FOUR.into_iter().for_each(|direction| group(&mut set, direction));
    }
    set.crowds();
    set.cases
}

impl Set {
    fn add(&mut self, name: &str, board: Board) {
        let input = Input::Omok(board);
        if input.is_fair() && self.cases.iter().all(|case| case.input != input) {
            self.cases.push(Case { name: name.to_owned(), input });
        }
    }

    /// The colours take turns, so each idea is tried in both without doubling the set.
    fn color(&self) -> Color {
        Color::ALL[self.cases.len() % 2]
    }

    fn add_lone(&mut self, name: &str, start: Spot, direction: Direction, pattern: &str) {
        self.add(&format!("{name}-{direction}"), lone(start, direction, self.color(), pattern));
    }

    fn lengths(&mut self, direction: Direction) {
        for length in [4, 4, 6, 6, 7, 9, 10, 11, 15, 19] {
            let start = along((9, 9), direction, -length / 2);
            self.add_lone(
                &format!("run-of-{length}"),
                start,
                direction,
                &"X".repeat(length as usize),
            );
        }
    }

    fn edges(&mut self, direction: Direction) {
        for start in extremes(direction, 5, 0) {
            (0..2).for_each(|_| self.add_lone("five-at-edge", start, direction, "XXXXX"));
        }
        for (name, pattern, margin) in [
            ("five-near-edge", "XXXXX", 1),
            ("four-at-edge", "XXXX", 0),
            ("six-at-edge", "XXXXXX", 0),
        ] {
            for &start in &extremes(direction, pattern.len(), margin)[..4] {
                self.add_lone(name, start, direction, pattern);
            }
        }
    }

    fn neighbours(&mut self, direction: Direction) {
        let patterns = [
            (
                "gap",
                &["XXXXX.X", "X.XXXXX", "XX.XXX", "XXXX.X", "XXXXXX.XXXXX", "XXXXX.XXXXXX"][..],
            ),
            (
                "enemy",
                &["OXXXXX", "XXXXXO", "OXXXXXO", "XXOXXX", "XXXXO", "XXXXXOX", "OOOOOOXXXXX"],
            ),
        ];
        for (name, pattern) in
            patterns.into_iter().flat_map(|(name, all)| all.iter().map(move |p| (name, p)))
        {
            self.add_lone(
                name,
                along((9, 8), direction, -(pattern.len() as i32) / 2),
                direction,
                pattern,
            );
        }
    }

    /// Lines that go on across an edge, as a negative index or a flat array makes them.
    fn wraps(&mut self, direction: Direction) {
        let inward = |spot: Spot| {
            let outside = move |steps| {
                let (row, col) = along(spot, direction, steps);
                row.min(col) < 0 || row.max(col) >= SIZE
            };
            [(-1, -1..5), (-1, -2..3), (5, 0..6), (5, 2..7)]
                .into_iter()
                .filter(move |(end, _)| outside(*end))
        };
        for &start in &extremes(direction, 5, 0)[4..] {
            for (_, steps) in inward(start) {
                for flat in [false, true] {
                    let mut board = Board::for_judge();
                    for (row, col) in steps.clone().map(|step| along(start, direction, step)) {
                        let row = if flat { row + col.div_euclid(SIZE) } else { row };
                        draw(
                            &mut board,
                            (row.rem_euclid(SIZE), col.rem_euclid(SIZE)),
                            direction,
                            self.color(),
                            "X",
                        );
                    }
                    self.add(&format!("wrap-{direction}"), board);
                }
            }
        }
    }

    fn two_lines(&mut self, direction: Direction) {
        let mut add = |name: &str, start: Spot, other: Direction, pattern: &str| {
            let mut board = lone(MIDDLE, direction, self.color(), "XXXXX");
            draw(&mut board, start, other, self.color(), pattern);
            self.add(&format!("{name}-{direction}"), board);
        };
        for other in Direction::FOUR.into_iter().filter(|&other| other != direction) {
            for (on_five, on_other, pattern) in [
                (0, 0, "XXXXXX"),
                (0, 3, "XXXXXX"),
                (2, 3, "XXXXXX"),
                (4, 5, "XXXXXX"),
                (0, 0, "XXX"),
                (2, 2, "XXXX"),
            ] {
                let start = along(along(MIDDLE, direction, on_five), other, -on_other);
                add(
                    if pattern.len() == 6 { "five-crosses-six" } else { "five-with-branch" },
                    start,
                    other,
                    pattern,
                );
            }
        }
        let aside = if direction == Direction::East { Direction::South } else { Direction::East };
        add("five-beside-six", along(MIDDLE, aside, -1), direction, "XXXXXX");
        add("five-beside-six", along(MIDDLE, aside, 1), direction, "XXXXXX");
        for (row, pattern) in [(1, "XXXXXX"), (1, "OOOOOO"), (17, "XXXXXX"), (17, "OOOOOO")] {
            add("five-and-far-six", (row, 2), Direction::East, pattern);
        }
    }

    fn crowds(&mut self) {
        for &color in Color::ALL {
            let mut board = Board::for_judge();
            board.points().for_each(|point| board.set(point, Some(color)));
            self.add(
                &format!("all-{color}-but-corners"),
                self.with_one_five_at_most(board, &[], false),
            );
        }
        for index in 0..48 {
            let (percent, name) =
                [(15, "sparse"), (50, "crowded"), (80, "crowded"), (100, "full")][index / 12];
            let mut board = Board::for_judge();
            for point in board.points() {
                let color = self.random.pick(Color::ALL);
                board.set(point, Some(color).filter(|_| self.random.below(100) < percent));
            }
            let planted = if index % 3 == 0 {
                Vec::new()
            } else {
                self.plant(&mut board, Direction::FOUR[index % 4])
            };
            let name =
                format!("{name}-{}", if planted.is_empty() { "no-winner" } else { "one-five" });
            self.add(&name, self.with_one_five_at_most(board, &planted, percent == 100));
        }
    }

    /// Draws a five with an enemy at both ends, and returns those points.
    fn plant(&mut self, board: &mut Board, direction: Direction) -> Vec<Point> {
        let [(top, left), .., (bottom, right), _, _, _, _] = extremes(direction, 5, 0);
        let mut between =
            |low: i32, high: i32| low + self.random.below((high - low + 1) as usize) as i32;
        let before = along((between(top, bottom), between(left, right)), direction, -1);
        draw(board, before, direction, self.random.pick(Color::ALL), "OXXXXXO");
        let spots = (0..7).map(|steps| along(before, direction, steps));
        spots.filter_map(|(row, col)| board.point_from_top(col as usize, row as usize)).collect()
    }

    /// Breaks up every five but the planted one.
    fn with_one_five_at_most(&self, mut board: Board, planted: &[Point], keep_full: bool) -> Board {
        let mut random = self.random.clone();
        loop {
            let verdict = judge_omok(&board, Rule::Standard);
            let stones = verdict.lines().iter().flat_map(|five| &five.stones);
            let loose: Vec<Point> =
                stones.copied().filter(|stone| !planted.contains(stone)).collect();
            if loose.is_empty() {
                return board;
            }
            let stone = random.pick(&loose);
            board.set(stone, board.get(stone).map(Color::opponent).filter(|_| keep_full));
        }
    }
}
