//! The NNUE accumulator: each empty point's summed embeddings and their pooled activations, updated
//! incrementally. The same update keeps the sets of candidate moves and of fours.

use super::channels::Channels;
use super::features::{FeatureTable, LineFeatures, ThreatCounts};
use super::network::{Network, Pooled, Sum};
use super::simd::{Portable, Simd};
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
    sum: Sum,
    line_features: [LineFeatures; 4],
    counts: ThreatCounts,
}

/// What a move did to one line of one point.
#[derive(Clone, Copy)]
struct DirtyLine {
    point: Point,
    direction: Direction,
    features: LineFeatures,
    /// Which state the point had before.
    old_version: u16,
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
    fn empty() -> Self {
        let none = PointSet::default();
        Self { pooled: [0; _], active: none, fours: [none; 2], double_fours: [none; 2] }
    }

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
    changed: usize,
    /// How many point states are in use.
    versions: usize,
}

pub struct Accumulator {
    pub network: Arc<Network>,
    feature_table: FeatureTable,
    /// A stack. A move adds the states that it changes, so taking it back copies none.
    point_states: Vec<PointState>,
    /// For each empty point, which of those is its own.
    versions: [u16; POINTS],
    /// One for the first board and one for each move since, and then spare ones.
    frames: Vec<Frame>,
    ply: usize,
}

impl Accumulator {
    pub fn new(network: Arc<Network>, lines: &Lines) -> Self {
        let feature_table = FeatureTable::new(lines.laws(), &network.features);
        let change = DirtyLine {
            point: Point::from_index(0),
            direction: Direction::East,
            features: LineFeatures::default(),
            old_version: 0,
        };
        let state = AccumulatorState::empty();
        let frames = vec![Frame { state, dirty_lines: [change; _], changed: 0, versions: 0 }];
        let (point_states, versions) = (Vec::new(), [0; _]);
        let mut accumulator =
            Self { network, feature_table, point_states, versions, frames, ply: 0 };
        accumulator.refresh(lines);
        accumulator
    }

    /// Computes everything afresh, for another board under the same laws.
    pub fn refresh(&mut self, lines: &Lines) {
        let mut state = AccumulatorState::empty();
        self.point_states.clear();
        for point in lines.empty_points() {
            let line_features = self.feature_table.at(lines, point);
            let sum = Direction::FOUR.into_iter().fold(Channels::ZERO, |sum, direction| {
                let line = line_features[direction as usize];
                sum.plus(&self.network.embedding(direction, line, Portable), Portable)
            });
            let counts = ThreatCounts::of(&line_features);
            sum.relu_if(counts.is_active(), Portable).add_to(&mut state.pooled);
            state.active.set(point, counts.is_active());
            state.set_threats(point, counts);
            self.versions[point.index() % POINTS] = self.point_states.len() as u16;
            self.point_states.push(PointState { sum, line_features, counts });
        }
        (self.frames[0].state, self.frames[0].versions) = (state, self.point_states.len());
        self.ply = 0;
    }

    #[inline(always)]
    pub fn state(&self) -> &AccumulatorState {
        &self.frames[self.ply].state
    }

    /// The summed embeddings of an empty point.
    #[inline(always)]
    pub fn sum_at(&self, point: Point) -> &Sum {
        &self.point_states[usize::from(self.versions[point.index() % POINTS])].sum
    }

    /// Takes in a stone that `lines` has been given. If there are several, the state is right once
    /// all are in.
    #[inline(always)]
    pub fn push(&mut self, lines: &Lines, stone: Point, simd: impl Simd) {
        if self.ply + 1 == self.frames.len() {
            self.frames.extend_from_within(self.ply..);
        }
        let [before, frame, ..] = &mut self.frames[self.ply..] else { return };
        if self.point_states.len() < before.versions + MAX_DIRTY {
            self.point_states.resize(before.versions + MAX_DIRTY, self.point_states[0]);
        }
        let (old_states, new_states) = self.point_states.split_at_mut(before.versions);
        self.ply += 1;
        frame.state = before.state;
        // Whether a line's features change is a coin's toss, so the changes are listed without a branch.
        let mut changed = 0;
        for direction in Direction::FOUR {
            for (point, window) in lines.empty_windows(stone, direction) {
                let features = self.feature_table.of_window(window);
                let old_version = self.versions[point.index() % POINTS];
                frame.dirty_lines[changed % MAX_DIRTY] =
                    DirtyLine { point, direction, features, old_version };
                let old = old_states[usize::from(old_version)].line_features[direction as usize];
                changed += usize::from(features != old);
            }
        }
        (frame.changed, frame.versions) = (changed, before.versions + changed);

        let (state, network) = (&mut frame.state, &*self.network);
        let covered = &old_states[usize::from(self.versions[stone.index() % POINTS])];
        let mut delta =
            Channels::ZERO.minus(&covered.sum.relu_if(covered.counts.is_active(), simd), simd);
        state.active.remove(stone);
        state.set_threats(stone, ThreatCounts::default());
        let changes = frame.dirty_lines[..changed].iter().zip(new_states);
        for (version, (change, new)) in (before.versions..).zip(changes) {
            let &DirtyLine { point, direction, features, old_version } = change;
            let old = &old_states[usize::from(old_version)];
            let (was, replaced) = (old.counts, old.line_features[direction as usize]);
            let counts = was.replacing(replaced, features);
            let sum = old
                .sum
                .plus(&network.embedding(direction, features, simd), simd)
                .minus(&network.embedding(direction, replaced, simd), simd);
            delta = delta
                .plus(&sum.relu_if(counts.is_active(), simd), simd)
                .minus(&old.sum.relu_if(was.is_active(), simd), simd);
            (new.sum, new.counts, new.line_features) = (sum, counts, old.line_features);
            new.line_features[direction as usize] = features;
            self.versions[point.index() % POINTS] = version as u16;
            state.active.toggle_if(point, counts.is_active() != was.is_active());
            if !counts.has_same_threats(was) {
                state.set_threats(point, counts);
            }
        }
        delta.add_to(&mut state.pooled);
    }

    #[inline(always)]
    pub fn pop(&mut self) {
        let frame = &self.frames[self.ply];
        for change in &frame.dirty_lines[..frame.changed] {
            self.versions[change.point.index() % POINTS] = change.old_version;
        }
        self.ply -= 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::omok::{Board, Rule};
    use crate::random::Random;
    use crate::search::engine::{network::Family, simd::with_simd};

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
                    with_simd!(|simd| kept.push(&lines, point, simd));
                }
                fresh.refresh(&lines);
                assert_eq!(contents(&kept), contents(&fresh));
            }
        }
    }
}
