//! Places as a solution sees them: array indices, which may be off the board.

use crate::omok::{Board, Color, Direction, JUDGE_SIZE, Point};

pub const SIZE: i32 = JUDGE_SIZE as i32;

/// From 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Coord {
    pub row: i32,
    pub col: i32,
}

pub const fn coord(row: i32, col: i32) -> Coord {
    Coord { row, col }
}

/// Off both diagonals, so that a swapped or mirrored answer shows.
pub const MIDDLE: Coord = coord(8, 6);

/// Where an index that is off the board lands, in each way that programs go wrong.
pub const LANDINGS: [fn(Coord) -> Coord; 2] = [Coord::wrapped, Coord::flattened];

impl Coord {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..SIZE * SIZE).map(|index| coord(index / SIZE, index % SIZE))
    }

    /// Where a line of this length can start.
    pub fn starts(direction: Direction, length: i32) -> impl Iterator<Item = Self> + Clone {
        Self::all().filter(move |start| start.along(direction, length - 1).is_on_board())
    }

    pub fn of(point: Point) -> Self {
        coord(SIZE - 1 - point.row() as i32, point.col() as i32)
    }

    pub fn along(self, direction: Direction, steps: i32) -> Self {
        let (right, up) = direction.delta();
        coord(self.row - up * steps, self.col + right * steps)
    }

    pub fn is_on_board(self) -> bool {
        (0..SIZE).contains(&self.row) && (0..SIZE).contains(&self.col)
    }

    pub fn is_on_edge(self) -> bool {
        [self.row, self.col].iter().any(|along| along % (SIZE - 1) == 0)
    }

    pub fn point(self) -> Option<Point> {
        let is_on_board = self.is_on_board();
        Point::new(self.col as usize, (SIZE - 1 - self.row) as usize).filter(|_| is_on_board)
    }

    /// As a negative index in Python, or `% 19`, has it.
    fn wrapped(self) -> Self {
        coord(self.row.rem_euclid(SIZE), self.col.rem_euclid(SIZE))
    }

    /// As in C, where one row follows another in memory.
    fn flattened(self) -> Self {
        coord(self.row + self.col.div_euclid(SIZE), self.col).wrapped()
    }

    /// As `min` and `max` have it.
    pub fn clamped(self) -> Self {
        coord(self.row.clamp(0, SIZE - 1), self.col.clamp(0, SIZE - 1))
    }
}

/// Draws `X` in `color` and `O` in the other from `start` on. What is off the board is left out.
pub fn draw(board: &mut Board, start: Coord, direction: Direction, color: Color, pattern: &str) {
    for (steps, symbol) in (0..).zip(pattern.chars()).filter(|(_, symbol)| *symbol != '.') {
        if let Some(point) = start.along(direction, steps).point() {
            board.set(point, Some(if symbol == 'X' { color } else { color.opponent() }));
        }
    }
}

pub fn lone(start: Coord, direction: Direction, color: Color, pattern: &str) -> Board {
    let mut board = Board::for_judge();
    draw(&mut board, start, direction, color, pattern);
    board
}

/// A pattern in the middle of an empty board, in each direction and colour.
pub fn plain(pattern: &str) -> Vec<(Direction, Color, Board)> {
    let both = |direction| Color::ALL.iter().map(move |&color| (direction, color));
    let kinds = Direction::FOUR.into_iter().flat_map(both);
    kinds
        .map(|(direction, color)| (direction, color, lone(MIDDLE, direction, color, pattern)))
        .collect()
}
