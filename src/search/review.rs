//! Whether a move of a game missed a forced win, or allowed one.

use super::prove::defence::{Defence, defend};
use super::prove::prover::{Attack, Proof, Prover, TABLE_BYTES};
use crate::budget::Budget;
use crate::omok::game::{Game, judge_game};
use crate::omok::{Board, Color, Point, Rule};

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Review {
    /// The win that the player had, and gave up with this move.
    pub missed: Option<Vec<Point>>,
    /// The win that the move gave the opponent, although another move would have held.
    pub allowed: Option<Vec<Point>>,
    /// Some search ran out of time, so a mark may be missing.
    pub unsure: bool,
}

/// Reviews the move with this index, from 0. A mark is given only where it is proved.
pub fn review(game: &Game, rule: Rule, index: usize, budget: &mut Budget) -> Review {
    let (player, outcome) = (Color::ALL[index % 2], judge_game(game, rule));
    let mut review = Review::default();
    let ends_game = outcome.last_move == Some(index + 1);
    if outcome.last_move.is_some_and(|last| last <= index)
        || (ends_game && outcome.winner == Some(player))
    {
        return review;
    }
    let mut boards = game.positions(rule).map(|position| position.board().clone());
    let before = index.checked_sub(game.setup_length()).and_then(|played| boards.nth(played));
    let (Some(before), Some(after)) = (before, boards.next()) else { return review };
    let mut unsure = false;
    let mut win_of = |board: &Board, attacker, budget: &mut Budget| {
        let mut prover = Prover::new(rule, attacker, TABLE_BYTES);
        match budget.lend(0.35, |budget| prover.find_neatest(board, Attack::Vct, budget)) {
            Proof::Win(line) => Some(line),
            proof => {
                unsure |= proof == Proof::Unknown;
                None
            }
        }
    };
    let own_win = win_of(&before, player, budget);
    let their_win = if ends_game { None } else { win_of(&after, player.opponent(), budget) };
    let mut holds = |board: &Board, defender| {
        let defence = defend(board, rule, defender, budget);
        unsure |= defence == Defence::Unknown;
        matches!(defence, Defence::Holds(_))
    };
    if own_win.is_some() {
        let gave_up = ends_game || their_win.is_some() || holds(&after, player.opponent());
        review.missed = own_win.filter(|_| gave_up);
        review.allowed = their_win;
    } else {
        review.allowed = their_win.filter(|_| holds(&before, player));
    }
    Review { unsure, ..review }
}
