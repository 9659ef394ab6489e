//! The rules of omok, definition by definition, on an array of numbers.

use star_omok::{Board, Color, Foul, Point, Rule};

/// A row and a column, from 0 at the top left.
pub type Spot = (i32, i32);
pub const DIRECTIONS: [Spot; 4] = [(0, 1), (1, 1), (1, 0), (-1, 1)];
const EDGE: u8 = 3;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    pub size: i32,
    cells: [[u8; 22]; 22],
}

pub fn step((row, col): Spot, (down, right): Spot, steps: i32) -> Spot {
    (row + down * steps, col + right * steps)
}

impl Grid {
    pub fn of(board: &Board) -> Self {
        let mut grid = Self { size: board.size() as i32, cells: [[0; 22]; 22] };
        for spot in grid.spots() {
            grid.set(spot, board.get(grid.point(spot)).map_or(0, Color::number));
        }
        grid
    }

    /// Reads the judge's text a number at a time.
    pub fn read(text: &str) -> Self {
        let mut grid = Self { size: 19, cells: [[0; 22]; 22] };
        for (index, word) in text.split_ascii_whitespace().enumerate() {
            grid.cells[index / 19][index % 19] = word.parse().unwrap();
        }
        grid
    }

    pub fn point(&self, (row, col): Spot) -> Point {
        Point::new(col as usize, (self.size - 1 - row) as usize).unwrap()
    }

    pub fn spot(&self, point: Point) -> Spot {
        (self.size - 1 - point.row() as i32, point.col() as i32)
    }

    pub fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        let size = self.size;
        (0..size).flat_map(move |row| (0..size).map(move |col| (row, col)))
    }

    pub fn empty_spots(&self) -> Vec<Spot> {
        self.spots().filter(|&spot| self.at(spot) == 0).collect()
    }

    pub fn at(&self, (row, col): Spot) -> u8 {
        if row < 0 || col < 0 || row >= self.size || col >= self.size {
            EDGE
        } else {
            self.cells[row as usize][col as usize]
        }
    }

    fn set(&mut self, (row, col): Spot, stone: u8) {
        self.cells[row as usize][col as usize] = stone;
    }

    pub fn with(&self, spot: Spot, stone: u8) -> Self {
        let mut grid = self.clone();
        grid.set(spot, stone);
        grid
    }

    /// The steps to the first and last stone of the run that `stone` on `spot` is or would be in.
    pub fn run(&self, spot: Spot, direction: Spot, stone: u8) -> (i32, i32) {
        let reach = |sign: i32| {
            (1..).take_while(|n| self.at(step(spot, direction, sign * n)) == stone).count() as i32
        };
        (-reach(-1), reach(1))
    }

    fn is_five(&self, spot: Spot, direction: Spot, stone: u8, rule: Rule) -> bool {
        let (first, last) = self.run(spot, direction, stone);
        let shut_in = || {
            [first - 1, last + 1]
                .iter()
                .all(|&end| self.at(step(spot, direction, end)) == 3 - stone)
        };
        match (rule, last - first + 1) {
            (Rule::Caro, 5) => !shut_in(),
            (_, 5) => true,
            (Rule::Freestyle, length) => length > 5,
            (Rule::Renju, length) => length > 5 && stone == 2,
            _ => false,
        }
    }

    pub fn makes_five(&self, spot: Spot, stone: u8, rule: Rule) -> bool {
        DIRECTIONS.iter().any(|&direction| self.is_five(spot, direction, stone, rule))
    }

    /// The plain scan: each five's colour and stones, stone by stone in reading order.
    pub fn fives(&self, rule: Rule) -> Vec<(u8, Vec<Point>)> {
        let mut fives = Vec::new();
        for spot in self.spots().filter(|&spot| self.at(spot) != 0) {
            let stone = self.at(spot);
            for direction in DIRECTIONS {
                if self.at(step(spot, direction, -1)) != stone
                    && self.is_five(spot, direction, stone, rule)
                {
                    let steps = 0..=self.run(spot, direction, stone).1;
                    fives.push((
                        stone,
                        steps.map(|n| self.point(step(spot, direction, n))).collect(),
                    ));
                }
            }
        }
        fives
    }

    /// The empty points on a line through `spot`, as steps from it.
    fn openings(&self, spot: Spot, direction: Spot) -> impl Iterator<Item = i32> {
        (-4..=4).filter(move |&n| self.at(step(spot, direction, n)) == 0)
    }

    /// For each stone that would make a five through `spot`, the other four stones.
    fn fours(&self, spot: Spot, direction: Spot, rule: Rule) -> Vec<Vec<i32>> {
        let stone = self.at(spot);
        let four = |key: i32| {
            let grid = self.with(step(spot, direction, key), stone);
            let (first, last) = grid.run(spot, direction, stone);
            let is_five =
                grid.is_five(spot, direction, stone, rule) && (first..=last).contains(&key);
            is_five.then(|| (first..=last).filter(|&n| n != key).collect())
        };
        self.openings(spot, direction).filter_map(four).collect()
    }

    fn is_three(&self, spot: Spot, direction: Spot, rule: Rule) -> bool {
        let stone = self.at(spot);
        self.openings(spot, direction).any(|key| {
            let next = step(spot, direction, key);
            let fours = self.with(next, stone).fours(spot, direction, rule);
            let is_straight = fours.len() == 2 && fours[0] == fours[1] && fours[0].contains(&key);
            is_straight
                && !self.makes_five(next, stone, rule)
                && self.foul(next, stone, rule).is_none()
        })
    }

    pub fn foul(&self, spot: Spot, stone: u8, rule: Rule) -> Option<Foul> {
        let is_renju_black = rule == Rule::Renju && stone == 1;
        if !(is_renju_black || rule == Rule::Omok) || self.makes_five(spot, stone, rule) {
            return None;
        }
        let grid = self.with(spot, stone);
        let distinct_fours = |&direction: &Spot| {
            let mut fours = grid.fours(spot, direction, rule);
            fours.dedup();
            fours.len()
        };
        if is_renju_black
            && DIRECTIONS
                .iter()
                .map(|&d| grid.run(spot, d, stone))
                .any(|(first, last)| last - first >= 5)
        {
            Some(Foul::Overline)
        } else if is_renju_black && DIRECTIONS.iter().map(distinct_fours).sum::<usize>() >= 2 {
            Some(Foul::DoubleFour)
        } else {
            (DIRECTIONS.iter().filter(|&&direction| grid.is_three(spot, direction, rule)).count()
                >= 2)
                .then_some(Foul::DoubleThree)
        }
    }

    pub fn forbidden_points(&self, stone: u8, rule: Rule) -> Vec<(Point, Foul)> {
        self.empty_spots()
            .into_iter()
            .filter_map(|spot| Some((self.point(spot), self.foul(spot, stone, rule)?)))
            .collect()
    }
}

/// Shorthands over a board's public methods.
pub trait Editing {
    fn set(&mut self, point: Point, stone: Option<Color>);
    fn with(&self, point: Point, stone: Option<Color>) -> Self;
    fn point_from_top(&self, col: usize, row: usize) -> Option<Point>;
    fn empty_points(&self) -> Vec<Point>;
}

impl Editing for Board {
    fn set(&mut self, point: Point, stone: Option<Color>) {
        self.remove(point);
        stone.into_iter().for_each(|color| self.place(point, color).unwrap());
    }

    fn with(&self, point: Point, stone: Option<Color>) -> Self {
        let mut board = self.clone();
        board.set(point, stone);
        board
    }

    fn point_from_top(&self, col: usize, row: usize) -> Option<Point> {
        Point::new(col, self.size().checked_sub(row.checked_add(1)?)?).filter(|_| col < self.size())
    }

    fn empty_points(&self) -> Vec<Point> {
        self.points().filter(|&point| self.get(point).is_none()).collect()
    }
}
