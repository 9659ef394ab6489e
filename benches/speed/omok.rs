use crate::plain::omok::{DIRECTIONS, Editing, Grid, Spot, step};
use crate::plain::{no_wins, player};
use crate::{report, time};
use star_omok::internals::random::Random;
use star_omok::{Board, Budget, Color, Engine, Rule, forbidden_points, judge_omok, read_game};
use star_omok::{Proof, WinKind, WinQuery, prove};
use std::hint::black_box;

/// Seconds for each item. Many different items keep the branch predictor from learning one.
fn time_each<I, T>(items: &[I], work: impl Fn(&I) -> T) -> f64 {
    time(|| items.iter().for_each(|item| drop(black_box(work(black_box(item))))))
        / items.len() as f64
}

/// Nearly nine points in ten are taken, and nobody has won. Sixes are left in.
fn dense_board(random: &mut Random) -> Board {
    let mut board = Board::new(19).unwrap();
    board.points().for_each(|point| {
        board.set(point, Some(random.pick(Color::ALL)).filter(|_| random.below(10) > 0))
    });
    while let Some(five) = judge_omok(&board, Rule::Standard).lines().first() {
        board.set(five.stones[2], None);
    }
    board
}

/// The plain scan at its best: it knows one rule, and gives up on a direction as soon as it can.
fn first_five(grid: &Grid) -> Option<Spot> {
    for spot in (0..19).flat_map(|row| (0..19).map(move |col| (row, col))) {
        let stone = grid.at(spot);
        let is_five = |&direction: &Spot| {
            let same = |steps| grid.at(step(spot, direction, steps)) == stone;
            same(1) && !same(-1) && same(2) && same(3) && same(4) && !same(5)
        };
        if stone != 0 && DIRECTIONS.iter().any(is_five) {
            return Some(spot);
        }
    }
    None
}

/// A solver meets mostly positions with no win, and those cost far more than wins do.
fn disproofs() {
    let positions: Vec<_> = no_wins::positions().collect();
    for &kind in WinKind::ALL {
        let (query, limit) = match kind {
            WinKind::Any => (WinQuery::new(kind).within(4).unwrap(), " within 4 moves"),
            _ => (WinQuery::new(kind), ""),
        };
        let ours = time(|| {
            for position in &positions {
                assert_eq!(prove(position, query, &mut Budget::unlimited()).proof, Proof::None);
            }
        });
        report(&format!("no win by {kind}{limit}, {} positions", positions.len()), ours, None);
    }
}

pub fn run() {
    let mut random = Random::new(2);
    let boards: Vec<Board> = (0..500).map(|_| dense_board(&mut random)).collect();
    let grids: Vec<Grid> = boards.iter().map(Grid::of).collect();
    let plain = time_each(&grids, first_five);
    report(
        "judge a dense board",
        time_each(&boards, |board| judge_omok(board, Rule::Standard).winner()),
        Some(("plain scan", plain)),
    );

    let choose = |board: &Board, color, random: &mut Random| {
        player::choose(board, color, Rule::Renju, random)
    };
    let games = std::iter::repeat_with(|| player::play(15, Rule::Renju, &mut random, choose));
    let middles: Vec<Board> = games
        .filter(|game| game.moves().len() > 40)
        .take(20)
        .filter_map(|game| Some(game.positions(Rule::Renju).nth(40)?.board().clone()))
        .collect();
    let ours = time_each(&middles, |board| forbidden_points(board, Rule::Renju, Color::Black));
    let plain = time_each(&middles, |board| Grid::of(board).forbidden_points(1, Rule::Renju));
    report("forbidden points after 40 moves", ours, Some(("by the definitions", plain)));

    let opening = read_game("h8 i9 j6 g9 h6 j8", None).unwrap();
    let searched = |rule| {
        let position = opening.positions(rule).last().unwrap();
        Engine::new().analyze(&position, 1, &mut Budget::steps(5_000_000)).nodes
    };
    for rule in [Rule::Freestyle, Rule::Renju] {
        let each = time(|| searched(rule)) / searched(rule) as f64;
        report(&format!("the engine, for each position, {rule}"), each, None);
    }
    disproofs();
}
