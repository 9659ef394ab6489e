//! Someone to play against.

use super::alpha_beta::{WON, value_of, worth};
use crate::omok::judge::judge_omok;
use crate::omok::lines::Lines;
use crate::omok::{Board, Color, Point, Rule};
use crate::search::point_set::PointSet;
use crate::search::prove::prover::{Attack, Proof, Prover, TABLE_BYTES};
use crate::{budget::Budget, random::Random};

/// The moves that the search weighs against each other.
const ROOT_WIDTH: usize = 18;

crate::text::named! {
    /// How well the computer plays.
    Level "level" {
        /// Takes a five and blocks one, and otherwise plays a fair move without looking ahead.
        Easy "easy"
        /// Looks two moves ahead.
        Medium "medium"
        /// Proves wins, avoids proved losses, and looks as far ahead as its budget allows.
        Hard "hard"
    }
}

/// A move for `color`; `None` if the game is over or no move is allowed.
///
/// ```
/// use star_omok::{Budget, Color, Level, Rule, choose_move, read_game};
/// let board = read_game("a1 h8 a2 h9 a3 j3 a4", None)?.board();
/// let point = choose_move(&board, Rule::Omok, Color::White, Level::Easy, &mut Budget::unlimited());
/// assert_eq!(point, Some("a5".parse()?));
/// # Ok::<(), star_omok::Error>(())
/// ```
pub fn choose_move(
    board: &Board,
    rule: Rule,
    color: Color,
    level: Level,
    budget: &mut Budget,
) -> Option<Point> {
    Opponent { rule, color, level, seed: 0, table_bytes: TABLE_BYTES }.choose(board, budget)
}

pub struct Opponent {
    pub rule: Rule,
    pub color: Color,
    pub level: Level,
    /// Varies the choice between moves that are about as good.
    pub seed: u64,
    pub table_bytes: usize,
}

/// Every allowed move, the most promising first and the more central of two equals.
pub(crate) fn ranked_moves(board: &Board, lines: &mut Lines, color: Color) -> Vec<Point> {
    let off_centre = |along: usize| (2 * along + 1).abs_diff(board.size()).pow(2) as i32;
    let mut ranked = Vec::new();
    for point in lines.empty_points() {
        if lines.foul(point, color).is_none() {
            let rank = 5 * worth(&lines.shapes(point, color))
                + 4 * worth(&lines.shapes(point, color.opponent()));
            ranked.push((off_centre(point.col()) + off_centre(point.row()) - 1024 * rank, point));
        }
    }
    ranked.sort_unstable();
    ranked.into_iter().map(|(_, point)| point).collect()
}

impl Opponent {
    pub fn choose(&self, board: &Board, budget: &mut Budget) -> Option<Point> {
        if judge_omok(board, self.rule).winner().is_some() {
            return None;
        }
        let (mut lines, enemy) = (Lines::new(board, self.rule.into()), self.color.opponent());
        if let Some(&five) = lines.chances(self.color).fives.first() {
            return Some(five);
        }
        let mut moves = ranked_moves(board, &mut lines, self.color);
        let fives = lines.chances(enemy).fives;
        let answers = lines.answers(&fives, enemy);
        let blocks = if answers.is_empty() { &fives[..] } else { &answers[..] };
        if moves.iter().any(|point| blocks.contains(point)) {
            moves.retain(|point| blocks.contains(point));
        }
        if moves.len() <= 1
            || !fives.is_empty() && answers.is_empty()
            || board.stones().next().is_none()
        {
            return moves.first().copied();
        }
        let mut random = Random::new(self.seed ^ lines.hash());
        if self.level == Level::Easy {
            // It overlooks a three about one time in three, which gives a child a fair chance.
            let place = random.pick(&[0, 0, 0, 0, 1, 1, 2, 3, 4, 5]);
            return moves.get(place).or(moves.first()).copied();
        }
        moves.truncate(ROOT_WIDTH);
        if self.seed != 0 {
            random.shuffle(&mut moves);
        }
        if self.level == Level::Medium {
            return self.by_search(&mut lines, &mut moves, 1, budget);
        }
        self.by_proof_and_search(board, &mut lines, moves, budget)
    }

    fn by_proof_and_search(
        &self,
        board: &Board,
        lines: &mut Lines,
        mut moves: Vec<Point>,
        budget: &mut Budget,
    ) -> Option<Point> {
        let mut own = Prover::new(self.rule, self.color, self.table_bytes);
        if let Proof::Win(line) =
            budget.lend(0.3, |budget| own.find_neatest(board, Attack::Vct, budget))
        {
            return line.first().copied();
        }
        drop(own);
        let mut theirs = Prover::new(self.rule, self.color.opponent(), self.table_bytes);
        let mut loss_after = |point: Point, share: f64, budget: &mut Budget| {
            let after = board.with(point, Some(self.color));
            match budget.lend(share, |budget| theirs.find(&after, Attack::Vct, budget)) {
                Proof::Win(line) => Some(line.len()),
                _ => None,
            }
        };
        // Drop the moves that plainly lose, and look further afield if that is all of them.
        let mut slowest_loss = None;
        let further = ranked_moves(board, lines, self.color).into_iter().skip(ROOT_WIDTH);
        let likely = std::mem::take(&mut moves);
        for (tried, point) in likely.iter().copied().chain(further).enumerate() {
            if tried >= likely.len() && (!moves.is_empty() || likely.len() < ROOT_WIDTH)
                || budget.is_spent()
            {
                break;
            }
            match loss_after(point, 0.02, budget) {
                Some(length) => slowest_loss = slowest_loss.max(Some((length, point))),
                None => moves.push(point),
            }
        }
        budget.lend(0.6, |budget| self.by_search(lines, &mut moves, 10, budget));
        let safe = moves.iter().find(|&&point| loss_after(point, 0.5, budget).is_none());
        safe.or(moves.first())
            .copied()
            .or(slowest_loss.map(|(_, point)| point))
            .or(likely.first().copied())
    }

    /// Deepens step by step, leaving the best move first in `moves`.
    fn by_search(
        &self,
        lines: &mut Lines,
        moves: &mut [Point],
        max_depth: u32,
        budget: &mut Budget,
    ) -> Option<Point> {
        let is_lively =
            |&point: &Point| Color::ALL.iter().any(|&color| worth(&lines.shapes(point, color)) > 6);
        let near: PointSet = lines.empty_points().filter(is_lively).collect();
        for depth in 1..=max_depth {
            let mut most = -2 * WON;
            for at in 0..moves.len() {
                let value =
                    value_of(lines, &near, (moves[at], self.color), depth, (most, 2 * WON), budget);
                if budget.is_spent() || moves.len() == 1 {
                    return moves.first().copied();
                }
                if value > most {
                    most = value;
                    moves[..=at].rotate_right(1);
                }
            }
        }
        moves.first().copied()
    }
}
