//! The number or the letter that is written at a place: on a stone, or beside the board.

use super::geometry::Frame;
use super::network::{Network, softmax};
use super::picture::{Pyramid, Rgb, distance, median};
use std::{ops::Range, sync::LazyLock};

pub const SIDE: usize = 28;
/// In cells.
const SPAN: f32 = 1.0;

/// The network's outputs, each a softmax. The kinds are nothing, one to three digits, and a letter.
pub const KINDS: Range<usize> = 0..5;
pub const LETTER_KIND: usize = 4;
/// The units, the tens and the hundreds.
pub const DIGITS: [Range<usize>; 3] = [5..15, 15..25, 25..28];
/// From a to t, in either case.
pub const LETTERS: Range<usize> = 28..48;
pub const MAX_NUMBER: usize = 299;

pub struct Inscription(Vec<f32>);

impl Inscription {
    /// The mean of several readings.
    pub fn mean(readings: &[&Self]) -> Self {
        let mean =
            |at: usize| readings.iter().map(|one| one.0[at]).sum::<f32>() / readings.len() as f32;
        Self((0..LETTERS.end).map(mean).collect())
    }

    /// The likeliest number, and its chance.
    pub fn likeliest(&self) -> (usize, f32) {
        let chances = (1..=MAX_NUMBER).map(|number| (number, self.chance_of_number(number)));
        chances.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default()
    }

    pub fn chance_of_any_number(&self) -> f32 {
        self.0[1..LETTER_KIND].iter().sum()
    }

    pub fn chance_of_number(&self, number: usize) -> f32 {
        if number > MAX_NUMBER {
            return 0.0;
        }
        let length = number.max(1).ilog10() as usize + 1;
        let digit = |place: usize| self.0[DIGITS[place].start + number / [1, 10, 100][place] % 10];
        self.0[length] * (0..length).map(digit).product::<f32>()
    }

    /// From 0 for a.
    pub fn chance_of_letter(&self, letter: usize) -> f32 {
        self.0[LETTERS].get(letter).map_or(0.0, |chance| chance * self.0[LETTER_KIND])
    }
}

/// How far each pixel's colour is from the ground's, so that ink of any colour looks alike.
pub fn input(picture: &Pyramid, frame: &Frame) -> Vec<f32> {
    let patch = picture.patch(frame, SIDE, SPAN);
    let within = |radius: usize| {
        let from_middle = |at: usize| (2 * at + 1).abs_diff(SIDE).pow(2);
        let is_inside =
            move |at: &usize| from_middle(at % SIDE) + from_middle(at / SIDE) < 4 * radius * radius;
        (0..patch.len()).filter(is_inside).map(|at| patch[at])
    };
    let ground = median(&within(11).collect::<Vec<Rgb>>());
    let ink = within(8).map(|color| distance(color, ground)).fold(0.15, f32::max);
    patch.iter().map(|&color| (2.5 * distance(color, ground) / ink).min(3.0) - 0.7).collect()
}

pub fn read(picture: &Pyramid, frame: &Frame) -> Inscription {
    static NETWORK: LazyLock<Network> =
        LazyLock::new(|| Network::new(include_bytes!("weights/glyphs.bin")));
    let mut outputs = NETWORK.run(input(picture, frame));
    for group in [KINDS, LETTERS].into_iter().chain(DIGITS) {
        softmax(&mut outputs[group]);
    }
    Inscription(outputs)
}
