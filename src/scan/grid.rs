//! The board's grid in a picture: found unaided, or between corners that the user gives.

use super::classifier::{Class, Observation, observe};
use super::geometry::{Frame, Homography, Sighting, Vector, vector};
use super::lattice::{Cell, Extent, Lattice, place_of};
use super::picture::{Level, Pyramid};
use super::seeds::{Seed, blind_guesses, seeds};
use std::collections::{BTreeMap, BTreeSet};

/// Levels with more pixels are searched only if the coarser ones show no board, and those with four
/// times as many not at all.
const COARSE_PIXELS: usize = 700_000;
/// These bound the time that a picture full of patterns takes.
const MAX_SEEDS: usize = 60;
const MAX_OBSERVATIONS: usize = 1500;

/// A lattice with an observation of every cell of its extent.
pub struct Grid {
    pub lattice: Lattice,
    pub extent: Extent,
    /// Whether the stones lie between the lines.
    pub is_in_squares: bool,
}

impl Grid {
    fn new(picture: &Pyramid, mut lattice: Lattice, extent: Extent) -> Self {
        lattice.settle(picture, extent);
        lattice.find_strays(picture, extent);
        Self { lattice, extent, is_in_squares: false }.with_small_stones(picture)
    }

    /// The network takes a disc of under half a cell for a mark. Where the stones are that small,
    /// every point is looked at again from closer.
    fn with_small_stones(mut self, picture: &Pyramid) -> Self {
        let stones = self.observations().filter(|(_, seen)| seen.is_stone());
        let from_afar = stones
            .step_by(self.stone_count() / 8 + 1)
            .map(|(_, seen)| observe(picture, seen.centered().scaled(1.3)));
        let largeness: f32 = from_afar.map(|seen| seen.stone() - seen.chance(Class::Empty)).sum();
        if largeness > 0.0 || !self.is_clear() {
            return self;
        }
        let closer = self
            .observations()
            .map(|(cell, seen)| (cell, observe(picture, seen.frame.scaled(0.62))));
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

    fn evidence(&self) -> f32 {
        self.observations().map(|(_, seen)| seen.on_board()).sum()
    }

    fn is_clear(&self) -> bool {
        self.evidence() > 0.75 * (self.extent.cols * self.extent.rows) as f32
    }

    /// A few crossings, a row of round buttons, squared paper and a table of figures are no board.
    fn is_board(&self) -> bool {
        let Extent { cols, rows, .. } = self.extent;
        let count =
            |class| self.observations().filter(|(_, seen)| seen.chance(class) > 0.5).count();
        let [black, white] = [[Class::Black, Class::Cross], [Class::White, Class::Nought]]
            .map(|[a, b]| count(a) + count(b));
        let is_large = match self.stone_count() {
            0 => cols == rows && cols >= 7,
            1 => cols.min(rows) >= 5,
            _ => cols.min(rows) >= 3 && cols * rows >= 15,
        };
        let is_one_sided = black.max(white) > 60 + 10 * black.min(white);
        is_large && !is_one_sided && count(Class::Empty) > 0 && self.is_clear()
    }

    /// A frame one cell outside the lines looks like one more line all round, but for its corners.
    fn unframed(mut self) -> Self {
        let Extent { first: (left, top), cols, rows } = self.extent;
        let corners: f32 = self.extent.corners().iter().map(|&cell| self.at(cell).on_board()).sum();
        let has_stone =
            (0..4).flat_map(|side| self.extent.side(side)).any(|cell| self.at(cell).is_stone());
        if cols == rows && [17, 21].contains(&cols) && corners < 3.4 && !has_stone {
            self.extent = Extent { first: (left + 1, top + 1), cols: cols - 2, rows: rows - 2 };
        }
        self
    }

    /// A board with stones comes before an empty one.
    fn rank(&self) -> f32 {
        self.evidence() * if self.stone_count() > 0 { 1.0 } else { 0.3 }
    }

    fn middle(&self) -> Vector {
        let [first, _, last, _] = self.extent.corners().map(place_of);
        self.lattice.model.at((first + last) * 0.5)
    }

    fn covers(&self, place: Vector) -> bool {
        let outward = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
        let corner = |at: usize| {
            let (x, y) = outward[at % 4];
            self.lattice.model.at(place_of(self.extent.corners()[at % 4]) + vector(x, y))
        };
        (0..4).all(|at| (corner(at + 1) - corner(at)).cross(place - corner(at)) > 0.0)
    }

    /// The grid of its squares, if that is where the stones are.
    fn or_squares(self, picture: &Pyramid) -> Self {
        if self.stone_count() > 2 {
            return self;
        }
        let extent =
            Extent { cols: self.extent.cols - 1, rows: self.extent.rows - 1, ..self.extent };
        let model = self.lattice.model.moved(vector(0.5, 0.5));
        let square = |cell| (cell, observe(picture, model.frame(place_of(cell))).of_square());
        let lattice = Lattice { model, seen: extent.cells().map(square).collect() };
        let squares = Self { lattice, extent, is_in_squares: true };
        let sure = squares.observations().filter(|(_, seen)| seen.stone() > 0.95).count();
        if sure > self.stone_count().max(1) { squares } else { self }
    }

    /// Every board in the picture, the likeliest first. Each has at most `most` lines each way.
    pub fn find(picture: &Pyramid, most: i32) -> Vec<Self> {
        let octave = |level: &Level| (level.width * level.height).div_ceil(COARSE_PIXELS);
        let search = |octaves: std::ops::RangeInclusive<usize>| {
            let levels = picture.levels().iter().filter(|level| octaves.contains(&octave(level)));
            let mut seeds: Vec<Seed> = levels.flat_map(seeds).collect();
            seeds.sort_by(|a, b| b.strength.total_cmp(&a.strength));
            Self::grow_from(picture, seeds.iter().map(|seed| seed.frame).collect(), most)
        };
        let guess =
            || Self::grow_from(picture, blind_guesses(&picture.levels()[0]).collect(), most);
        let attempts: [&dyn Fn() -> Vec<Self>; 3] = [&|| search(0..=1), &guess, &|| search(2..=4)];
        attempts
            .into_iter()
            .map(|attempt| attempt())
            .find(|found| !found.is_empty())
            .unwrap_or_default()
    }

    fn grow_from(picture: &Pyramid, seeds: Vec<Frame>, most: i32) -> Vec<Self> {
        let (mut boards, mut tried, mut observed) = (Vec::<Self>::new(), 0, 0);
        for frame in seeds {
            if boards.iter().any(|board| board.covers(frame.origin)) {
                continue;
            }
            tried += 1;
            if tried > MAX_SEEDS || observed > MAX_OBSERVATIONS {
                break;
            }
            let Some(mut lattice) = Lattice::sprout(picture, frame) else { continue };
            lattice.grow(picture);
            observed += lattice.seen.len();
            let extent = lattice.extent(most + 1);
            let grid =
                Self::new(picture, lattice, extent).or_squares(picture).within(most).unframed();
            // A large grid that is no board is kept until the end, so that it is not grown again.
            let is_large = grid.extent.cols.min(grid.extent.rows) >= 7 && grid.is_clear();
            boards.extend((is_large || grid.is_board()).then_some(grid));
        }
        boards.retain(Self::is_board);
        boards.sort_by(|a, b| b.rank().total_cmp(&a.rank()));
        // A seed beside a board can grow into it again.
        let mut distinct: Vec<Self> = Vec::new();
        for board in boards {
            if !distinct.iter().any(|other| other.covers(board.middle())) {
                distinct.push(board);
            }
        }
        distinct
    }

    /// Squares need one more line than points do, which is dropped once they are ruled out.
    fn within(mut self, most: i32) -> Self {
        if self.extent.cols.max(self.extent.rows) > most {
            let kept: Vec<Cell> = self.extent.cells().collect();
            self.lattice.seen.retain(|cell, _| kept.contains(cell));
            self.extent = self.lattice.extent(most);
        }
        self
    }

    /// The grid whose outermost crossings are about at these corners, clockwise from the top left.
    /// `None` if they are not those of a convex shape.
    pub fn between(
        picture: &Pyramid,
        corners: [Vector; 4],
        size: Option<i32>,
        most: i32,
    ) -> Option<Self> {
        let side = |at: usize| corners[(at + 1) % 4] - corners[at % 4];
        if !(0..4).all(|at| side(at).cross(side(at + 1)) > 1.0) {
            return None;
        }
        let aspect = (side(1).length() + side(3).length()) / (side(0).length() + side(2).length());
        let shapes = (3..=most).flat_map(|cols| {
            let rows = ((cols - 1) as f32 * aspect).round() as i32 + 1;
            [(cols, cols), (cols, rows.clamp(3, most))]
        });
        let shapes: BTreeSet<(i32, i32)> = shapes.collect();
        let usual = size.unwrap_or(15);
        let trial = |(cols, rows): (i32, i32)| {
            let extent = Extent { first: (0, 0), cols, rows };
            let sighting = |at: usize| Sighting {
                cell: place_of(extent.corners()[at]),
                place: corners[at],
                weight: 1.0,
            };
            let model = Homography::fit(&[0, 1, 2, 3].map(sighting), 0.0)?;
            // A wrong count of lines is right at some points, but not all along the diagonal.
            let diagonal =
                (1..cols.max(rows) - 1).map(|step| (step.min(cols - 1), step.min(rows - 1)));
            let chances =
                diagonal.map(|cell| observe(picture, model.frame(place_of(cell))).on_board());
            let worth: f32 = chances.map(|chance| chance - 0.7).sum();
            // Where no lines can be made out, the corners are taken for those of the whole board.
            let worth = if (cols, rows) == (usual, usual) { worth.max(0.5) + 0.5 } else { worth };
            Some((worth, model, extent))
        };
        let (_, model, extent) =
            shapes.into_iter().filter_map(trial).max_by(|a, b| a.0.total_cmp(&b.0))?;
        let mut lattice = Lattice { model, seen: BTreeMap::new() };
        lattice.look(picture, extent.cells());
        if 4 * lattice.found().count() > extent.cells().count() {
            lattice.refit();
        }
        Some(Self::new(picture, lattice, extent).or_squares(picture))
    }
}
