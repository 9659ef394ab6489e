//! Opponents below full strength. Like a person, each weighs only a few moves that look natural,
//! reads them a little way, and now and then overlooks a three.

use super::iterative_deepening::IterativeDeepening;
use super::network::Family;
use crate::budget::Budget;
use crate::omok::{Point, Position};
use crate::random::Random;
use crate::search::prove::{WinKind, WinQuery, prover::Prover};

crate::text::named! {
    /// How well the computer plays, from the weakest up. None fouls, or misses a five or a block.
    #[non_exhaustive]
    Level "level" {
        /// Seldom notices a three.
        Beginner "beginner"
        /// Plays a fair move without looking ahead.
        Easy "easy"
        /// Compares three moves.
        Casual "casual"
        /// Looks a few moves ahead.
        Medium "medium"
        /// Reads its likeliest moves well.
        Strong "strong"
        /// Reads nearly every move, and deep.
        Expert "expert"
        /// Full strength: it uses its whole budget.
        Hard "hard"
    }
}

/// Chosen by matches, so that each level is about as far above the last.
#[derive(Clone, Copy)]
pub struct Handicap {
    /// Of a hundred threes, how many it does not see.
    pub overlooks: usize,
    /// Of the softmax that its moves are drawn from: the higher, the less the policy counts.
    pub temperature: f32,
    pub moves: usize,
    pub depth: usize,
    /// It never misses a win by fours of this many moves. Two is an open four, and then the five.
    pub finishes: usize,
}

impl Level {
    /// `None` at full strength.
    pub(super) fn handicap(self) -> Option<Handicap> {
        let (overlooks, temperature, moves, depth, finishes) = match self {
            Self::Beginner => (90, 4.0, 1, 0, 1),
            Self::Easy => (35, 2.6, 1, 0, 2),
            Self::Casual => (4, 2.3, 3, 1, 2),
            Self::Medium => (0, 0.6, 5, 4, 3),
            Self::Strong => (0, 0.2, 16, 10, 5),
            Self::Expert => (0, 0.1, 40, 14, 8),
            Self::Hard => return None,
        };
        Some(Handicap { overlooks, temperature, moves, depth, finishes })
    }
}

const TT_BYTES: usize = 1 << 19;

impl Handicap {
    pub fn choose(
        self,
        position: &Position,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Option<Point> {
        let query = WinQuery::new(WinKind::Vcf).within(self.finishes).ok()?.shortest();
        if let Some((line, _)) =
            Prover::new(position.turn(), TT_BYTES).prove(position, query, budget).win()
        {
            return line.first().copied().filter(|_| !position.is_over());
        }
        let mut driver =
            IterativeDeepening::new(Family::of(position.laws()).network(), position, TT_BYTES);
        if random.below(100) < self.overlooks {
            driver.overlook_threes(position);
        }
        driver.sample_root_moves(self.moves, self.temperature, random);
        while driver.completed_depth < self.depth
            && driver.root_moves.len() > 1
            && driver.deepen(1, budget)
        {}
        driver.root_moves.first().map(|best| best.point)
    }
}
