//! Reading a file or standard input, whole or a grid at a time.

use crate::output::{Failure, Outcome, Status};
use star_omok::Error;
use star_omok::text::decode::{Encoding, MAX_FILE, decode};
use star_omok::text::grid::{Grid, Layout, Reader};
use star_omok::text::{check_length, messages};
use std::cell::Cell;
use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::Path;

fn named_file(path: Option<&Path>) -> Option<&Path> {
    path.filter(|path| *path != Path::new("-"))
}

fn open(path: Option<&Path>) -> Result<Box<dyn Read>, Failure> {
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

/// Lines in any encoding and with any ending, in bounded memory.
struct Lines<'a> {
    source: BufReader<Box<dyn Read>>,
    encoding: Encoding,
    after_return: bool,
    /// The text read since the last grid, which the limit on text applies to.
    unspent: &'a Cell<usize>,
}

impl Lines<'_> {
    fn line(&mut self) -> Result<Option<String>, Error> {
        let (mut bytes, mut buffer) = (Vec::new(), [0; 2]);
        let unit = &mut buffer[..self.encoding.width()];
        loop {
            match self.source.read_exact(unit) {
                Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => {
                    return Ok((!bytes.is_empty()).then(|| self.encoding.decode(&bytes)));
                }
                read => read.map_err(|error| messages::UNREADABLE.with("cause", error))?,
            }
            self.unspent.set(self.unspent.get() + 1);
            check_length(self.unspent.get())?;
            let code = u8::try_from(self.encoding.unit(unit)).unwrap_or(0);
            match (std::mem::replace(&mut self.after_return, code == b'\r'), code) {
                (true, b'\n') => {}
                (_, b'\n' | b'\r') => return Ok(Some(self.encoding.decode(&bytes))),
                _ => bytes.extend_from_slice(unit),
            }
        }
    }
}

/// Hands each grid to `answer`, and returns the worst status.
pub fn each_grid(
    path: Option<&Path>,
    layout: &Layout,
    mut answer: impl FnMut(&Grid) -> Outcome,
) -> Outcome {
    let mut source = BufReader::new(open(path)?);
    let encoding = Encoding::of(source.fill_buf()?);
    let unspent = Cell::new(0);
    let mut lines = Lines { source, encoding, after_return: false, unspent: &unspent };
    let mut lines = std::iter::from_fn(|| lines.line().transpose());
    let mut reader = Reader::new(layout, &mut lines);
    // Someone typing expects the answer after the last row, not after an end of input.
    let is_typed = named_file(path).is_none() && io::stdin().is_terminal();
    let mut status = Status::Done;
    while !reader.is_done() {
        let grid = reader.grid()?;
        if reader.is_done() && !is_typed {
            reader.finish()?;
        }
        unspent.set(0);
        status = status.max(answer(&grid)?);
    }
    Ok(status)
}
