//! What a verdict has to assume of a record that names no rule or no size.

use super::{entry::Edge, game::Game, messages};
use crate::omok::{Point, Rule, SIZES, Variation};
use crate::text::Message;

/// The rules under which a line ends otherwise than under `assumed`.
#[cfg(feature = "app-omok")]
pub fn dissenting_rules(variation: &Variation, assumed: Rule) -> Vec<Rule> {
    let outcome = variation.outcome(assumed);
    let dissents = |&rule: &Rule| rule != assumed && variation.outcome(rule) != outcome;
    Rule::ALL.iter().copied().filter(dissents).collect()
}

/// A warning, if the game names no rule and its verdict depends on one.
#[cfg(feature = "app-omok")]
pub fn rule_doubt(game: &Game, assumed: Rule) -> Option<Message> {
    let others = game.rule().is_none().then(|| dissenting_rules(game.variation(), assumed))?;
    let doubt = || {
        messages::ASSUMED_RULE
            .with("rule", assumed)
            .with("others", crate::text::joined(&others, ", "))
    };
    (!others.is_empty()).then(doubt)
}

/// A warning, if the record names no size and the same text ends otherwise on the largest board.
pub fn size_doubt(game: &Game, unsized_from: Option<Edge>, rule: Rule) -> Option<Message> {
    let (variation, largest) = (game.variation(), *SIZES.end());
    let rise = if unsized_from? == Edge::Top { largest - game.size() } else { 0 };
    let raised = |point: Point| Point::new(point.col(), point.row() + rise);
    let stones = variation.set_up_stones().iter();
    let stones = stones.filter_map(|&(point, color)| Some((raised(point)?, color))).collect();
    let mut larger = Variation::set_up(largest, stones, Some(variation.start().turn)).ok()?;
    for chosen in variation.moves() {
        larger.play(chosen.point().and_then(raised).into()).ok()?;
    }
    let differs = larger.outcome(rule) != variation.outcome(rule);
    differs.then(|| messages::ASSUMED_SIZE.with("size", game.size()))
}
