//! Patches of a scene as the scanner would cut them, and what each network should say of them.

use super::dice::Dice;
use super::scene::{LINES, Scene, Style, Writing, crossings};
use star_omok::internals::scan::classifier::{self, ARMS, CLASSES, Class, OFFSET, OFFSET_SCALE};
use star_omok::internals::scan::geometry::{Frame, Vector, vector};
use star_omok::internals::scan::glyphs::{self, DIGITS, KINDS, LETTER_KIND, LETTERS};
use star_omok::internals::scan::network::{sigmoid, softmax};
use std::ops::Range;

/// Outputs that have no target are left free.
pub enum Target {
    /// One of a group, by cross-entropy.
    Choice(Range<usize>, usize),
    Flag(usize, bool),
    /// By Huber's loss.
    Value(usize, f32),
}

pub struct Sample {
    pub input: Vec<f32>,
    pub targets: Vec<Target>,
}

impl Sample {
    /// Replaces the outputs by the loss's gradient, and says whether every choice was right.
    pub fn differentiate(&self, outputs: &mut [f32]) -> bool {
        let (mut gradient, mut is_right) = (vec![0.0; outputs.len()], true);
        for target in &self.targets {
            match *target {
                Target::Choice(ref group, right) => {
                    let chances = &mut gradient[group.clone()];
                    chances.copy_from_slice(&outputs[group.clone()]);
                    softmax(chances);
                    is_right &= chances[right] > 0.5;
                    chances[right] -= 1.0;
                }
                Target::Flag(at, is_set) => {
                    gradient[at] = 0.4 * (sigmoid(outputs[at]) - f32::from(is_set))
                }
                Target::Value(at, value) => {
                    gradient[at] = 0.6 * (outputs[at] - value).clamp(-0.7, 0.7)
                }
            }
        }
        outputs.copy_from_slice(&gradient);
        is_right
    }
}

/// A frame at a place, a little turned, sheared and stretched.
fn askew(scene: &Scene, cells: Vector, reach: f32, dice: &mut Dice) -> Frame {
    let Frame { origin, right, down } = scene.frame.moved(cells);
    let mut bent = |step: Vector| step + dice.shift(reach) * step.length();
    Frame { origin, right: bent(right), down: bent(down) }
}

pub fn of_points(scene: &Scene, dice: &mut Dice, samples: &mut Vec<Sample>) {
    let mut add = |frame: Frame, targets| {
        if scene.picture.depth_of(frame.origin) > -0.15 * frame.spacing() {
            samples.push(Sample { input: classifier::input(&scene.picture, &frame), targets });
        }
    };
    for truth in &scene.points {
        if scene.style == Style::BetweenLines && truth.class == Class::Empty && dice.chance(0.6) {
            continue;
        }
        // A full stop lies lower in its line than the middle of an X.
        let most = if scene.style == Style::Characters { 0.36 } else { 0.25 };
        let (miss, bend) = dice.pick(&[(0.04, 0.02), (0.12, 0.06), (most, 0.12)]);
        let frame = askew(scene, truth.middle + dice.shift(miss), bend, dice);
        let offset = frame.cells_to(scene.frame.at(truth.middle)) * OFFSET_SCALE;
        let mut targets = vec![
            Target::Choice(CLASSES, truth.class as usize),
            Target::Value(OFFSET.start, offset.x),
            Target::Value(OFFSET.start + 1, offset.y),
        ];
        targets.extend(
            ARMS.zip(truth.arms.into_iter().flatten())
                .map(|(at, has_arm)| Target::Flag(at, has_arm)),
        );
        add(frame, targets);
    }
    for _ in 0..36 {
        // From one place before the board to one after it.
        let places = LINES + 2 - usize::from(scene.style != Style::OnLines);
        let cell = vector(dice.below(places) as f32 - 1.0, dice.below(places) as f32 - 1.0);
        let (half, any) = (vector(0.5, 0.5), dice.shift(0.5));
        let step = dice.pick(&[
            Vector::default(),
            Vector::default(),
            Vector::default(),
            Vector::default(),
            half,
            vector(0.5, 0.0),
            vector(0.0, 0.5),
            any,
        ]);
        let cell = cell + scene.style.phase();
        let mut frame = askew(scene, cell + step + dice.shift(0.08), 0.05, dice);
        let place = scene.frame.cells_to(frame.origin);
        let is_near =
            |middle: Vector| (middle.x - place.x).abs().max((middle.y - place.y).abs()) < 0.38;
        // The gaps between tiles may well pass for lines.
        if scene.style == Style::Tiles && crossings().any(is_near) {
            continue;
        }
        if scene.points.iter().any(|truth| is_near(truth.middle)) {
            // A lattice that skips every other line is no reading of the board either.
            let is_inner = cell.x.min(cell.y) > 0.0 && cell.x.max(cell.y) < (LINES - 1) as f32;
            if !is_inner || dice.chance(0.75) {
                continue;
            }
            let [across, down] =
                dice.pick(&[[2.0, 2.0], [2.0, 2.0], [3.0, 3.0], [2.0, 1.0], [1.0, 2.0]]);
            (frame.right, frame.down) = (frame.right * across, frame.down * down);
        }
        add(frame, vec![Target::Choice(CLASSES, Class::Nothing as usize)]);
    }
}

pub fn of_glyphs(scene: &Scene, dice: &mut Dice, samples: &mut Vec<Sample>) {
    let empty = scene.points.iter().filter(|truth| truth.class == Class::Empty).take(1);
    let blanks = empty.map(|truth| (truth.middle + vector(0.5, 0.5), Writing::Nothing));
    for (middle, writing) in scene.writings.iter().copied().chain(blanks) {
        let is_on_board =
            middle.x.min(middle.y) > -0.3 && middle.x.max(middle.y) < LINES as f32 - 0.7;
        let frame =
            askew(scene, middle + dice.shift(if is_on_board { 0.05 } else { 0.12 }), 0.04, dice);
        if scene.picture.depth_of(frame.origin) < 0.3 * frame.spacing() {
            continue;
        }
        let targets = match writing {
            Writing::Nothing => vec![Target::Choice(KINDS, 0)],
            Writing::Letter(letter) => {
                vec![Target::Choice(KINDS, LETTER_KIND), Target::Choice(LETTERS, letter)]
            }
            Writing::Number(number) => {
                let length = number.ilog10() as usize + 1;
                let digit = |place: usize| {
                    Target::Choice(DIGITS[place].clone(), number / [1, 10, 100][place] % 10)
                };
                (0..length).map(digit).chain([Target::Choice(KINDS, length)]).collect()
            }
        };
        samples.push(Sample { input: glyphs::input(&scene.picture, &frame), targets });
    }
}
