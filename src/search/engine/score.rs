//! Scores, for the side to move: estimates, and beyond them the wins that the search has seen.

use super::network::SCORE_UNIT;

pub type Score = i32;

/// A five on the board. Each move that is still needed takes one off.
pub const WON: Score = 30_000;
/// Anything beyond this is a win that was seen, and no estimate.
pub const DECIDED: Score = WON - 1000;
pub const MAX_ESTIMATE: Score = 3000;
pub const INFINITE: Score = WON + 1;

/// The side to move at the root wins with the move that is `plies` from there.
#[inline]
pub fn win_in(plies: usize) -> Score {
    WON - plies as Score
}

/// A score of this much after a search is odds of e to 1, as `training calibrate` checks.
const RESULT_UNIT: f64 = 200.0;
/// An estimate stays this far from certainty.
const DOUBT: f64 = 0.001;

/// What the network is taught to mean by a score, from 0 to 1.
pub fn win_rate(score: Score) -> f32 {
    1.0 / (1.0 + (-score as f32 / SCORE_UNIT).exp())
}

/// How games go on from a searched score, from 0 to 1, with a draw as a half.
pub fn expected_result(score: Score) -> f64 {
    (1.0 / (1.0 + (-f64::from(score) / RESULT_UNIT).exp())).clamp(DOUBT, 1.0 - DOUBT)
}
