//! A match's result, counted in pairs of games from one opening.

use std::fmt;

#[derive(Default)]
pub struct MatchResult {
    /// The first player's points in each game.
    pub pairs: Vec<[f64; 2]>,
}

impl MatchResult {
    pub fn mean(&self) -> f64 {
        self.pairs.iter().flatten().sum::<f64>() / (2 * self.pairs.len()) as f64
    }

    /// Of a pair's mean. An opening's two games are not independent, so a pair is one sample.
    pub fn variance(&self) -> f64 {
        let (mean, count) = (self.mean(), self.pairs.len() as f64);
        let squares: f64 = self.pairs.iter().map(|[a, b]| ((a + b) / 2.0 - mean).powi(2)).sum();
        squares / (count - 1.0).max(1.0)
    }

    /// Half the width of the 95% interval.
    fn margin(&self) -> f64 {
        1.96 * (self.variance() / self.pairs.len() as f64).sqrt()
    }
}

impl fmt::Display for MatchResult {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [won, drawn, lost] = [1.0, 0.5, 0.0]
            .map(|points| self.pairs.iter().flatten().filter(|&&game| game == points).count());
        let (mean, margin) = (self.mean(), self.margin());
        let elo = 400.0 * (mean / (1.0 - mean)).log10();
        write!(
            out,
            "{won} won, {drawn} drawn, {lost} lost: {:.1}% ± {:.1}, {elo:+.0} Elo",
            100.0 * mean,
            100.0 * margin
        )
    }
}
