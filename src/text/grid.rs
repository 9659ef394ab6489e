//! Finds grids of characters among titles, fences, counts and separators, a line at a time.

use super::clean::{self, Symbol};
use super::grid_line::Line;
use super::{Error, Place, Template, check_length, choice::excerpt, messages};
use std::collections::VecDeque;

/// Rows that vote on a grid's width, so that a faulty first row is blamed and not the rest.
const VOTERS: usize = 5;

/// What sets one problem's grid apart.
pub struct Layout {
    pub is_cell: fn(char) -> bool,
    /// The rows of a grid whose rows are this wide, if any is.
    pub height: fn(usize) -> Option<usize>,
    /// The width of the judge's own grid.
    pub usual_width: usize,
    /// A row has at least three of these, which tells it from a title.
    pub is_telltale: fn(char) -> bool,
    /// The part of a word that holds its cells.
    pub cells_in: fn(&[Symbol]) -> &[Symbol],
    pub no_grid: &'static Template,
    pub stray: &'static Template,
}

pub struct Grid {
    pub width: usize,
    pub cells: Vec<Symbol>,
}

/// Reads the grids of one input: one, or as many as a leading count says.
pub struct Reader<'a> {
    layout: &'a Layout,
    source: &'a mut dyn Iterator<Item = Result<String, Error>>,
    lines_read: usize,
    ahead: VecDeque<Line>,
    announced: Option<(usize, Place)>,
    grids_read: usize,
    /// Of the last grid read.
    width: usize,
}

impl<'a> Reader<'a> {
    pub fn new(
        layout: &'a Layout,
        source: &'a mut dyn Iterator<Item = Result<String, Error>>,
    ) -> Self {
        let ahead = VecDeque::new();
        Self { layout, source, lines_read: 0, ahead, announced: None, grids_read: 0, width: 0 }
    }

    /// Whether every grid that the input promised has been read.
    pub fn is_done(&self) -> bool {
        self.grids_read >= self.announced.map_or(1, |(count, _)| count)
    }

    pub fn grid(&mut self) -> Result<Grid, Error> {
        self.skip_titles()?;
        if self.ahead.is_empty() {
            return Err(match self.announced {
                Some((count, place)) if self.grids_read > 0 => {
                    let message = messages::MISSING_GRID.with("expected", count);
                    message.with("found", self.grids_read).at(place)
                }
                _ => self.layout.no_grid.message().at(Place { line: 1, column: 1 }),
            });
        }
        let grid = match self.one_line_grid()? {
            Some(grid) => grid,
            None => self.rows()?,
        };
        self.grids_read += 1;
        self.width = grid.width;
        Ok(grid)
    }

    /// Reads to the end. Text may follow the last grid, but no more rows.
    pub fn finish(&mut self) -> Result<(), Error> {
        self.skip_titles()?;
        self.ahead.front().map_or(Ok(()), |row| {
            let (width, height) = (self.width, (self.layout.height)(self.width).unwrap_or(0));
            Err(messages::EXTRA_ROW.with("width", width).with("expected", height).at(row.start()))
        })
    }

    fn look_ahead(&mut self, lines: usize) -> Result<(), Error> {
        while self.ahead.len() < lines {
            let Some(text) = self.source.next() else { break };
            self.lines_read += 1;
            self.ahead.extend(Line::new(&text?, self.lines_read, self.layout));
        }
        Ok(())
    }

    fn skip_titles(&mut self) -> Result<(), Error> {
        loop {
            self.look_ahead(1)?;
            let Some(line) = self.ahead.front() else { return Ok(()) };
            let (is_row, length, start) = (line.is_row, line.cells.len(), line.start());
            let count = line.lone_number().filter(|_| self.grids_read == 0);
            // "10000" is a row of a 5x5 board only if the lines below are as wide.
            if is_row && (count.is_none() || self.voted_width()? == length) {
                return Ok(());
            }
            // A row of the wrong characters is no title if the grid is a row short without it.
            if !is_row && !self.is_done() && self.heads_a_short_grid()? {
                return Ok(());
            }
            if let Some(count) = count {
                self.announced = Some((count, start));
            }
            self.ahead.pop_front();
        }
    }

    fn heads_a_short_grid(&mut self) -> Result<bool, Error> {
        self.look_ahead(2)?;
        let width = self.ahead.get(1).map_or(0, |line| line.cells.len());
        let height = (self.layout.height)(width)
            .filter(|_| self.ahead[0].resembles_a_row(width, self.layout));
        let Some(height) = height else { return Ok(false) };
        self.look_ahead(height + 1)?;
        let below = self.ahead.iter().skip(1);
        Ok(below.take_while(|line| line.is_row && line.cells.len() == width).count() == height - 1)
    }

    fn voted_width(&mut self) -> Result<usize, Error> {
        self.look_ahead(VOTERS)?;
        let rows = self.ahead.iter().take(VOTERS).filter(|line| line.is_row);
        let widths = rows.map(|row| row.cells.len());
        let votes = |width: &usize| widths.clone().filter(|other| other == width).count();
        let usual = self.layout.usual_width;
        Ok(widths.clone().max_by_key(|width| (votes(width), *width == usual)).unwrap_or(usual))
    }

    /// A whole grid on one line, perhaps after a count and before more grids of the usual size.
    fn one_line_grid(&mut self) -> Result<Option<Grid>, Error> {
        let Layout { height, usual_width, .. } = *self.layout;
        let area = |width: usize| height(width).map(|rows| rows * width);
        let width_of = |cells: usize| (5..=cells / 5).find(|&width| area(width) == Some(cells));
        let usual_area = area(usual_width).unwrap_or(1);
        let length = self.ahead[0].cells.len();
        if height(length).is_some() {
            return Ok(None);
        }
        // 25 cells are a 5x5 board, unless they are the first of many rows that are too wide.
        if length < usual_area && self.grids_read == 0 && self.announced.is_none() {
            self.look_ahead(2)?;
            if self.ahead.get(1).is_some_and(|line| line.is_row) {
                return Ok(None);
            }
        }
        let line = &mut self.ahead[0];
        if let (0, None, Some(count)) = (self.grids_read, width_of(length), line.leading_number())
            && count.checked_mul(usual_area) == Some(length - line.first_word)
        {
            self.announced = Some((count, line.start()));
            line.cells.drain(..line.first_word);
        }
        let length = line.cells.len();
        let several = self.announced.is_some() && length.is_multiple_of(usual_area);
        let Some(width) = several.then_some(usual_width).or_else(|| width_of(length)) else {
            return Ok(None);
        };
        let cells: Vec<Symbol> = line.cells.drain(..area(width).unwrap_or(length)).collect();
        line.first_word = line.first_word.min(line.cells.len());
        if line.cells.is_empty() {
            self.ahead.pop_front();
        }
        self.check_characters(&cells)?;
        Ok(Some(Grid { width, cells }))
    }

    fn rows(&mut self) -> Result<Grid, Error> {
        let voted =
            Some(self.voted_width()?).filter(|&width| (self.layout.height)(width).is_some());
        let width = voted.unwrap_or(self.layout.usual_width);
        let height = (self.layout.height)(width).unwrap_or(width);
        let mut cells: Vec<Symbol> = Vec::with_capacity(width * height);
        for found in 0..height {
            self.look_ahead(1)?;
            let resembles_a_row = |line: &Line| {
                line.resembles_a_row(width, self.layout)
                    || (self.layout.is_telltale)(line.cells[0].value)
            };
            let Some(row) = self.ahead.pop_front().filter(resembles_a_row) else {
                let line = cells.last().map_or(1, |cell| cell.place.line + 1);
                let message = messages::MISSING_ROW.with("expected", height).with("found", found);
                return Err(message.at(Place { line, column: 1 }));
            };
            self.check_characters(&row.cells)?;
            if row.cells.len() != width {
                let (template, place) = match row.cells.get(width) {
                    Some(extra) => (&messages::LONG_ROW, extra.place),
                    None => (&messages::SHORT_ROW, row.end()),
                };
                return Err(template
                    .with("expected", width)
                    .with("found", row.cells.len())
                    .at(place));
            }
            cells.extend(row.cells);
        }
        Ok(Grid { width, cells })
    }

    fn check_characters(&self, cells: &[Symbol]) -> Result<(), Error> {
        let Some(stray) = cells.iter().find(|cell| !(self.layout.is_cell)(cell.value)) else {
            return Ok(());
        };
        Err(self.layout.stray.with("found", excerpt(&stray.value.to_string())).at(stray.place))
    }
}

/// The only grid in `text`.
pub fn read_one(layout: &Layout, text: &str) -> Result<Grid, Error> {
    check_length(text.len())?;
    let mut source = clean::lines(text).map(|line| Ok(line.to_owned()));
    let mut reader = Reader::new(layout, &mut source);
    let grid = reader.grid()?;
    match reader.announced {
        Some((count, place)) if count > 1 => {
            Err(messages::SEVERAL_GRIDS.with("found", count).at(place))
        }
        _ => reader.finish().map(|()| grid),
    }
}
