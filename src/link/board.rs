//! A board with its rule, and a game without branches.

use super::code::{Bits, intact, seal, unseal};
use crate::omok::{Board, Color, Point, Rule, Setup};
use crate::record::game::Game;
use crate::text::Error;

pub const PASS: usize = 511;

impl Bits {
    fn write_heading(&mut self, size: usize, rule: Option<Rule>) {
        self.write(5, size);
        self.write(3, rule.map_or(0, |rule| rule as usize + 1));
    }

    fn read_heading(&mut self) -> Option<(usize, Option<Rule>)> {
        let size = self.read(5)?;
        match self.read(3)? {
            0 => Some((size, None)),
            number => Some((size, Some(*Rule::ALL.get(number - 1)?))),
        }
    }

    pub(super) fn write_position(&mut self, Setup { board, turn }: &Setup, rule: Rule) {
        self.write_heading(board.size(), Some(rule));
        self.write(1, *turn as usize);
        self.write(9, board.stones().count());
        board.stones().for_each(|(at, color)| self.write(10, 2 * number(at) + color as usize));
    }

    pub(super) fn read_position(&mut self) -> Option<(Setup, Rule)> {
        let (size, rule) = self.read_heading()?;
        let (mut board, turn) = (Board::new(size).ok()?, Color::ALL[self.read(1)?]);
        for _ in 0..self.read(9)? {
            let stone = self.read(10)?;
            board.place(point(stone / 2)?, Color::ALL[stone % 2]).ok()?;
        }
        Some((Setup { board, turn }, rule?))
    }
}

pub fn number(point: Point) -> usize {
    point.row() * 22 + point.col()
}

pub fn point(number: usize) -> Option<Point> {
    Point::new(number % 22, number / 22)
}

pub fn write(board: &Board, rule: Rule) -> String {
    let mut bits = Bits::default();
    bits.write_heading(board.size(), Some(rule));
    if board.stones().count() * 5 < board.size() * board.size() {
        board.stones().for_each(|(at, color)| bits.write(10, 2 * number(at) + color as usize));
        return seal(b'b', bits.bytes);
    }
    board.points().for_each(|at| bits.write(2, board.get(at).map_or(0, Color::number).into()));
    seal(b'd', bits.bytes)
}

/// `None` for a code of another kind.
pub fn read(code: &str) -> Result<Option<(Board, Rule)>, Error> {
    match unseal(code)? {
        (kind @ (b'b' | b'd'), bits) => intact(unpack(kind == b'b', bits)).map(Some),
        _ => Ok(None),
    }
}

fn unpack(is_sparse: bool, mut bits: Bits) -> Option<(Board, Rule)> {
    let (size, rule) = bits.read_heading()?;
    let mut board = Board::new(size).ok()?;
    if is_sparse {
        while let Some(stone) = bits.read(10) {
            board.place(point(stone / 2)?, Color::ALL[stone % 2]).ok()?;
        }
    } else {
        for at in board.points() {
            board.set(at, Color::from_number(bits.read(2)?));
        }
    }
    Some((board, rule?))
}

/// `None` for a code of another kind. Games are now written as trees.
pub fn read_game(code: &str) -> Result<Option<Game>, Error> {
    match unseal(code)? {
        (b'g', bits) => intact(unpack_game(bits)).map(Some),
        _ => Ok(None),
    }
}

fn unpack_game(mut bits: Bits) -> Option<Game> {
    let (size, rule) = bits.read_heading()?;
    let mut game = Game::new(size, rule).ok()?;
    while let Some(at) = bits.read(9) {
        game.play(if at == PASS { None } else { Some(point(at)?) }).ok()?;
    }
    Some(game)
}
