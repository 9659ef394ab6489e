//! The lines that are read but not yet used, and what they say of the grid that comes next.

use super::layout::{Layout, SHORTEST_SIDE};
use super::line::Line;
use crate::text::Error;
use std::collections::VecDeque;

pub type Source<'a> = &'a mut dyn Iterator<Item = Result<String, Error>>;

/// It reads no further ahead than it must, since someone may be typing the input.
pub struct Queue<'a> {
    layout: &'a Layout,
    source: Source<'a>,
    lines_read: usize,
    lines: VecDeque<Line>,
}

impl<'a> Queue<'a> {
    pub fn new(layout: &'a Layout, source: Source<'a>) -> Self {
        Self { layout, source, lines_read: 0, lines: VecDeque::new() }
    }

    /// The next line that is not blank, or the one `skipped` further on.
    pub fn peek(&mut self, skipped: usize) -> Result<Option<&mut Line>, Error> {
        while self.lines.len() <= skipped {
            let Some(text) = self.source.next() else { break };
            self.lines_read += 1;
            self.lines.extend(Line::new(&text?, self.lines_read, self.layout));
        }
        Ok(self.lines.get_mut(skipped))
    }

    pub fn pop(&mut self) -> Result<Option<Line>, Error> {
        self.peek(0)?;
        Ok(self.lines.pop_front())
    }

    /// The width of most of the first rows, so that a faulty first row is blamed and not the rest.
    pub fn voted_width(&mut self) -> Result<usize, Error> {
        self.peek(SHORTEST_SIDE - 1)?;
        let rows = self.lines.iter().take(SHORTEST_SIDE).filter(|line| line.is_row);
        let widths = rows.map(|row| row.cells.len());
        let votes = |width: &usize| widths.clone().filter(|other| other == width).count();
        let usual = self.layout.usual_width;
        Ok(widths.clone().max_by_key(|width| (votes(width), *width == usual)).unwrap_or(usual))
    }

    /// Whether the grid below the next line is one row short without it.
    pub fn heads_a_short_grid(&mut self) -> Result<bool, Error> {
        let width = self.peek(1)?.map_or(0, |line| line.cells.len());
        let height = (self.layout.height)(width)
            .filter(|_| self.lines[0].resembles_a_row(width, self.layout));
        let Some(height) = height else { return Ok(false) };
        self.peek(height)?;
        let below = self.lines.iter().skip(1);
        Ok(below.take_while(|line| line.is_row && line.cells.len() == width).count() == height - 1)
    }

    /// Takes the numbers off the next rows, if they count up or down. Five such numbers cannot all
    /// be cells.
    pub fn drop_row_numbers(&mut self) -> Result<(), Error> {
        let mut numbers: Vec<usize> = Vec::new();
        while let Some(number) = self.peek(numbers.len())?.and_then(|line| line.row_number()) {
            let goes_on = match numbers[..] {
                [] => true,
                [first] => first.abs_diff(number) == 1,
                [.., before, last] => before + number == 2 * last,
            };
            if !goes_on {
                break;
            }
            numbers.push(number);
        }
        if numbers.len() >= SHORTEST_SIDE {
            let at_both_ends = self.lines.range(..numbers.len()).all(Line::repeats_row_number);
            for line in self.lines.range_mut(..numbers.len()) {
                line.drop_row_number(at_both_ends, self.layout);
            }
        }
        Ok(())
    }
}
