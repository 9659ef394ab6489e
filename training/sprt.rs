//! The sequential probability ratio test, over pairs of games: a match goes on only until it is
//! clear whether a change gains.

use crate::match_result::MatchResult;

/// The chance of passing a change that gains the lower bound, and of failing one that gains the upper.
const ERROR_RATE: f64 = 0.05;
/// The variance of fewer pairs says too little.
const FEWEST_PAIRS: usize = 20;

/// The two hypotheses, in Elo.
#[derive(Clone, Copy)]
pub struct Sprt {
    pub lower: f64,
    pub upper: f64,
}

fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf(-elo / 400.0))
}

impl Sprt {
    pub fn parse(text: &str) -> Result<Self, String> {
        let bounds =
            text.split_once(',').and_then(|(a, b)| Some((a.parse().ok()?, b.parse().ok()?)));
        let (lower, upper) = bounds
            .filter(|(lower, upper)| lower < upper)
            .ok_or("expected two Elo figures, such as 0,10")?;
        Ok(Self { lower, upper })
    }

    /// By the normal approximation, with the variance that the pairs show.
    pub fn log_likelihood_ratio(self, result: &MatchResult) -> f64 {
        let [lower, upper] = [self.lower, self.upper].map(expected_score);
        let pairs = result.pairs.len() as f64;
        // Equal players that are not random draw every pair.
        let variance = result.variance().max(1e-3);
        pairs * (upper - lower) * (2.0 * result.mean() - lower - upper) / (2.0 * variance)
    }

    /// Whether the first player gains, once that is clear.
    pub fn verdict(self, result: &MatchResult) -> Option<bool> {
        let ratio = self.log_likelihood_ratio(result);
        let is_clear = ratio.abs() >= ((1.0 - ERROR_RATE) / ERROR_RATE).ln();
        (is_clear && result.pairs.len() >= FEWEST_PAIRS).then_some(ratio > 0.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use star_omok::internals::random::Random;

    #[test]
    fn it_errs_about_as_often_as_it_allows() {
        let (test, random) = (Sprt { lower: 0.0, upper: 40.0 }, &mut Random::new(1));
        let mut passes = |elo: f64| {
            let mut passes_once = || {
                let mut result = MatchResult::default();
                loop {
                    let wins = |_| (random.below(10_000) as f64) < 10_000.0 * expected_score(elo);
                    result.pairs.push([(); 2].map(wins).map(f64::from));
                    if let Some(verdict) = test.verdict(&result) {
                        return verdict;
                    }
                }
            };
            (0..400).filter(|_| passes_once()).count()
        };
        let (wrongly, rightly) = (passes(0.0), passes(40.0));
        assert!(
            (8..=32).contains(&wrongly) && (368..=392).contains(&rightly),
            "{wrongly} {rightly}"
        );
    }
}
