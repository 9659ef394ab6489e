//! Stars, as JavaScript passes them.

use super::prelude::*;
use crate::report::star::StarCells;
use crate::star::{self, POINTS, Pattern};
use crate::text::Error;

parameter! {
    /// The judge's 5x9 grid, or the cells of a star of any size.
    #[serde(untagged)]
    enum Star { Text(String), Cells(StarCells) } => star::Star = Argument::star
}

impl Argument {
    pub fn star(&self) -> Result<star::Star, Error> {
        if self.value.is_string() {
            return self.parsed();
        }
        self.check_is_object("a string or { points, cells }")?;
        let points = self.field("points").index(POINTS)?;
        let step = self.field("step").optional(|step| step.index(Pattern::steps(points)))?;
        let pattern = Pattern::new(points, step.unwrap_or(Pattern::USUAL_STEP))?;
        let value = |cell: &Self| cell.optional(|cell| Ok(cell.index(1..=pattern.size())? as u8));
        star::Star::with_pattern(pattern, &self.field("cells").list(2 * POINTS.end(), value)?)
    }
}
