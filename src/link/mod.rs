//! Stars, boards and games as short codes, for links and for the browser's storage.
//!
//! A code is the format's version, a letter for its kind, and base64url of packed bits followed by
//! a checksum. Released versions must stay readable: see `docs/rules-and-formats.md`.

pub mod tree;

use crate::omok::game::Game;
use crate::omok::{Board, Color, Point, Rule};
use crate::random::mix;
use crate::star::{Pattern, Star};
use crate::text::{Error, MAX_TEXT};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};

crate::text::templates! {
    DAMAGED_LINK "damaged-link"
    NEWER_LINK "newer-link"
}

const PASS: usize = 511;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shared {
    Star(Star),
    Board(Board, Rule),
    Game(Game),
}

/// Numbers packed from the lowest bit of each byte up.
#[derive(Default)]
struct Bits {
    bytes: Vec<u8>,
    at: usize,
}

impl Bits {
    fn write(&mut self, width: usize, number: usize) {
        self.bytes.resize((self.at + width).div_ceil(8), 0);
        for bit in 0..width {
            self.bytes[self.at / 8] |= ((number >> bit & 1) as u8) << (self.at % 8);
            self.at += 1;
        }
    }

    fn read(&mut self, width: usize) -> Option<usize> {
        (0..width).try_fold(0, |number, bit| {
            let set = self.bytes.get(self.at / 8)? >> (self.at % 8) & 1;
            self.at += 1;
            Some(number | usize::from(set) << bit)
        })
    }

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
}

fn checksum(kind: u8, bytes: &[u8]) -> [u8; 3] {
    let hash = bytes.iter().fold(mix(kind.into()), |hash, &byte| mix(hash ^ u64::from(byte)));
    [0, 8, 16].map(|shift| (hash >> shift) as u8)
}

fn number(point: Point) -> usize {
    point.row() * 22 + point.col()
}

fn point(number: usize) -> Option<Point> {
    Point::new(number % 22, number / 22)
}

pub fn write(shared: &Shared) -> String {
    let mut bits = Bits::default();
    let kind = match shared {
        Shared::Star(star) => return write_star(star),
        Shared::Board(board, rule) if board.stones().count() * 5 < board.size() * board.size() => {
            bits.write_heading(board.size(), Some(*rule));
            board.stones().for_each(|(at, color)| bits.write(10, 2 * number(at) + color as usize));
            b'b'
        }
        Shared::Board(board, rule) => {
            bits.write_heading(board.size(), Some(*rule));
            board
                .points()
                .for_each(|at| bits.write(2, board.get(at).map_or(0, Color::number).into()));
            b'd'
        }
        Shared::Game(game) => {
            bits.write_heading(game.size(), game.rule());
            game.moves().iter().for_each(|at| bits.write(9, at.map_or(PASS, number)));
            b'g'
        }
    };
    seal(kind, bits.bytes)
}

pub fn write_star(star: &Star) -> String {
    let mut bits = Bits::default();
    bits.write(5, star.points());
    let step = star.pattern().stated_step().inspect(|&step| bits.write(4, step));
    star.cells().for_each(|cell| bits.write(6, cell.unwrap_or(0).into()));
    seal(if step.is_some() { b'p' } else { b's' }, bits.bytes)
}

/// A kind keeps the version that brought it, so that an older page knows a newer code as such.
fn version_of(kind: u8) -> u8 {
    if kind == tree::KIND { b'2' } else { b'1' }
}

/// The code for a kind and its packed bits.
pub fn seal(kind: u8, mut bytes: Vec<u8>) -> String {
    bytes.extend(checksum(kind, &bytes));
    let [version, kind] = [version_of(kind), kind].map(char::from);
    format!("{version}{kind}{}", URL_SAFE_NO_PAD.encode(bytes))
}

/// The kind and the packed bits of a code.
fn unseal(code: &str) -> Result<(u8, Bits), Error> {
    match *code.as_bytes() {
        [version, kind, ref rest @ ..] if version == version_of(kind) && rest.len() <= MAX_TEXT => {
            let decoded = URL_SAFE_NO_PAD.decode(rest).unwrap_or_default();
            let bytes =
                decoded.split_last_chunk().filter(|(bytes, sum)| **sum == checksum(kind, bytes));
            intact(bytes.map(|(bytes, _)| (kind, Bits { bytes: bytes.to_vec(), at: 0 })))
        }
        [b'2'..=b'9', _, ..] => Err(NEWER_LINK.message().into()),
        _ => intact(None),
    }
}

fn intact<T>(read: Option<T>) -> Result<T, Error> {
    read.ok_or_else(|| DAMAGED_LINK.message().into())
}

pub fn read(code: &str) -> Result<Shared, Error> {
    match read_star(code)? {
        Some(star) => Ok(Shared::Star(star)),
        None => unseal(code).and_then(|(kind, bits)| intact(unpack_omok(kind, bits))),
    }
}

/// `None` for a code of another kind. The star views load this without the rules of omok.
pub fn read_star(code: &str) -> Result<Option<Star>, Error> {
    match unseal(code)? {
        (kind @ (b's' | b'p'), bits) => intact(unpack_star(kind, bits)).map(Some),
        _ => Ok(None),
    }
}

fn unpack_star(kind: u8, mut bits: Bits) -> Option<Star> {
    let points = bits.read(5)?;
    let step = if kind == b'p' { bits.read(4)? } else { Pattern::USUAL_STEP };
    let cells =
        (0..2 * points).map(|_| Some(Some(bits.read(6)? as u8).filter(|&value| value != 0)));
    Star::with_pattern(Pattern::new(points, step).ok()?, &cells.collect::<Option<Vec<_>>>()?).ok()
}

fn unpack_omok(kind: u8, mut bits: Bits) -> Option<Shared> {
    let (size, rule) = bits.read_heading()?;
    let mut board = Board::new(size).ok()?;
    match kind {
        b'b' => {
            while let Some(stone) = bits.read(10) {
                board.place(point(stone / 2)?, Color::ALL[stone % 2]).ok()?;
            }
        }
        b'd' => {
            for at in board.points() {
                board.set(at, Color::from_number(bits.read(2)?));
            }
        }
        b'g' => {
            let mut game = Game::new(size, rule).ok()?;
            while let Some(at) = bits.read(9) {
                game.play(if at == PASS { None } else { Some(point(at)?) }).ok()?;
            }
            return Some(Shared::Game(game));
        }
        _ => return None,
    }
    Some(Shared::Board(board, rule?))
}
