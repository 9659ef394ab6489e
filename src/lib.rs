//! Two classic puzzles: the magic star, and omok (gomoku, renju).
//!
//! Solve a star as the judge wants it:
//!
//! ```
//! use star_omok::{Budget, Solution, solve_star};
//!
//! let clues = "....x....\n.A.I.D.x.\n..x...x..\n.x.x.x.x.\n....x....".parse()?;
//! let Solution::Solved(star) = solve_star(&clues, &mut Budget::unlimited()) else { panic!() };
//! assert_eq!(star.to_string(), "....F....\n.A.I.D.L.\n..H...E..\n.C.J.B.K.\n....G....\n");
//! # Ok::<(), star_omok::Error>(())
//! ```
//!
//! Referee a game of renju:
//!
//! ```
//! use star_omok::{Ending, Foul, Rule, judge_game, read_game};
//!
//! let game = read_game("g8 a1 i8 a3 h7 a5 h9 a7 h8", None)?;
//! assert_eq!(judge_game(&game, Rule::Renju).ending, Ending::Forbidden(Foul::DoubleThree));
//! # Ok::<(), star_omok::Error>(())
//! ```
//!
//! What these docs show is stable. The hidden items serve the command line, the tests and the
//! fuzzers, and may change in any release.

#![warn(missing_docs)]

mod bits;
mod budget;
#[doc(hidden)]
pub mod check;
#[doc(hidden)]
pub mod link;
#[doc(hidden)]
pub mod omok;
#[doc(hidden)]
pub mod random;
#[doc(hidden)]
pub mod report;
#[doc(hidden)]
pub mod star;
#[doc(hidden)]
pub mod text;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod wasm;

pub use budget::Budget;
#[doc(inline)]
pub use {
    omok::forbidden::forbidden_points,
    omok::game::{Ending, Game, Outcome, judge_game},
    omok::judge::{Run, Verdict, judge_omok},
    omok::record::{Format, read_game, write_game},
    omok::search::opponent::{Level, choose_move},
    omok::search::prover::{Attack, Proof, find_win},
    omok::{Board, Color, Foul, Point, Rule},
    star::Star,
    star::conflict::Conflict,
    star::count::{Count, Part, count_stars},
    star::puzzle::{Difficulty, generate_star},
    star::solve::{Solution, solve_star},
    text::Error,
};
