//! What each technique of the search is worth. In every pair of games each technique is taken from
//! one of the players, at random, so that one match measures them all: a factorial experiment.

use crate::Fallible;
use crate::match_result::MatchResult;
use crate::match_runner::{balanced_opening, pair};
use crate::player::Player;
use crate::self_play::Series;
use rayon::prelude::*;
use star_omok::internals::random::Random;

/// Each with the parameters that switch it off. The pruning of moves is left out, since it is worth
/// so much that it would hide the rest.
const TECHNIQUES: [(&str, &str); 11] = [
    ("quiescence search", "quiescence_fours=1"),
    ("fractional extensions", "defence_cost=1,four_cost=1"),
    ("policy extension", "policy_extension=0"),
    ("sharpness", "reverse_futility_per_sharpness=0,horizon_per_sharpness=0,depth_per_sharpness=0"),
    ("correction history", "correction_share=0"),
    ("killer and history", "killer_bonus=0,history_bonus=0"),
    ("razoring", "razoring_base=10000"),
    ("reverse futility pruning", "reverse_futility_base=100000"),
    ("late move reductions", "lmr_base=-100"),
    (
        "reductions of nodes",
        "iir_reduction=0,fail_high_reduction=0,fail_high_defence_reduction=0,fail_low_reduction=0",
    ),
    ("cutoff damping", "cutoff_damping=0"),
];

/// For each technique, the points of the player that had it.
fn play(Series { rules, nodes, .. }: &Series, index: u64) -> Fallible<Vec<[f64; 2]>> {
    let random = &mut Random::new(index);
    let lacking = TECHNIQUES.map(|_| random.below(2));
    let mut settings = [(); 2].map(|()| vec![format!("nodes={nodes}")]);
    for ((_, off), side) in TECHNIQUES.into_iter().zip(lacking) {
        settings[side].push(off.into());
    }
    let [first, second] = settings.map(|settings| Player::parse(&settings.join(",")));
    let rule = rules[index as usize % rules.len()];
    let points = pair([&first?, &second?], rule, &balanced_opening(rule, index)?)?;
    Ok(lacking.map(|side| if side == 1 { points } else { points.map(|it| 1.0 - it) }).into())
}

pub fn run(series: &Series) -> Fallible {
    let played = (0..series.games / 2).into_par_iter().map(|index| play(series, index));
    let played = played.collect::<Fallible<Vec<_>>>()?;
    for (at, (name, _)) in TECHNIQUES.iter().enumerate() {
        let result = MatchResult { pairs: played.iter().map(|points| points[at]).collect() };
        println!("{name}: {result}");
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_technique_has_parameters_that_switch_it_off() {
        for (name, off) in TECHNIQUES {
            assert!(Player::parse(off).is_ok(), "{name}");
        }
    }
}
