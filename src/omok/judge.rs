//! Who has five on a finished board.

use super::{Board, Color, Direction, JUDGE_SIZE, Point, Rule, messages};
use crate::{bits::ones, text::Message};

/// An unbroken line of five or more stones.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Run {
    /// Whose stones they are.
    pub color: Color,
    /// From the leftmost, or from the topmost if the line is vertical.
    pub stones: Vec<Point>,
}

/// The result of judging a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    size: usize,
    fives: Vec<Run>,
    idle: Vec<Run>,
}

impl Verdict {
    /// The colour of the first winning line.
    pub fn winner(&self) -> Option<Color> {
        self.fives.first().map(|five| five.color)
    }

    /// Every winning line, in the reading order of their first stones.
    pub fn lines(&self) -> &[Run] {
        &self.fives
    }

    /// The judge's exact output.
    pub fn output(&self) -> String {
        match (self.winner(), self.start()) {
            (Some(winner), Some((row, col))) => format!("{}\n{row} {col}\n", winner.number()),
            _ => "0\n".to_owned(),
        }
    }
}

#[doc(hidden)]
impl Verdict {
    /// The judge's row and column of the reported stone.
    pub fn start(&self) -> Option<(usize, usize)> {
        let first = self.fives.first()?.stones[0];
        Some((self.size - first.row(), first.col() + 1))
    }

    /// Runs of five or more that do not win.
    pub fn idle_runs(&self) -> &[Run] {
        &self.idle
    }

    /// The ways in which this board is one that the judge never sets.
    pub fn warnings(&self) -> Vec<Message> {
        let count = |color| self.fives.iter().filter(|five| five.color == color).count();
        let (black, white) = (count(Color::Black), count(Color::White));
        let all = [
            (black.min(white) > 0).then(|| messages::BOTH_WIN.message()),
            (black.max(white) > 1).then(|| messages::SEVERAL_FIVES.message()),
            (self.size != JUDGE_SIZE).then(|| messages::NOT_JUDGE_SIZE.with("size", self.size)),
        ];
        all.into_iter().flatten().collect()
    }
}

/// Finds every winning line on a board.
///
/// ```
/// use star_omok::{Color, Rule, judge_omok};
/// let board = "00000\n22220\n11111\n00000\n00000".parse()?;
/// let verdict = judge_omok(&board, Rule::Standard);
/// assert_eq!((verdict.winner(), verdict.output().as_str()), (Some(Color::Black), "1\n3 1\n"));
/// # Ok::<(), star_omok::Error>(())
/// ```
pub fn judge_omok(board: &Board, rule: Rule) -> Verdict {
    let mut verdict = Verdict { size: board.size(), fives: Vec::new(), idle: Vec::new() };
    if has_five_in_a_row(board) {
        sort_runs(board, rule, &mut verdict);
    }
    verdict
}

/// Where five in a row begin in the first of five rows, going down to the right, straight down,
/// and down to the left. The ten unused bits between the colours keep their shifts apart.
#[inline]
fn downward_fives([a, b, c, d, e]: [u64; 5]) -> [u64; 3] {
    [
        a & b >> 1 & c >> 2 & d >> 3 & e >> 4,
        a & b & c & d & e,
        a & b << 1 & c << 2 & d << 3 & e << 4,
    ]
}

#[inline]
fn level_fives(row: u64) -> u64 {
    let pairs = row & row >> 1;
    pairs & pairs >> 2 & row >> 4
}

fn bands(board: &Board) -> impl Iterator<Item = [u64; 5]> {
    board.rows.windows(5).map(|rows| [rows[0], rows[1], rows[2], rows[3], rows[4]])
}

fn has_five_in_a_row(board: &Board) -> bool {
    let level = board.rows.iter().fold(0, |any, &row| any | level_fives(row));
    bands(board).flat_map(downward_fives).fold(level, |any, fives| any | fives) != 0
}

fn sort_runs(board: &Board, rule: Rule, verdict: &mut Verdict) {
    let mut starts = board.rows.map(|row| [level_fives(row), 0, 0, 0]);
    for (row, band) in bands(board).enumerate() {
        let [falling, vertical, rising] = downward_fives(band);
        starts[row][Direction::SouthEast as usize] = falling;
        starts[row][Direction::South as usize] = vertical;
        // A rising five is reported from its other end.
        starts[row + 4][Direction::NorthEast as usize] = rising >> 4;
    }
    for (row, by_direction) in starts.into_iter().enumerate() {
        let columns = by_direction.map(|word| (word | word >> 32) as u32);
        for col in ones(columns.iter().fold(0, |any, word| any | word).into()) {
            let Some(start) = board.point_from_top(col, row) else { continue };
            for direction in
                Direction::FOUR.into_iter().filter(|&d| columns[d as usize] >> col & 1 == 1)
            {
                let stone =
                    |steps| board.step(start, direction, steps).and_then(|at| board.get(at));
                let Some(color) = stone(0).filter(|_| stone(-1) != stone(0)) else { continue };
                let stones: Vec<Point> = board.run(start, direction).collect();
                let shut_in = [-1, stones.len() as i32].map(stone) == [Some(color.opponent()); 2];
                let wins = rule.wins(color, stones.len(), shut_in);
                if wins { &mut verdict.fives } else { &mut verdict.idle }
                    .push(Run { color, stones });
            }
        }
    }
}
