//! How large the board is, and where on it the grid lies: from its edges, or its coordinates.

use super::classifier::{Class, Layout, STEPS};
use super::glyphs::{self, Inscription};
use super::grid::Grid;
use super::lattice::{Cell, place_of};
use super::picture::Pyramid;
use crate::omok::SIZES;

pub struct Placement {
    pub size: i32,
    /// The column and the row, from the top, of the grid's first cell.
    pub first: Cell,
    /// If not, the picture shows a part of a board and does not say which.
    pub is_known: bool,
}

/// Whether the lines end at one of the grid's sides; `None` where the picture's border or the stones
/// hide that.
fn is_edge(picture: &Pyramid, grid: &Grid, side: usize) -> Option<bool> {
    let outward = place_of(STEPS[side]) * 0.25;
    let seen = grid.extent.side(side).map(|cell| grid.at(cell));
    let clear = seen.filter(|seen| {
        seen.chance(Class::Empty) > 0.5 && picture.depth_of(seen.frame.at(outward)) > 0.0
    });
    let arms: Vec<f32> = clear.map(|seen| seen.arms[side]).collect();
    (!arms.is_empty()).then(|| arms.iter().sum::<f32>() < 0.5 * arms.len() as f32)
}

/// What the coordinates beside the grid say of its first column or row.
#[derive(Clone, Copy)]
struct Scale {
    /// From 0.
    first: i32,
    /// Whether they fall in reading order, as rows do that are numbered from the bottom.
    is_falling: bool,
}

/// `axis` is 0 for the letters of the columns, and 1 for the numbers of the rows.
fn scale(picture: &Pyramid, grid: &Grid, axis: usize, edges: [Option<bool>; 4]) -> Option<Scale> {
    /// A few labels tell as much as all of them.
    const LABELS: usize = 7;
    const MIN_AGREEMENT: f32 = 0.35;
    let chance = |label: &Inscription, index: i32| match usize::try_from(index) {
        Ok(letter) if axis == 0 => label.chance_of_letter(letter),
        Ok(row) => label.chance_of_number(row + 1),
        Err(_) => 0.0,
    };
    let mut best = (0.0, None);
    for side in [1 - axis, 3 - axis] {
        for away in [0.55, 0.75, 0.95, 1.15, 1.35, 1.55] {
            let frames = grid
                .extent
                .side(side)
                .take(LABELS)
                .map(|cell| grid.lattice.frame(cell).moved(place_of(STEPS[side]) * away));
            let labels: Vec<Inscription> =
                frames.map(|frame| glyphs::read(picture, &frame)).collect();
            for (first, step) in (0..*SIZES.end() as i32)
                .flat_map(|first| [(first, 1), (first, 1 - 2 * axis as i32)])
            {
                let chances =
                    labels.iter().zip(0..).map(|(label, at)| chance(label, first + step * at));
                let agreement = chances.sum::<f32>() / labels.len() as f32;
                // A 7 beside a border looks like 17, but counting begins at an edge.
                let (lowest, edge) = match step {
                    1 => (first, edges[axis]),
                    _ => (first + 1 - grid.extent.rows, edges[axis + 2]),
                };
                let worth = agreement * if lowest == 0 && edge == Some(true) { 2.0 } else { 1.0 };
                if agreement > MIN_AGREEMENT && worth > best.0 {
                    best = (worth, Some(Scale { first, is_falling: step < 0 }));
                }
            }
        }
    }
    best.1
}

/// `anchor` is the first move, which a diagram that says nothing else has in the middle.
pub fn place(picture: &Pyramid, grid: &Grid, size: Option<i32>, anchor: Option<Cell>) -> Placement {
    let lines = [grid.extent.cols, grid.extent.rows];
    let edges = [0, 1, 2, 3].map(|side| {
        if grid.lattice.layout == Layout::Squares {
            Some(true)
        } else {
            is_edge(picture, grid, side)
        }
    });
    let is_closed = edges.iter().all(|&edge| edge == Some(true));
    let is_whole = lines[0] == lines[1]
        && match size {
            Some(size) => size == lines[0],
            None => [15, 19].contains(&lines[0]) || is_closed && lines[0] >= *SIZES.start() as i32,
        };
    if is_whole {
        // A board of another size is more often one whose outer lines were missed, or an excerpt.
        let is_usual = size.is_some() || [9, 11, 13, 15, 19, 20].contains(&lines[0]);
        return Placement { size: lines[0], first: (0, 0), is_known: is_usual };
    }
    let scales = [0, 1].map(|axis| scale(picture, grid, axis, edges));
    let needed = |axis: usize| match scales[axis] {
        Some(Scale { first, is_falling: true }) => lines[axis].max(first + 1),
        Some(Scale { first, .. }) => lines[axis] + first,
        None => lines[axis],
    };
    let size = size.unwrap_or(match needed(0).max(needed(1)) {
        ..=15 => 15,
        more => more.clamp(19, *SIZES.end() as i32),
    });
    let start = |axis: usize| {
        let spare = size - lines[axis];
        let labelled = scales[axis]
            .map(|Scale { first, is_falling }| if is_falling { size - 1 - first } else { first });
        let at_edge = match [edges[axis], edges[axis + 2]].map(|edge| edge == Some(true)) {
            _ if spare == 0 => Some(0),
            [true, false] => Some(0),
            [false, true] => Some(spare),
            _ => None,
        };
        let known = labelled.filter(|start| (0..=spare).contains(start)).or(at_edge);
        let offset =
            |cell: Cell| [cell.0 - grid.extent.first.0, cell.1 - grid.extent.first.1][axis];
        let centered =
            anchor.map(|cell| size / 2 - offset(cell)).filter(|start| (0..=spare).contains(start));
        (known.or(centered).unwrap_or(spare / 2), known.is_some())
    };
    let [(left, has_left), (top, has_top)] = [0, 1].map(start);
    Placement { size, first: (left, top), is_known: has_left && has_top }
}
