//! Names the mistake behind a wrong verdict, where the evidence leaves one explanation.
//!
//! The board is minimal: take any stone away and the program is right. So every stone on it is
//! part of the cause. The probes are the program's runs on the eight plain fives.

use super::{Input, Trial, messages, omok_cases::plain_fives};
use crate::omok::judge::{Run, Verdict, judge_omok};
use crate::omok::{Board, Color, Direction, JUDGE_SIZE, Point, Rule};
use crate::text::Message;

fn numbers(output: &str) -> Option<Vec<usize>> {
    output.split_ascii_whitespace().map(|word| word.parse().ok()).collect()
}

pub fn name(board: &Board, output: &str, probes: &[Trial]) -> Option<Message> {
    let verdict = judge_omok(board, Rule::Standard);
    match (verdict.lines().first(), &numbers(output)?[..]) {
        (None, [1 | 2, ..]) => false_win(board),
        (Some(five), [0] | [0, _, _]) => missed_win(board, &verdict, five, probes),
        (Some(five), &[winner, ref place @ ..])
            if Color::from_number(winner) == Some(five.color) =>
        {
            match *place {
                [] => Some(messages::NO_POSITION.message()),
                [row, col] => wrong_place(board, five, (row, col), probes),
                _ => None,
            }
        }
        (Some(_), &[1 | 2, row, col]) if verdict.start() == Some((row, col)) => {
            Some(messages::WRONG_COLOR.message())
        }
        _ => None,
    }
}

/// How many steps along `direction` each stone is from the first, if all are on one straight line.
fn offsets(board: &Board, first: Point, direction: Direction) -> Option<Vec<i32>> {
    let offset =
        |stone| (-18..=18).find(|&steps| board.step(first, direction, steps) == Some(stone));
    board.stones().map(|(stone, _)| offset(stone)).collect()
}

/// Whether the stones make one unbroken line, but only by going on across an edge.
fn wraps_around(board: &Board) -> bool {
    let size = JUDGE_SIZE as i32;
    let stones: Vec<(i32, i32)> =
        board.stones().map(|(at, _)| (at.col() as i32, at.row() as i32)).collect();
    let is_line = |(col, row): (i32, i32), direction: Direction, flat: bool| {
        let (right, up) = direction.delta();
        let spots = (0..stones.len() as i32).map(|steps| (col + right * steps, row + up * steps));
        let wrapped = |(col, row): (i32, i32)| {
            (
                col.rem_euclid(size),
                (row - if flat { col.div_euclid(size) } else { 0 }).rem_euclid(size),
            )
        };
        spots.clone().all(|spot| stones.contains(&wrapped(spot)))
            && spots.clone().any(|spot| wrapped(spot) != spot)
    };
    let ways =
        Direction::FOUR.into_iter().flat_map(|direction| [(direction, false), (direction, true)]);
    (5..=6).contains(&stones.len())
        && stones.iter().any(|&start| ways.clone().any(|(d, flat)| is_line(start, d, flat)))
}

fn false_win(board: &Board) -> Option<Message> {
    let (first, color) = board.stones().next()?;
    let (count, one_color) = (board.stones().count(), board.stones().all(|stone| stone.1 == color));
    if one_color && wraps_around(board) {
        return Some(messages::WRAPS_AROUND.message());
    }
    let offsets =
        Direction::FOUR.into_iter().find_map(|direction| offsets(board, first, direction))?;
    let unbroken = (offsets.iter().max()? - offsets.iter().min()?) as usize + 1 == count;
    match (one_color, unbroken, count) {
        (true, true, 6..) => Some(messages::SIX_WINS.with("length", count)),
        (true, true, 3..=4) => Some(messages::SHORT_WINS.with("length", count)),
        (true, false, 5) => Some(messages::COUNTS_ACROSS_GAP.message()),
        (false, true, 5) => Some(messages::MIXES_COLORS.message()),
        _ => None,
    }
}

fn direction_of(board: &Board, five: &Run) -> Option<Direction> {
    Direction::FOUR
        .into_iter()
        .find(|&direction| board.step(five.stones[0], direction, 1) == Some(five.stones[1]))
}

fn missed_win(board: &Board, verdict: &Verdict, five: &Run, probes: &[Trial]) -> Option<Message> {
    let direction = direction_of(board, five)?;
    let others: Vec<_> = board.stones().filter(|(stone, _)| !five.stones.contains(stone)).collect();
    if others.is_empty() {
        return missed_lone_five(five, direction, probes);
    }
    let on_line = |steps| board.step(five.stones[0], direction, steps);
    let in_a_six = |stone| verdict.idle_runs().iter().any(|run| run.stones.contains(stone));
    let template = match others[..] {
        [(_, color)] if color == five.color && wraps_around(board) => &messages::WRAPS_AROUND,
        [(_, color)]
            if color == five.color && offsets(board, five.stones[0], direction).is_some() =>
        {
            &messages::STONE_AFTER_GAP
        }
        _ if others.iter().all(|&(stone, _)| [on_line(-1), on_line(5)].contains(&Some(stone))) => {
            &messages::ENEMY_AT_END
        }
        _ if others.iter().all(|(stone, _)| in_a_six(stone)) => &messages::SIX_HIDES_FIVE,
        _ => return None,
    };
    Some(template.message())
}

/// What the program made of one plain five.
struct Probed {
    direction: Direction,
    color: Color,
    missed: bool,
}

fn missed_lone_five(five: &Run, direction: Direction, probes: &[Trial]) -> Option<Message> {
    let said_none = |probe: &Trial| {
        numbers(&probe.run.output).is_some_and(|numbers| numbers.first() == Some(&0))
    };
    let probed: Vec<_> = plain_fives()
        .zip(probes)
        .map(|((direction, color, _), probe)| Probed { direction, color, missed: said_none(probe) })
        .collect();
    let touches_edge = five
        .stones
        .iter()
        .flat_map(|at| [at.col(), at.row()])
        .any(|along| along % (JUDGE_SIZE - 1) == 0);
    if probed.iter().all(|probe| probe.missed) {
        Some(messages::MISSES_EVERY_FIVE.message()).filter(|_| !probed.is_empty())
    } else if probed.iter().all(|probe| probe.missed == (probe.color == five.color)) {
        Some(messages::MISSES_COLOR.with("color", five.color))
    } else if probed.iter().all(|probe| probe.missed || probe.direction != direction) {
        Some(messages::MISSES_DIRECTION.with("direction", direction))
    } else {
        (touches_edge && probed.iter().all(|probe| !probe.missed))
            .then(|| messages::MISSES_EDGE.message())
    }
}

fn wrong_place(
    board: &Board,
    five: &Run,
    given: (usize, usize),
    probes: &[Trial],
) -> Option<Message> {
    // A habit is named only if it explains the counterexample and every probe.
    let is_habit = |habit: fn((usize, usize)) -> (usize, usize)| {
        habit(board.judge_place(five.stones[0])) == given
            && probes.iter().all(|probe| {
                let Input::Omok(board) = &probe.input else { return false };
                let (row, col) = habit(judge_omok(board, Rule::Standard).start().unwrap_or((1, 1)));
                numbers(&probe.run.output).is_some_and(|numbers| numbers.ends_with(&[row, col]))
            })
    };
    if is_habit(|(row, col)| (col, row)) {
        return Some(messages::SWAPS_ROW_AND_COLUMN.message());
    }
    if is_habit(|(row, col)| (row - 1, col - 1)) {
        return Some(messages::COUNTS_FROM_ZERO.message());
    }
    match five.stones.iter().position(|&stone| board.judge_place(stone) == given)? {
        4 if direction_of(board, five) == Some(Direction::NorthEast) => {
            Some(messages::TOP_OF_RISING.message())
        }
        index => Some(messages::WRONG_STONE.with("number", index + 1)),
    }
}
