//! Why a point is forbidden, or why it only looks so.

use super::forbidden::apparent_foul;
use super::lines::{Lines, best, by_direction};
use super::shape::{Kind, Shape};
use super::{Board, Color, Direction, Foul, Point, Position, messages};
use crate::text::Message;

pub struct Explanation {
    pub message: Message,
    pub foul: Option<Foul>,
    /// The threes, fours or overlines that the move makes, each as its stones.
    pub real: Vec<Vec<Point>>,
    pub false_three: Option<Vec<Point>>,
    /// The point that spoils the false three.
    pub culprit: Option<Point>,
}

/// Explains an empty point that is, or looks, forbidden to the side whose fouls matter now.
pub fn explain(position: &Position, point: Point) -> Option<Explanation> {
    let (board, color) = (position.board(), position.restricted_side());
    if !position.laws().restricts(color) || board.get(point).is_some() {
        return None;
    }
    let mut lines = position.lines().clone();
    let shapes = lines.shapes(point, color);
    let played = Played { board: board.with(point, Some(color)), point, color };
    let foul = lines.foul(point, color);
    let mut real = Vec::new();
    for (direction, shape) in by_direction(&shapes) {
        match (foul, shape.kind) {
            (_, Kind::Five) | (Some(Foul::Overline), Kind::Overline) => {
                real.push(played.stones_joined_by(point, direction));
            }
            (Some(Foul::DoubleFour), _) if shape.is_four() => {
                let fours = if shape.kind == Kind::TwoFours { 2 } else { 1 };
                let keys = shape.keys.points(point, direction).take(fours);
                real.extend(keys.map(|key| played.stones_joined_by(key, direction)));
            }
            (None | Some(Foul::DoubleThree), _)
                if lines.is_real_three(point, color, direction, shape) =>
            {
                real.extend(played.apparent_three(direction));
            }
            _ => {}
        }
    }
    let plain = |template: &'static crate::text::Template, real| {
        let message = template.with("point", point);
        Some(Explanation { message, foul, real, false_three: None, culprit: None })
    };
    match foul {
        Some(Foul::Overline) => return plain(&messages::FOUL_OVERLINE, real),
        Some(Foul::DoubleFour) => return plain(&messages::FOUL_DOUBLE_FOUR, real),
        Some(Foul::DoubleThree) => return plain(&messages::FOUL_DOUBLE_THREE, real),
        None if best(&shapes) == Kind::Five => {
            apparent_foul(&shapes, position.laws(), color)?;
            return plain(&messages::FIVE_BEATS_FOUL, real);
        }
        None => {}
    }
    let false_threes: Vec<_> = by_direction(&shapes)
        .filter(|&(direction, shape)| {
            shape.kind < Kind::Four && !lines.is_real_three(point, color, direction, shape)
        })
        .filter_map(|(direction, shape)| {
            Some((direction, shape, played.apparent_three(direction)?))
        })
        .collect();
    if real.len() + false_threes.len() < 2 {
        return None;
    }
    let (direction, shape, stones) = false_threes.into_iter().max_by_key(|three| three.1.kind)?;
    let (message, culprit) = played.flaw(&lines, direction, shape, &stones);
    let message = message.with("point", point);
    Some(Explanation { message, foul, real, false_three: Some(stones), culprit })
}

/// The board with the move in question made.
struct Played {
    board: Board,
    point: Point,
    color: Color,
}

impl Played {
    /// The stones in the run that a stone on `key` would be part of.
    fn stones_joined_by(&self, key: Point, direction: Direction) -> Vec<Point> {
        let board = self.board.with(key, Some(self.color));
        let back = (0..).map_while(|steps| board.step(key, direction, -steps));
        let start = back.take_while(|&at| board.get(at) == Some(self.color)).last().unwrap_or(key);
        board.run(start, direction).filter(|&at| self.board.get(at).is_some()).collect()
    }

    /// Three stones within four points, with no enemy among them: what the eye takes for a three.
    fn apparent_three(&self, direction: Direction) -> Option<Vec<Point>> {
        (-3..=0).find_map(|first| {
            let span =
                (first..first + 4).map(|steps| self.board.step(self.point, direction, steps));
            let stones: Vec<Point> = span
                .collect::<Option<Vec<_>>>()?
                .into_iter()
                .filter(|&at| self.board.get(at).is_some())
                .collect();
            let all_own = stones.iter().all(|&at| self.board.get(at) == Some(self.color));
            (stones.len() == 3 && all_own).then_some(stones)
        })
    }

    fn flaw(
        &self,
        lines: &Lines,
        direction: Direction,
        shape: Shape,
        three: &[Point],
    ) -> (Message, Option<Point>) {
        if let Some(key) = shape.keys.points(self.point, direction).next() {
            let five = lines
                .clone()
                .supposing(self.point, self.color, |lines| lines.makes_five(key, self.color));
            let template =
                if five { &messages::THREE_MAKES_FIVE } else { &messages::THREE_FORBIDDEN };
            return (template.with("key", key), Some(key));
        }
        // The nearest thing beyond either end is what cramps it.
        let beyond = (1..=3).flat_map(|steps| [(three[0], -steps), (three[2], steps)]);
        for place in beyond.map(|(end, steps)| self.board.step(end, direction, steps)) {
            match place.map(|at| self.board.get(at)) {
                None => break,
                Some(Some(color)) if color == self.color => {
                    return (messages::THREE_OVERLINE.message(), place);
                }
                Some(Some(_)) => return (messages::THREE_BLOCKED.message(), place),
                Some(None) => {}
            }
        }
        (messages::THREE_AT_EDGE.message(), None)
    }
}
