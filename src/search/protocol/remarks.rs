//! What the engine says while it thinks.

use super::stones::Stones;
use crate::omok::symmetry::Symmetry;
use crate::search::engine::{Analysis, RatedMove};
use crate::text::joined;

pub fn remarks(analysis: &Analysis, stones: &Stones, is_yixin: bool) -> Vec<String> {
    // Yixin-Board sends a row where others send a column, so the board that it shows is ours mirrored.
    let as_shown = if is_yixin { Symmetry::FallingDiagonal } else { Symmetry::Same };
    let message = |rated: &RatedMove| {
        let score = match rated.win_in {
            Some(moves) if moves > 0 => format!("win in {moves}"),
            Some(moves) => format!("loss in {}", -moves),
            None => format!("{:.1}%", 100.0 * rated.win_rate),
        };
        let line = joined(rated.line.iter().map(|&at| as_shown.apply(at, stones.size())), " ");
        let Analysis { depth, nodes, .. } = analysis;
        format!("MESSAGE depth {depth} | score {score} | nodes {nodes} | {line}")
    };
    let mut lines: Vec<_> = analysis.moves.iter().map(message).collect();
    if let Some(best) = analysis.moves.first().filter(|_| is_yixin) {
        lines.push(format!("MESSAGE REALTIME BEST {}", stones.spelt(best.point)));
    }
    lines
}

/// The lines from which Yixin-Board draws win rates on its board.
pub fn details(analysis: &Analysis, stones: &Stones) -> Vec<String> {
    let of_move = |(index, rated): (usize, &RatedMove)| {
        // It counts the moves of both sides.
        let score = match rated.win_in {
            Some(moves) if moves > 0 => format!("+M{}", 2 * moves - 1),
            Some(moves) => format!("-M{}", -2 * moves),
            None => rated.score.to_string(),
        };
        let line = joined(rated.line.iter().map(|&point| stones.spelt(point)), " ");
        [
            format!("INFO PV {index}"),
            format!("INFO NUMPV {}", analysis.moves.len()),
            format!("INFO DEPTH {}", analysis.depth),
            format!("INFO EVAL {score}"),
            format!("INFO WINRATE {:.3}", rated.win_rate),
            format!("INFO BESTLINE {line}"),
            "INFO PV DONE".to_owned(),
        ]
    };
    analysis.moves.iter().enumerate().flat_map(of_move).collect()
}
