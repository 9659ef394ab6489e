//! The plain scan, one look at a time, for people to watch.

use super::{Board, Direction, Point};

crate::text::named! {
    /// What one look found.
    Finding "finding" {
        /// The point behind holds the same colour, so this run is counted from another stone.
        NotTheStart "not-the-start"
        /// The point behind is clear, so counting begins.
        Start "start"
        Counted "counted"
        TooShort "too-short"
        /// The point past the fifth holds the same colour.
        TooLong "too-long"
        Five "five"
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub stone: Point,
    pub direction: Direction,
    /// The point looked at; `None` if it is off the board.
    pub at: Option<Point>,
    /// The stones counted so far.
    pub count: usize,
    pub finding: Finding,
}

/// Every look, up to the first five.
pub fn scan(board: &Board) -> Vec<Look> {
    let mut looks = Vec::new();
    for stone in board.points().filter(|&point| board.get(point).is_some()) {
        for direction in Direction::FOUR {
            let mut count = 1;
            for steps in [-1, 1, 2, 3, 4, 5] {
                let at = board.step(stone, direction, steps);
                let same = at.and_then(|point| board.get(point)) == board.get(stone);
                let finding = match (steps, same) {
                    (-1, true) => Finding::NotTheStart,
                    (-1, false) => Finding::Start,
                    (5, true) => Finding::TooLong,
                    (5, false) => Finding::Five,
                    (_, true) => Finding::Counted,
                    (_, false) => Finding::TooShort,
                };
                count += usize::from(same && steps > 0);
                looks.push(Look { stone, direction, at, count, finding });
                match finding {
                    Finding::Five => return looks,
                    Finding::Start | Finding::Counted => {}
                    _ => break,
                }
            }
        }
    }
    looks
}
