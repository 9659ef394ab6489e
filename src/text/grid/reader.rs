//! Reads the grids of one input: one, or as many as a leading count says.

use super::layout::{Grid, Layout};
use super::line::Line;
use super::queue::{Queue, Source};
use crate::text::clean::Symbol;
use crate::text::{Error, Place, messages};

pub struct Reader<'a> {
    layout: &'a Layout,
    queue: Queue<'a>,
    announced: Option<(usize, Place)>,
    grids_read: usize,
}

impl<'a> Reader<'a> {
    pub fn new(layout: &'a Layout, source: Source<'a>) -> Self {
        Self { layout, queue: Queue::new(layout, source), announced: None, grids_read: 0 }
    }

    /// The leading count, and where it stands.
    pub fn announced(&self) -> Option<(usize, Place)> {
        self.announced
    }

    /// Whether every grid that the input promised has been read.
    pub fn is_done(&self) -> bool {
        self.grids_read >= self.announced.map_or(1, |(count, _)| count)
    }

    pub fn grid(&mut self) -> Result<Grid, Error> {
        if self.next_row()?.is_none() {
            return Err(self.missing_grid());
        }
        let grid = match self.one_line_grid()? {
            Some(grid) => grid,
            None => self.rows()?,
        };
        self.grids_read += 1;
        // A 19 above one board of 19 rows is its size, and promises no more boards.
        let may_be_size = self.announced.is_some_and(|(count, _)| count == grid.width);
        if may_be_size && self.grids_read == 1 && self.next_row()?.is_none() {
            self.announced = None;
        }
        Ok(grid)
    }

    /// Reads to the end. Text and the answer may follow the last grid, but no other rows.
    pub fn finish(&mut self, last: &Grid) -> Result<(), Error> {
        let Some(mut extra) = self.next_row()? else { return Ok(()) };
        if self.grid().is_ok_and(|next| (self.layout.is_answered_by)(last, &next)) {
            let Some(further) = self.next_row()? else { return Ok(()) };
            extra = further;
        }
        let height = last.cells.len() / last.width;
        Err(messages::EXTRA_ROW.with("width", last.width).with("expected", height).at(extra))
    }

    fn missing_grid(&self) -> Error {
        match self.announced {
            Some((count, place)) if self.grids_read > 0 => {
                let message = messages::MISSING_GRID.with("expected", count);
                message.with("found", self.grids_read).at(place)
            }
            _ => self.layout.no_grid.message().at(Place { line: 1, column: 1 }),
        }
    }

    /// Skips titles, noting a leading count, and tells where the next row starts.
    fn next_row(&mut self) -> Result<Option<Place>, Error> {
        loop {
            self.queue.drop_row_numbers()?;
            let Some(line) = self.queue.peek(0)? else { return Ok(None) };
            let (is_row, length, start) = (line.is_row, line.cells.len(), line.start());
            let count = line.lone_count().filter(|_| self.grids_read == 0);
            let starts_grid = if is_row {
                // "10000" is a row of a 5x5 board only if the lines below are as wide.
                count.is_none() || self.queue.voted_width()? == length
            } else {
                // A row of the wrong characters is no title if the grid needs it.
                !self.is_done() && self.queue.heads_a_short_grid()?
            };
            if starts_grid {
                return Ok(Some(start));
            }
            self.announced = count.map(|count| (count, start)).or(self.announced);
            self.queue.pop()?;
        }
    }

    /// A whole grid on one line, perhaps after a count and before more grids of the usual size.
    fn one_line_grid(&mut self) -> Result<Option<Grid>, Error> {
        let layout = self.layout;
        let usual_area = layout.area(layout.usual_width).unwrap_or(1);
        let length = self.queue.peek(0)?.map_or(0, |line| line.cells.len());
        let is_first = self.grids_read == 0;
        // 25 cells are a 5x5 board, unless they are the first of many rows that are too wide.
        let may_be_too_wide = length < usual_area && is_first && self.announced.is_none();
        if (layout.height)(length).is_some()
            || may_be_too_wide && self.queue.peek(1)?.is_some_and(|line| line.is_row)
        {
            return Ok(None);
        }
        let Some(line) = self.queue.peek(0)? else { return Ok(None) };
        if let Some(count) = line.leading_count()
            && is_first
            && layout.width_of_area(length).is_none()
            && count.checked_mul(usual_area) == Some(line.cells_after_first_word())
        {
            self.announced = Some((count, line.start()));
            line.take_cells(length - line.cells_after_first_word());
        }
        let length = line.cells.len();
        let holds_several = self.announced.is_some() && length.is_multiple_of(usual_area);
        let area = if holds_several { usual_area } else { length };
        let Some(width) = layout.width_of_area(area) else { return Ok(None) };
        let cells = line.take_cells(area);
        if line.cells.is_empty() {
            self.queue.pop()?;
        }
        layout.check_characters(&cells)?;
        Ok(Some(Grid { width, cells }))
    }

    fn rows(&mut self) -> Result<Grid, Error> {
        let layout = self.layout;
        let voted = self.queue.voted_width()?;
        let width = if (layout.height)(voted).is_some() { voted } else { layout.usual_width };
        let height = (layout.height)(width).unwrap_or(width);
        let is_meant_as_row = |line: &Line| {
            line.resembles_a_row(width, layout) || (layout.is_telltale)(line.cells[0].value)
        };
        let mut cells: Vec<Symbol> = Vec::with_capacity(width * height);
        for found in 0..height {
            let Some(row) = self.queue.pop()?.filter(is_meant_as_row) else {
                let line = cells.last().map_or(1, |cell| cell.place.line + 1);
                let message = messages::MISSING_ROW.with("expected", height).with("found", found);
                return Err(message.at(Place { line, column: 1 }));
            };
            layout.check_characters(&row.cells)?;
            row.check_width(width)?;
            cells.extend(row.cells);
        }
        Ok(Grid { width, cells })
    }
}
