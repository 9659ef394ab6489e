//! A few stones as a shape, whichever way it is turned or mirrored and wherever it lies.

use crate::omok::Point;

type View = Vec<(usize, i32, i32)>;

/// Equal for two lists of labelled points if a turn or a mirror image carries one onto the other.
#[derive(PartialEq, Eq)]
pub struct Shape {
    least: View,
    /// How many of the eight turns and mirror images leave it as it is.
    pub symmetries: usize,
}

impl Shape {
    pub fn new(stones: impl Iterator<Item = (Point, usize)> + Clone) -> Self {
        let mut views: [View; 8] = std::array::from_fn(|way| {
            let turned = |(point, label): (Point, usize)| {
                let (col, row) = (point.col() as i32, point.row() as i32);
                let (x, y) = if way & 4 == 0 { (col, row) } else { (row, col) };
                (label, if way & 1 == 0 { x } else { -x }, if way & 2 == 0 { y } else { -y })
            };
            let mut places: View = stones.clone().map(turned).collect();
            places.sort_unstable();
            let (_, left, low) = places.first().copied().unwrap_or_default();
            places.iter().map(|&(label, x, y)| (label, x - left, y - low)).collect()
        });
        views.sort_unstable();
        let symmetries = views.iter().filter(|&view| *view == views[0]).count();
        let [least, ..] = views;
        Self { least, symmetries }
    }
}
