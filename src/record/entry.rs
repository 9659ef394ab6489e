//! One game as a record gives it, and what its verdict has to assume.

use super::messages;
use crate::omok::game::{Game, judge_game};
use crate::omok::{Point, Rule, SIZES};
use crate::text::{Message, joined};

/// The edge from which a format counts its rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Top,
    Bottom,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub game: Game,
    /// Black's name and white's; empty where the record has none.
    pub players: [String; 2],
    /// How many moves the record asks to have on the board when it opens.
    pub shown: Option<usize>,
    /// Given if the record names no size.
    pub unsized_from: Option<Edge>,
}

impl From<Game> for Entry {
    fn from(game: Game) -> Self {
        Self { game, players: Default::default(), shown: None, unsized_from: None }
    }
}

/// The rules under which a game ends otherwise than under `assumed`.
pub fn dissenting_rules(game: &Game, assumed: Rule) -> Vec<Rule> {
    let outcome = judge_game(game, assumed);
    let dissents = |&rule: &Rule| rule != assumed && judge_game(game, rule) != outcome;
    Rule::ALL.iter().copied().filter(dissents).collect()
}

/// A warning, if the game names no rule and its verdict depends on one.
pub fn rule_doubt(game: &Game, assumed: Rule) -> Option<Message> {
    let others = game.rule().is_none().then(|| dissenting_rules(game, assumed))?;
    let doubt =
        || messages::ASSUMED_RULE.with("rule", assumed).with("others", joined(&others, ", "));
    (!others.is_empty()).then(doubt)
}

impl Entry {
    /// A warning, if the record names no size and the same text ends otherwise on the largest board.
    pub fn size_doubt(&self, rule: Rule) -> Option<Message> {
        let (game, largest) = (&self.game, *SIZES.end());
        let rise = if self.unsized_from? == Edge::Top { largest - game.size() } else { 0 };
        let mut larger = Game::new(largest, None).ok()?;
        for point in game.moves() {
            larger.play(point.and_then(|at| Point::new(at.col(), at.row() + rise))).ok()?;
            if larger.moves().len() == game.setup_length() {
                larger.end_setup();
            }
        }
        let differs = judge_game(&larger, rule) != judge_game(game, rule);
        differs.then(|| messages::ASSUMED_SIZE.with("size", game.size()))
    }
}
