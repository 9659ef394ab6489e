//! The board's grid in a picture: found unaided, or between corners that the user gives.

mod between;
mod find;

use super::classifier::{Class, Layout, Observation, observe};
use super::geometry::Vector;
use super::lattice::{Cell, Extent, Lattice, place_of};
use super::picture::Pyramid;

/// From each of an extent's corners.
const OUTWARD: [Cell; 4] = [(-1, -1), (1, -1), (1, 1), (-1, 1)];

/// A lattice with an observation of every cell of its extent.
pub struct Grid {
    pub lattice: Lattice,
    pub extent: Extent,
}

impl Grid {
    fn new(picture: &Pyramid, mut lattice: Lattice, extent: Extent) -> Self {
        lattice.settle(picture, extent);
        let mut grid = Self { lattice, extent };
        if grid.evidence() > 0.5 * extent.cells().count() as f32 && extent.cols.min(extent.rows) > 3
        {
            grid.lattice.find_strays(picture, extent);
        }
        grid.with_small_stones(picture)
    }

    /// The network takes a disc of under half a cell for a mark. Where the stones are that small,
    /// every point is looked at again from closer.
    fn with_small_stones(mut self, picture: &Pyramid) -> Self {
        let stones = self.observations().filter(|(_, seen)| seen.is_stone());
        let from_afar = stones
            .step_by(self.stone_count() / 8 + 1)
            .map(|(_, seen)| observe(picture, seen.centered().scaled(1.3)).on(self.lattice.layout));
        let largeness: f32 = from_afar.map(|seen| seen.stone() - seen.chance(Class::Empty)).sum();
        if largeness > 0.0 || !self.is_clear() {
            return self;
        }
        let closer = self.observations().map(|(cell, seen)| {
            (cell, observe(picture, seen.frame.scaled(0.62)).on(self.lattice.layout))
        });
        let clearer: Vec<_> =
            closer.filter(|(cell, seen)| seen.stone() > self.at(*cell).stone().max(0.3)).collect();
        // Star points are small discs too, but all of one colour.
        let has = |class| clearer.iter().any(|(_, seen)| seen.chance(class) > 0.9);
        if has(Class::Black) && has(Class::White) {
            self.lattice.seen.extend(clearer);
        }
        self
    }

    pub fn at(&self, cell: Cell) -> &Observation {
        &self.lattice.seen[&cell]
    }

    pub fn observations(&self) -> impl Iterator<Item = (Cell, &Observation)> + Clone {
        self.extent.cells().map(|cell| (cell, self.at(cell)))
    }

    pub fn stone_count(&self) -> usize {
        self.observations().filter(|(_, seen)| seen.is_stone()).count()
    }

    fn sure_stone_count(&self) -> usize {
        self.observations().filter(|(_, seen)| seen.stone() > 0.95).count()
    }

    fn evidence(&self) -> f32 {
        self.observations().map(|(_, seen)| seen.on_board()).sum()
    }

    fn is_clear(&self) -> bool {
        self.evidence() > 0.75 * (self.extent.cols * self.extent.rows) as f32
    }

    /// Where the outermost lines cross, clockwise from the top left.
    pub fn corners(&self) -> [Vector; 4] {
        let outward = OUTWARD.map(|step| place_of(step) * self.lattice.layout.margin());
        [0, 1, 2, 3].map(|at| self.lattice.frame(self.extent.corners()[at]).at(outward[at]))
    }

    /// Lines make both crossings and squares, and only the stones tell which are played on.
    /// `other` gives the grid of the other layout.
    fn or_where_stones_are(self, other: impl FnOnce(&Self) -> Option<Self>) -> Self {
        // A lone stone in a square is more likely something else.
        let claim = |grid: &Self| {
            let sure = grid.sure_stone_count();
            let is_crossings = grid.lattice.layout == Layout::Crossings;
            (grid.is_clear(), if is_crossings { sure.max(1) } else { sure }, is_crossings)
        };
        if claim(&self) > (true, 4, true) {
            return self;
        }
        other(&self).filter(|other| other.is_clear() && claim(other) > claim(&self)).unwrap_or(self)
    }
}
