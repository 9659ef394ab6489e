//! How unlikely it is that a partial star can be completed, by the Gaussian heuristic.
//!
//! However the free values are put into the empty cells, their squared distances from their mean
//! have the same sum, so all fillings lie on a sphere. Those that give the open lines their sums
//! lie on a flat. The chance of an answer is the share of the sphere that the flat cuts out. It is
//! high when the free values are middling ones, and the flat passes near the centre.

use crate::bits::ones;
use crate::star::{Star, pattern::MAX_LINES, values::Values};

/// A line whose sum does not follow from those before it.
struct OpenLine {
    cells: [usize; 4],
    gaps: u64,
    /// Its row of the Cholesky factor of the lines' Gram matrix, and 1 over the diagonal entry.
    row: Vec<f32>,
    scale: f32,
}

/// For the partial stars that have certain cells empty.
pub struct Likelihood {
    lines: Vec<OpenLine>,
    empty: u64,
    target: i32,
}

fn dot(first: &[f32], second: &[f32]) -> f32 {
    first.iter().zip(second).map(|(a, b)| a * b).sum()
}

/// Unlike `powi`, it is the same on every machine, and so then is the answer that is found.
fn power(base: f32, exponent: usize) -> f64 {
    std::iter::repeat_n(f64::from(base), exponent).product()
}

impl Likelihood {
    pub fn new(clues: &Star, empty: u64) -> Self {
        let mut lines: Vec<OpenLine> = Vec::new();
        for line in 0..clues.points() {
            let (gaps, mut row) = (clues.pattern().line_bits(line) & empty, Vec::new());
            for other in &lines {
                let shared = (gaps & other.gaps).count_ones() as f32;
                row.push((shared - dot(&row, &other.row)) * other.scale);
            }
            let own = gaps.count_ones() as f32 - dot(&row, &row);
            if own > 1e-3 {
                lines.push(OpenLine {
                    cells: clues.line(line),
                    gaps,
                    row,
                    scale: own.sqrt().recip(),
                });
            }
        }
        Self { lines, empty, target: clues.target() }
    }

    /// The square of the odds against an answer, but for a factor that all these stars share.
    pub fn cost(&self, values: &[i32; 64], free: Values) -> f64 {
        let count = self.empty.count_ones().max(1) as usize;
        let mean = ones(free).sum::<usize>() as f32 / count as f32;
        let squares = ones(free).map(|value| value * value).sum::<usize>() as f32;
        let radius_squared = squares - mean * mean * count as f32 + 1.0;
        let mut nearest = [0.0; MAX_LINES];
        for (at, line) in self.lines.iter().enumerate() {
            let filled = line.cells.iter().filter(|&cell| line.gaps >> cell & 1 == 0);
            let lack = self.target - filled.map(|&cell| values[cell % 64]).sum::<i32>();
            let miss = lack as f32 - line.gaps.count_ones() as f32 * mean;
            nearest[at] = (miss - dot(&line.row, &nearest)) * line.scale;
        }
        let cut_squared = (radius_squared - dot(&nearest, &nearest)).max(1.0);
        let freedom = count.saturating_sub(self.lines.len());
        power(radius_squared, count.saturating_sub(3)) / power(cut_squared, freedom.max(3) - 2)
    }
}
