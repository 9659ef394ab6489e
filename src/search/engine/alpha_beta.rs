//! Positional search for the opponent: alpha-beta over the most promising few moves.

use crate::budget::Budget;
use crate::omok::lines::{Lines, Shapes, best};
use crate::omok::shape::Kind;
use crate::omok::{Color, Point};
use crate::search::point_set::PointSet;
use crate::search::prove::threat::{Fives, fives_after};
use arrayvec::ArrayVec;

pub const WON: i32 = 1_000_000;
/// The moves tried in each position below the root.
const WIDTH: usize = 9;

/// How good it is to make these shapes. Lines that cross are worth more than their sum.
#[inline]
pub fn worth(shapes: &Shapes) -> i32 {
    const ALONE: [i32; 11] = [0, 0, 1, 3, 9, 10, 26, 22, 120, 160, 2000];
    const TOGETHER: [i32; 11] = [0, 0, 0, 1, 3, 3, 7, 7, 7, 7, 0];
    let (mut sum, mut weight) = (0, 0);
    for shape in shapes {
        sum += ALONE[shape.kind as usize] + weight * TOGETHER[shape.kind as usize];
        weight += TOGETHER[shape.kind as usize];
    }
    sum
}

/// The value of playing `point`, looking `depth` more moves ahead. `near` is where moves may be.
pub fn value_of(
    lines: &mut Lines,
    near: &PointSet,
    (point, mover): (Point, Color),
    depth: u32,
    (alpha, beta): (i32, i32),
    budget: &mut Budget,
) -> i32 {
    let shapes = lines.shapes(point, mover);
    let mut near = *near;
    near.remove(point);
    for (direction, shape) in crate::omok::lines::by_direction(&shapes) {
        near.extend(
            shape.fours.points(point, direction).chain(shape.threes.points(point, direction)),
        );
    }
    let fives = fives_after(point, &shapes);
    let value = -lines.supposing(point, mover, |lines| {
        search(lines, &near, mover.opponent(), &fives, depth, (-beta, -alpha), budget)
    });
    // A win sooner, or a loss later, is the better one.
    if value.abs() > WON / 2 { value - value.signum() } else { value }
}

fn search(
    lines: &mut Lines,
    near: &PointSet,
    mover: Color,
    fives: &Fives,
    depth: u32,
    (mut alpha, beta): (i32, i32),
    budget: &mut Budget,
) -> i32 {
    if budget.spend(16) {
        return 0;
    }
    let mut moves: ArrayVec<(i32, Point), WIDTH> = ArrayVec::new();
    let mut deeper = depth;
    if fives.is_empty() {
        let survey = Survey::new(lines, near, mover);
        if survey.mover_wins {
            return WON;
        }
        if depth == 0 && survey.threat.is_none() {
            return survey.value;
        }
        let defences = survey.threat.map(|threat| lines.defence_zone(threat, mover.opponent()));
        for &(rank, point, is_four) in &survey.moves {
            let is_useful =
                defences.is_none_or(|zone| zone.contains(point) || (is_four && depth > 0));
            let at = moves.iter().take_while(|other| other.0 >= rank).count();
            if is_useful && at < WIDTH && lines.foul(point, mover).is_none() {
                moves.truncate(WIDTH - 1);
                moves.insert(at, (rank, point));
            }
        }
        if moves.is_empty() && survey.threat.is_none() {
            return 0;
        }
        if depth == 0 {
            moves.truncate(2);
        }
        deeper = depth.saturating_sub(1);
    } else {
        let answers = lines.answers(fives, mover.opponent()).into_iter();
        moves.extend(
            answers.filter(|&point| lines.foul(point, mover).is_none()).map(|point| (0, point)),
        );
    }
    let mut most = -WON;
    for (_, point) in moves {
        most = most.max(value_of(lines, near, (point, mover), deeper, (alpha, beta), budget));
        alpha = alpha.max(most);
        if alpha >= beta {
            break;
        }
    }
    most
}

/// One pass over the empty points near the stones.
struct Survey {
    value: i32,
    mover_wins: bool,
    /// A four with which the opponent would win outright.
    threat: Option<Point>,
    /// Rank, point, and whether it makes a four.
    moves: ArrayVec<(i32, Point, bool), 484>,
}

impl Survey {
    fn new(lines: &mut Lines, near: &PointSet, mover: Color) -> Self {
        let mut survey = Self { value: 0, mover_wins: false, threat: None, moves: ArrayVec::new() };
        for point in near.iter() {
            if !lines.is_empty(point) {
                continue;
            }
            let mut appraise = |color| {
                let shapes = lines.shapes(point, color);
                let (worth, is_four) = (worth(&shapes), best(&shapes) >= Kind::Four);
                if worth > 50 && lines.foul_of(point, color, &shapes).is_some() {
                    return (0, false, false);
                }
                (worth, is_four, is_four && lines.is_unstoppable(point, color, &shapes))
            };
            let ((own, is_four, wins), (theirs, _, threatens)) =
                (appraise(mover), appraise(mover.opponent()));
            survey.mover_wins |= wins;
            survey.threat = survey.threat.or(threatens.then_some(point));
            // Having the move, a player gets to use a good point before the opponent can.
            survey.value += 3 * own - 2 * theirs;
            survey.moves.push((5 * own + 4 * theirs, point, is_four));
        }
        survey
    }
}
