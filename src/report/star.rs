use super::plain;
use crate::star::Star;

crate::text::named! {
    StarStatus "status" {
        Solved "solved"
        Unsolvable "unsolvable"
        Unknown "unknown"
    }
}

plain! {
    /// Cells go along the outline, clockwise from the top tip.
    StarCells {
        points: usize,
        /// Each tip is joined to the one so many further on. It is left out when it is 2.
        #[serde(skip_serializing_if = "Option::is_none")]
        step: Option<usize>,
        cells: Vec<Option<u8>>,
    }

}

impl From<&Star> for StarCells {
    fn from(star: &Star) -> Self {
        Self {
            points: star.points(),
            step: star.pattern().stated_step(),
            cells: star.cells().collect(),
        }
    }
}
