//! The network's view of a board, and the points worth a look, kept up to date move by move.

use super::network::{Channels, Network, Totals};
use super::profile::{Sight, Sights, Tally};
use crate::omok::lines::Lines;
use crate::omok::{Color, Direction, Point};
use crate::search::point_set::PointSet;
use std::sync::Arc;

/// A power of two above every point's index, so that a look-up needs no check.
const POINTS: usize = 1024;
/// A stone is seen from ten points on each of its lines. This too is rounded up.
const MAX_CHANGES: usize = 64;

/// What is known of one empty point.
#[derive(Clone, Copy)]
struct Cell {
    /// The vectors of its sights, summed.
    sum: Channels,
    sights: [Sight; 4],
    tally: Tally,
}

/// What a move did to one line of one point.
#[derive(Clone, Copy)]
struct Change {
    point: Point,
    direction: Direction,
    /// The new sight until the change is made, and then the old one.
    sight: Sight,
}

/// The board as a whole.
#[derive(Clone, Copy)]
pub struct Survey {
    pub totals: Totals,
    pub lively: PointSet,
    /// For each colour, the points that make a four.
    pub fours: [PointSet; 2],
    /// Those of them that threaten two fives.
    pub doubles: [PointSet; 2],
}

impl Survey {
    #[inline]
    fn file_threats(&mut self, point: Point, tally: Tally) {
        for color in [Color::Black, Color::White] {
            self.fours[color as usize].set(point, tally.fives_threatened(color) > 0);
            self.doubles[color as usize].set(point, tally.fives_threatened(color) > 1);
        }
    }
}

/// The board after a move, and how to take that move back.
#[derive(Clone)]
struct Step {
    survey: Survey,
    changes: [Change; MAX_CHANGES],
    old_sums: [Channels; MAX_CHANGES],
    changed: usize,
}

pub struct Field {
    pub network: Arc<Network>,
    sights: Sights,
    cells: Box<[Cell; POINTS]>,
    /// One for the first board and one for each move since, and then spare ones.
    steps: Vec<Step>,
    moves: usize,
}

impl Field {
    pub fn new(network: Arc<Network>, lines: &Lines) -> Self {
        let sights = Sights::new(lines.laws(), &network.profiles);
        let none = PointSet::default();
        let survey = Survey { totals: [0; _], lively: none, fours: [none; 2], doubles: [none; 2] };
        let change = Change {
            point: Point::from_index(0),
            direction: Direction::East,
            sight: Sight::default(),
        };
        let step = Step { survey, changes: [change; _], old_sums: [Channels::ZERO; _], changed: 0 };
        let cell =
            Cell { sum: Channels::ZERO, sights: Default::default(), tally: Tally::default() };
        let cells = Box::new([cell; POINTS]);
        let mut field = Self { network, sights, cells, steps: vec![step], moves: 0 };
        field.reset(lines);
        field
    }

    /// Starts again from another board under the same laws.
    pub fn reset(&mut self, lines: &Lines) {
        let none = PointSet::default();
        let mut survey =
            Survey { totals: [0; _], lively: none, fours: [none; 2], doubles: [none; 2] };
        for point in lines.empty_points() {
            let sights = self.sights.at(lines, point);
            let vectors = sights.iter().map(|&sight| self.network.vector(sight));
            let sum = vectors.fold(Channels::ZERO, |sum, vector| sum.plus(&vector));
            let tally = Tally::of(&sights);
            sum.activity_if(tally.is_lively()).add_to(&mut survey.totals);
            survey.lively.set(point, tally.is_lively());
            survey.file_threats(point, tally);
            self.cells[point.index() % POINTS] = Cell { sum, sights, tally };
        }
        (self.steps[0].survey, self.moves) = (survey, 0);
    }

    #[inline]
    pub fn survey(&self) -> &Survey {
        &self.steps[self.moves].survey
    }

    /// The summed vectors of an empty point.
    #[inline]
    pub fn sum_at(&self, point: Point) -> &Channels {
        &self.cells[point.index() % POINTS].sum
    }

    /// Takes in the stone that `lines` has just been given.
    pub fn place(&mut self, lines: &Lines, stone: Point) {
        if self.moves + 1 == self.steps.len() {
            self.steps.extend_from_within(self.moves..);
        }
        let [before, step, ..] = &mut self.steps[self.moves..] else { return };
        self.moves += 1;
        step.survey = before.survey;
        // Whether a sight changes is a coin's toss, so the changes are listed without a branch.
        let mut changed = 0;
        for direction in Direction::FOUR {
            for (point, window) in lines.empty_windows(stone, direction) {
                let sight = self.sights.of_window(window);
                step.changes[changed % MAX_CHANGES] = Change { point, direction, sight };
                changed += usize::from(
                    sight != self.cells[point.index() % POINTS].sights[direction as usize],
                );
            }
        }
        step.changed = changed;

        let (survey, network) = (&mut step.survey, &*self.network);
        let covered = &self.cells[stone.index() % POINTS];
        let mut gain = Channels::ZERO.minus(&covered.sum.activity_if(covered.tally.is_lively()));
        survey.lively.remove(stone);
        survey.file_threats(stone, Tally::default());
        for (change, old_sum) in step.changes.iter_mut().zip(&mut step.old_sums).take(changed) {
            let cell = &mut self.cells[change.point.index() % POINTS];
            let (new, was) = (change.sight, cell.tally);
            change.sight = std::mem::replace(&mut cell.sights[change.direction as usize], new);
            let tally = was.replacing(change.sight, new);
            let sum = cell.sum.plus(&network.vector(new)).minus(&network.vector(change.sight));
            gain = gain
                .plus(&sum.activity_if(tally.is_lively()))
                .minus(&cell.sum.activity_if(was.is_lively()));
            (*old_sum, cell.sum, cell.tally) = (cell.sum, sum, tally);
            survey.lively.toggle_if(change.point, tally.is_lively() != was.is_lively());
            if !tally.threatens_as(was) {
                survey.file_threats(change.point, tally);
            }
        }
        gain.add_to(&mut survey.totals);
    }

    #[inline]
    pub fn take_back(&mut self) {
        let step = &self.steps[self.moves];
        for (change, old_sum) in step.changes.iter().zip(&step.old_sums).take(step.changed) {
            let cell = &mut self.cells[change.point.index() % POINTS];
            let new = std::mem::replace(&mut cell.sights[change.direction as usize], change.sight);
            (cell.sum, cell.tally) = (*old_sum, cell.tally.replacing(new, change.sight));
        }
        self.moves -= 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::omok::{Board, Rule};
    use crate::random::Random;
    use crate::search::engine::network::Family;

    fn contents(field: &Field) -> (Totals, [Vec<Point>; 5]) {
        let Survey { totals, lively, fours: [a, b], doubles: [c, d] } = *field.survey();
        (totals, [lively, a, b, c, d].map(|set| set.iter().collect()))
    }

    #[test]
    fn kept_move_by_move_it_equals_a_fresh_one() {
        let mut random = Random::new(1);
        for round in 0..20 {
            let (laws, size) = (Rule::ALL[round % 5].into(), [5, 9, 15, 22][round % 4]);
            let mut lines = Lines::new(&Board::new(size).unwrap(), laws);
            let [mut kept, mut fresh] =
                [(); 2].map(|()| Field::new(Family::of(laws).network(), &lines));
            let mut stones = Vec::new();
            for _ in 0..300 {
                let empty: Vec<_> = lines.empty_points().collect();
                if let Some((point, color)) =
                    stones.pop_if(|_| empty.is_empty() || random.below(4) == 0)
                {
                    lines.flip(point, color);
                    kept.take_back();
                } else {
                    let (point, color) = (random.pick(&empty), random.pick(Color::ALL));
                    stones.push((point, color));
                    lines.flip(point, color);
                    kept.place(&lines, point);
                }
                fresh.reset(&lines);
                assert_eq!(contents(&kept), contents(&fresh));
            }
        }
    }
}
