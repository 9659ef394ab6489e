use super::{Note, Values, plain};
use crate::star::{Star, conflict::Conflict, count::Count, solve::Solution};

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
        cells: Vec<Option<u8>>,
    }

    Reason {
        code: &'static str,
        message: String,
        values: Values as "Record<string, string>",
        cells: Vec<usize>,
    }

    StarSolution {
        status: StarStatus,
        points: usize,
        cells: Option<Vec<u8>>,
        /// For six points, the judge's exact output.
        output: Option<String>,
        reason: Option<Reason>,
    }

    StarCount {
        complete: bool,
        /// Every filling; rotations and mirror images count apart.
        count: u64,
    }
}

impl From<&Star> for StarCells {
    fn from(star: &Star) -> Self {
        Self { points: star.points(), cells: star.cells().collect() }
    }
}

impl From<&Conflict> for Reason {
    fn from(conflict: &Conflict) -> Self {
        let Note { code, message, values } = (&conflict.message).into();
        Self { code, message, values, cells: conflict.cells.clone() }
    }
}

impl StarSolution {
    pub fn new(clues: &Star, solution: &Solution) -> Self {
        let (status, answer, reason) = match solution {
            Solution::Solved(answer) => (StarStatus::Solved, Some(answer), None),
            Solution::Unsolvable(conflict) => (StarStatus::Unsolvable, None, Some(conflict.into())),
            Solution::Unknown => (StarStatus::Unknown, None, None),
        };
        let cells = answer.map(|answer| answer.cells().flatten().collect());
        let output = answer.filter(|answer| answer.points() == 6).map(Star::to_string);
        Self { status, points: clues.points(), cells, output, reason }
    }
}

impl From<Count> for StarCount {
    fn from(count: Count) -> Self {
        Self { complete: count.complete, count: count.fillings }
    }
}
