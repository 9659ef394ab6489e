//! Who has five on a finished board.

use super::{Board, Color, Direction, Laws, Point, Rule, SIZES};
use crate::bits::ones;
#[cfg(feature = "app-omok")]
use {
    super::{JUDGE_SIZE, messages},
    crate::text::Message,
};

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
    board: Board,
    laws: Laws,
    fives: Vec<Run>,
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

    /// The judge's row and column of the reported stone, from 1 at the top left.
    pub fn start(&self) -> Option<(usize, usize)> {
        Some(self.board.judge_place(self.fives.first()?.stones[0]))
    }

    /// Runs of five or more that do not win.
    pub fn idle_runs(&self) -> Vec<Run> {
        runs(&self.board, &five_starts(&self.board), self.laws, false)
    }

    /// The ways in which this board is one that the judge never sets.
    #[cfg(feature = "app-omok")]
    pub(crate) fn warnings(&self) -> Vec<Message> {
        let count = |color| self.fives.iter().filter(|five| five.color == color).count();
        let (black, white) = (count(Color::Black), count(Color::White));
        let all = [
            (black.min(white) > 0).then(|| messages::BOTH_WIN.message()),
            (black.max(white) > 1).then(|| messages::SEVERAL_FIVES.message()),
            (self.board.size() != JUDGE_SIZE)
                .then(|| messages::NOT_JUDGE_SIZE.with("size", self.board.size())),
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
    Verdict { board: board.clone(), laws: rule.into(), fives: fives(board, rule.into()) }
}

pub(super) fn winner_on(board: &Board, laws: Laws) -> Option<Color> {
    fives(board, laws).first().map(|five| five.color)
}

#[inline]
fn fives(board: &Board, laws: Laws) -> Vec<Run> {
    let starts = possible_wins(board, laws);
    let any = starts.as_flattened().iter().fold(0, |any, word| any | word);
    if any == 0 { Vec::new() } else { runs(board, &starts, laws, true) }
}

const ROWS: usize = *SIZES.end();

/// For each direction, a bit on the first stone of every five in a row, be it part of a longer run
/// or not. Rows count from 1 at the top, with an empty one above and below.
type Starts = [[u64; ROWS + 2]; 4];

/// The ten unused bits between the two colours keep these shifts from mixing them.
#[inline]
fn five_starts(board: &Board) -> Starts {
    let mut starts = [[0; ROWS + 2]; 4];
    let [east, south_east, south, north_east] = &mut starts;
    for (row, &word) in board.rows.iter().enumerate() {
        let pairs = word & word >> 1;
        east[row + 1] = pairs & pairs >> 2 & word >> 4;
    }
    for row in 0..ROWS - 4 {
        let [a, b, c, d, e] = [0, 1, 2, 3, 4].map(|down| board.rows[row + down]);
        south_east[row + 1] = a & b >> 1 & c >> 2 & d >> 3 & e >> 4;
        south[row + 1] = a & b & c & d & e;
        north_east[row + 5] = e & d >> 1 & c >> 2 & b >> 3 & a >> 4;
    }
    starts
}

/// Where only exactly five wins, a six is dropped here and need never be looked at.
#[inline]
fn possible_wins(board: &Board, laws: Laws) -> Starts {
    let mut starts = five_starts(board);
    let exact = Color::ALL.iter().filter(|&&color| !laws.wins(color, 6, false));
    let exact: u64 = exact.map(|&color| u64::from(u32::MAX) << (32 * color as usize)).sum();
    for (direction, words) in Direction::FOUR.into_iter().zip(&mut starts) {
        let all = *words;
        for (above, word) in words[1..=ROWS].iter_mut().enumerate() {
            *word &= !(exact & neighbours(&all, above + 1, direction));
        }
    }
    starts
}

/// The points of a row from which a five starts one step earlier or later, as it does in a six.
#[inline]
fn neighbours(starts: &[u64; ROWS + 2], row: usize, direction: Direction) -> u64 {
    match direction {
        Direction::East => starts[row] << 1 | starts[row] >> 1,
        Direction::SouthEast => starts[row - 1] << 1 | starts[row + 1] >> 1,
        Direction::South => starts[row - 1] | starts[row + 1],
        Direction::NorthEast => starts[row + 1] << 1 | starts[row - 1] >> 1,
    }
}

/// The runs that begin on one of `starts` and that win, or that do not, in the plain scan's order.
fn runs(board: &Board, starts: &Starts, laws: Laws, winning: bool) -> Vec<Run> {
    let mut runs = Vec::new();
    for row in 0..board.size() {
        let columns = starts.each_ref().map(|words| (words[row + 1] | words[row + 1] >> 32) as u32);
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
                if laws.wins(color, stones.len(), shut_in) == winning {
                    runs.push(Run { color, stones });
                }
            }
        }
    }
    runs
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A mistake here would cost only speed, which no verdict shows.
    #[test]
    fn a_long_run_is_dropped_before_it_is_looked_at() {
        let centre = Point::from_index(9 * 32 + 9);
        for (direction, &color) in
            Direction::FOUR.into_iter().flat_map(|d| Color::ALL.iter().map(move |c| (d, c)))
        {
            let mut board = Board::for_judge();
            for length in 1..=9 {
                board.set(centre.along(direction, length), Some(color));
                let starts = possible_wins(&board, Laws::default());
                let left: u32 = starts.as_flattened().iter().map(|word| word.count_ones()).sum();
                assert_eq!(left, u32::from(length == 5));
            }
        }
    }
}
