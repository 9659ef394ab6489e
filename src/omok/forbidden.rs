//! Forbidden moves, as the Renju International Federation defines them.

use super::lines::{Lines, Shapes, best, by_direction};
use super::shape::{Kind, Shape};
use super::{Board, Color, Direction, Foul, Point, Rule};

/// Every point where `color` may not play, in reading order.
///
/// ```
/// use star_omok::{Color, Foul, Rule, forbidden_points, read_game};
/// let board = read_game("g8 a1 i8 a3 h7 a5 h9 a7", None)?.board();
/// let fouls = forbidden_points(&board, Rule::Renju, Color::Black);
/// assert_eq!(fouls, [("h8".parse()?, Foul::DoubleThree)]);
/// # Ok::<(), star_omok::Error>(())
/// ```
pub fn forbidden_points(board: &Board, rule: Rule, color: Color) -> Vec<(Point, Foul)> {
    let mut fouls = Vec::new();
    if rule.restricts(color) {
        let mut lines = Lines::new(board, rule);
        lines
            .empty_points()
            .for_each(|at| fouls.extend(lines.foul(at, color).map(|foul| (at, foul))));
    }
    fouls.sort_unstable_by_key(|&(point, _)| board.judge_place(point));
    fouls
}

/// The foul that a stone's shapes amount to, if each open three is real and none is a five.
#[inline]
pub(super) fn apparent_foul(shapes: &Shapes, rule: Rule, color: Color) -> Option<Foul> {
    // Overlines, fours and open threes, tallied in four bits each.
    const TALLY: [u16; 11] = [0, 0x100, 0, 0, 0, 0, 0x1, 0x10, 0x20, 0x10, 0];
    let tally: u16 = shapes.iter().map(|shape| TALLY[shape.kind as usize]).sum();
    if tally & 0xfee == 0 {
        return None;
    }
    let made = [(Foul::Overline, 0xf00), (Foul::DoubleFour, 0xe0), (Foul::DoubleThree, 0xe)];
    made.into_iter()
        .find(|&(foul, bits)| tally & bits != 0 && rule.forbids(color, foul))
        .map(|(foul, _)| foul)
}

impl Lines {
    #[inline]
    pub fn foul(&mut self, point: Point, color: Color) -> Option<Foul> {
        if !self.rule().restricts(color) {
            return None;
        }
        self.foul_of(point, color, &self.shapes(point, color))
    }

    /// As `foul`, for a caller that has the shapes at hand.
    #[inline]
    pub fn foul_of(&mut self, point: Point, color: Color, shapes: &Shapes) -> Option<Foul> {
        if !self.rule().restricts(color) {
            return None;
        }
        let foul = apparent_foul(shapes, self.rule(), color)?;
        let stands = best(shapes) != Kind::Five
            && (foul != Foul::DoubleThree || self.has_two_real_threes(point, color, shapes));
        stands.then_some(foul)
    }

    #[inline(never)]
    fn has_two_real_threes(&mut self, point: Point, color: Color, shapes: &Shapes) -> bool {
        let mut real = by_direction(shapes)
            .filter(|&(direction, shape)| self.is_real_three(point, color, direction, shape));
        real.nth(1).is_some()
    }

    /// Whether one more stone, neither a five nor forbidden itself, makes this a straight four.
    pub fn is_real_three(
        &mut self,
        point: Point,
        color: Color,
        direction: Direction,
        shape: Shape,
    ) -> bool {
        shape.kind == Kind::OpenThree
            && self.supposing(point, color, |lines| {
                let mut keys = shape.keys.points(point, direction);
                keys.any(|key| !lines.makes_five(key, color) && lines.foul(key, color).is_none())
            })
    }
}
