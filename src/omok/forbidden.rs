//! Forbidden moves, as the Renju International Federation defines them.

use super::lines::{Lines, Shapes, best, by_direction};
use super::shape::{Kind, Shape};
use super::{Board, Color, Direction, Foul, Laws, Point, Rule};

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
    if Laws::from(rule).restricts(color) {
        let mut lines = Lines::new(board, rule.into());
        lines
            .empty_points()
            .for_each(|at| fouls.extend(lines.foul(at, color).map(|foul| (at, foul))));
    }
    fouls.sort_unstable_by_key(|&(point, _)| board.judge_place(point));
    fouls
}

/// What one shape counts as: overlines, fours and open threes, in a byte each. The bytes of four
/// shapes are added in one go.
#[inline]
const fn tally(kind: Kind) -> u32 {
    u32::from_le_bytes(match kind {
        Kind::Overline => [1, 0, 0, 0],
        Kind::Four | Kind::StraightFour => [0, 1, 0, 0],
        Kind::TwoFours => [0, 2, 0, 0],
        Kind::OpenThree => [0, 0, 1, 0],
        _ => [0; 4],
    })
}

/// The foul that a stone's shapes amount to, if each open three is real and none is a five.
#[inline]
pub(crate) fn apparent_foul(shapes: &Shapes, laws: Laws, color: Color) -> Option<Foul> {
    const HARMLESS: u32 = tally(Kind::Four) + tally(Kind::OpenThree);
    let total: u32 = shapes.iter().map(|shape| tally(shape.kind)).sum();
    if total & !HARMLESS == 0 {
        return None;
    }
    let [overlines, fours, open_threes, _] = total.to_le_bytes();
    let made = [
        (Foul::Overline, overlines > 0),
        (Foul::DoubleFour, fours > 1),
        (Foul::DoubleThree, open_threes > 1),
    ];
    made.into_iter()
        .find(|&(foul, is_made)| is_made && laws.forbids(color, foul))
        .map(|(foul, _)| foul)
}

impl Lines {
    #[inline]
    pub fn foul(&mut self, point: Point, color: Color) -> Option<Foul> {
        if !self.laws().restricts(color) {
            return None;
        }
        self.foul_of(point, color, &self.shapes(point, color))
    }

    /// As `foul`, for a caller that has the shapes at hand.
    #[inline]
    pub fn foul_of(&mut self, point: Point, color: Color, shapes: &Shapes) -> Option<Foul> {
        if !self.laws().restricts(color) {
            return None;
        }
        let foul = apparent_foul(shapes, self.laws(), color)?;
        let stands = best(shapes) != Kind::Five
            && (foul != Foul::DoubleThree || self.has_two_real_threes(point, color, shapes));
        stands.then_some(foul)
    }

    #[inline(never)]
    fn has_two_real_threes(&mut self, point: Point, color: Color, shapes: &Shapes) -> bool {
        self.effort += 2;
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
