//! Fitting a grid between corners that the user gives.

use super::{Grid, OUTWARD};
use crate::scan::classifier::{Layout, observe};
use crate::scan::geometry::{Homography, Sighting, Vector};
use crate::scan::lattice::{Extent, Lattice, place_of};
use crate::scan::picture::Pyramid;
use std::collections::BTreeSet;

impl Grid {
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
