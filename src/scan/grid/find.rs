//! Finding the boards in a picture unaided.

use super::{Grid, OUTWARD};
use crate::scan::classifier::{Class, Layout};
use crate::scan::geometry::{Frame, Vector, vector};
use crate::scan::lattice::{Extent, Lattice, place_of};
use crate::scan::picture::{Level, Pyramid, distance};
use crate::scan::seeds::{Seed, blind_guesses, seeds};

/// Levels with more pixels are searched only if the coarser ones show no board, and those with four
/// times as many not at all.
const COARSE_PIXELS: usize = 700_000;
/// These bound the time that a picture full of patterns takes: the seeds of each attempt, and the
/// points that have been looked at when each attempt ends.
const MAX_SEEDS: usize = 60;
const MAX_OBSERVATIONS: [usize; 3] = [2200, 2400, 3000];

impl Grid {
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

    fn covers(&self, place: Vector) -> bool {
        let corner = |at: usize| {
            self.lattice
                .model
                .at(place_of(self.extent.corners()[at % 4]) + place_of(OUTWARD[at % 4]))
        };
        (0..4).all(|at| (corner(at + 1) - corner(at)).cross(place - corner(at)) > 0.0)
    }
}
