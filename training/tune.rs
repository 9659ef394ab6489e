//! Simultaneous perturbation: two players differ a little in every margin, and all margins move
//! towards the one that wins.

use crate::Outcome;
use crate::duel::{level_opening, pair};
use crate::player::Player;
use crate::self_play::Series;
use rayon::prelude::*;
use star_omok::internals::random::Random;
use star_omok::internals::search::engine::margins::Margins;
use std::sync::Mutex;

/// The logarithm of the factor by which the two players differ from the present margins.
const NUDGE: f32 = 0.3;
/// The share of that which a pair of games won by one point moves them, at the start.
const RATE: f32 = 0.03;

fn nudged(mut margins: Margins, signs: u64, by: f32) -> Margins {
    for (bit, (_, margin)) in margins.by_name().into_iter().enumerate() {
        *margin *= if signs >> bit & 1 == 1 { by.exp() } else { (-by).exp() };
    }
    margins
}

pub fn run(Series { rules, games, nodes }: &Series) -> Outcome {
    let shared = Mutex::new(Margins::TUNED);
    let margins = || shared.lock().map_err(|_| "another thread failed");
    (0..games / 2).par_bridge().try_for_each(|index| -> Outcome {
        let (rule, signs, now) =
            (rules[index as usize % rules.len()], Random::new(index).bits(), *margins()?);
        let player = |by| Player::Search {
            network: None,
            margins: nudged(now, signs, by).into(),
            nodes: *nodes,
        };
        let [black, white] =
            pair([&player(NUDGE), &player(-NUDGE)], rule, &level_opening(rule, index)?)?;
        let rate = RATE * (1.0 - 1.6 * index as f32 / *games as f32);
        let mut margins = margins()?;
        *margins = nudged(*margins, signs, NUDGE * rate * (black + white - 1.0) as f32);
        Ok(())
    })?;
    margins()?.by_name().into_iter().for_each(|(name, margin)| println!("{name} = {margin:.3};"));
    Ok(())
}
