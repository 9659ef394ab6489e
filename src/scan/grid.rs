//! The board's grid in a picture: found unaided, or between corners that the user gives.

use super::classifier::{Class, Layout, Observation, observe};
use super::geometry::{Frame, Homography, Sighting, Vector, vector};
use super::lattice::{Cell, Extent, Lattice, place_of};
use super::picture::{Level, Pyramid, distance};
use super::seeds::{Seed, blind_guesses, seeds};
use std::collections::BTreeSet;

/// Levels with more pixels are searched only if the coarser ones show no board, and those with four
/// times as many not at all.
const COARSE_PIXELS: usize = 700_000;
/// These bound the time that a picture full of patterns takes: the seeds of each attempt, and the
/// points that have been looked at when each attempt ends.
const MAX_SEEDS: usize = 60;
const MAX_OBSERVATIONS: [usize; 3] = [2200, 2400, 3000];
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

    /// The grid that a lattice grows into. `observed` counts the points that were looked at.
    fn grown(picture: &Pyramid, mut lattice: Lattice, most: i32, observed: &mut usize) -> Self {
        let before = lattice.seen.len();
        lattice.grow(picture);
        let extent = lattice.extent(most);
        // Each point may be looked at once more, and an unclear one from four sides.
        let again = extent.cells().count() + 4 * lattice.unclear(extent).len();
        *observed += lattice.seen.len() - before + again;
        Self::new(picture, lattice, extent)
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

    /// A few crossings, a row of round buttons, squared paper and a table of figures are no board.
    fn is_board(&self) -> bool {
        let Extent { cols, rows, .. } = self.extent;
        let count = |class| self.observations().map(|(_, seen)| seen.chance(class)).sum::<f32>();
        let [black, white] = [[Class::Black, Class::Cross], [Class::White, Class::Nought]]
            .map(|[a, b]| count(a) + count(b));
        let is_large = match self.stone_count() {
            stones if self.lattice.layout == Layout::Squares => stones > 1 && cols.min(rows) >= 5,
            0 => cols == rows && cols >= 7,
            1 => cols.min(rows) >= 5 && (cols == rows || self.sure_stone_count() == 1),
            _ => cols.min(rows) >= 3 && cols * rows >= 15,
        };
        let is_one_sided = black.max(white) > 60.0 + 10.0 * black.min(white);
        // Among text and icons, a few points in a block are found by chance.
        let is_chance = cols * rows < 30 && self.evidence() < 0.85 * (cols * rows) as f32;
        is_large && !is_one_sided && !is_chance && count(Class::Empty) > 0.5 && self.is_clear()
    }

    /// A frame one cell outside the lines looks like one more line all round, but its corners are
    /// unclear, or the board's colour ends at it.
    fn unframed(mut self, picture: &Pyramid) -> Self {
        let Extent { first: (left, top), cols, rows } = self.extent;
        let corners: f32 = self.extent.corners().iter().map(|&cell| self.at(cell).on_board()).sum();
        let has_stone =
            (0..4).flat_map(|side| self.extent.side(side)).any(|cell| self.at(cell).is_stone());
        let is_flush = self.extent.corners().into_iter().zip(OUTWARD).all(|(corner, step)| {
            let color = |away| {
                picture.patch(&self.at(corner).frame.moved(place_of(step) * away), 1, 0.1)[0]
            };
            distance(color(-0.3), color(0.3)) > 0.15
        });
        let is_frame = self.lattice.layout == Layout::Crossings && (corners < 3.4 || is_flush);
        if cols == rows && [17, 21].contains(&cols) && is_frame && !has_stone {
            self.extent = Extent { first: (left + 1, top + 1), cols: cols - 2, rows: rows - 2 };
        }
        self
    }

    /// Coordinates may pass for stones. They make a square board a line longer, with no empty point.
    fn unlabelled(mut self) -> Self {
        let Extent { first: (left, top), cols, rows } = self.extent;
        let is_labels = |side: usize| {
            let seen = || self.extent.side(side).map(|cell| self.at(cell));
            seen().all(|seen| seen.chance(Class::Empty) < 0.9)
                && seen().filter(|seen| seen.is_stone()).count() > 2
        };
        let [before, above, after, below] = [0, 1, 2, 3].map(|side| i32::from(is_labels(side)));
        let (cols, rows) = (cols - before - after, rows - above - below);
        if cols == rows && cols >= 8 && ![15, 19].contains(&self.extent.cols.max(self.extent.rows))
        {
            self.extent = Extent { first: (left + before, top + above), cols, rows };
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

    /// Where the outermost lines cross, clockwise from the top left.
    pub fn corners(&self) -> [Vector; 4] {
        let outward = OUTWARD.map(|step| place_of(step) * self.lattice.layout.margin());
        [0, 1, 2, 3].map(|at| self.lattice.frame(self.extent.corners()[at]).at(outward[at]))
    }

    fn covers(&self, place: Vector) -> bool {
        let corner = |at: usize| {
            self.lattice
                .model
                .at(place_of(self.extent.corners()[at % 4]) + place_of(OUTWARD[at % 4]))
        };
        (0..4).all(|at| (corner(at + 1) - corner(at)).cross(place - corner(at)) > 0.0)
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

    /// The lattice of its squares if it is of crossings, and the other way round.
    fn dual(&self, picture: &Pyramid) -> Lattice {
        let layout = match self.lattice.layout {
            Layout::Crossings => Layout::Squares,
            Layout::Squares => Layout::Crossings,
        };
        let mut dual = Lattice::new(self.lattice.model.moved(vector(0.5, 0.5)), layout);
        dual.look(picture, self.extent.cells());
        dual
    }

    /// Every board in the picture, the likeliest first. Each has at most `most` lines each way.
    pub fn find(picture: &Pyramid, most: i32) -> Vec<Self> {
        let octave = |level: &Level| (level.width * level.height).div_ceil(COARSE_PIXELS);
        let search = |octaves: std::ops::RangeInclusive<usize>| {
            let levels = picture.levels().iter().filter(|level| octaves.contains(&octave(level)));
            let mut seeds: Vec<Seed> = levels.flat_map(seeds).collect();
            seeds.sort_by(|a, b| b.strength.total_cmp(&a.strength));
            seeds.iter().map(|seed| seed.frame).collect()
        };
        let guess = || blind_guesses(&picture.levels()[0]).collect();
        let attempts: [&dyn Fn() -> Vec<Frame>; 3] = [&|| search(0..=1), &guess, &|| search(2..=4)];
        let mut observed = 0;
        attempts
            .into_iter()
            .zip(MAX_OBSERVATIONS)
            .map(|(seeds, limit)| Self::grow_from(picture, seeds(), most, &mut observed, limit))
            .find(|found| !found.is_empty())
            .unwrap_or_default()
    }

    fn grow_from(
        picture: &Pyramid,
        seeds: Vec<Frame>,
        most: i32,
        observed: &mut usize,
        limit: usize,
    ) -> Vec<Self> {
        let (mut boards, mut tried) = (Vec::<Self>::new(), 0);
        for frame in seeds {
            if boards.iter().any(|board| board.covers(frame.origin)) {
                continue;
            }
            tried += 1;
            if tried > MAX_SEEDS || *observed > limit {
                break;
            }
            let Some(lattice) = Lattice::sprout(picture, frame) else { continue };
            *observed += lattice.seen.len();
            let grid = Self::grown(picture, lattice, most, observed)
                .or_where_stones_are(|grid| {
                    let dual = grid.dual(picture);
                    *observed += dual.seen.len();
                    let has_stone = dual.found().any(|(_, seen)| seen.is_stone());
                    let is_worth_it = has_stone || dual.layout == Layout::Crossings;
                    is_worth_it.then(|| Self::grown(picture, dual, most, observed))
                })
                .unlabelled()
                .unframed(picture);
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
        let fitted = |layout| Self::fitted(picture, corners, layout, size.unwrap_or(15), most);
        Some(fitted(Layout::Crossings)?.or_where_stones_are(|_| fitted(Layout::Squares)))
    }

    /// Counts the lines between the corners.
    fn fitted(
        picture: &Pyramid,
        corners: [Vector; 4],
        layout: Layout,
        usual: i32,
        most: i32,
    ) -> Option<Self> {
        let side = |at: usize| corners[(at + 1) % 4] - corners[at];
        let aspect = (side(1).length() + side(3).length()) / (side(0).length() + side(2).length());
        let shapes = (3..=most).flat_map(|cols| {
            let rows = ((cols - 1) as f32 * aspect).round() as i32 + 1;
            [(cols, cols), (cols, rows.clamp(3, most))]
        });
        let shapes: BTreeSet<(i32, i32)> = shapes.collect();
        let trial = |(cols, rows): (i32, i32)| {
            let extent = Extent { first: (0, 0), cols, rows };
            let sighting = |at: usize| Sighting {
                cell: place_of(extent.corners()[at]) + place_of(OUTWARD[at]) * layout.margin(),
                place: corners[at],
                weight: 1.0,
            };
            let model = Homography::fit(&[0, 1, 2, 3].map(sighting), 0.0)?;
            // A wrong count of lines is right at some points, but not all along the diagonal.
            let diagonal =
                (1..cols.max(rows) - 1).map(|step| (step.min(cols - 1), step.min(rows - 1)));
            let chances = diagonal
                .map(|cell| observe(picture, model.frame(place_of(cell))).on(layout).on_board());
            let worth: f32 = chances.map(|chance| chance - 0.7).sum();
            // Where no lines can be made out, the corners are taken for those of the whole board.
            let worth = if (cols, rows) == (usual, usual) { worth.max(0.5) + 0.5 } else { worth };
            Some((worth, model, extent))
        };
        let (_, model, extent) =
            shapes.into_iter().filter_map(trial).max_by(|a, b| a.0.total_cmp(&b.0))?;
        let mut lattice = Lattice::new(model, layout);
        lattice.look(picture, extent.cells());
        if 4 * lattice.found().count() > extent.cells().count() {
            lattice.refit();
        }
        Some(Self::new(picture, lattice, extent))
    }
}
