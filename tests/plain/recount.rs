//! A second count of blank stars, fast enough for 15 points, that shares no code with the library.
//!
//! It too chooses one bit of every value at a time. But its values start at 1, so no partial star
//! is the same; it matches halves through a table where the library solves equations; and it does
//! not swap small values for large.

use super::star::line;

/// Cells, one bit each, and the values that they hold in some order.
#[derive(Clone, Copy)]
struct Group {
    cells: u32,
    values: u32,
}

/// Some cells, and the lines that have an odd number of them.
type Choice = (u32, usize);

struct Star {
    lines: Vec<u32>,
    lines_of: Vec<usize>,
}

/// The memory for one bit.
#[derive(Clone, Default)]
struct Join {
    halves: [Vec<Choice>; 2],
    choices: Vec<Choice>,
    groups: Vec<Group>,
    /// Chains through the first half, by odd lines. Places count from 1.
    first: Vec<u32>,
    next: Vec<u32>,
}

/// The values that have each bit.
const WITH_BIT: [u32; 5] = [0xaaaa_aaaa, 0xcccc_cccc, 0xf0f0_f0f0, 0xff00_ff00, 0xffff_0000];

/// All fillings.
pub fn count(points: usize, step: usize) -> u64 {
    let size = 2 * points;
    let lines: Vec<u32> =
        (0..points).map(|at| line(size, step, at).iter().map(|cell| 1 << cell).sum()).collect();
    let lines_of = (0..size)
        .map(|cell| (0..points).map(|at| (lines[at] as usize >> cell & 1) << at).sum())
        .collect();
    let star = Star { lines, lines_of };
    let all = Group { cells: (1 << size) - 1, values: (2 << size) - 2 };
    let mut joins = vec![Join { first: vec![0; 1 << points], ..Join::default() }; 4];
    let lacks = [2 * size as i8 + 2; 15];
    let mut total = 0;
    for odd in (0..=all.cells).filter(|odd| odd.count_ones() as usize == points) {
        let Some(lacks) = star.less(&lacks, odd) else { continue };
        let image = |turn: usize| -> u32 {
            let moved = |cell: usize| {
                if turn.is_multiple_of(2) { turn + cell } else { turn - 1 + size - cell }
            };
            (0..size).map(|cell| (odd >> cell & 1) << (moved(cell) % size)).sum()
        };
        if (0..size).all(|turn| image(turn) >= odd) {
            let images = size / (0..size).filter(|&turn| image(turn) == odd).count();
            let groups: Vec<Group> = all.split(odd, 0).collect();
            total += images as u64 * star.count(&groups, &lacks, 1, &mut joins);
        }
    }
    total
}

impl Group {
    fn split(self, cells: u32, bit: usize) -> impl Iterator<Item = Self> {
        let with = Self { cells: self.cells & cells, values: self.values & WITH_BIT[bit] };
        [Self { cells: self.cells ^ with.cells, values: self.values ^ with.values }, with]
            .into_iter()
    }
}

impl Star {
    /// What the lines lack in units of the next bit, once these cells have this one.
    fn less(&self, lacks: &[i8; 15], cells: u32) -> Option<[i8; 15]> {
        let mut left = [0; 15];
        for (at, line) in self.lines.iter().enumerate() {
            let lack = lacks[at] - (line & cells).count_ones() as i8;
            left[at] = (lack >= 0 && lack % 2 == 0).then_some(lack / 2)?;
        }
        Some(left)
    }

    fn choose(&self, from: u32, count: u32, chosen: Choice, choices: &mut Vec<Choice>) {
        if count == 0 {
            choices.push(chosen);
        } else if from != 0 {
            let (cell, rest) = (from.trailing_zeros() as usize, from & (from - 1));
            self.choose(
                rest,
                count - 1,
                (chosen.0 | 1 << cell, chosen.1 ^ self.lines_of[cell]),
                choices,
            );
            self.choose(rest, count, chosen, choices);
        }
    }

    fn count(&self, groups: &[Group], lacks: &[i8; 15], bit: usize, joins: &mut [Join]) -> u64 {
        let Some((join, deeper)) = joins.split_first_mut() else {
            return u64::from(*lacks == [0; 15]);
        };
        let odd_lines = (0..15).map(|at| (lacks[at] as usize & 1) << at).sum();
        for (half, lines) in join.halves.iter_mut().zip([0, odd_lines]) {
            half.clear();
            half.push((0, lines));
        }
        for group in groups.iter().filter(|group| group.values & WITH_BIT[bit] != 0) {
            join.choices.clear();
            self.choose(
                group.cells,
                (group.values & WITH_BIT[bit]).count_ones(),
                (0, 0),
                &mut join.choices,
            );
            let half = &mut join.halves[usize::from(join.halves[1].len() < join.halves[0].len())];
            let known = half.len();
            for &(cells, lines) in &join.choices[1..] {
                half.extend_from_within(..known);
                half.iter_mut()
                    .rev()
                    .take(known)
                    .for_each(|old| *old = (old.0 | cells, old.1 ^ lines));
            }
            let (cells, lines) = join.choices[0];
            half[..known].iter_mut().for_each(|old| *old = (old.0 | cells, old.1 ^ lines));
        }
        join.next.clear();
        for (&(_, lines), place) in join.halves[0].iter().zip(1..) {
            join.next.push(std::mem::replace(&mut join.first[lines], place));
        }
        let mut total = 0;
        for &(cells, lines) in &join.halves[1] {
            let mut place = join.first[lines] as usize;
            while place != 0 {
                let cells = cells | join.halves[0][place - 1].0;
                if let Some(lacks) = self.less(lacks, cells) {
                    join.groups.clear();
                    join.groups.extend(groups.iter().flat_map(|group| group.split(cells, bit)));
                    total += self.count(&join.groups, &lacks, bit + 1, deeper);
                }
                place = join.next[place - 1] as usize;
            }
        }
        join.halves[0].iter().for_each(|&(_, lines)| join.first[lines] = 0);
        total
    }
}
