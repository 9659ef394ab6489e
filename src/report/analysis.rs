use super::plain;
use crate::omok::Point;
use crate::search::engine;

plain! {
    RatedMove {
        point: Point,
        /// From 0 to 1 for the mover, with a draw as a half. Only a proof gives 0 or 1.
        win_rate: f64,
        /// The mover's moves to a proved five; negative for the opponent's, where it is proved to lose.
        win_in: Option<i32>,
        line: Vec<Point>,
    }

    Analysis {
        depth: usize,
        /// The best first; empty if the game is over or no move is allowed.
        moves: Vec<RatedMove>,
    }
}

impl From<engine::Analysis> for Analysis {
    fn from(analysis: engine::Analysis) -> Self {
        let rated = |engine::RatedMove { point, win_rate, win_in, line, .. }| RatedMove {
            point,
            win_rate: (win_rate * 1e4).round() / 1e4,
            win_in,
            line,
        };
        Self { depth: analysis.depth, moves: analysis.moves.into_iter().map(rated).collect() }
    }
}
