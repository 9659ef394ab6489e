//! Which points hold stones, and of which colour.
//!
//! The network sees one point at a time, so cannot know what "white" looks like in this picture.
//! The stones are therefore also sorted into two shades, and a stone is sure only if both agree.

use super::classifier::{Class, Observation};
use super::grid::Grid;
use super::lattice::Cell;
use super::picture::{Pyramid, Rgb, distance, luma, median};
use crate::omok::Color;

/// The least chance that counts as sure.
const SURE: f32 = 0.9;

pub struct Stone {
    pub cell: Cell,
    pub color: Color,
}

/// A stone's own colour, from a ring that misses most of its number and all of its rim.
fn shade(picture: &Pyramid, seen: &Observation) -> Rgb {
    const SIDE: usize = 14;
    let patch = picture.patch(&seen.centered(), SIDE, 0.72);
    let from_middle = |at: usize| (2 * at + 1).abs_diff(SIDE).pow(2);
    let is_in_ring =
        |at: &usize| (64..SIDE * SIDE).contains(&(from_middle(at % SIDE) + from_middle(at / SIDE)));
    median(&(0..patch.len()).filter(is_in_ring).map(|at| patch[at]).collect::<Vec<_>>())
}

/// The darker and the lighter shade, by 2-medians; `None` if the stones are all alike.
fn two_shades(shades: &[Rgb]) -> Option<[Rgb; 2]> {
    let split = |mut centers: [Rgb; 2]| {
        for _ in 0..3 {
            let is_first =
                |shade: &Rgb| distance(*shade, centers[0]) <= distance(*shade, centers[1]);
            let groups: (Vec<Rgb>, Vec<Rgb>) = shades.iter().copied().partition(is_first);
            if !groups.0.is_empty() && !groups.1.is_empty() {
                centers = [median(&groups.0), median(&groups.1)];
            }
        }
        let error = |shade: &Rgb| distance(*shade, centers[0]).min(distance(*shade, centers[1]));
        (shades.iter().map(error).sum::<f32>(), centers)
    };
    // Several starts, as one odd stone would otherwise get a shade to itself.
    let farthest = |from: Rgb| {
        shades.iter().copied().max_by(|a, b| distance(*a, from).total_cmp(&distance(*b, from)))
    };
    let starts = shades
        .iter()
        .step_by(shades.len() / 8 + 1)
        .filter_map(|&shade| Some([shade, farthest(shade)?]));
    let (_, mut centers) = starts.map(split).min_by(|a, b| a.0.total_cmp(&b.0))?;
    centers.sort_by(|a, b| luma(*a).total_cmp(&luma(*b)));
    (distance(centers[0], centers[1]) > 0.2).then_some(centers)
}

/// Points that pass for empty but have a stone's shade, as one does under a mark like a crossing.
fn overlooked(picture: &Pyramid, grid: &Grid, centers: [Rgb; 2]) -> Vec<Cell> {
    let is_whole =
        |seen: &Observation| picture.depth_of(seen.frame.origin) > 0.4 * seen.frame.spacing();
    let empty = grid.observations().filter(|(_, seen)| !seen.is_stone() && is_whole(seen));
    let (cells, shades): (Vec<Cell>, Vec<Rgb>) =
        empty.map(|(cell, seen)| (cell, shade(picture, seen))).unzip();
    if shades.is_empty() {
        return cells;
    }
    let ground = median(&shades);
    let is_like = |shade: Rgb, stone: Rgb| {
        distance(stone, ground) > 0.12 && distance(shade, stone) < 0.3 * distance(stone, ground)
    };
    let is_stone = |&(_, shade): &(Cell, Rgb)| centers.iter().any(|&stone| is_like(shade, stone));
    cells.into_iter().zip(shades).filter(is_stone).map(|(cell, _)| cell).collect()
}

/// The stones in reading order, and the cells that may have been misread.
pub fn read(picture: &Pyramid, grid: &Grid) -> (Vec<Stone>, Vec<Cell>) {
    let is_doubtful = |cell: Cell, seen: &Observation| {
        // Where a picture is cropped, little of a crossing is left, but half of a stone would be.
        let is_cropped = picture.depth_of(seen.frame.origin) < 0.2 * seen.frame.spacing();
        let empty = if is_cropped { 1.0 - seen.stone() } else { seen.chance(Class::Empty) };
        let miss = grid.lattice.frame(cell).cells_to(seen.centered().origin);
        seen.stone().max(empty) < SURE || seen.is_stone() && miss.x.abs().max(miss.y.abs()) > 0.33
    };
    let mut unsure: Vec<Cell> = grid
        .observations()
        .filter(|&(cell, seen)| is_doubtful(cell, seen))
        .map(|(cell, _)| cell)
        .collect();
    let taken: Vec<_> = grid.observations().filter(|(_, seen)| seen.is_stone()).collect();
    let share = |seen: &Observation, classes: [Class; 2]| {
        (seen.chance(classes[0]) + seen.chance(classes[1])) / seen.stone()
    };
    let drawn: f32 = taken.iter().map(|(_, seen)| share(seen, [Class::Cross, Class::Nought])).sum();
    let are_drawn = 3.0 * drawn > taken.len() as f32;
    let shades: Vec<Rgb> = taken.iter().map(|(_, seen)| shade(picture, seen)).collect();
    let centers = two_shades(&shades).filter(|_| !are_drawn);
    unsure.extend(centers.into_iter().flat_map(|centers| overlooked(picture, grid, centers)));
    let mut stones = Vec::new();
    for (&(cell, seen), shade) in taken.iter().zip(shades) {
        let whiteness = share(seen, [Class::White, Class::Nought]);
        let (is_white, is_sure) = match centers {
            None => (whiteness > 0.5, whiteness.max(1.0 - whiteness) > SURE),
            Some([dark, light]) => {
                let [to_dark, to_light] = [dark, light].map(|center| distance(shade, center));
                let is_typical = to_dark.min(to_light) < 0.3 * distance(dark, light);
                let is_white = if is_typical { to_light < to_dark } else { whiteness > 0.5 };
                (is_white, is_typical && is_white == (whiteness > 0.5))
            }
        };
        stones.push(Stone { cell, color: Color::ALL[usize::from(is_white)] });
        unsure.extend((!is_sure).then_some(cell));
    }
    (stones, unsure)
}
