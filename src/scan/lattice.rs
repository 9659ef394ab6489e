//! A lattice, grown from a seed by looking at each point beside those that were found.

use super::classifier::{Class, Layout, Observation, STEPS, observe};
use super::geometry::{Frame, Homography, Sighting, Vector, vector};
use super::picture::Pyramid;
use crate::omok::SIZES;
use std::collections::{BTreeMap, BTreeSet};

/// A column and a row, from the seed. Rows go down.
pub type Cell = (i32, i32);

pub fn place_of((col, row): Cell) -> Vector {
    vector(col as f32, row as f32)
}

/// A block of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extent {
    pub first: Cell,
    pub cols: i32,
    pub rows: i32,
}

impl Extent {
    pub fn around((col, row): Cell, reach: i32) -> Self {
        Self { first: (col - reach, row - reach), cols: 2 * reach + 1, rows: 2 * reach + 1 }
    }

    /// In reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let (left, top) = self.first;
        (top..top + self.rows)
            .flat_map(move |row| (left..left + self.cols).map(move |col| (col, row)))
    }

    /// Clockwise from the top left.
    pub fn corners(self) -> [Cell; 4] {
        let (left, top) = self.first;
        let (right, bottom) = (left + self.cols - 1, top + self.rows - 1);
        [(left, top), (right, top), (right, bottom), (left, bottom)]
    }

    /// The outermost cells towards one of `STEPS`, in reading order.
    pub fn side(self, side: usize) -> impl Iterator<Item = Cell> + Clone {
        let (corner, is_upright) = (self.corners()[side & 2], STEPS[side].0 != 0);
        self.cells()
            .filter(move |cell| if is_upright { cell.0 == corner.0 } else { cell.1 == corner.1 })
    }
}

#[derive(Clone)]
pub struct Lattice {
    pub model: Homography,
    pub layout: Layout,
    pub seen: BTreeMap<Cell, Observation>,
}

/// How far the lattice is followed from its seed.
const REACH: i32 = *SIZES.end() as i32;
/// It ends a lattice that covers the picture, as graph paper does.
const MAX_SEEN: usize = 800;
/// More unclear points than this are hidden by something.
const MAX_STRAYS: usize = 30;

fn is_found(seen: &Observation) -> bool {
    seen.on_board() > 0.7
}

impl Lattice {
    pub fn new(model: Homography, layout: Layout) -> Self {
        Self { model, layout, seen: BTreeMap::new() }
    }

    /// `None` if there is no board at the seed, however it is moved by half a cell.
    pub fn sprout(picture: &Pyramid, seed: Frame) -> Option<Self> {
        let halves = [(0.0, 0.0), (0.5, 0.5), (0.5, 0.0), (0.0, 0.5)];
        halves.into_iter().find_map(|(x, y)| {
            let first = observe(picture, seed.moved(vector(x, y)));
            if !is_found(&first) {
                return None;
            }
            let first = first.centered();
            let around = Extent::around((0, 0), 1).cells();
            let seen: Vec<_> =
                around.map(|cell| (cell, observe(picture, first.moved(place_of(cell))))).collect();
            let sum = |class| seen.iter().map(|(_, seen)| seen.chance(class)).sum::<f32>();
            // Dots make a lattice in any direction, but a screen shows them upright.
            let is_squares = seed.is_upright() && sum(Class::Square) > sum(Class::Empty);
            let layout = if is_squares { Layout::Squares } else { Layout::Crossings };
            let seen = seen.into_iter().map(|(cell, seen)| (cell, seen.on(layout))).collect();
            let lattice = Self { model: first.into(), layout, seen };
            (lattice.found().count() >= 6).then_some(lattice)
        })
    }

    pub fn found(&self) -> impl Iterator<Item = (Cell, &Observation)> {
        self.seen.iter().filter(|(_, seen)| is_found(seen)).map(|(&cell, seen)| (cell, seen))
    }

    /// The model's frame, moved as the neighbours are: a lens bends lines, and paper curls.
    pub fn frame(&self, cell: Cell) -> Frame {
        let (mut sum, mut weight) = (Vector::default(), 1.0);
        for other in Extent::around(cell, 1).cells() {
            if let Some(seen) = self.seen.get(&other).filter(|seen| is_found(seen)) {
                sum = sum + seen.centered().origin - self.model.at(place_of(other));
                weight += 1.0;
            }
        }
        let frame = self.model.frame(place_of(cell));
        Frame { origin: frame.origin + sum * f32::recip(weight), ..frame }
    }

    pub fn look(&mut self, picture: &Pyramid, cells: impl Iterator<Item = Cell>) {
        let look = |cell| (cell, observe(picture, self.frame(cell)).on(self.layout));
        let seen: Vec<_> = cells.map(look).collect();
        self.seen.extend(seen);
    }

    pub fn refit(&mut self) {
        // Real stones lie off their points.
        let sighting = |(cell, seen): (Cell, &Observation)| Sighting {
            cell: place_of(cell),
            place: seen.centered().origin,
            weight: if seen.is_stone() { 0.4 } else { 1.0 },
        };
        let sightings: Vec<Sighting> = self.found().map(sighting).collect();
        let stiffness = (4.0 * self.model.frame(Vector::default()).spacing()).powi(2);
        self.model = Homography::fit(&sightings, stiffness).unwrap_or(self.model);
    }

    pub fn grow(&mut self, picture: &Pyramid) {
        while self.seen.len() < MAX_SEEN {
            self.refit();
            let neighbours = self.found().flat_map(|(cell, _)| Extent::around(cell, 1).cells());
            let is_new = |cell: &Cell| {
                !self.seen.contains_key(cell) && cell.0.abs().max(cell.1.abs()) <= REACH
            };
            let frontier: BTreeSet<Cell> = neighbours.filter(is_new).collect();
            if frontier.is_empty() {
                break;
            }
            self.look(picture, frontier.into_iter());
        }
    }

    /// Looks again wherever the finished model tells a better place, and at what was never reached.
    pub fn settle(&mut self, picture: &Pyramid, extent: Extent) {
        let is_stale = |cell: &Cell| {
            self.seen.get(cell).is_none_or(|seen| {
                let frame = self.frame(*cell);
                let moves = [vector(-0.5, -0.5), vector(0.5, 0.5), vector(0.5, -0.5)];
                moves
                    .iter()
                    .any(|&at| (frame.at(at) - seen.frame.at(at)).length() > 0.06 * frame.spacing())
            })
        };
        let stale: Vec<Cell> = extent.cells().filter(is_stale).collect();
        self.look(picture, stale.into_iter());
    }

    /// The first few points that may not be what they seem.
    pub fn unclear(&self, extent: Extent) -> Vec<Cell> {
        let is_unclear = |cell: &Cell| self.seen.get(cell).is_none_or(|seen| seen.on_board() < 0.9);
        extent.cells().filter(is_unclear).take(MAX_STRAYS).collect()
    }

    /// Looks around each unclear point for a stone that was put down carelessly.
    pub fn find_strays(&mut self, picture: &Pyramid, extent: Extent) {
        for cell in self.unclear(extent) {
            let frame = self.seen[&cell].frame;
            let around = [(-1, -1), (1, -1), (1, 1), (-1, 1)]
                .map(|step| observe(picture, frame.moved(place_of(step) * 0.2)).on(self.layout));
            let is_its_own = |seen: &Observation| {
                let (place, offset) =
                    (seen.centered().origin, frame.cells_to(seen.centered().origin));
                let is_taken = |other: Cell| {
                    let other =
                        self.seen.get(&other).filter(|seen| other != cell && seen.is_stone());
                    other.is_some_and(|other| {
                        frame.spacing() * 0.6 > (other.centered().origin - place).length()
                    })
                };
                seen.stone() > 0.9
                    && offset.x.abs().max(offset.y.abs()) < 0.45
                    && !Extent::around(cell, 1).cells().any(is_taken)
            };
            if let Some(stray) =
                around.into_iter().filter(is_its_own).max_by(|a, b| a.stone().total_cmp(&b.stone()))
            {
                self.seen.insert(cell, stray);
            }
        }
    }

    /// Where one view leaves doubt whether there is a stone, takes the mean of several.
    pub fn reconsider(&mut self, picture: &Pyramid, extent: Extent) {
        let is_doubtful = |cell: &Cell| (0.05..0.95).contains(&self.seen[cell].stone());
        let doubtful: Vec<Cell> = extent.cells().filter(is_doubtful).take(MAX_STRAYS).collect();
        for cell in doubtful {
            let seen = self.seen[&cell];
            let views = [0.88, 1.0, 1.1]
                .map(|scale| observe(picture, seen.centered().scaled(scale)).on(self.layout));
            self.seen.insert(cell, seen.with(&views));
        }
    }

    /// The block that is most like a board, of at most `most` lines each way.
    pub fn extent(&self, most: i32) -> Extent {
        let worth = |cell: Cell| self.seen.get(&cell).map_or(0.0, Observation::on_board) - 0.4;
        let span = |of: fn(Cell) -> i32| {
            let all = || self.found().map(move |(cell, _)| of(cell));
            all().min().unwrap_or(0)..=all().max().unwrap_or(0)
        };
        let (cols, rows) = (span(|cell| cell.0), span(|cell| cell.1));
        let mut best = (f32::MIN, Extent::around((0, 0), 0));
        for top in rows.clone() {
            let mut columns = vec![0.0; cols.clone().count()];
            for (bottom, rows) in (top..=*rows.end()).zip(1..=most) {
                columns
                    .iter_mut()
                    .zip(cols.clone())
                    .for_each(|(sum, col)| *sum += worth((col, bottom)));
                for (skipped, left) in cols.clone().enumerate() {
                    let mut sum = 0.0;
                    for (column, cols) in columns[skipped..].iter().zip(1..=most) {
                        sum += column;
                        // An outer line that is half hidden still belongs to a board of a usual size.
                        let bonus = match cols {
                            15 | 19 if cols == rows => 4.0,
                            8.. if cols == rows => 2.0,
                            _ => 0.0,
                        };
                        if sum + bonus > best.0 {
                            best = (sum + bonus, Extent { first: (left, top), cols, rows });
                        }
                    }
                }
            }
        }
        best.1
    }
}
