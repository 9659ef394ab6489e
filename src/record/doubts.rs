//! What a verdict has to assume of a record that names no rule or no size.

use super::{entry::Edge, game::Game, messages};
use crate::omok::{Outcome, Point, Rule, SIZES, Variation};
use crate::text::Message;

/// The rules other than `assumed` under which a line does not end in `outcome`.
#[cfg(feature = "app-omok")]
pub fn dissenting_rules(variation: &Variation, assumed: Rule, outcome: Outcome) -> Vec<Rule> {
    let dissents = |&rule: &Rule| rule != assumed && variation.outcome(rule) != outcome;
    Rule::ALL.iter().copied().filter(dissents).collect()
}

/// A game that has been replayed under a rule.
pub struct JudgedGame<'a> {
    game: &'a Game,
    rule: Rule,
    /// Set-up stones do not count among its moves.
    pub outcome: Outcome,
}

impl<'a> JudgedGame<'a> {
    pub fn new(game: &'a Game, rule: Rule) -> Self {
        Self { game, rule, outcome: game.variation().outcome(rule) }
    }

    /// A warning, if the game names no rule and its verdict depends on one.
    #[cfg(feature = "app-omok")]
    pub fn rule_doubt(&self) -> Option<Message> {
        let &Self { game, rule, outcome } = self;
        let others =
            game.rule().is_none().then(|| dissenting_rules(game.variation(), rule, outcome))?;
        let doubt = || {
            messages::ASSUMED_RULE
                .with("rule", rule)
                .with("others", crate::text::joined(&others, ", "))
        };
        (!others.is_empty()).then(doubt)
    }

    /// For a record that names no size: a warning, if the same text ends otherwise on the largest board.
    pub fn size_doubt(&self, unsized_from: Edge) -> Option<Message> {
        let (variation, largest) = (self.game.variation(), *SIZES.end());
        let rise = if unsized_from == Edge::Top { largest - variation.size() } else { 0 };
        let raised = |point: Point| Point::new(point.col(), point.row() + rise);
        let stones = variation.set_up_stones().iter();
        let stones = stones.filter_map(|&(point, color)| Some((raised(point)?, color))).collect();
        let mut larger = Variation::set_up(largest, stones, Some(variation.start().turn)).ok()?;
        for chosen in variation.moves() {
            larger.play(chosen.point().and_then(raised).into()).ok()?;
        }
        let differs = larger.outcome(self.rule) != self.outcome;
        differs.then(|| messages::ASSUMED_SIZE.with("size", variation.size()))
    }
}
