//! How far the mistake of counting a six as a win reaches.

use super::coord::{Coord, MIDDLE};
use super::decoys::{self, Decoy};
use super::probes::{Answer, Probes, direction_names};
use crate::check::runner::Runner;
use crate::check::{Input, Judge, messages};
use crate::omok::{Board, Color, Direction};
use crate::text::Message;

/// The most boards that are run to count the sixes that win.
const MOST_RUNS: usize = 150;

/// `six` is the line on the counterexample.
pub async fn reach(runner: &Runner, judge: Judge, six: &Board) -> Message {
    let probes = Probes::run(runner, judge, "XXXXXX").await;
    let wins = |answer: Option<Answer>| answer.is_some_and(|answer| answer.winner != 0);
    let is_plain_win = |direction, color| wins(probes.answer(direction, color));
    if let Some(color) = probes.only_color(is_plain_win) {
        return messages::SIX_WINS_FOR.with_messages("color", &[color]);
    }
    match probes.directions(is_plain_win)[..] {
        [_, _, _, _] => {
            return messages::SIX_WINS
                .with("length", 6)
                .with_messages("cause", &[cause(judge, &probes)]);
        }
        [] => {}
        ref some => {
            return messages::SIX_WINS_ALONG.with_messages("direction", &direction_names(some));
        }
    }
    let all = decoys::sixes();
    match winning(runner, judge, &all).await {
        // The count is true only if it takes in the six that we know of.
        Some(found)
            if found.iter().any(|decoy| decoy.stones.iter().all(|&at| six.get(at).is_some())) =>
        {
            let message = messages::SOME_SIXES_WIN.with("count", found.len());
            let message =
                message.with("rejected", all.len() - found.len()).with("total", all.len());
            message.with_messages("common", &[common_trait(&found)])
        }
        _ => messages::THIS_SIX_WINS.message(),
    }
}

/// Which stone of a row of six it prints tells which end it fails to look past.
fn cause(judge: Judge, probes: &Probes) -> Message {
    let printed = probes.answer(Direction::East, Color::Black).and_then(Answer::coord);
    let start = judge
        .printed_stone()
        .zip(printed)
        .map(|(stone, at)| at.along(Direction::East, -(stone as i32)));
    match start {
        Some(start) if start == MIDDLE => &messages::IGNORES_SIXTH,
        Some(start) if start == MIDDLE.along(Direction::East, 1) => &messages::IGNORES_STONE_BEHIND,
        _ => &messages::LOOK_AT_BOTH_ENDS,
    }
    .message()
}

/// Every six that the program calls a win. A board that it gets right clears all the sixes on it.
async fn winning(runner: &Runner, judge: Judge, all: &[Decoy]) -> Option<Vec<Decoy>> {
    let mut groups: Vec<Vec<(Decoy, Color)>> =
        decoys::pack(judge, all).into_iter().map(|packed| packed.decoys).collect();
    let (mut found, mut runs) = (Vec::new(), 0);
    while !groups.is_empty() {
        runs += groups.len();
        if runs > MOST_RUNS {
            return None;
        }
        let inputs = groups.iter().map(|group| Input::Omok(judge, vec![board_of(group)]));
        let results = runner.all(inputs.collect()).await;
        let failed = std::mem::take(&mut groups).into_iter().zip(results);
        for (mut group, result) in failed.filter(|(_, result)| result.fails()) {
            if group.len() == 1 {
                found.push(group.remove(0).0);
                continue;
            }
            // The stone that it prints tells which sixes to try alone.
            let stone = Answer::read(judge, &result.execution.output)?.coord()?.point()?;
            let (suspects, rest): (Vec<_>, Vec<_>) =
                group.into_iter().partition(|(decoy, _)| decoy.stones.contains(&stone));
            if suspects.is_empty() {
                return None;
            }
            groups.extend(suspects.into_iter().map(|suspect| vec![suspect]));
            groups.extend(Some(rest).filter(|rest| !rest.is_empty()));
        }
    }
    Some(found)
}

fn board_of(group: &[(Decoy, Color)]) -> Board {
    let mut board = Board::for_judge();
    for (decoy, color) in group {
        decoy.stones.iter().for_each(|&point| board.set(point, Some(*color)));
    }
    board
}

fn common_trait(sixes: &[Decoy]) -> Message {
    let start = |six: &Decoy| Coord::of(six.stones[0]);
    let first = start(&sixes[0]);
    let is_at_edge =
        |six: &Decoy| [0, 5].iter().any(|&end| Coord::of(six.stones[end]).is_on_edge());
    if sixes.len() == 1 {
        messages::ONLY_THIS.message()
    } else if sixes.iter().all(|six| start(six).row == first.row) {
        messages::ALL_IN_ROW.with("row", first.row + 1)
    } else if sixes.iter().all(|six| start(six).col == first.col) {
        messages::ALL_IN_COLUMN.with("column", first.col + 1)
    } else if sixes.iter().all(is_at_edge) {
        messages::ALL_AT_EDGE.message()
    } else {
        messages::THIS_IS_ONE.message()
    }
}
