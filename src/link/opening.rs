//! An opening. Its code is plain words, which a player can read: `1o_h8_h9_h10_white_renju_soosorv-8`.

use super::code::{intact, unseal};
use crate::omok::Rule;
use crate::omok::opening::{Action, Opening, Procedure};
use crate::text::{Error, joined};

const PREFIX: &str = "1o_";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SharedOpening {
    pub procedure: Procedure,
    pub rule: Rule,
    pub actions: Vec<Action>,
}

impl SharedOpening {
    /// Fails at the first action that the rule does not allow.
    pub fn replay(&self) -> Result<Opening, Error> {
        let mut opening = Opening::new(self.procedure, self.rule)?;
        self.actions.iter().try_for_each(|&action| opening.act(action))?;
        Ok(opening)
    }
}

/// The rules come last, so that a link that was cut short is refused.
pub fn write(SharedOpening { procedure, rule, actions }: &SharedOpening) -> String {
    let actions = joined(actions.iter().map(|action| format!("{action}_")), "");
    format!("{PREFIX}{actions}{rule}_{procedure}")
}

/// `None` for a code of another kind.
pub fn read(code: &str) -> Result<Option<SharedOpening>, Error> {
    let Some(words) = code.strip_prefix(PREFIX) else { return unseal(code).map(|_| None) };
    let opening = intact(unpack(&words.split('_').collect::<Vec<_>>()))?;
    opening.replay().map(|_| Some(opening))
}

fn unpack(words: &[&str]) -> Option<SharedOpening> {
    let [actions @ .., rule, procedure] = words else { return None };
    let actions = actions.iter().map(|word| word.parse().ok()).collect::<Option<_>>()?;
    Some(SharedOpening { procedure: procedure.parse().ok()?, rule: rule.parse().ok()?, actions })
}
