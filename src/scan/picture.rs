//! A picture as a pyramid: itself, and each half of that.

use super::geometry::{Frame, Vector, vector};

/// Red, green and blue, from 0 to 1.
pub type Rgb = [f32; 3];

pub fn luma([red, green, blue]: Rgb) -> f32 {
    0.299 * red + 0.587 * green + 0.114 * blue
}

pub fn distance(a: Rgb, b: Rgb) -> f32 {
    (a.iter().zip(b).map(|(a, b)| (a - b) * (a - b)).sum::<f32>() / 3.0).sqrt()
}

/// Of each channel apart. There must be a colour.
pub fn median(colors: &[Rgb]) -> Rgb {
    [0, 1, 2].map(|channel| {
        let mut values: Vec<f32> = colors.iter().map(|color| color[channel]).collect();
        *values.select_nth_unstable_by(colors.len() / 2, f32::total_cmp).1
    })
}

/// What shows through transparent pixels: both black and white can be seen on it.
const BACKDROP: u32 = 216;

pub struct Level {
    pub width: usize,
    pub height: usize,
    /// How many of the picture's pixels lie along one of these.
    pub scale: f32,
    pixels: Vec<[u8; 3]>,
}

impl Level {
    fn halved(&self) -> Self {
        let (width, height) = (self.width / 2, self.height / 2);
        let mut pixels = Vec::with_capacity(width * height);
        for rows in self.pixels.chunks_exact(2 * self.width) {
            let (upper, lower) = rows.split_at(self.width);
            pixels.extend(upper.chunks_exact(2).zip(lower.chunks_exact(2)).map(|(a, b)| {
                let sum = |at: usize| [a[0], a[1], b[0], b[1]].map(|pixel| u16::from(pixel[at]));
                [0, 1, 2].map(|channel| ((sum(channel).iter().sum::<u16>() + 2) / 4) as u8)
            }));
        }
        Self { width, height, scale: self.scale * 2.0, pixels }
    }

    /// Row by row.
    pub fn lumas(&self) -> Vec<f32> {
        self.pixels.iter().map(|pixel| luma(pixel.map(f32::from)) / 255.0).collect()
    }

    /// Bilinear. Beyond the border, the nearest pixel goes on.
    #[inline]
    fn sample(&self, place: Vector) -> Rgb {
        let split = |at: f32, length: usize| {
            let at = (at / self.scale - 0.5).max(0.0).min((length - 1) as f32);
            (at as usize, (at as usize + 1).min(length - 1), at - (at as usize) as f32)
        };
        let (left, right, across) = split(place.x, self.width);
        let (top, bottom, down) = split(place.y, self.height);
        let pixel = |x: usize, y: usize| self.pixels[y * self.width + x].map(f32::from);
        let mix = |a: Rgb, b: Rgb, share: f32| [0, 1, 2].map(|at| a[at] + (b[at] - a[at]) * share);
        let row = |y: usize| mix(pixel(left, y), pixel(right, y), across);
        mix(row(top), row(bottom), down).map(|value| value * (1.0 / 255.0))
    }
}

pub struct Pyramid(Vec<Level>);

impl Pyramid {
    /// `rgba` has four bytes for each pixel, and there is at least one.
    pub fn new(width: usize, height: usize, rgba: &[u8]) -> Self {
        let opaque = |pixel: &[u8]| {
            let alpha = u32::from(pixel[3]);
            [0, 1, 2]
                .map(|at| ((u32::from(pixel[at]) * alpha + BACKDROP * (255 - alpha)) / 255) as u8)
        };
        let pixels = rgba.chunks_exact(4).map(opaque).collect();
        let whole = Level { width, height, scale: 1.0, pixels };
        let halve = |level: &Level| (level.width.min(level.height) >= 32).then(|| level.halved());
        Self(std::iter::successors(Some(whole), halve).collect())
    }

    /// The finest first.
    pub fn levels(&self) -> &[Level] {
        &self.0
    }

    /// How many pixels lie between a place and the nearest border; negative outside.
    pub fn depth_of(&self, Vector { x, y }: Vector) -> f32 {
        x.min(y).min(self.0[0].width as f32 - x).min(self.0[0].height as f32 - y)
    }

    /// `side` by `side` colours from a square of `span` cells around a frame's origin.
    pub fn patch(&self, frame: &Frame, side: usize, span: f32) -> Vec<Rgb> {
        let step = span / side as f32;
        // Samples that lie further apart than this would miss thin lines.
        let is_fine = |level: &&Level| step * frame.spacing() < 1.6 * level.scale;
        let level = self.0.iter().find(is_fine).unwrap_or(&self.0[self.0.len() - 1]);
        let cells = |index: usize| (index as f32 + 0.5) * step - span / 2.0;
        let mut patch = Vec::with_capacity(side * side);
        for row in 0..side {
            patch.extend(
                (0..side).map(|col| level.sample(frame.at(vector(cells(col), cells(row))))),
            );
        }
        patch
    }
}
