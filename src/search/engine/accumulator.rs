//! The NNUE accumulator: each empty point's summed embeddings and their pooled activations, updated
//! incrementally. The same update keeps the sets of candidate moves and of fours.

use super::features::{FeatureTable, LineFeatures, ThreatCounts};
use super::network::{Channels, Network, Pooled};
use crate::omok::lines::Lines;
use crate::omok::{Color, Direction, Point};
use crate::search::point_set::PointSet;
use std::sync::Arc;

/// A power of two above every point's index, so that a look-up needs no check.
const POINTS: usize = 1024;
/// A stone is seen from ten points on each of its lines. This too is rounded up.
const MAX_DIRTY: usize = 64;

/// What is known of one empty point.
#[derive(Clone, Copy)]
struct PointState {
    /// The embeddings of its four lines, summed.
    sum: Channels,
    line_features: [LineFeatures; 4],
    counts: ThreatCounts,
}

/// What a move did to one line of one point.
#[derive(Clone, Copy)]
struct DirtyLine {
    point: Point,
    direction: Direction,
    /// The new features until the change is made, and then the old ones.
    features: LineFeatures,
}

/// The board as a whole.
#[derive(Clone, Copy)]
pub struct AccumulatorState {
    pub pooled: Pooled,
    /// The points that have a feature worth counting: the candidate moves.
    pub active: PointSet,
    /// For each colour, the points that make a four.
    pub fours: [PointSet; 2],
    /// Those of them that threaten two fives.
    pub double_fours: [PointSet; 2],
}

impl AccumulatorState {
    #[inline]
    fn set_threats(&mut self, point: Point, counts: ThreatCounts) {
        for color in [Color::Black, Color::White] {
            self.fours[color as usize].set(point, counts.fives_threatened(color) > 0);
            self.double_fours[color as usize].set(point, counts.fives_threatened(color) > 1);
        }
    }
}

/// The board after a move, and how to take that move back.
#[derive(Clone)]
struct Frame {
    state: AccumulatorState,
    dirty_lines: [DirtyLine; MAX_DIRTY],
    old_sums: [Channels; MAX_DIRTY],
    changed: usize,
}

pub struct Accumulator {
    pub network: Arc<Network>,
    feature_table: FeatureTable,
    points: Box<[PointState; POINTS]>,
    /// One for the first board and one for each move since, and then spare ones.
    frames: Vec<Frame>,
    ply: usize,
}

impl Accumulator {
    pub fn new(network: Arc<Network>, lines: &Lines) -> Self {
        let feature_table = FeatureTable::new(lines.laws(), &network.features);
        let none = PointSet::default();
        let state = AccumulatorState {
            pooled: [0; _],
            active: none,
            fours: [none; 2],
            double_fours: [none; 2],
        };
        let change = DirtyLine {
            point: Point::from_index(0),
            direction: Direction::East,
            features: LineFeatures::default(),
        };
        let frame =
            Frame { state, dirty_lines: [change; _], old_sums: [Channels::ZERO; _], changed: 0 };
        let point_state = PointState {
            sum: Channels::ZERO,
            line_features: Default::default(),
            counts: ThreatCounts::default(),
        };
        let points = Box::new([point_state; POINTS]);
        let mut accumulator = Self { network, feature_table, points, frames: vec![frame], ply: 0 };
        accumulator.refresh(lines);
        accumulator
    }

    /// Computes everything afresh, for another board under the same laws.
    pub fn refresh(&mut self, lines: &Lines) {
        let none = PointSet::default();
        let mut state = AccumulatorState {
            pooled: [0; _],
            active: none,
            fours: [none; 2],
            double_fours: [none; 2],
        };
        for point in lines.empty_points() {
            let line_features = self.feature_table.at(lines, point);
            let embeddings = line_features.iter().map(|&line| self.network.embedding(line));
            let sum = embeddings.fold(Channels::ZERO, |sum, embedding| sum.plus(&embedding));
            let counts = ThreatCounts::of(&line_features);
            sum.relu_if(counts.is_active()).add_to(&mut state.pooled);
            state.active.set(point, counts.is_active());
            state.set_threats(point, counts);
            self.points[point.index() % POINTS] = PointState { sum, line_features, counts };
        }
        (self.frames[0].state, self.ply) = (state, 0);
    }

    #[inline]
    pub fn state(&self) -> &AccumulatorState {
        &self.frames[self.ply].state
    }

    /// The summed embeddings of an empty point.
    #[inline]
    pub fn sum_at(&self, point: Point) -> &Channels {
        &self.points[point.index() % POINTS].sum
    }

    /// Takes in the stone that `lines` has just been given.
    pub fn push(&mut self, lines: &Lines, stone: Point) {
        if self.ply + 1 == self.frames.len() {
            self.frames.extend_from_within(self.ply..);
        }
        let [before, frame, ..] = &mut self.frames[self.ply..] else { return };
        self.ply += 1;
        frame.state = before.state;
        // Whether a line's features change is a coin's toss, so the changes are listed without a branch.
        let mut changed = 0;
        for direction in Direction::FOUR {
            for (point, window) in lines.empty_windows(stone, direction) {
                let features = self.feature_table.of_window(window);
                frame.dirty_lines[changed % MAX_DIRTY] = DirtyLine { point, direction, features };
                changed += usize::from(
                    features
                        != self.points[point.index() % POINTS].line_features[direction as usize],
                );
            }
        }
        frame.changed = changed;

        let (state, network) = (&mut frame.state, &*self.network);
        let covered = &self.points[stone.index() % POINTS];
        let mut delta = Channels::ZERO.minus(&covered.sum.relu_if(covered.counts.is_active()));
        state.active.remove(stone);
        state.set_threats(stone, ThreatCounts::default());
        for (change, old_sum) in frame.dirty_lines.iter_mut().zip(&mut frame.old_sums).take(changed)
        {
            let point_state = &mut self.points[change.point.index() % POINTS];
            let (new, was) = (change.features, point_state.counts);
            change.features =
                std::mem::replace(&mut point_state.line_features[change.direction as usize], new);
            let counts = was.replacing(change.features, new);
            let sum = point_state
                .sum
                .plus(&network.embedding(new))
                .minus(&network.embedding(change.features));
            delta = delta
                .plus(&sum.relu_if(counts.is_active()))
                .minus(&point_state.sum.relu_if(was.is_active()));
            (*old_sum, point_state.sum, point_state.counts) = (point_state.sum, sum, counts);
            state.active.toggle_if(change.point, counts.is_active() != was.is_active());
            if !counts.has_same_threats(was) {
                state.set_threats(change.point, counts);
            }
        }
        delta.add_to(&mut state.pooled);
    }

    #[inline]
    pub fn pop(&mut self) {
        let frame = &self.frames[self.ply];
        for (change, old_sum) in frame.dirty_lines.iter().zip(&frame.old_sums).take(frame.changed) {
            let point_state = &mut self.points[change.point.index() % POINTS];
            let new = std::mem::replace(
                &mut point_state.line_features[change.direction as usize],
                change.features,
            );
            (point_state.sum, point_state.counts) =
                (*old_sum, point_state.counts.replacing(new, change.features));
        }
        self.ply -= 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::omok::{Board, Rule};
    use crate::random::Random;
    use crate::search::engine::network::Family;

    fn contents(accumulator: &Accumulator) -> (Pooled, [Vec<Point>; 5]) {
        let AccumulatorState { pooled, active, fours: [a, b], double_fours: [c, d] } =
            *accumulator.state();
        (pooled, [active, a, b, c, d].map(|set| set.iter().collect()))
    }

    #[test]
    fn kept_move_by_move_it_equals_a_fresh_one() {
        let mut random = Random::new(1);
        for round in 0..20 {
            let (laws, size) = (Rule::ALL[round % 5].into(), [5, 9, 15, 22][round % 4]);
            let mut lines = Lines::new(&Board::new(size).unwrap(), laws);
            let [mut kept, mut fresh] =
                [(); 2].map(|()| Accumulator::new(Family::of(laws).network(), &lines));
            let mut stones = Vec::new();
            for _ in 0..300 {
                let empty: Vec<_> = lines.empty_points().collect();
                if let Some((point, color)) =
                    stones.pop_if(|_| empty.is_empty() || random.below(4) == 0)
                {
                    lines.flip(point, color);
                    kept.pop();
                } else {
                    let (point, color) = (random.pick(&empty), random.pick(Color::ALL));
                    stones.push((point, color));
                    lines.flip(point, color);
                    kept.push(&lines, point);
                }
                fresh.refresh(&lines);
                assert_eq!(contents(&kept), contents(&fresh));
            }
        }
    }
}
