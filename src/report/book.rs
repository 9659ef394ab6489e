use super::plain;
use crate::omok::Move;
use crate::search::verify::{FlawKind, rounds::Rounds};

crate::text::named! {
    BookStatus "status" {
        Holds "holds"
        Holes "holes"
        Unknown "unknown"
    }
}

plain! {
    Verification {
        status: BookStatus,
        /// The positions in which the book gives a move.
        positions: usize,
        /// Each is the moves from the start to a defence that is not covered, or to a move that fails.
        holes: Vec<Vec<Move>>,
        /// Those of the holes that end with a move that fails.
        failing: Vec<Vec<Move>>,
        /// The defences that the time did not suffice for.
        unsettled: Vec<Vec<Move>>,
        /// The book's moves that the time did not suffice to begin on.
        unchecked: usize,
    }
}

impl Verification {
    pub fn new(positions: usize, rounds: &Rounds) -> Self {
        let (flaws, unchecked) = (Vec::from_iter(rounds.flaws()), rounds.unchecked());
        let of = |kinds: &[FlawKind]| -> Vec<_> {
            let chosen = flaws.iter().filter(|flaw| kinds.contains(&flaw.kind));
            chosen.map(|flaw| flaw.moves.clone()).collect()
        };
        let holes = of(&[FlawKind::Uncovered, FlawKind::Fails]);
        let status = match (holes.is_empty(), flaws.is_empty() && unchecked == 0) {
            (false, _) => BookStatus::Holes,
            (true, true) => BookStatus::Holds,
            (true, false) => BookStatus::Unknown,
        };
        let (failing, unsettled) = (of(&[FlawKind::Fails]), of(&[FlawKind::Unsettled]));
        Self { status, positions, holes, failing, unsettled, unchecked }
    }
}
