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
//! The default features build the command line and, for wasm, the JavaScript exports. With
//! `default-features = false` you get the library alone.

#![cfg_attr(not(feature = "internals"), warn(missing_docs))]
#![cfg_attr(
    all(feature = "js-game", not(feature = "js-omok")),
    allow(
        dead_code,
        unused_imports,
        reason = "Play's module takes a little of `app-omok`, and the linker drops the rest"
    )
)]

mod bits;
mod budget;
#[cfg(feature = "app-check")]
mod check;
#[cfg(feature = "app-star")]
mod link;
mod omok;
mod random;
mod record;
#[cfg(feature = "app-star")]
mod report;
#[cfg(feature = "app-engine")]
mod scan;
mod search;
mod star;
mod text;
#[cfg(all(target_arch = "wasm32", any(feature = "js-star", feature = "js-game")))]
mod wasm;

pub use budget::Budget;
pub use omok::forbidden::forbidden_points;
pub use omok::judge::{Run, Verdict, judge_omok};
pub use omok::{Board, Color, Ending, Foul, Move, Outcome, Point, Position, Rule, Setup};
pub use record::format::{FileOptions, Format, Reading, Writing};
pub use record::game::{Game, judge_game};
pub use record::read::{read_game, read_tree};
pub use record::tree::{Node, Tree};
pub use record::write::{convert, write_game, write_tree};
pub use search::engine::{Analysis, Engine, Level, RatedMove, choose_move};
pub use search::prove::defence::{Defences, find_defences};
pub use search::prove::{Proof, WinKind, WinQuery, WinReport, find_win, prove};
pub use star::conflict::Conflict;
pub use star::count::{Count, count_stars};
pub use star::puzzle::{Difficulty, generate_star, generate_star_with_pattern};
pub use star::solve::{Solution, solve_star};
pub use star::{Part, Pattern, Star};
pub use text::Error;

/// The way in for this project's own command line, trainer, tests and fuzzers. It may change in
/// any release.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    macro_rules! open {
        ($($module:ident)*) => { $(pub mod $module { pub use crate::$module::*; })* };
    }
    open!(check link omok random record report scan search star text);
    #[cfg(all(target_arch = "wasm32", feature = "js-star"))]
    open!(wasm);
}
