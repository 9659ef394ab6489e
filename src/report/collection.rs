use super::plain;
use crate::omok::Move;
use crate::record::collection::explore::{Exploration, Hit, Tally};
use crate::record::collection::{Collection, GameResult};

plain! {
    /// A move that was played next. Games with no known result count in `games` alone.
    Continuation {
        point: Move,
        games: usize,
        black_wins: usize,
        white_wins: usize,
        draws: usize,
    }

    ListedGame {
        /// From 0, in the order in which the games were read.
        id: usize,
        black: String,
        white: String,
        event: String,
        date: String,
        result: GameResult,
        /// The game's length.
        moves: usize,
        /// How many of them lead to the position.
        played: usize,
        /// As it lies on the board that was asked about; `null` if the game ends there.
        next: Option<Move>,
    }

    Explored {
        /// How many games have the position.
        games: usize,
        black_wins: usize,
        white_wins: usize,
        draws: usize,
        next: Vec<Continuation>,
        /// Some of those games, the last to be read first.
        list: Vec<ListedGame>,
    }
}

fn counts(tally: Tally) -> [usize; 4] {
    [
        tally.games(),
        tally.of(GameResult::Black),
        tally.of(GameResult::White),
        tally.of(GameResult::Draw),
    ]
}

impl Explored {
    pub fn new(collection: &Collection, Exploration { total, next, hits }: Exploration) -> Self {
        let continuation = |(point, tally)| {
            let [games, black_wins, white_wins, draws] = counts(tally);
            Continuation { point, games, black_wins, white_wins, draws }
        };
        let listed = |Hit { id, played, next }| {
            let game = collection.game(id).ok()?;
            let [black, white, event, date, _] = game.heading().map(str::to_owned);
            let (result, moves) = (game.result(), game.move_count());
            Some(ListedGame { id, black, white, event, date, result, moves, played, next })
        };
        let [games, black_wins, white_wins, draws] = counts(total);
        let (next, list) = (
            next.into_iter().map(continuation).collect(),
            hits.into_iter().filter_map(listed).collect(),
        );
        Self { games, black_wins, white_wins, draws, next, list }
    }
}
