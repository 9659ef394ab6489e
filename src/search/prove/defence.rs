//! The defender's questions: what is threatened, which moves meet it, and is the game lost?

use super::prover::{Prover, TABLE_BYTES};
use super::query::{Proof, WinKind, WinQuery};
use crate::budget::Budget;
use crate::omok::lines::best;
use crate::omok::{Move, Point, Position};
use std::cmp::Reverse;

/// Every reply gets this share of the budget at first, and four times as much in each later round.
const FIRST_SHARE: f64 = 1.0 / 1024.0;

/// The threat against the side to move, and what each reply does about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Defences {
    /// The opponent's win if the side to move were to pass. Without one, the lists are empty.
    pub threat: Proof,
    /// The moves after which the opponent is proved to have no such win.
    pub defences: Vec<Point>,
    /// Fours that only put it off: after the block, the same side is to move and still threatened.
    pub delays: Vec<Point>,
    /// The moves that the budget did not suffice for. Every move in no list loses or is forbidden.
    pub unsettled: Vec<Point>,
}

/// Finds the threat against the side to move, and every move that meets it.
///
/// ```
/// use star_omok::{Budget, Rule, WinKind, find_defences, read_game};
/// let position = read_game("h8 a1 i8 a15 j8", None)?.positions(Rule::Renju).last().unwrap();
/// let found = find_defences(&position, WinKind::Vcf, &mut Budget::unlimited());
/// assert_eq!(found.defences, ["g8".parse()?, "k8".parse()?]);
/// # Ok::<(), star_omok::Error>(())
/// ```
pub fn find_defences(position: &Position, kind: WinKind, budget: &mut Budget) -> Defences {
    let prover = &mut Prover::new(position.turn().opponent(), TABLE_BYTES);
    let mut found = Defences {
        threat: Proof::None,
        defences: Vec::new(),
        delays: Vec::new(),
        unsettled: Vec::new(),
    };
    let Some(passed) = (!position.is_over()).then(|| position.with_other_turn()) else {
        return found;
    };
    found.threat = prover.prove(&passed, WinQuery::new(kind), budget).proof;
    if !matches!(found.threat, Proof::Win(_)) {
        return found;
    }
    if let shorter @ Proof::Win(_) = budget
        .lend(0.05, |budget| prover.prove(&passed, WinQuery::new(kind).shortest(), budget).proof)
    {
        found.threat = shorter;
    }
    found.unsettled = try_replies(position, None, budget, |point, after, budget| {
        let mut wins = |position: &Position| {
            !position.is_over() && prover.decide(position, kind, budget).is_some()
        };
        let list = match wins(after) {
            true => return Progress::Done,
            false if renewed_threat(after).is_some_and(|again| wins(&again)) => &mut found.delays,
            false => &mut found.defences,
        };
        if budget.is_spent() {
            return Progress::Again;
        }
        list.push(point);
        Progress::Done
    });
    for list in [&mut found.defences, &mut found.delays, &mut found.unsettled] {
        list.sort_by_key(|&point| position.board().judge_place(point));
    }
    found
}

/// After a four of the defender's: the position once it is blocked and the defender has passed.
fn renewed_threat(after: &Position) -> Option<Position> {
    let [block] = after.lines().threat_points(after.turn().opponent()).fives[..] else {
        return None;
    };
    after.after(block.into()).and_then(|blocked| blocked.after(Move::Pass)).ok()
}

#[derive(Debug, PartialEq, Eq)]
#[cfg(feature = "app-omok")]
pub enum BestDefence {
    /// Every reply loses within this many of the opponent's moves, and this one holds out.
    Lost {
        reply: Option<Point>,
        length: u8,
    },
    /// After this reply the opponent has no win by threats.
    Holds(Option<Point>),
    Unknown,
}

/// Whether the side to move, in a game that is not over, can escape every win by threats. The
/// `likely` reply is tried first.
#[cfg(feature = "app-omok")]
pub fn best_defence(
    prover: &mut Prover,
    position: &Position,
    likely: Option<Point>,
    budget: &mut Budget,
) -> BestDefence {
    let (mut longest, mut holding) = (None, None);
    let unsettled = try_replies(position, likely, budget, |point, after, budget| {
        match (!after.is_over()).then(|| prover.decide(after, WinKind::FullVct, budget)).flatten() {
            Some(win) => {
                longest = longest
                    .filter(|&(length, _)| length >= win.length)
                    .or(Some((win.length, point)))
            }
            None if budget.is_spent() => return Progress::Again,
            None => holding = Some(point),
        }
        if holding.is_some() { Progress::Enough } else { Progress::Done }
    });
    if holding.is_some() {
        return BestDefence::Holds(holding);
    }
    // A pass is a reply too, and where every stone would be a foul or a weakness, the best.
    let passed = unsettled.is_empty().then(|| position.with_other_turn());
    match passed.and_then(|passed| prover.decide(&passed, WinKind::FullVct, budget)) {
        Some(win) => BestDefence::Lost {
            reply: longest.map(|(_, point)| point),
            length: longest.map_or(win.length, |(length, _)| length.max(win.length)),
        },
        None if budget.is_spent() => BestDefence::Unknown,
        None => BestDefence::Holds(None),
    }
}

enum Progress {
    Done,
    /// Its share of the budget was too small.
    Again,
    /// No other reply need be tried.
    #[cfg_attr(not(feature = "app-omok"), expect(dead_code, reason = "only puzzles stop early"))]
    Enough,
}

/// Tries every allowed reply, all of them briefly and then at length, and returns the unsettled.
fn try_replies(
    position: &Position,
    likely: Option<Point>,
    budget: &mut Budget,
    mut settle: impl FnMut(Point, &Position, &mut Budget) -> Progress,
) -> Vec<Point> {
    let (mut lines, mover) = (position.lines().clone(), position.turn());
    let mut open: Vec<Point> =
        lines.empty_points().filter(|&point| lines.foul(point, mover).is_none()).collect();
    let urgency = |point: Point| {
        let [theirs, own] = [mover.opponent(), mover].map(|color| lines.shapes(point, color));
        (
            Some(point) == likely,
            best(&theirs),
            theirs.iter().chain(&own).map(|shape| shape.kind as u32).sum::<u32>(),
        )
    };
    open.sort_by_cached_key(|&point| Reverse(urgency(point)));
    let mut share = FIRST_SHARE;
    while !open.is_empty() && !budget.is_spent() {
        for point in std::mem::take(&mut open) {
            let share = if Some(point) == likely { share.max(0.3) } else { share };
            let after = position.after(point.into()).ok().filter(|_| !budget.is_spent());
            match after.map_or(Progress::Again, |after| {
                budget.lend(share, |budget| settle(point, &after, budget))
            }) {
                Progress::Done => {}
                Progress::Again => open.push(point),
                Progress::Enough => return Vec::new(),
            }
        }
        share = (share * 4.0).min(1.0 / open.len().min(16) as f64);
    }
    open
}
