//! What only the search reads. The tests of the rules cover the rest.

use super::*;
use crate::{omok::Rule, random::Random};
use std::collections::BTreeSet;

fn boards() -> impl Iterator<Item = Board> {
    let mut random = Random::new(1);
    (5..=22).map(move |size| {
        let mut board = Board::new(size).unwrap();
        let stones = [None, None, None, Some(Color::Black), Some(Color::Black), Some(Color::White)];
        board.points().for_each(|point| board.set(point, random.pick(&stones)));
        board
    })
}

#[test]
fn empty_points_are_the_boards_own() {
    for board in boards() {
        let lines = Lines::new(&board, Rule::Renju.into());
        for point in board.points() {
            assert_eq!(lines.is_empty(point), board.get(point).is_none());
            let steps = Direction::FOUR.into_iter().flat_map(|d| (-5..=5).map(move |n| (d, n)));
            let around = steps.filter_map(|(direction, n)| board.step(point, direction, n));
            let empty = around.filter(|&at| at != point && board.get(at).is_none());
            assert_eq!(BTreeSet::from_iter(lines.empty_around(point)), empty.collect());
        }
    }
}

#[test]
fn every_point_that_makes_a_three_is_beside_a_pair() {
    for (board, &rule) in boards().zip(Rule::ALL.iter().cycle()) {
        let lines = Lines::new(&board, rule.into());
        for &color in Color::ALL {
            let found = BTreeSet::from_iter(lines.beside_pairs(color));
            assert!(found.iter().all(|&point| board.get(point).is_none()));
            for point in board.empty_points().filter(|point| !found.contains(point)) {
                assert!(best(&lines.shapes(point, color)) < Kind::Three, "{point}\n{board}");
            }
        }
    }
}

#[test]
fn every_stone_has_a_hash_of_its_own_that_is_taken_back() {
    let board = Board::new(22).unwrap();
    let mut lines = Lines::new(&board, Rule::Renju.into());
    let mut hashes = BTreeSet::from([lines.hash()]);
    for (point, &color) in board.points().flat_map(|at| Color::ALL.iter().map(move |c| (at, c))) {
        assert!(hashes.insert(lines.supposing(point, color, |lines| lines.hash())));
        assert_eq!(lines.hash(), 0);
    }
}

#[test]
fn a_shape_is_named_by_what_one_more_stone_makes_of_it() {
    for (board, &rule) in boards().zip(Rule::ALL.iter().cycle()) {
        let mut lines = Lines::new(&board, rule.into());
        for point in board.empty_points() {
            for (direction, shape) in by_direction(&lines.shapes(point, Color::Black)) {
                let near = (-4..=4).filter_map(|n| board.step(point, direction, n));
                let near = near.filter(|&at| at != point && board.get(at).is_none());
                let grown = near.map(|at| {
                    let look = |lines: &mut Lines| lines.shapes(point, Color::Black);
                    (at, lines.supposing(at, Color::Black, look)[direction as usize].kind)
                });
                let grown: Vec<_> = grown.collect();
                let (best, listed, least) = match shape.kind {
                    Kind::Dead => (Kind::Dead..=Kind::Overline, shape.fours, Kind::One),
                    Kind::One => (Kind::Two..=Kind::OpenTwo, shape.threes, Kind::Three),
                    Kind::Two => (Kind::Three..=Kind::Three, shape.threes, Kind::Three),
                    Kind::OpenTwo => (Kind::OpenThree..=Kind::OpenThree, shape.threes, Kind::Three),
                    Kind::Three => (Kind::Four..=Kind::TwoFours, shape.fours, Kind::Four),
                    Kind::OpenThree => {
                        (Kind::StraightFour..=Kind::StraightFour, shape.fours, Kind::Four)
                    }
                    Kind::Overline | Kind::Five => continue,
                    _ => (Kind::Five..=Kind::Five, shape.keys, Kind::Five),
                };
                assert!(best.contains(&grown.iter().map(|g| g.1).max().unwrap_or_default()));
                let expected: Vec<_> = grown.iter().filter(|g| g.1 >= least).map(|g| g.0).collect();
                assert_eq!(listed.count() as usize, expected.len());
                assert_eq!(listed.points(point, direction).collect::<Vec<_>>(), expected);
            }
        }
    }
}
