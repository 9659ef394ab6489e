use super::{Note, Values, plain, star::StarStatus};
use crate::star::conflict::{Conflict, Spelling};
use crate::star::{Pattern, Star, count::Count, solve::Solution};

plain! {
    Reason {
        code: &'static str,
        message: String,
        values: Values as "Record<string, string>",
        cells: Vec<usize>,
    }

    StarSolution {
        status: StarStatus,
        points: usize,
        /// Each tip is joined to the one so many further on. It is left out when it is 2.
        #[serde(skip_serializing_if = "Option::is_none")]
        step: Option<usize>,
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

impl Reason {
    /// The sentence is spelt as asked. Its `values` are for programs, and are always numbers.
    pub fn new(conflict: &Conflict, spelling: Spelling) -> Self {
        let Note { code, values, .. } = (&conflict.message(Spelling::Numbers)).into();
        let message = conflict.message(spelling).to_string();
        Self { code, message, values, cells: conflict.cells.clone() }
    }
}

impl StarSolution {
    pub fn new(clues: &Star, solution: &Solution, spelling: Spelling) -> Self {
        let (status, answer, reason) = match solution {
            Solution::Solved(answer) => (StarStatus::Solved, Some(answer), None),
            Solution::Unsolvable(conflict) => {
                (StarStatus::Unsolvable, None, Some(Reason::new(conflict, spelling)))
            }
            Solution::Unknown => (StarStatus::Unknown, None, None),
        };
        let cells = answer.map(|answer| answer.cells().flatten().collect());
        let output =
            answer.filter(|answer| answer.pattern() == Pattern::HEXAGRAM).map(Star::to_string);
        Self {
            status,
            points: clues.points(),
            step: clues.pattern().stated_step(),
            cells,
            output,
            reason,
        }
    }
}

impl From<Count> for StarCount {
    fn from(count: Count) -> Self {
        Self { complete: count.complete, count: count.fillings }
    }
}
