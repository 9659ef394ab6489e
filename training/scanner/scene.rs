//! A random picture of a small board, or part of one, with the truth about it.

use super::canvas::{
    Canvas, Lettering, blend, circle, cross, faint, flat, glow, rectangle, segments,
};
use super::dice::Dice;
use super::theme::{BLACK, Theme, WHITE, draw_mark, ground};
use super::wear::{add_grain, wear};
use star_omok::internals::scan::classifier::{Class, STEPS};
use star_omok::internals::scan::geometry::{Frame, Vector, vector};
use star_omok::internals::scan::picture::{Pyramid, Rgb};
use tiny_skia::{Pixmap, Transform};
use ttf_parser::Face;

/// Each way. A small board has a large share of edges, which are what is hard.
pub const LINES: usize = 6;
const LAST: f32 = (LINES - 1) as f32;

#[derive(Clone, Copy, PartialEq)]
pub enum Writing {
    Nothing,
    Number(usize),
    Letter(usize),
}

impl Writing {
    fn spelt(self, is_capital: bool) -> String {
        match self {
            Self::Nothing => String::new(),
            Self::Number(number) => number.to_string(),
            Self::Letter(letter) => {
                char::from(if is_capital { b'A' } else { b'a' } + letter as u8).into()
            }
        }
    }
}

pub struct Truth {
    /// In cells.
    pub middle: Vector,
    pub class: Class,
    pub arms: [bool; 4],
}

pub struct Scene {
    pub picture: Pyramid,
    pub frame: Frame,
    pub points: Vec<Truth>,
    pub writings: Vec<(Vector, Writing)>,
}

/// One of the board's four sides, in the order of `STEPS`. Lengths are from the outermost line.
#[derive(Clone, Copy)]
struct Side {
    /// How far the lines go on, where the board is cut off.
    stub: f32,
    margin: f32,
    /// To the picture's border.
    room: f32,
}

fn bounds(reach: [f32; 4]) -> (Vector, Vector) {
    (vector(-reach[0], -reach[1]), vector(LAST + reach[2], LAST + reach[3]))
}

struct Painter<'a> {
    canvas: Canvas,
    dice: &'a mut Dice,
    faces: &'a [Face<'a>],
    theme: Theme,
    sides: [Side; 4],
    is_photo: bool,
    /// Whether it is for the reader of numbers, and so is full of them.
    is_for_glyphs: bool,
    points: Vec<Truth>,
    writings: Vec<(Vector, Writing)>,
}

impl Scene {
    pub fn new(faces: &[Face], is_for_glyphs: bool, dice: &mut Dice) -> Self {
        let spacing = if is_for_glyphs { dice.scale(15.0, 42.0) } else { dice.scale(10.0, 36.0) };
        let is_photo = dice.chance(if is_for_glyphs { 0.05 } else { 0.22 });
        let sides = [(); 4].map(|()| {
            let stub = if dice.chance(0.35) { dice.between(0.25, 0.8) } else { 0.0 };
            let room =
                if dice.chance(0.2) { dice.between(-0.05, 0.6) } else { dice.between(1.2, 2.0) };
            let margin = if dice.chance(0.3) { 3.0 } else { stub + dice.between(0.1, 1.3) };
            Side { stub, margin, room }
        });
        let (from, to) = bounds(sides.map(|side| side.room));
        let (origin, size) = (from * -spacing, (to - from) * spacing);
        let canvas = Canvas {
            pixmap: Pixmap::new(size.x as u32, size.y as u32).expect("it has pixels"),
            to_pixels: Transform::from_row(spacing, 0.0, 0.0, spacing, origin.x, origin.y),
            is_smooth: true,
        };
        let theme = Theme::new(dice, spacing.recip(), is_photo);
        let (points, writings) = Default::default();
        let mut painter = Painter {
            canvas,
            dice,
            faces,
            theme,
            sides,
            is_photo,
            is_for_glyphs,
            points,
            writings,
        };
        painter.draw(spacing);
        let Painter { canvas, points, writings, .. } = painter;
        let worn = wear(canvas.pixmap, spacing, is_photo, dice);
        Self {
            picture: Pyramid::new(worn.width() as usize, worn.height() as usize, &worn),
            frame: Frame { origin, right: vector(spacing, 0.0), down: vector(0.0, spacing) },
            points,
            writings,
        }
    }
}

impl Painter<'_> {
    fn draw(&mut self, spacing: f32) {
        let (from, to) = bounds([3.0; 4]);
        self.canvas.fill(rectangle(from, to), flat(ground(self.dice)));
        if !self.is_for_glyphs {
            let has_board = self.dice.chance(0.88);
            self.draw_furniture(if has_board { 8 } else { 45 });
            if !has_board {
                return;
            }
        }
        self.draw_ground();
        self.draw_lines();
        self.draw_coordinates();
        self.canvas.is_smooth = self.is_photo || spacing < 17.0 || self.dice.chance(0.8);
        self.draw_points();
        if self.dice.chance(0.15) {
            // A line through the winning stones, or an arrow.
            let start = vector(self.dice.below(3) as f32, self.dice.below(3) as f32);
            let step = self.dice.pick(&[vector(4.0, 0.0), vector(0.0, 4.0), vector(4.0, 4.0)]);
            let (width, ink) = (self.dice.between(0.03, 0.14), flat(self.dice.vivid()));
            self.canvas.stroke(segments(&[[start, start + step]]), width, ink);
        }
    }

    /// Text, buttons and blotches, which are no board.
    fn draw_furniture(&mut self, count: usize) {
        let Self { canvas, dice, faces, .. } = self;
        for _ in 0..count {
            let middle = vector(LAST, LAST) * 0.5 + dice.shift(4.5);
            let reach = vector(dice.scale(0.2, 4.0), dice.scale(0.2, 4.0));
            let (any, grey) = (dice.color(), dice.grey(-0.2, 1.2));
            let ink = dice.pick(&[any, grey]);
            match dice.below(7) {
                0 => canvas.fill(rectangle(middle - reach, middle + reach), flat(ink)),
                1 => canvas.stroke(
                    segments(&[[middle - dice.shift(3.0), middle]]),
                    dice.scale(0.03, 0.5),
                    flat(ink),
                ),
                2 => canvas.fill(
                    circle(middle, reach.x),
                    glow(middle, reach.x, [(0.0, ink, 1.0), (1.0, ink, 0.0)]),
                ),
                3 => canvas.fill(circle(middle, dice.between(0.8, 2.0)), flat(ink)),
                _ => {
                    let text: String =
                        (0..8).map(|_| char::from(b'0' + dice.below(75) as u8)).collect();
                    let lettering = Lettering::new(faces, dice.scale(0.25, 1.2), dice);
                    canvas.fill(lettering.path(&text, middle, 9.0), flat(ink));
                }
            }
        }
    }

    fn draw_ground(&mut self) {
        let Self { canvas, dice, theme, .. } = self;
        let (from, to) = bounds(self.sides.map(|side| side.margin));
        canvas.fill(rectangle(from, to), flat(theme.ground));
        if dice.chance(0.3) {
            // A sheen, or a picture behind the lines.
            for _ in 0..3 {
                let (middle, radius) = (vector(2.5, 2.5) + dice.shift(3.0), dice.scale(0.8, 4.0));
                let any = dice.color();
                let tint = dice.pick(&[WHITE, BLACK, any]);
                let stops = [(0.0, tint, dice.between(0.05, 0.35)), (1.0, tint, 0.0)];
                canvas.fill(circle(middle, radius), glow(middle, radius, stops));
            }
        }
        if theme.ground != WHITE && dice.chance(0.4) {
            add_grain(&mut canvas.pixmap, dice);
        }
        if dice.chance(0.35) {
            canvas.stroke(rectangle(from, to), dice.scale(0.03, 0.2), flat(theme.line));
        }
    }

    fn draw_lines(&mut self) {
        let Self { canvas, dice, theme, sides, .. } = self;
        let (from, to) = bounds(sides.map(|side| side.stub));
        let border = if dice.chance(0.35) { dice.between(1.3, 3.0) } else { 1.0 };
        let mut strokes = vec![(0.0, theme.line)];
        if dice.chance(0.08) {
            // Engraved lines have a lit side.
            strokes.insert(0, (theme.line_width, blend(theme.ground, WHITE, 0.5)));
        }
        for (shift, ink) in strokes {
            for (index, axis) in (0..LINES).flat_map(|index| [(index, 0), (index, 1)]) {
                let is_edge = |at: usize, side: usize| index == at && sides[side].stub == 0.0;
                let is_border = is_edge(0, axis) || is_edge(LINES - 1, axis + 2);
                let width =
                    theme.line_width * if is_border { border } else { dice.between(0.8, 1.25) };
                let (at, half) = (index as f32 + shift, width.min(0.18) / 2.0);
                let line = match axis {
                    0 => {
                        rectangle(vector(at - half, from.y - half), vector(at + half, to.y + half))
                    }
                    _ => {
                        rectangle(vector(from.x - half, at - half), vector(to.x + half, at + half))
                    }
                };
                canvas.fill(line, flat(ink));
            }
        }
    }

    fn draw_coordinates(&mut self) {
        let lettering = Lettering::new(self.faces, self.dice.between(0.24, 0.6), self.dice);
        let (ink, is_capital) = (self.dice.ink(self.theme.ground, 0.2), self.dice.chance(0.5));
        for (Side { stub, margin, room }, (across, down)) in self.sides.into_iter().zip(STEPS) {
            let away = self.dice.between((stub + 0.3).max(0.45), 1.3);
            if self.dice.chance(0.45) {
                continue;
            }
            for along in 0..LINES {
                let place = |step: i32| [-away, along as f32, LAST + away][(step + 1) as usize];
                let middle = vector(place(across), place(down));
                let writing = match across {
                    0 => Writing::Letter(self.dice.below(20)),
                    _ => Writing::Number(1 + self.dice.below(19)),
                };
                self.canvas
                    .fill(lettering.path(&writing.spelt(is_capital), middle, 0.85), flat(ink));
                if away + 0.25 < margin.min(room) {
                    self.writings.push((middle, writing));
                }
            }
        }
    }

    fn draw_points(&mut self) {
        let is_in_squares = !self.is_photo && self.dice.chance(0.12);
        let has_noughts = is_in_squares && !self.is_for_glyphs && self.dice.chance(0.5);
        let density = if self.is_for_glyphs { 0.8 } else { self.dice.pick(&[0.1, 0.3, 0.5, 0.85]) };
        let scatter = if self.is_photo {
            self.dice.between(0.03, 0.16)
        } else {
            self.dice.pick(&[0.0, 0.0, 0.04])
        };
        let mut stones = Vec::new();
        for (col, row) in (0..LINES * LINES).map(|index| (index % LINES, index / LINES)) {
            let (middle, ends) =
                (vector(col as f32, row as f32), [col, row, LINES - 1 - col, LINES - 1 - row]);
            let arms = [0, 1, 2, 3].map(|side| ends[side] > 0 || self.sides[side].stub > 0.0);
            let has_stone = self.dice.chance(density);
            if is_in_squares && has_stone && ends[2].min(ends[3]) > 0 {
                stones.push((middle + vector(0.5, 0.5), [false; 4]));
            }
            if has_stone && !is_in_squares {
                stones.push((middle + self.dice.shift(scatter), arms));
            } else {
                self.draw_empty_point(middle, !is_in_squares);
                self.points.push(Truth { middle, class: Class::Empty, arms });
            }
        }
        if has_noughts {
            return self.draw_noughts(&stones);
        }
        stones.iter().for_each(|&(middle, _)| self.theme.draw_shadow(&mut self.canvas, middle));
        self.draw_stones(&stones);
    }

    fn draw_empty_point(&mut self, middle: Vector, may_be_marked: bool) {
        let Self { canvas, dice, theme, faces, .. } = self;
        match dice.below(if may_be_marked && !self.is_photo { 22 } else { 80 }) {
            0 | 1 => canvas.fill(
                circle(middle, dice.between(0.06, 0.19)),
                flat(blend(theme.line, BLACK, dice.pick(&[0.0, 0.9]))),
            ),
            2 | 3 => draw_mark(canvas, middle, theme.ground, dice),
            4 | 5 => {
                if dice.chance(0.6) {
                    canvas.fill(circle(middle, dice.between(0.2, 0.42)), flat(theme.ground));
                }
                let writings = [
                    Writing::Letter(dice.below(20)),
                    Writing::Number(dice.scale(1.0, 99.0) as usize),
                ];
                let text = dice.pick(&writings).spelt(dice.chance(0.6));
                let lettering = Lettering::new(faces, dice.between(0.3, 0.7), dice);
                canvas.fill(lettering.path(&text, middle, 0.85), flat(dice.ink(theme.ground, 0.5)));
            }
            _ => {}
        }
    }

    fn draw_noughts(&mut self, places: &[(Vector, [bool; 4])]) {
        let Self { canvas, dice, theme, .. } = self;
        let (reach, width) = (dice.between(0.2, 0.37), dice.scale(0.05, 0.16));
        let inks = [(); 2].map(|()| dice.ink(theme.ground, 0.7));
        for &(middle, arms) in places {
            let side = dice.below(2);
            let shape =
                if side == 0 { cross(middle, reach * 0.9, false) } else { circle(middle, reach) };
            canvas.stroke(shape, width, flat(inks[side]));
            self.points.push(Truth { middle, class: [Class::Cross, Class::Nought][side], arms });
        }
    }

    fn draw_stones(&mut self, places: &[(Vector, [bool; 4])]) {
        let Self { canvas, dice, theme, faces, .. } = self;
        let numbered_share = if self.is_for_glyphs {
            0.86
        } else if self.is_photo {
            0.0
        } else {
            dice.pick(&[0.0, 0.0, 0.95])
        };
        let lettering = Lettering::new(faces, theme.radii.x * dice.between(0.6, 1.3), dice);
        let (width, shift) = (theme.radii.x * dice.between(1.35, 1.85), dice.shift(0.04));
        let inks: [Rgb; 2] = [0, 1].map(|side| dice.ink(theme.stones[side].color, 0.15));
        for &(middle, arms) in places {
            let (side, mut writing) = (dice.below(2), Writing::Nothing);
            let under = theme.stones[side].color;
            theme.draw_stone(canvas, middle, side);
            if dice.chance(numbered_share) {
                let (low, high) = dice.pick(&[
                    (1, 9),
                    (1, 9),
                    (10, 39),
                    (10, 99),
                    (10, 99),
                    (10, 99),
                    (100, 139),
                    (100, 299),
                ]);
                writing = Writing::Number(low + dice.below(high - low + 1));
                let ink = if dice.chance(0.08) { dice.ink(under, 1.0) } else { inks[side] };
                canvas.fill(lettering.path(&writing.spelt(true), middle + shift, width), flat(ink));
                if dice.chance(0.03) {
                    canvas.stroke(circle(middle, theme.radii.x), 0.08, faint(dice.vivid(), 0.9));
                }
            } else if dice.chance(if self.is_for_glyphs { 0.5 } else { 0.15 }) {
                draw_mark(canvas, middle, under, dice);
            }
            self.points.push(Truth { middle, class: [Class::Black, Class::White][side], arms });
            self.writings.push((middle, writing));
        }
    }
}
