//! Tuning by SPSA (simultaneous perturbation stochastic approximation): two players differ a little
//! in every parameter, and all parameters move towards the one that wins.

use crate::Fallible;
use crate::match_runner::{balanced_opening, pair};
use crate::pipeline::write_whole;
use crate::player::Player;
use crate::self_play::Series;
use rayon::prelude::*;
use star_omok::internals::random::Random;
use star_omok::internals::search::engine::parameters::Parameters;
use std::path::PathBuf;
use std::sync::Mutex;

#[derive(clap::Args)]
pub struct Arguments {
    /// Where the run is saved as it goes, and resumed from: the games played, and a player for `match`
    file: PathBuf,
    #[command(flatten)]
    series: Series,
}

/// The logarithm of the factor by which the two players differ from the present parameters.
const PERTURBATION: f32 = 0.35;
/// The share of that which a pair of games won by one point moves them, at the start.
const LEARNING_RATE: f32 = 0.035;

fn perturbed(mut parameters: Parameters, signs: u64, by: f32) -> Parameters {
    for (bit, (_, parameter)) in parameters.by_name().into_iter().enumerate() {
        *parameter *= if signs >> bit & 1 == 1 { by.exp() } else { (-by).exp() };
    }
    parameters
}

struct Progress {
    games: u64,
    parameters: Parameters,
}

impl Progress {
    fn parse(text: &str) -> Fallible<Self> {
        let (games, settings) = text.trim().split_once(' ').ok_or("expected games and a player")?;
        let mut parameters = Parameters::DEFAULT;
        for setting in settings.split(',') {
            let (name, value) = setting.split_once('=').ok_or("expected NAME=VALUE")?;
            parameters.set(name, value.parse()?)?;
        }
        Ok(Self { games: games.parse()?, parameters })
    }

    fn to_text(&self) -> String {
        let mut parameters = self.parameters;
        let setting = |(name, value): (_, &mut f32)| format!("{name}={value}");
        let settings: Vec<_> = parameters.by_name().into_iter().map(setting).collect();
        format!("{} {}\n", self.games, settings.join(","))
    }
}

pub fn run(Arguments { file, series: Series { rules, games, nodes } }: &Arguments) -> Fallible {
    let start = match file.exists() {
        true => Progress::parse(&std::fs::read_to_string(file)?)?,
        false => Progress { games: 0, parameters: Parameters::DEFAULT },
    };
    let (pairs, shared) = (start.games / 2..games / 2, Mutex::new(start));
    let progress = || shared.lock().map_err(|_| "another thread failed");
    pairs.par_bridge().try_for_each(|index| -> Fallible {
        let (rule, signs) = (rules[index as usize % rules.len()], Random::new(index).bits());
        let now = progress()?.parameters;
        let player = |by| Player::Search {
            network: None,
            parameters: perturbed(now, signs, by).into(),
            nodes: *nodes,
        };
        // Far from the seeds of matches, which judge the result.
        let opening = balanced_opening(rule, u64::MAX / 2 + index)?;
        let [black, white] = pair([&player(PERTURBATION), &player(-PERTURBATION)], rule, &opening)?;
        let rate = LEARNING_RATE * (1.0 - 1.6 * index as f32 / *games as f32);
        let step = PERTURBATION * rate * (black + white - 1.0) as f32;
        let mut progress = progress()?;
        progress.parameters = perturbed(progress.parameters, signs, step);
        progress.games += 2;
        write_whole(file, |draft| Ok(std::fs::write(draft, progress.to_text())?))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use star_omok::Rule;

    #[test]
    fn a_run_goes_on_from_its_file() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("tuning");
        std::fs::write(&file, "98 killer_bonus=50").unwrap();
        let series = Series { rules: vec![Rule::Renju], games: 100, nodes: 1 };
        run(&Arguments { file: file.clone(), series }).unwrap();
        let saved = Progress::parse(&std::fs::read_to_string(file).unwrap()).unwrap();
        assert_eq!((saved.games, saved.parameters.killer_bonus.round()), (100, 50.0));
    }
}
