//! Scores, for the side to move: evaluations, and beyond them the wins that the search has seen.

#[cfg(feature = "internals")]
use super::network::SCORE_SCALE;

pub type Score = i32;

/// A five on the board, as a mate is in chess. Each ply that is still needed takes one off.
pub const WIN: Score = 30_000;
/// Anything beyond this is a win that was seen, and no evaluation.
pub const WIN_THRESHOLD: Score = WIN - 1000;
pub const MAX_EVAL: Score = 3000;
pub const INFINITE: Score = WIN + 1;

/// The side to move at the root wins with the move that is `plies` from there.
#[inline]
pub fn win_in(plies: usize) -> Score {
    WIN - plies as Score
}

#[inline]
pub fn is_win(score: Score) -> bool {
    score > WIN_THRESHOLD
}

#[inline]
pub fn is_loss(score: Score) -> bool {
    score < -WIN_THRESHOLD
}

#[inline]
pub fn is_decisive(score: Score) -> bool {
    score.abs() > WIN_THRESHOLD
}

/// A score of this much after a search is odds of e to 1, as `training calibrate` checks.
const RESULT_SCALE: f64 = 200.0;
/// An estimate stays this far from 0 and from 1.
const MIN_UNCERTAINTY: f64 = 0.001;

/// What the network is trained to mean by a score, from 0 to 1.
#[cfg(feature = "internals")]
pub fn win_rate(score: Score) -> f32 {
    1.0 / (1.0 + (-score as f32 / SCORE_SCALE as f32).exp())
}

/// How games go on from a searched score, from 0 to 1, with a draw as a half.
pub fn expected_result(score: Score) -> f64 {
    let result = 1.0 / (1.0 + (-f64::from(score) / RESULT_SCALE).exp());
    result.clamp(MIN_UNCERTAINTY, 1.0 - MIN_UNCERTAINTY)
}
