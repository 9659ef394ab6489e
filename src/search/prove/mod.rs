//! Proving forced wins.

pub mod defence;
mod dfpn;
mod hash_table;
mod initial_numbers;
mod line;
mod movegen;
mod node;
mod proof_numbers;
pub mod prover;
mod query;
pub(super) mod threat;
pub mod vcf;
mod zone;

pub use query::{MAX_MOVES, Proof, WinKind, WinQuery, WinReport};

use crate::budget::Budget;
use crate::omok::{Board, Color, Position, Rule, Setup};
use prover::{Prover, TABLE_BYTES};

/// Searches for a forced win by the side to move.
///
/// ```
/// use star_omok::{Budget, Rule, WinKind, WinQuery, prove, read_game};
/// let game = read_game("h8 a1 i8 a15 j9 o1 j10 o15", None)?;
/// let position = game.positions(Rule::Standard).last().unwrap();
/// let query = WinQuery::new(WinKind::Any).within(4)?.shortest();
/// let report = prove(&position, query, &mut Budget::unlimited());
/// assert_eq!((report.length, report.shortest), (Some(3), Some(true)));
/// # Ok::<(), star_omok::Error>(())
/// ```
pub fn prove(position: &Position, query: WinQuery, budget: &mut Budget) -> WinReport {
    Prover::new(position.turn(), TABLE_BYTES).prove(position, query, budget)
}

/// Searches a board for a forced win by `attacker`, who is to move. [`prove`] can be asked more.
///
/// ```
/// use star_omok::{Budget, Color, Proof, Rule, WinKind, find_win, read_game};
/// let board = read_game("h8 a1 i8 a2 j8 b1", None)?.board();
/// let proof = find_win(&board, Rule::Renju, Color::Black, WinKind::Vcf, &mut Budget::unlimited());
/// assert!(matches!(proof, Proof::Win(line) if line.len() == 3));
/// # Ok::<(), star_omok::Error>(())
/// ```
pub fn find_win(
    board: &Board,
    rule: Rule,
    attacker: Color,
    kind: WinKind,
    budget: &mut Budget,
) -> Proof {
    let position = Position::new(Setup { board: board.clone(), turn: attacker }, rule);
    prove(&position, WinQuery::new(kind), budget).proof
}
