//! How far the mistake of counting a six as a win reaches.

use super::mistakes::{Probes, Said, direction_names};
use super::spot::Spot;
use super::traps::{self, Trap};
use crate::check::bench::Bench;
use crate::check::{Input, Judge, messages};
use crate::omok::{Board, Color};
use crate::text::Message;

/// The most boards that are run to count the sixes that win.
const MOST_RUNS: usize = 150;

/// `six` is the line on the counterexample.
pub async fn reach(bench: &Bench, judge: Judge, six: &Board) -> Message {
    let probes = Probes::run(bench, judge, "XXXXXX").await;
    let wins = |said: Option<Said>| said.is_some_and(|said| said.winner != 0);
    let is_plain_win = |direction, color| wins(probes.said(direction, color));
    if let Some(color) = probes.only_color(is_plain_win) {
        return messages::SIX_WINS_FOR.with_messages("color", &[color]);
    }
    match probes.directions(is_plain_win)[..] {
        [_, _, _, _] => return messages::SIX_WINS.with("length", 6),
        [] => {}
        ref some => {
            return messages::SIX_WINS_ALONG.with_messages("direction", &direction_names(some));
        }
    }
    let all = traps::sixes();
    match winning(bench, judge, &all).await {
        // The count is true only if it takes in the six that we know of.
        Some(found)
            if found.iter().any(|trap| trap.stones.iter().all(|&at| six.get(at).is_some())) =>
        {
            let message = messages::SOME_SIXES_WIN.with("count", found.len());
            let message =
                message.with("rejected", all.len() - found.len()).with("total", all.len());
            message.with_messages("common", &[common_trait(&found)])
        }
        _ => messages::THIS_SIX_WINS.message(),
    }
}

/// Every six that the program calls a win. A board that it gets right clears all the sixes on it.
async fn winning(bench: &Bench, judge: Judge, all: &[Trap]) -> Option<Vec<Trap>> {
    let mut groups: Vec<Vec<(Trap, Color)>> =
        traps::pack(judge, all).into_iter().map(|packed| packed.traps).collect();
    let (mut found, mut runs) = (Vec::new(), 0);
    while !groups.is_empty() {
        runs += groups.len();
        if runs > MOST_RUNS {
            return None;
        }
        let inputs = groups.iter().map(|group| Input::Omok(judge, vec![board_of(group)]));
        let trials = bench.all(inputs.collect()).await;
        let failed = std::mem::take(&mut groups).into_iter().zip(trials);
        for (mut group, trial) in failed.filter(|(_, trial)| trial.fails()) {
            if group.len() == 1 {
                found.push(group.remove(0).0);
                continue;
            }
            // The stone that it prints tells which sixes to try alone.
            let stone = Said::read(judge, &trial.run.output)?.spot()?.point()?;
            let (suspects, rest): (Vec<_>, Vec<_>) =
                group.into_iter().partition(|(trap, _)| trap.stones.contains(&stone));
            if suspects.is_empty() {
                return None;
            }
            groups.extend(suspects.into_iter().map(|suspect| vec![suspect]));
            groups.extend(Some(rest).filter(|rest| !rest.is_empty()));
        }
    }
    Some(found)
}

fn board_of(group: &[(Trap, Color)]) -> Board {
    let mut board = Board::for_judge();
    for (trap, color) in group {
        trap.stones.iter().for_each(|&point| board.set(point, Some(*color)));
    }
    board
}

fn common_trait(sixes: &[Trap]) -> Message {
    let start = |six: &Trap| Spot::of(six.stones[0]);
    let first = start(&sixes[0]);
    let is_at_edge = |six: &Trap| [0, 5].iter().any(|&end| Spot::of(six.stones[end]).is_on_edge());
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
