//! Finds every answer by walking round the ring from both sides and meeting in the middle.
//!
//! From three neighbouring cells (tip, corner, tip), each further line adds a corner and a tip
//! with a known sum. The walk backwards goes half way and leaves, in a filter, the values that it
//! did not use and the tip that it ended on. The walk forwards goes on past that tip only if it
//! used exactly those values, which prunes all but about one walk in a hundred.

use super::filter::Filter;
use super::shape::MAX_CELLS;
use super::values::{Values, half, lowest, partners};
use crate::{bits::ones, budget::Budget};

/// Keeps the backward walk, filter included, within 48 MiB.
const MAX_KEYS: usize = 1 << 22;

/// The values that each cell may take, in the order of the walk. The first three have one each.
pub type Allowed = [Values; MAX_CELLS + 4];
pub type Cells = [u8; MAX_CELLS + 4];

/// A walk's state between two lines.
#[derive(Clone, Copy)]
struct Front {
    free: Values,
    /// `free` with its bits reversed, kept in step because reversing is slow.
    reversed: Values,
    /// What the next corner and tip must sum to.
    lack: i32,
    tip: i32,
}

struct Path {
    target: i32,
    allowed: Allowed,
    reversed: Allowed,
}

impl Path {
    fn new(target: i32, allowed: Allowed) -> Self {
        Self { target, allowed, reversed: allowed.map(u64::reverse_bits) }
    }

    fn start(&self, free: Values) -> Front {
        let [first, corner, tip] = [0, 1, 2].map(|cell| lowest(self.allowed[cell]));
        Front { free, reversed: free.reverse_bits(), lack: self.target - first - corner, tip }
    }

    /// The corners that can go on `line` together with a free tip.
    #[inline]
    fn corners(&self, line: usize, front: Front) -> Values {
        let tips = front.reversed & self.reversed[(2 * line + 4) & 63];
        front.free
            & self.allowed[(2 * line + 3) & 63]
            & partners(tips, front.lack)
            & !half(front.lack)
    }

    #[inline]
    fn step(&self, front: Front, corner: usize) -> Front {
        let tip = front.lack - corner as i32;
        Front {
            free: front.free ^ 1 << corner ^ 1 << tip,
            reversed: front.reversed ^ 1 << (63 - corner) ^ 1 << (63 - tip),
            lack: self.target - front.tip - corner as i32,
            tip,
        }
    }
}

#[inline]
fn key(values: Values, tip: i32) -> u64 {
    values.wrapping_add((tip as u64).wrapping_mul(0xd6e8_feb8_6659_fd93))
}

/// The memory that one walk after another reuses.
pub struct Ring {
    points: usize,
    /// The lines that the backward walk covers.
    back_lines: usize,
    keys: Vec<u64>,
    filter: Filter,
}

impl Ring {
    pub fn new(points: usize) -> Self {
        Self { points, back_lines: (points - 1) / 2, keys: Vec::new(), filter: Filter::default() }
    }

    /// Visits every magic filling that `allowed` permits, unless the budget runs out.
    pub fn walk(&mut self, allowed: &Allowed, budget: &mut Budget, visit: &mut dyn FnMut(&Cells)) {
        let (size, target) = (2 * self.points, 4 * self.points as i32 + 2);
        let free = ((2 << size) - 2) ^ allowed[0] ^ allowed[1] ^ allowed[2];
        let mirrored = std::array::from_fn(|cell| allowed[(2 * size + 2 - cell % size) % size]);
        let backward = Path::new(target, mirrored);
        loop {
            self.keys.clear();
            if self.walk_back(&backward, 0, backward.start(free), budget) {
                break;
            }
            if budget.is_spent() {
                return;
            }
            self.back_lines -= 1;
        }
        if self.keys.is_empty() {
            return;
        }
        self.filter.refill(&self.keys);
        let path = Path::new(target, *allowed);
        let front = path.start(free);
        let cells = allowed.map(|values| lowest(values) as u8);
        let meeting_line = self.points - 2 - self.back_lines;
        Forward { ring: self, path, free, meeting_line, cells, budget, visit }.walk(0, front);
    }

    /// False if it stopped short, for memory or for time.
    fn walk_back(&mut self, path: &Path, line: usize, front: Front, budget: &mut Budget) -> bool {
        let nexts = ones(path.corners(line, front)).map(|corner| path.step(front, corner));
        if line + 2 < self.back_lines {
            return nexts.into_iter().all(|next| self.walk_back(path, line + 1, next, budget));
        }
        for next in nexts {
            if line + 1 == self.back_lines {
                self.keys.push(key(next.free, next.tip));
                continue;
            }
            for corner in ones(path.corners(line + 1, next)) {
                let last = path.step(next, corner);
                self.keys.push(key(last.free, last.tip));
            }
        }
        // One call adds fewer than 60 * 60 keys.
        self.keys.len() + 3600 < MAX_KEYS && !budget.spend(1)
    }
}

struct Forward<'a, 'b> {
    ring: &'a Ring,
    path: Path,
    /// The values that were free at the start.
    free: Values,
    /// The line whose new tip is where the backward walk ended.
    meeting_line: usize,
    cells: Cells,
    budget: &'a mut Budget<'b>,
    visit: &'a mut dyn FnMut(&Cells),
}

impl Forward<'_, '_> {
    fn walk(&mut self, line: usize, front: Front) {
        if self.budget.spend(1) {
            return;
        }
        for corner in ones(self.path.corners(line, front)) {
            let next = self.place(line, front, corner);
            if line + 1 < self.meeting_line {
                self.walk(line + 1, next);
                continue;
            }
            for corner in ones(self.path.corners(line + 1, next)) {
                let used = self.free ^ next.free ^ 1 << corner;
                if self.ring.filter.may_hold(key(used, next.lack - corner as i32)) {
                    let met = self.place(line + 1, next, corner);
                    self.finish(line + 2, met);
                }
            }
        }
    }

    fn finish(&mut self, line: usize, front: Front) {
        if line + 2 < self.ring.points {
            for corner in ones(self.path.corners(line, front)) {
                let next = self.place(line, front, corner);
                self.finish(line + 1, next);
            }
            self.budget.spend(1);
            return;
        }
        // This line closes on the first tip. The one after it then holds, as the total is fixed.
        let last = lowest(front.free & self.path.allowed[2 * line + 3]);
        if last < 64 && last + i32::from(self.cells[0]) == front.lack {
            self.cells[2 * line + 3] = last as u8;
            (self.visit)(&self.cells);
        }
    }

    #[inline]
    fn place(&mut self, line: usize, front: Front, corner: usize) -> Front {
        let next = self.path.step(front, corner);
        self.cells[(2 * line + 3) & 63] = corner as u8;
        self.cells[(2 * line + 4) & 63] = next.tip as u8;
        next
    }
}
