//! The plain scan, one look at a time, for people to watch.

use super::{Board, Color, Direction, Laws, Point, Rule};

crate::text::named! {
    /// What one look found.
    Finding "finding" {
        /// The point behind holds the same colour, so this run is counted from another stone.
        NotTheStart "not-the-start"
        /// The point behind is clear, so counting begins.
        Start "start"
        Counted "counted"
        TooShort "too-short"
        /// The point past the fifth holds the same colour, under a rule that minds.
        TooLong "too-long"
        /// Enemy stones stand at both ends, under a rule that minds.
        ShutIn "shut-in"
        Five "five"
    }
}

#[derive(Clone, Debug)]
pub struct Look {
    pub stone: Point,
    pub direction: Direction,
    /// The point looked at; `None` if it is off the board.
    pub at: Option<Point>,
    /// The stones counted so far.
    pub counted: Vec<Point>,
    pub finding: Finding,
}

/// Every look, up to the first five.
pub fn scan(board: &Board, rule: Rule) -> Vec<Look> {
    let mut looks = Vec::new();
    for (stone, color) in board.points().filter_map(|point| Some((point, board.get(point)?))) {
        for direction in Direction::FOUR {
            look_along(board, rule.into(), (stone, color), direction, &mut looks);
            if looks.last().is_some_and(|look| look.finding == Finding::Five) {
                return looks;
            }
        }
    }
    looks
}

fn look_along(
    board: &Board,
    laws: Laws,
    (stone, color): (Point, Color),
    direction: Direction,
    looks: &mut Vec<Look>,
) {
    let color_at = |steps| board.step(stone, direction, steps).and_then(|point| board.get(point));
    let shut_in = [-1, 5].map(color_at) == [Some(color.opponent()); 2];
    let mut counted = vec![stone];
    for steps in [-1, 1, 2, 3, 4, 5] {
        let (at, same) = (board.step(stone, direction, steps), color_at(steps) == Some(color));
        let finding = match (steps, same) {
            (-1, true) => Finding::NotTheStart,
            (-1, false) => Finding::Start,
            (5, _) if laws.wins(color, 5 + usize::from(same), shut_in) => Finding::Five,
            (5, true) => Finding::TooLong,
            (5, false) => Finding::ShutIn,
            (_, true) => Finding::Counted,
            (_, false) => Finding::TooShort,
        };
        counted.extend(at.filter(|_| same && steps > 0));
        looks.push(Look { stone, direction, at, counted: counted.clone(), finding });
        if !matches!(finding, Finding::Start | Finding::Counted) {
            return;
        }
    }
}
