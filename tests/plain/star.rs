//! Stars by brute force and by simple backtracking. A cell holds 0 when it is empty.

use star_omok::{Pattern, Star};

pub const READING_ORDER: [usize; 12] = [0, 10, 11, 1, 2, 9, 3, 8, 7, 5, 4, 6];

pub fn cells_of(star: &Star) -> Vec<u8> {
    (0..2 * star.points()).map(|cell| star.get(cell).unwrap_or(0)).collect()
}

pub fn star_of(cells: &[u8]) -> Star {
    star_with_step(2, cells)
}

pub fn star_with_step(step: usize, cells: &[u8]) -> Star {
    let cells: Vec<_> = cells.iter().map(|&value| (value != 0).then_some(value)).collect();
    Star::with_pattern(Pattern::new(cells.len() / 2, step).unwrap(), &cells).unwrap()
}

pub fn line(size: usize, step: usize, line: usize) -> [usize; 4] {
    [0, 1, 2 * step - 1, 2 * step].map(|offset| (2 * line + offset) % size)
}

pub fn sum_is_right(cells: &[u8], step: usize, index: usize) -> bool {
    line(cells.len(), step, index).iter().map(|&cell| usize::from(cells[cell])).sum::<usize>()
        == 2 * cells.len() + 2
}

pub fn is_magic(cells: &[u8], step: usize) -> bool {
    (1..=cells.len() as u8).all(|value| cells.contains(&value))
        && (0..cells.len() / 2).all(|line| sum_is_right(cells, step, line))
}

/// Tries the unused values in reading order, and checks the sums only when the star is full.
pub fn brute_force(clues: &[u8]) -> Option<Vec<u8>> {
    fn fill(cells: &mut [u8; 12], empty: &[usize], used: &mut [bool; 13]) -> bool {
        let Some((&cell, rest)) = empty.split_first() else {
            return (0..6).all(|line| sum_is_right(cells, 2, line));
        };
        for value in 1..=12 {
            if !used[value] {
                (used[value], cells[cell]) = (true, value as u8);
                if fill(cells, rest, used) {
                    return true;
                }
                used[value] = false;
            }
        }
        false
    }
    let mut cells: [u8; 12] = clues.try_into().unwrap();
    let empty: Vec<usize> = READING_ORDER.into_iter().filter(|&cell| cells[cell] == 0).collect();
    let mut used = std::array::from_fn(|value| clues.contains(&(value as u8)));
    fill(&mut cells, &empty, &mut used).then(|| cells.to_vec()).filter(|cells| is_magic(cells, 2))
}

/// Every answer, in order. It tries each unused value in a gap of the line with the fewest.
pub fn answers(clues: &[u8], step: usize) -> Vec<Vec<u8>> {
    fn fill(cells: &mut [u8], step: usize, found: &mut Vec<Vec<u8>>) {
        let size = cells.len();
        let gaps =
            |at: usize| line(size, step, at).iter().filter(|&&cell| cells[cell] == 0).count();
        if (0..size / 2).any(|at| gaps(at) == 0 && !sum_is_right(cells, step, at)) {
            return;
        }
        let Some(open) = (0..size / 2).filter(|&at| gaps(at) > 0).min_by_key(|&at| gaps(at)) else {
            return found.extend(is_magic(cells, step).then(|| cells.to_vec()));
        };
        let cell = line(size, step, open).into_iter().find(|&cell| cells[cell] == 0).unwrap();
        for value in 1..=size as u8 {
            if !cells.contains(&value) {
                cells[cell] = value;
                fill(cells, step, found);
                cells[cell] = 0;
            }
        }
    }
    let mut found = Vec::new();
    fill(&mut clues.to_vec(), step, &mut found);
    found.sort();
    found
}

/// Counts all fillings of an empty star by backtracking with a set of free values, once for each
/// class of rotations and mirror images: the top tip is the smallest, and its right neighbour is
/// smaller than its left.
pub fn count(points: usize) -> u64 {
    fn extend(cells: &mut [i32], last_tip: usize, free: u64) -> u64 {
        let size = cells.len();
        let lack = 2 * size as i32 + 2 - cells[last_tip - 2] - cells[last_tip - 1];
        if last_tip == size - 2 {
            return u64::from(
                free.trailing_zeros() as i32 + cells[0] == lack && cells[2] < cells[last_tip],
            );
        }
        let (mut total, mut corners) = (0, free);
        while corners != 0 {
            let corner = corners.trailing_zeros() as i32;
            corners &= corners - 1;
            let tip = lack - corner;
            if tip > cells[0] && tip <= size as i32 && tip != corner && free >> tip & 1 == 1 {
                (cells[last_tip + 1], cells[last_tip + 2]) = (corner, tip);
                total += extend(cells, last_tip + 2, free - (1 << corner) - (1 << tip));
            }
        }
        total
    }
    let size = 2 * points as i32;
    let (mut cells, mut total) = (vec![0; 2 * points], 0);
    for top in 1..=size / 2 + 1 {
        for tip in top + 1..=size {
            for corner in (1..=size).filter(|&corner| corner != top && corner != tip) {
                cells[..3].copy_from_slice(&[top, corner, tip]);
                total += extend(
                    &mut cells,
                    2,
                    (2 << size) - 2 - (1 << top) - (1 << corner) - (1 << tip),
                );
            }
        }
    }
    total * size as u64
}
