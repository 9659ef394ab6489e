//! What a collection says of one position.

use super::{Collection, GameResult, StoredGame, decoded, turned};
use crate::omok::{Color, Move, Point, Setup};
use crate::record::index::{Pattern, Zobrist};
use std::cmp::Reverse;

/// Games by their `GameResult`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally([usize; 4]);

impl Tally {
    pub fn games(self) -> usize {
        self.0.iter().sum()
    }

    pub fn of(self, result: GameResult) -> usize {
        self.0[result as usize]
    }
}

/// A game that has the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    pub id: usize,
    /// How many moves had been played by then.
    pub played: usize,
    /// As it lies on the board that was asked about.
    pub next: Option<Move>,
}

#[derive(Debug, Default)]
pub struct Exploration {
    pub total: Tally,
    /// The commonest first. Where the position is symmetrical, moves that mirror each other are one.
    pub next: Vec<(Move, Tally)>,
    /// The last to be added first.
    pub hits: Vec<Hit>,
}

/// Games whose player's name holds this text, in any case; with that colour, if one is given.
#[derive(Clone, Default)]
pub struct Filter {
    pub player: String,
    pub color: Option<Color>,
}

/// One slot for each point's index, and then one for a pass.
const SLOTS: usize = 1025;

fn slot(chosen: Move) -> usize {
    chosen.point().map_or(SLOTS - 1, Point::index)
}

impl Collection {
    /// `most` bounds the hits that are listed. All are counted.
    pub fn explore(&self, position: &Setup, filter: &Filter, most: usize) -> Exploration {
        let (board, size) = (&position.board, position.board.size());
        let (pattern, player) = (Pattern::new(board), filter.player.trim().to_lowercase());
        // Each name is tested once, when it is first met.
        let mut named: Vec<Option<bool>> =
            vec![None; if player.is_empty() { 0 } else { self.texts.len() }];
        let mut has_player = |game: StoredGame, color: Color| {
            let text = game.row.heading[color as usize] as usize;
            filter.color.is_none_or(|wanted| wanted == color)
                && *named[text]
                    .get_or_insert_with(|| self.texts[text].to_lowercase().contains(&player))
        };
        let (mut found, mut tallies) = (Exploration::default(), vec![Tally::default(); SLOTS]);
        let mut last = None;
        for id in self.index.candidates(Zobrist::of(board).key()).rev() {
            let Ok(game) = self.game(id as usize) else { continue };
            if last.replace(id) == Some(id)
                || !(player.is_empty() || Color::ALL.iter().any(|&color| has_player(game, color)))
            {
                continue;
            }
            let Some((length, symmetry)) = game.reach(position, &pattern) else { continue };
            let next = game.moves.get(length).map(|&code| turned(decoded(code), symmetry, size));
            let result = game.row.result as usize;
            found.total.0[result] += 1;
            next.inspect(|&next| tallies[slot(next)].0[result] += 1);
            if found.hits.len() < most {
                let played = length - usize::from(game.row.setup_length);
                found.hits.push(Hit { id: id as usize, played, next });
            }
        }
        found.next = merged(&mut tallies, position, &pattern);
        found
    }
}

/// Counts moves that mirror each other under the one of them that was played most.
fn merged(tallies: &mut [Tally], position: &Setup, pattern: &Pattern) -> Vec<(Move, Tally)> {
    let (board, own) = (&position.board, pattern.symmetries(position.board.stones()));
    let mut moves: Vec<Move> = board.points().map(Move::from).chain([Move::Pass]).collect();
    moves.sort_by_key(|&chosen| Reverse(tallies[slot(chosen)].games()));
    let mut next = Vec::new();
    for chosen in moves {
        let mut sum = Tally::default();
        for symmetry in own.iter() {
            let image = turned(chosen, symmetry, board.size());
            let tally = std::mem::take(&mut tallies[slot(image)]);
            sum.0.iter_mut().zip(tally.0).for_each(|(sum, count)| *sum += count);
        }
        next.extend((sum.games() > 0).then_some((chosen, sum)));
    }
    next.sort_by_key(|(_, tally)| Reverse(tally.games()));
    next
}
