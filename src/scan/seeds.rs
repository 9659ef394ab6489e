//! Where a grid may be: windows of the picture whose edges repeat in two directions.

use super::geometry::{Frame, Vector, vector};
use super::picture::Level;
use std::f32::consts::PI;
use std::ops::RangeInclusive;

/// A window's side, and the spacings that are sought in it, in a level's pixels. The spacings span
/// more than an octave, so that every grid suits some level of the pyramid.
const WINDOW: usize = 96;
const PERIODS: RangeInclusive<usize> = 7..=24;
/// How many directions are told apart in half a turn.
const BINS: usize = 36;
/// The least autocorrelation that is worth a look.
const MIN_STRENGTH: f32 = 0.2;

/// A guess at a lattice. Its origin may be half a cell out either way, as stones have edges too.
pub struct Seed {
    pub frame: Frame,
    pub strength: f32,
}

/// Each pixel's gradient: its strength, compressed so that faint lines count, and its bin.
struct Edges {
    width: usize,
    pixels: Vec<(f32, u8)>,
}

/// A line's angle from 0 to 1, to within a quarter of a degree, at a fraction of `atan2`'s cost.
fn half_turns(Vector { x, y }: Vector) -> f32 {
    let ratio = x.abs().min(y.abs()) / x.abs().max(y.abs());
    let octant = ratio * (0.25 + 0.087 * (1.0 - ratio));
    let quadrant = if x.abs() > y.abs() { octant } else { 0.5 - octant };
    if x * y < 0.0 { 1.0 - quadrant } else { quadrant }
}

impl Edges {
    fn new(level: &Level) -> Self {
        let (width, lumas) = (level.width, level.lumas());
        let mut pixels = vec![(0.0, 0); lumas.len()];
        for at in (1..level.height - 1).flat_map(|y| y * width + 1..(y + 1) * width - 1) {
            // Scharr's operator, which treats all directions nearly alike.
            let slope = |step: usize, side: usize| {
                let across = |at: usize| lumas[at + step] - lumas[at - step];
                (10.0 * across(at) + 3.0 * (across(at - side) + across(at + side))) / 16.0
            };
            let gradient = vector(slope(1, width), slope(width, 1));
            if gradient.length() > 0.006 {
                let bin = (half_turns(gradient) * BINS as f32 + 0.5) as usize;
                pixels[at] = (gradient.length().min(0.25).sqrt(), (bin % BINS) as u8);
            }
        }
        Self { width, pixels }
    }
}

/// A pixel of a window, from its middle.
struct Edge {
    place: Vector,
    strength: f32,
    bin: usize,
}

/// Parallel lines, evenly spaced.
#[derive(Clone, Copy)]
struct Family {
    normal: Vector,
    period: f32,
    /// From the window's middle to the nearest line, along the normal.
    phase: f32,
    strength: f32,
}

fn bins_apart(a: usize, b: usize) -> usize {
    a.abs_diff(b).min(BINS - a.abs_diff(b))
}

/// The two commonest directions that are at least 45 degrees apart.
fn directions(edges: &[Edge]) -> [usize; 2] {
    let mut histogram = [0.0; BINS];
    for edge in edges {
        for (step, share) in [(BINS - 1, 0.5), (0, 1.0), (1, 0.5)] {
            histogram[(edge.bin + step) % BINS] += edge.strength * share;
        }
    }
    let by_weight = |a: &usize, b: &usize| histogram[*a].total_cmp(&histogram[*b]);
    let first = (0..BINS).max_by(by_weight).unwrap_or(0);
    let others = (0..BINS).filter(|&bin| bins_apart(bin, first) >= BINS / 4);
    [first, others.max_by(by_weight).unwrap_or(0)]
}

/// A window's edges summed along a direction (a Radon transform), less their local mean.
struct Profile(Vec<f32>);

const MIDDLE: usize = WINDOW * 3 / 4;

impl Profile {
    fn new(edges: &[&Edge], normal: Vector) -> Self {
        let mut sums = [0.0f32; 2 * MIDDLE + 2];
        for edge in edges {
            let at = edge.place.dot(normal) + MIDDLE as f32;
            let (index, share) = (at as usize, at - (at as usize) as f32);
            sums[index] += edge.strength * (1.0 - share);
            sums[index + 1] += edge.strength * share;
        }
        let mean = |at: usize, reach: usize| {
            let around = &sums[at.saturating_sub(reach)..sums.len().min(at + reach + 1)];
            around.iter().sum::<f32>() / around.len() as f32
        };
        // The first mean joins a line's two edges.
        Self((0..sums.len()).map(|at| mean(at, 1) - mean(at, 6)).collect())
    }

    fn correlation(&self, lag: usize) -> f32 {
        self.0.iter().zip(&self.0[lag..]).map(|(a, b)| a * b).sum()
    }

    /// The shortest period that is nearly as good as the best, and how good it is.
    fn period(&self) -> Option<(f32, f32)> {
        let energy = self.correlation(0) + 1.0;
        let values: Vec<f32> =
            (0..PERIODS.end() + 2).map(|lag| self.correlation(lag) / energy).collect();
        let peaks = PERIODS.filter(|&lag| values[lag] > values[lag - 1].max(values[lag + 1]));
        let best = peaks.clone().map(|lag| values[lag]).fold(0.0, f32::max);
        let lag = peaks.into_iter().find(|&lag| values[lag] > MIN_STRENGTH.max(0.85 * best))?;
        let [before, peak, after] = [lag - 1, lag, lag + 1].map(|lag| values[lag]);
        Some((lag as f32 + 0.5 * (after - before) / (2.0 * peak - before - after), peak))
    }

    fn phase(&self, period: f32) -> f32 {
        let comb = |phase: &f32| -> f32 {
            let tooth = |index: i32| (MIDDLE as f32 + phase + index as f32 * period).round();
            (-2..=2).map(|index| self.0[tooth(index) as usize]).sum()
        };
        let phases = (0..24).map(|step| (step as f32 / 24.0 - 0.5) * period);
        phases.max_by(|a, b| comb(a).total_cmp(&comb(b))).unwrap_or(0.0)
    }
}

fn family(edges: &[Edge], bin: usize) -> Option<Family> {
    let aligned: Vec<&Edge> = edges.iter().filter(|edge| bins_apart(edge.bin, bin) <= 2).collect();
    let turned = |by: f32| {
        let (sine, cosine) = ((bin as f32 + by) * PI / BINS as f32).sin_cos();
        (Profile::new(&aligned, vector(cosine, sine)), vector(cosine, sine))
    };
    let sharpest = [-0.7, -0.35, 0.0, 0.35, 0.7].map(turned).into_iter();
    let (profile, normal) =
        sharpest.max_by(|a, b| a.0.correlation(0).total_cmp(&b.0.correlation(0)))?;
    let (period, strength) = profile.period()?;
    Some(Family { normal, period, phase: profile.phase(period), strength })
}

fn seed(edges: &[Edge], [first, second]: [usize; 2], middle: Vector, scale: f32) -> Option<Seed> {
    let (a, b) = (family(edges, first)?, family(edges, second)?);
    let likeness = (a.period / b.period).min(b.period / a.period);
    // The place that lies so far along each normal.
    let solve = |along_a: f32, along_b: f32| {
        let (along, across) = (vector(b.normal.y, -b.normal.x), vector(-a.normal.y, a.normal.x));
        (along * along_a + across * along_b) * (scale / a.normal.cross(b.normal))
    };
    let mut steps = [solve(a.period, 0.0), solve(0.0, b.period)];
    steps.sort_by(|a, b| (a.y / a.length()).abs().total_cmp(&(b.y / b.length()).abs()));
    let (right, down) = (steps[0] * steps[0].x.signum(), steps[1] * steps[1].y.signum());
    let frame = Frame { origin: middle * scale + solve(a.phase, b.phase), right, down };
    (likeness > 0.35)
        .then(|| Seed { frame, strength: a.strength.min(b.strength) * likeness.sqrt() })
}

/// Where windows begin, so that they overlap by half and the last ends with the level.
fn starts(length: usize) -> impl Iterator<Item = usize> + Clone {
    let spare = length.saturating_sub(WINDOW);
    let steps = spare.div_ceil(WINDOW / 2);
    (0..=steps).map(move |step| spare * step / steps.max(1))
}

pub fn seeds(level: &Level) -> Vec<Seed> {
    let (width, height) = (level.width.min(WINDOW), level.height.min(WINDOW));
    if width.min(height) < 3 * PERIODS.start() {
        return Vec::new();
    }
    let all = Edges::new(level);
    let half = vector(width as f32, height as f32) * 0.5;
    let (mut found, mut edges) = (Vec::new(), Vec::new());
    for (top, left) in
        starts(level.height).flat_map(|top| starts(level.width).map(move |left| (top, left)))
    {
        edges.clear();
        for y in 0..height {
            let row = all.pixels[(top + y) * all.width + left..][..width].iter().enumerate();
            edges.extend(row.filter(|(_, pixel)| pixel.0 > 0.0).map(|(x, &(strength, bin))| {
                Edge {
                    place: vector(x as f32 + 0.5, y as f32 + 0.5) - half,
                    strength,
                    bin: bin.into(),
                }
            }));
        }
        let at = |bins| seed(&edges, bins, vector(left as f32, top as f32) + half, level.scale);
        // Among many stones, or among dots, the rows' directions may not stand out.
        let (commonest, upright) = (directions(&edges), [0, BINS / 2]);
        let is_upright = commonest.iter().all(|bin| upright.contains(bin));
        found.extend(at(commonest));
        found.extend(if is_upright { None } else { at(upright) });
    }
    found
}

/// Upright grids through the picture's middle, for a small diagram so full of stones that its lines
/// show no period. They span from 3 to 16 cells.
pub fn blind_guesses(whole: &Level) -> impl Iterator<Item = Frame> {
    let origin = vector(whole.width as f32, whole.height as f32) * 0.5;
    (0..15).map(move |step| {
        let spacing = origin.x.min(origin.y) / 1.7 * 0.89f32.powi(step);
        Frame { origin, right: vector(spacing, 0.0), down: vector(0.0, spacing) }
    })
}
