//! The defender's view after the attacker's move: is the game lost, and what is the best reply?

use super::prover::{Attack, Proof, Prover, TABLE_BYTES};
use crate::budget::Budget;
use crate::omok::lines::Lines;
use crate::omok::{Board, Color, Point, Rule};
use crate::search::engine::opponent::ranked_moves;

#[derive(Debug, PartialEq, Eq)]
pub enum Defence {
    /// Every reply loses; this one holds out. `None` if no reply is allowed.
    Lost(Option<Point>),
    /// After this reply the attacker has no win by threats.
    Holds(Option<Point>),
    Unknown,
}

pub fn defend(board: &Board, rule: Rule, defender: Color, budget: &mut Budget) -> Defence {
    let mut prover = Prover::new(rule, defender.opponent(), TABLE_BYTES);
    let mut lines = Lines::new(board, rule.into());
    if let Some(&five) = lines.chances(defender).fives.first() {
        return Defence::Holds(Some(five));
    }
    let replies = ranked_moves(board, &mut lines, defender);
    if let Some(line) = budget.lend(0.5, |budget| prover.refute_all(board, budget)) {
        return Defence::Lost(line.first().or(replies.first()).copied());
    }
    // A quiet move can win too, so try each reply: all of them briefly, then at length.
    let mut longest = None;
    let mut open = replies;
    for share in [0.02, 1.0] {
        for reply in std::mem::take(&mut open) {
            let after = board.with(reply, Some(defender));
            match budget.lend(share, |budget| prover.find(&after, Attack::Vct, budget)) {
                Proof::Win(line) => longest = longest.max(Some((line.len(), reply))),
                Proof::None => return Defence::Holds(Some(reply)),
                Proof::Unknown if budget.is_spent() => return Defence::Unknown,
                Proof::Unknown => open.push(reply),
            }
        }
    }
    longest.map_or(Defence::Holds(None), |(_, reply)| Defence::Lost(Some(reply)))
}
