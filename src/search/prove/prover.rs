//! Asks whether a side has a forced win, and plays the win out to the end of the game.

use super::threat_moves::Node;
use super::vcf::{ANY_LENGTH, Vcf};
use super::vct::Vct;
use crate::budget::Budget;
use crate::omok::judge::judge_omok;
use crate::omok::lines::Lines;
use crate::omok::{Board, Color, Point, Rule};

/// The most that a prover's tables take, unless it is told otherwise.
pub const TABLE_BYTES: usize = 60 << 20;

crate::text::named! {
    /// The moves that an attacker may use.
    Attack "kind" {
        /// Victory by continuous fours.
        Vcf "vcf"
        /// Victory by continuous threats: fours, and moves after which one more wins outright.
        Vct "vct"
    }
}

/// What a search for a forced win came to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Proof {
    /// The attacker wins against every defence. This is one line, to the end of the game.
    Win(Vec<Point>),
    /// There is no win of the kind asked for, of any length.
    None,
    /// The budget ran out.
    Unknown,
}

/// Searches for a forced win by `attacker`, who is to move.
///
/// ```
/// use star_omok::{Attack, Budget, Color, Proof, Rule, find_win, read_game};
/// let board = read_game("h8 a1 i8 a2 j8 b1", None)?.board();
/// let proof = find_win(&board, Rule::Renju, Color::Black, Attack::Vcf, &mut Budget::unlimited());
/// assert!(matches!(proof, Proof::Win(line) if line.len() == 3));
/// # Ok::<(), star_omok::Error>(())
/// ```
pub fn find_win(
    board: &Board,
    rule: Rule,
    attacker: Color,
    kind: Attack,
    budget: &mut Budget,
) -> Proof {
    Prover::new(rule, attacker, TABLE_BYTES).find(board, kind, budget)
}

/// Keeps what it has learnt from one question to the next. All must be about one size of board.
pub struct Prover {
    rule: Rule,
    attacker: Color,
    vcf: Vcf,
    vct: Vct,
}

impl Prover {
    pub fn new(rule: Rule, attacker: Color, bytes: usize) -> Self {
        let vcf = Vcf::complete(attacker, bytes / 3);
        Self { rule, attacker, vcf, vct: Vct::new(attacker, bytes / 3 * 2) }
    }

    pub fn find(&mut self, board: &Board, kind: Attack, budget: &mut Budget) -> Proof {
        self.find_within(board, kind, ANY_LENGTH, budget)
    }

    /// As `find`, but a win by fours comes first, and is made as short as the budget allows.
    pub fn find_neatest(&mut self, board: &Board, kind: Attack, budget: &mut Budget) -> Proof {
        let share = if kind == Attack::Vcf { 1.0 } else { 0.2 };
        let line = match budget.lend(share, |budget| self.find(board, Attack::Vcf, budget)) {
            Proof::Win(line) => line,
            proof if kind == Attack::Vcf => return proof,
            _ => return self.find(board, kind, budget),
        };
        budget.lend(0.1, |budget| {
            let lengths = 1..(line.len() / 2) as u8;
            let mut proofs =
                lengths.map(|length| self.find_within(board, Attack::Vcf, length, budget));
            proofs.find(|proof| matches!(proof, Proof::Win(_))).unwrap_or(Proof::Win(line))
        })
    }

    fn find_within(
        &mut self,
        board: &Board,
        kind: Attack,
        fours: u8,
        budget: &mut Budget,
    ) -> Proof {
        let attacker = self.attacker;
        if let Some(winner) = judge_omok(board, self.rule).winner() {
            return if winner == attacker { Proof::Win(Vec::new()) } else { Proof::None };
        }
        let mut lines = Lines::new(board, self.rule.into());
        if let Some(&five) = lines.chances(attacker).fives.first() {
            return Proof::Win(vec![five]);
        }
        let node = Node::new(&lines, attacker, attacker);
        let line = match kind {
            Attack::Vcf => {
                let wins = self.vcf.wins(
                    &mut lines,
                    &node.fours[attacker as usize],
                    &node.fives,
                    fours,
                    budget,
                );
                wins.then(|| self.vcf.line().collect())
            }
            Attack::Vct => {
                let wins = self.vct.wins(&mut lines, &node, budget);
                wins.then(|| self.vct.line(&lines, &node, budget)).flatten()
            }
        };
        match line {
            Some(line) => Proof::Win(played_out(lines, attacker, line)),
            None if budget.is_spent() => Proof::Unknown,
            None => Proof::None,
        }
    }

    /// The longest defence, if the attacker has just threatened and is proved to win against all.
    pub(crate) fn refute_all(&mut self, board: &Board, budget: &mut Budget) -> Option<Vec<Point>> {
        let (mut lines, defender) = (Lines::new(board, self.rule.into()), self.attacker.opponent());
        let node = Node::new(&lines, defender, self.attacker);
        let wins =
            lines.chances(defender).fives.is_empty() && self.vct.wins(&mut lines, &node, budget);
        wins.then(|| self.vct.line(&lines, &node, budget)).flatten()
    }
}

/// Follows an unstoppable four with the block and the five, or with the forbidden block that loses.
fn played_out(mut lines: Lines, attacker: Color, mut line: Vec<Point>) -> Vec<Point> {
    let defender = attacker.opponent();
    for (&point, &color) in line.iter().zip([attacker, defender].iter().cycle()) {
        lines.flip(point, color);
    }
    let fives = lines.chances(attacker).fives;
    let allowed = fives.iter().copied().find(|&block| lines.foul(block, defender).is_none());
    line.extend(allowed.or(fives.first().copied()));
    if let Some(block) = allowed {
        lines.flip(block, defender);
        line.extend(lines.chances(attacker).fives.first());
    }
    line
}
