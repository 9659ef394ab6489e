//! Stars by brute force and by simple backtracking. A cell holds 0 when it is empty.

use star_omok::Star;

pub const READING_ORDER: [usize; 12] = [0, 10, 11, 1, 2, 9, 3, 8, 7, 5, 4, 6];

pub fn cells_of(star: &Star) -> Vec<u8> {
    (0..2 * star.points()).map(|cell| star.get(cell).unwrap_or(0)).collect()
}

pub fn star_of(cells: &[u8]) -> Star {
    let cells: Vec<_> = cells.iter().map(|&value| (value != 0).then_some(value)).collect();
    Star::new(cells.len() / 2, &cells).unwrap()
}

pub fn line(size: usize, line: usize) -> [usize; 4] {
    [0, 1, 3, 4].map(|step| (2 * line + step) % size)
}

pub fn sum_is_right(cells: &[u8], index: usize) -> bool {
    line(cells.len(), index).iter().map(|&cell| usize::from(cells[cell])).sum::<usize>()
        == 2 * cells.len() + 2
}

pub fn is_magic(cells: &[u8]) -> bool {
    (1..=cells.len() as u8).all(|value| cells.contains(&value))
        && (0..cells.len() / 2).all(|line| sum_is_right(cells, line))
}

/// Tries the unused values in reading order, and checks the sums only when the star is full.
pub fn brute_force(clues: &[u8]) -> Option<Vec<u8>> {
    fn fill(cells: &mut [u8; 12], empty: &[usize], used: &mut [bool; 13]) -> bool {
        let Some((&cell, rest)) = empty.split_first() else {
            return (0..6).all(|line| sum_is_right(cells, line));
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
    fill(&mut cells, &empty, &mut used).then(|| cells.to_vec()).filter(|cells| is_magic(cells))
}

/// Every answer, filling the cells along the outline and checking each line as it completes.
pub fn answers(clues: &[u8]) -> Vec<Vec<u8>> {
    fn fill(cells: &mut [u8], cell: usize, clues: &[u8], found: &mut Vec<Vec<u8>>) {
        if cell == cells.len() {
            found.extend(is_magic(cells).then(|| cells.to_vec()));
            return;
        }
        for value in 1..=cells.len() as u8 {
            cells[cell] = value;
            let fits =
                if clues[cell] == 0 { !clues.contains(&value) } else { clues[cell] == value };
            let ends_a_line = cell >= 4 && cell.is_multiple_of(2);
            if fits
                && (!ends_a_line || sum_is_right(cells, cell / 2 - 2))
                && !cells[..cell].contains(&value)
            {
                fill(cells, cell + 1, clues, found);
            }
        }
    }
    let mut found = Vec::new();
    fill(&mut clues.to_vec(), 0, clues, &mut found);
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
