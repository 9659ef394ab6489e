//! The eight ways to turn and mirror a board.

use super::Point;

crate::text::named! {
    Symmetry "symmetry" {
        Same "same"
        Clockwise "clockwise"
        HalfTurn "half-turn"
        Anticlockwise "anticlockwise"
        LeftRight "left-right"
        TopBottom "top-bottom"
        RisingDiagonal "rising-diagonal"
        FallingDiagonal "falling-diagonal"
    }
}

/// b1 lies on no axis, so where it goes tells the eight apart.
const PROBE: Point = Point::from_index(1);
const PROBE_SIZE: usize = 5;

impl Symmetry {
    /// Where a point of a board of this size goes.
    pub fn apply(self, point: Point, size: usize) -> Point {
        let (col, row, last) = (point.col(), point.row(), size - 1);
        let (col, row) = match self {
            Self::Same => (col, row),
            Self::Clockwise => (row, last - col),
            Self::HalfTurn => (last - col, last - row),
            Self::Anticlockwise => (last - row, col),
            Self::LeftRight => (last - col, row),
            Self::TopBottom => (col, last - row),
            Self::RisingDiagonal => (row, col),
            Self::FallingDiagonal => (last - row, last - col),
        };
        Point::from_index(row * 32 + col)
    }

    /// This, and then `next`.
    #[must_use]
    pub fn then(self, next: Self) -> Self {
        Self::taking(PROBE, next.apply(self.apply(PROBE, PROBE_SIZE), PROBE_SIZE))
    }

    #[must_use]
    pub fn inverse(self) -> Self {
        Self::taking(self.apply(PROBE, PROBE_SIZE), PROBE)
    }

    fn taking(from: Point, to: Point) -> Self {
        let found = Self::ALL.iter().find(|one| one.apply(from, PROBE_SIZE) == to);
        *found.expect("both are images of the probe")
    }
}
