//! Names the mistake behind a wrong verdict, and how far it reaches.
//!
//! The board is minimal: take any stone away and the program is right. So every stone on it is
//! part of the cause. Plain lines in the middle of the board tell how general that cause is.

use super::coord::{Coord, LANDINGS, MIDDLE, SIZE, coord, lone};
use super::probes::{Answer, Probes, color_name, direction_names};
use super::sixes;
use crate::check::runner::Runner;
use crate::check::{Input, Judge, messages};
use crate::omok::judge::{Run, Verdict, judge_omok};
use crate::omok::{Board, Color, Direction, Point, Rule};
use crate::text::Message;

pub async fn name(
    runner: &Runner,
    judge: Judge,
    boards: &[Board],
    output: &str,
) -> Option<Message> {
    let [board] = boards else {
        let is_first_only = output.trim() == super::expected(judge, &boards[0]).trim();
        let template =
            if is_first_only { &messages::ONE_BOARD_ONLY } else { &messages::STALE_BOARD };
        return Some(template.message());
    };
    let verdict = judge_omok(board, Rule::Standard);
    if verdict.winner().is_none() && output.trim().is_empty() {
        let five = lone(MIDDLE, Direction::East, Color::Black, "XXXXX");
        let answers_a_five = runner.passes(vec![Input::Omok(judge, vec![five])]).await;
        return answers_a_five.then(|| messages::SILENT_WITHOUT_WINNER.message());
    }
    let answer = Answer::read(judge, output)?;
    let Some(five) = verdict.lines().first() else {
        return match answer.winner {
            0 => counts_empty_points(runner, judge, board, answer).await,
            1 | 2 => false_win(runner, judge, board).await,
            _ => None,
        };
    };
    let wanted = judge.printed_stone().map(|stone| Coord::of(five.stones[stone]));
    match answer.winner {
        0 => match counts_empty_points(runner, judge, board, answer).await {
            None => missed_win(runner, judge, board, &verdict).await,
            named => named,
        },
        winner if winner != i32::from(five.color.number()) => {
            let is_swapped = winner == i32::from(five.color.opponent().number());
            (is_swapped && answer.coord() == wanted).then(|| messages::WRONG_COLOR.message())
        }
        _ if answer.coord() == wanted => None,
        _ => match answer.coord() {
            None => Some(messages::NO_POSITION.message()),
            Some(given) => wrong_place(runner, judge, five, given).await,
        },
    }
}

/// A 0 with a place is five empty points, unless it comes even on a board that has no such five.
async fn counts_empty_points(
    runner: &Runner,
    judge: Judge,
    board: &Board,
    answer: Answer,
) -> Option<Message> {
    answer.coord()?.point().filter(|&point| board.get(point).is_none())?;
    let mut full = Board::for_judge();
    for (point, at) in Coord::all().filter_map(|at| Some((at.point()?, at))) {
        // No more than two alike in any direction.
        full.set(point, Some(Color::ALL[(at.row + at.col / 2) as usize % 2]));
    }
    let is_right = runner.passes(vec![Input::Omok(judge, vec![full])]).await;
    is_right.then(|| messages::COUNTS_EMPTY.message())
}

/// How many steps along `direction` each stone is from the first, if all are on one straight line.
fn offsets(board: &Board, first: Point, direction: Direction) -> Option<Vec<i32>> {
    let offset =
        |stone| (-SIZE..SIZE).find(|&steps| board.step(first, direction, steps) == Some(stone));
    board.stones().map(|(stone, _)| offset(stone)).collect()
}

/// Whether the stones make one unbroken line, but only by going on across an edge.
fn wraps_around(board: &Board) -> bool {
    let stones: Vec<Coord> = board.stones().map(|(point, _)| Coord::of(point)).collect();
    let is_line = |start: Coord, direction, landing: fn(Coord) -> Coord| {
        let mut coords = (0..stones.len() as i32).map(|steps| start.along(direction, steps));
        coords.clone().all(|coord| stones.contains(&landing(coord)))
            && coords.any(|coord| !coord.is_on_board())
    };
    let starts_a_line = |&start: &Coord| {
        Direction::FOUR.iter().any(|&way| LANDINGS.iter().any(|&to| is_line(start, way, to)))
    };
    (5..=6).contains(&stones.len()) && stones.iter().any(starts_a_line)
}

async fn false_win(runner: &Runner, judge: Judge, board: &Board) -> Option<Message> {
    let (first, color) = board.stones().next()?;
    let (count, one_color) = (board.stones().count(), board.stones().all(|stone| stone.1 == color));
    if one_color && wraps_around(board) {
        return Some(messages::WRAPS_AROUND.message());
    }
    let offsets =
        Direction::FOUR.into_iter().find_map(|direction| offsets(board, first, direction))?;
    let unbroken = (offsets.iter().max()? - offsets.iter().min()?) as usize + 1 == count;
    match (one_color, unbroken, count) {
        (true, true, 6) => Some(sixes::reach(runner, judge, board).await),
        (true, true, 7..) => Some(messages::LONG_WINS.with("length", count)),
        (true, true, 1) => Some(messages::SINGLE_STONE_WINS.message()),
        (true, true, 2..=4) => {
            let probes = Probes::run(runner, judge, &"X".repeat(count)).await;
            let wins =
                |way, color| probes.answer(way, color).is_some_and(|answer| answer.winner != 0);
            let is_general = probes.directions(wins).len() == 4;
            let template =
                if is_general { &messages::SHORT_WINS } else { &messages::THIS_SHORT_WINS };
            Some(template.with("length", count))
        }
        (true, false, 5) => Some(messages::COUNTS_ACROSS_GAP.message()),
        (false, true, 5) => Some(messages::MIXES_COLORS.message()),
        _ => None,
    }
}

fn direction_of(five: &Run) -> Option<Direction> {
    let [first, second] = [0, 1].map(|stone| Coord::of(five.stones[stone]));
    Direction::FOUR.into_iter().find(|&direction| first.along(direction, 1) == second)
}

async fn missed_win(
    runner: &Runner,
    judge: Judge,
    board: &Board,
    verdict: &Verdict,
) -> Option<Message> {
    let five = verdict.lines().first()?;
    let direction = direction_of(five)?;
    let others: Vec<_> = board.stones().filter(|(stone, _)| !five.stones.contains(stone)).collect();
    if others.is_empty() {
        return missed_lone_five(five, direction, &Probes::run(runner, judge, "XXXXX").await);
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

fn missed_lone_five(five: &Run, direction: Direction, probes: &Probes) -> Option<Message> {
    let misses = |way, color| probes.answer(way, color).is_some_and(|answer| answer.winner == 0);
    let missed = probes.directions(misses);
    if missed.len() == 4 {
        Some(messages::MISSES_EVERY_FIVE.message())
    } else if let Some(color) = probes.only_color(misses) {
        Some(messages::MISSES_COLOR.with_messages("color", &[color]))
    } else if missed.contains(&direction) {
        Some(messages::MISSES_DIRECTION.with_messages("direction", &direction_names(&missed)))
    } else if misses(direction, five.color) {
        let ways: Vec<_> =
            Direction::FOUR.into_iter().filter(|&way| misses(way, five.color)).collect();
        let message =
            messages::MISSES_COLOR_ALONG.with_messages("color", &[color_name(five.color)]);
        Some(message.with_messages("direction", &direction_names(&ways)))
    } else {
        let is_at_edge = five.stones.iter().any(|&stone| Coord::of(stone).is_on_edge());
        is_at_edge.then(|| messages::MISSES_EDGE.message())
    }
}

async fn wrong_place(runner: &Runner, judge: Judge, five: &Run, given: Coord) -> Option<Message> {
    let (wanted, direction) = (judge.printed_stone()? as i32, direction_of(five)?);
    let probes = Probes::run(runner, judge, "XXXXX").await;
    // The directions in which a pattern explains the probes. It must explain the counterexample too.
    let reach = |pattern: &dyn Fn(Coord, Direction) -> Coord| {
        let printed = |way, color| probes.answer(way, color).and_then(Answer::coord);
        let ways =
            probes.directions(|way, color| printed(way, color) == Some(pattern(MIDDLE, way)));
        Some(ways).filter(|ways| {
            ways.contains(&direction) && pattern(Coord::of(five.stones[0]), direction) == given
        })
    };
    let is_habit = |change: fn(Coord) -> Coord| {
        reach(&|start, way| change(start.along(way, wanted))).is_some_and(|ways| ways.len() == 4)
    };
    if is_habit(|at| coord(at.col, at.row)) {
        return Some(messages::SWAPS_ROW_AND_COLUMN.message());
    }
    if is_habit(|at| coord(at.row - 1, at.col - 1)) {
        return Some(messages::COUNTS_FROM_ZERO.message());
    }
    let stone = five.stones.iter().position(|&stone| Coord::of(stone) == given)? as i32;
    let ways = reach(&|start, way| start.along(way, stone))?;
    if (wanted, stone, &ways[..]) == (0, 4, &[Direction::NorthEast][..]) {
        return Some(messages::TOP_OF_RISING.message());
    }
    let wanted = if wanted == 0 { &messages::LEFTMOST } else { &messages::MIDDLE_STONE };
    let message = messages::WRONG_STONE.with("number", stone + 1);
    Some(
        message
            .with_messages("direction", &direction_names(&ways))
            .with_messages("wanted", &[wanted.message()]),
    )
}
