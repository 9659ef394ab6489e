//! Tuning by SPSA (simultaneous perturbation stochastic approximation): two players differ a little
//! in every parameter, and all parameters move towards the one that wins.

use crate::Fallible;
use crate::match_runner::{balanced_opening, pair};
use crate::player::Player;
use crate::self_play::Series;
use rayon::prelude::*;
use star_omok::internals::random::Random;
use star_omok::internals::search::engine::parameters::Parameters;
use std::sync::Mutex;

/// The logarithm of the factor by which the two players differ from the present parameters.
const PERTURBATION: f32 = 0.3;
/// The share of that which a pair of games won by one point moves them, at the start.
const LEARNING_RATE: f32 = 0.03;

fn perturbed(mut parameters: Parameters, signs: u64, by: f32) -> Parameters {
    for (bit, (_, parameter)) in parameters.by_name().into_iter().enumerate() {
        *parameter *= if signs >> bit & 1 == 1 { by.exp() } else { (-by).exp() };
    }
    parameters
}

pub fn run(Series { rules, games, nodes }: &Series) -> Fallible {
    let shared = Mutex::new(Parameters::DEFAULT);
    let parameters = || shared.lock().map_err(|_| "another thread failed");
    (0..games / 2).par_bridge().try_for_each(|index| -> Fallible {
        let (rule, signs, now) =
            (rules[index as usize % rules.len()], Random::new(index).bits(), *parameters()?);
        let player = |by| Player::Search {
            network: None,
            parameters: perturbed(now, signs, by).into(),
            nodes: *nodes,
        };
        let [black, white] = pair(
            [&player(PERTURBATION), &player(-PERTURBATION)],
            rule,
            &balanced_opening(rule, index)?,
        )?;
        let rate = LEARNING_RATE * (1.0 - 1.6 * index as f32 / *games as f32);
        let mut parameters = parameters()?;
        *parameters =
            perturbed(*parameters, signs, PERTURBATION * rate * (black + white - 1.0) as f32);
        Ok(())
    })?;
    parameters()?
        .by_name()
        .into_iter()
        .for_each(|(name, parameter)| println!("{name} = {parameter:.3};"));
    Ok(())
}
