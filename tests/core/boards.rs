//! Boards for tests: drawn, random, or turned.

use crate::plain::omok::Editing;
use star_omok::internals::random::Random;
use star_omok::{Board, Color, Point, Position, Rule, Setup};

/// `X` is black and `O` white, from the top left of a board of this size. `*` marks a point.
pub fn marked_diagram(size: usize, picture: &str) -> (Board, Option<Point>) {
    let (mut board, mut marked) = (Board::new(size).unwrap(), None);
    for (row, line) in picture.trim().lines().enumerate() {
        for (col, symbol) in line.chars().filter(|symbol| *symbol != ' ').enumerate() {
            let point = board.point_from_top(col, row).unwrap();
            match symbol {
                'X' => board.set(point, Some(Color::Black)),
                'O' => board.set(point, Some(Color::White)),
                '*' => marked = Some(point),
                _ => {}
            }
        }
    }
    (board, marked)
}

pub fn diagram(picture: &str) -> Board {
    marked_diagram(19, picture).0
}

/// Each point is black or white with the given chances, in percent.
pub fn random_board(random: &mut Random, size: usize, black: usize, white: usize) -> Board {
    let mut board = Board::new(size).unwrap();
    for point in board.points() {
        let roll = random.below(100);
        board.set(
            point,
            (roll < black + white).then_some(if roll < black {
                Color::Black
            } else {
                Color::White
            }),
        );
    }
    board
}

/// One of the eight turns and mirror images.
pub fn image(point: Point, size: usize, which: usize) -> Point {
    let flip = |along: usize, bit: usize| if which & bit == 0 { along } else { size - 1 - along };
    let (col, row) = (flip(point.col(), 1), flip(point.row(), 2));
    if which & 4 == 0 { Point::new(col, row) } else { Point::new(row, col) }.unwrap()
}

pub fn to_move(board: &Board, rule: Rule, turn: Color) -> Position {
    Position::new(Setup { board: board.clone(), turn }, rule)
}
