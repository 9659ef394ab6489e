//! Reading a file or standard input, whole or a grid at a time.

use crate::output::{Failure, Outcome, Status};
use encoding_rs_io::DecodeReaderBytes;
use star_omok::internals::record::limits::MAX_RECORD;
use star_omok::internals::star::{conflict::Spelling, grid, outline, text};
use star_omok::internals::text::decode::{MAX_FILE, decode};
use star_omok::internals::text::grid::{Grid, Layout, Reader};
use star_omok::internals::text::{check_length, messages};
use star_omok::{Error, Pattern, Star};
use std::cell::Cell;
use std::fs::File;
use std::io::{self, BufReader, IsTerminal, Read};
use std::path::Path;

fn named_file(path: Option<&Path>) -> Option<&Path> {
    path.filter(|path| *path != Path::new("-"))
}

pub fn open(path: Option<&Path>) -> Result<Box<dyn Read>, Failure> {
    match named_file(path) {
        Some(path) => {
            Ok(Box::new(File::open(path).map_err(|error| Failure::of_file(path, error))?))
        }
        None => Ok(Box::new(io::stdin())),
    }
}

pub fn whole_text(path: Option<&Path>) -> Result<String, Failure> {
    let mut bytes = Vec::with_capacity(4096);
    open(path)?.take(MAX_FILE as u64 + 1).read_to_end(&mut bytes)?;
    Ok(decode(&bytes)?)
}

/// A record file, as far as is needed to know that it is too large.
pub fn record_bytes(path: Option<&Path>) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::with_capacity(4096);
    open(path)?.take(MAX_RECORD as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Lines with any ending, in bounded memory.
struct Lines<'a> {
    bytes: io::Bytes<BufReader<Box<dyn Read>>>,
    after_return: bool,
    /// The text read since the last grid, which the limit on text applies to.
    unspent: &'a Cell<usize>,
}

impl Lines<'_> {
    fn line(&mut self) -> Result<Option<String>, Error> {
        let mut line = Vec::new();
        for byte in &mut self.bytes {
            let byte = byte.map_err(|error| messages::UNREADABLE.with("cause", error))?;
            self.unspent.set(self.unspent.get() + 1);
            check_length(self.unspent.get())?;
            if byte == 0 {
                continue;
            }
            match (std::mem::replace(&mut self.after_return, byte == b'\r'), byte) {
                (true, b'\n') => {}
                (_, b'\n' | b'\r') => return Ok(Some(String::from_utf8_lossy(&line).into())),
                _ => line.push(byte),
            }
        }
        Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).into()))
    }
}

struct Input<'a> {
    lines: &'a mut dyn Iterator<Item = Result<String, Error>>,
    unspent: &'a Cell<usize>,
    /// Someone typing expects the answer after the last row, not after an end of input.
    is_typed: bool,
}

fn with_lines(path: Option<&Path>, read: impl FnOnce(Input) -> Outcome) -> Outcome {
    let decoded: Box<dyn Read> = Box::new(DecodeReaderBytes::new(open(path)?));
    let unspent = &Cell::new(0);
    let mut lines = Lines { bytes: BufReader::new(decoded).bytes(), after_return: false, unspent };
    let is_typed = named_file(path).is_none() && io::stdin().is_terminal();
    read(Input { lines: &mut std::iter::from_fn(|| lines.line().transpose()), unspent, is_typed })
}

/// Hands each grid to `answer`, and returns the worst status.
pub fn each_grid(
    path: Option<&Path>,
    layout: &Layout,
    answer: impl FnMut(&Grid) -> Outcome,
) -> Outcome {
    with_lines(path, |input| read_grids(input, layout, answer))
}

/// As `each_grid`, for the judge's grids or for outlines. They must have `step`, if that is given.
pub fn each_star(
    path: Option<&Path>,
    step: Option<usize>,
    mut answer: impl FnMut(Star, Spelling) -> Outcome,
) -> Outcome {
    with_lines(path, |input| {
        let mut head = Vec::new();
        for line in &mut *input.lines {
            let line = line?;
            let is_enough = text::is_grid_row(&line) || input.is_typed && outline::is_in(&line);
            head.push(line);
            if is_enough {
                break;
            }
        }
        let whole = head.join("\n");
        if text::spelling(&whole) == Spelling::Numbers {
            let mut stars = outline::read(&whole, step)?.into_iter();
            return stars.try_fold(Status::Done, |status, (star, _)| {
                Ok(status.max(answer(star, Spelling::Numbers)?))
            });
        }
        let lines = &mut head.into_iter().map(Ok).chain(input.lines);
        read_grids(
            Input { lines, unspent: input.unspent, is_typed: input.is_typed },
            &grid::LAYOUT,
            |found| {
                let star = grid::from_grid(found)?;
                Pattern::new(star.points(), step.unwrap_or(Pattern::USUAL_STEP))?;
                answer(star, Spelling::Letters)
            },
        )
    })
}

fn read_grids(input: Input, layout: &Layout, mut answer: impl FnMut(&Grid) -> Outcome) -> Outcome {
    let Input { lines, unspent, is_typed } = input;
    let mut reader = Reader::new(layout, lines);
    let mut status = Status::Done;
    while !reader.is_done() {
        let grid = reader.grid()?;
        if reader.is_done() && !is_typed {
            reader.finish(&grid)?;
        }
        unspent.set(0);
        status = status.max(answer(&grid)?);
    }
    Ok(status)
}
