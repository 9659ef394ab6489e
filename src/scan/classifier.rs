//! What is at one point of a supposed lattice.

use super::geometry::{Frame, Vector, vector};
use super::network::{Network, sigmoid, softmax};
use super::picture::{Pyramid, luma};
use std::{ops::Range, sync::LazyLock};

pub const SIDE: usize = 24;
pub const CHANNELS: usize = 4;
/// In cells.
const SPAN: f32 = 1.6;

/// The network's outputs: a logit for each `Class`; one for each of `STEPS`; and the offset.
pub const CLASSES: Range<usize> = 0..7;
pub const ARMS: Range<usize> = 7..11;
pub const OFFSET: Range<usize> = 11..13;
/// The offset's outputs for one cell.
pub const OFFSET_SCALE: f32 = 8.0;
/// Left, up, right and down.
pub const STEPS: [(i32, i32); 4] = [(-1, 0), (0, -1), (1, 0), (0, 1)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// No point of a board is here at this scale.
    Nothing,
    /// A crossing with no stone.
    Empty,
    Black,
    White,
    /// The X and the O of boards that are played in the squares.
    Cross,
    Nought,
    /// An empty square or tile, or the dot that stands for one in a terminal.
    Square,
}

/// Where a board's stones lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Crossings,
    Squares,
}

impl Layout {
    /// From the outermost points to the outermost lines, in cells.
    pub fn margin(self) -> f32 {
        if self == Self::Squares { 0.5 } else { 0.0 }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Observation {
    /// Where it was looked for.
    pub frame: Frame,
    chances: [f32; 7],
    /// For each of `STEPS`, the chance that a line leaves that way.
    pub arms: [f32; 4],
    /// From the frame's origin to the crossing or the stone's middle, in cells.
    pub offset: Vector,
}

impl Observation {
    pub fn chance(&self, class: Class) -> f32 {
        self.chances[class as usize]
    }

    pub fn on_board(&self) -> f32 {
        1.0 - self.chance(Class::Nothing)
    }

    pub fn stone(&self) -> f32 {
        self.on_board() - self.chance(Class::Empty) - self.chance(Class::Square)
    }

    pub fn is_stone(&self) -> bool {
        self.stone() > 0.5
    }

    /// As a point of such a board: its own kind of empty point is `Empty`, and the other is `Nothing`.
    #[must_use]
    pub fn on(mut self, layout: Layout) -> Self {
        if layout == Layout::Squares {
            self.chances.swap(Class::Empty as usize, Class::Square as usize);
        }
        self.chances[Class::Nothing as usize] +=
            std::mem::take(&mut self.chances[Class::Square as usize]);
        self
    }

    /// With the mean of its chances and those of other views of the same point.
    #[must_use]
    pub fn with(mut self, others: &[Self]) -> Self {
        for (class, chance) in self.chances.iter_mut().enumerate() {
            let sum: f32 = others.iter().map(|other| other.chances[class]).sum();
            *chance = (*chance + sum) / (others.len() + 1) as f32;
        }
        self
    }

    pub fn centered(&self) -> Frame {
        self.frame.moved(self.offset)
    }
}

/// Luma and two chromas, each against the patch's own mean and contrast; and the plain luma.
pub fn input(picture: &Pyramid, frame: &Frame) -> Vec<f32> {
    let mut patch = picture.patch(frame, SIDE, SPAN);
    let (mut mean, count) = ([0.0; 3], patch.len() as f32);
    for color in &mut patch {
        let light = luma(*color);
        *color = [light, (color[0] - light) * 0.7, (color[2] - light) * 0.6];
        mean = [0, 1, 2].map(|at| mean[at] + color[at] / count);
    }
    let deviations = |color: &[f32; 3]| [0, 1, 2].map(|at| color[at] - mean[at]);
    let squares: f32 = patch.iter().flat_map(deviations).map(|value| value * value).sum();
    let gain = ((squares / count).sqrt() + 0.01).recip();
    let mut values = Vec::with_capacity(patch.len() * CHANNELS);
    for color in &patch {
        values.extend(deviations(color).map(|value| value * gain));
        values.push(2.0 * color[0] - 1.0);
    }
    values
}

pub fn observe(picture: &Pyramid, frame: Frame) -> Observation {
    static NETWORK: LazyLock<Network> =
        LazyLock::new(|| Network::new(include_bytes!("weights/points.bin")));
    let (spacing, depth) = (frame.spacing(), picture.depth_of(frame.origin));
    if !(spacing > 3.0 && depth > -0.15 * spacing) {
        let chances = [1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0];
        return Observation { frame, chances, arms: [0.0; 4], offset: Vector::default() };
    }
    let mut outputs = NETWORK.run(input(picture, &frame));
    softmax(&mut outputs[CLASSES]);
    Observation {
        frame,
        chances: std::array::from_fn(|class| outputs[class]),
        arms: std::array::from_fn(|arm| sigmoid(outputs[ARMS][arm])),
        offset: vector(outputs[OFFSET][0], outputs[OFFSET][1]) * OFFSET_SCALE.recip(),
    }
}
