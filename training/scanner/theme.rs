//! How one program, book or table shows its board and its stones.

use super::canvas::{
    Canvas, blend, circle, cross, faint, flat, glow, oval, rectangle, rounded_square, segments,
    triangle, turned,
};
use super::dice::Dice;
use star_omok::internals::scan::classifier::Class;
use star_omok::internals::scan::geometry::{Vector, vector};
use star_omok::internals::scan::picture::{Rgb, distance, luma};

pub const BLACK: Rgb = [0.0; 3];
pub const WHITE: Rgb = [1.0; 3];

pub struct Theme {
    pub ground: Rgb,
    pub line: Rgb,
    pub line_width: f32,
    pub radii: Vector,
    /// In degrees.
    turn: f32,
    has_square_stones: bool,
    /// Black's and white's.
    pub stones: [StoneStyle; 2],
    shadow: Option<(Vector, f32)>,
}

pub struct StoneStyle {
    pub color: Rgb,
    outline: Option<(Rgb, f32)>,
    /// Where the light falls, its colour, how far it reaches, and the colour in the shade.
    shading: Option<(Vector, Rgb, f32, Rgb)>,
    /// A sharp reflection: its place, its radius and its opacity.
    glint: Option<(Vector, f32, f32)>,
}

impl StoneStyle {
    /// One stone does not show whether it is the darker of two colours.
    pub fn class(&self) -> Class {
        if luma(self.color) < 0.42 { Class::Black } else { Class::White }
    }
}

pub fn ground(dice: &mut Dice) -> Rgb {
    let (light, red, blue) =
        (dice.between(0.45, 1.0), dice.between(0.68, 0.92), dice.between(0.3, 0.9));
    let wood = [light, light * red, light * red * blue];
    let (pale, dark, any) = (dice.grey(0.7, 1.0), dice.grey(0.0, 0.3), dice.color());
    let dim = blend(any, BLACK, 0.6);
    dice.pick(&[wood, wood, wood, wood, WHITE, WHITE, pale, dark, dim, any, any])
}

impl Theme {
    /// `pixel` is one pixel's width in cells.
    pub fn new(ground: Rgb, pixel: f32, is_photo: bool, dice: &mut Dice) -> Self {
        let is_light = luma(ground) < 0.25 || luma(ground) < 0.8 && dice.chance(0.12);
        let ink = if is_light { dice.grey(0.7, 1.0) } else { dice.grey(-0.1, 0.15) };
        let ink =
            if dice.chance(0.15) { blend(ink, dice.color(), dice.between(0.2, 0.7)) } else { ink };
        let line = blend(ground, ink, dice.between(0.08, 1.4).min(1.0));
        let radius =
            if dice.chance(0.7) { dice.between(0.42, 0.51) } else { dice.between(0.3, 0.45) };
        // From the side, a real stone covers more than its own point.
        let slant = if is_photo { 1.0 + dice.scale(0.02, 0.45) } else { 1.0 };
        let (radii, turn) = (vector(radius, radius * slant), dice.around(90.0));
        let mut colors = if is_photo {
            let light = (luma(ground) + dice.between(0.05, 0.4)).clamp(0.5, 1.0);
            [dice.grey(0.0, 0.22), blend(dice.grey(light, light), ground, dice.between(0.0, 0.3))]
        } else {
            [dice.grey(-0.15, 0.27), dice.grey(0.8, 1.2)]
                .map(|color| color.map(|part| part.clamp(0.0, 1.0)))
        };
        if !is_photo && dice.chance(0.15) {
            let (other, grey) = (dice.color(), dice.pick(&colors));
            let pair = [dice.vivid(), dice.pick(&[other, other, grey])];
            if pair.iter().all(|&color| distance(color, ground) > 0.17) {
                colors = pair;
                colors.sort_by(|a, b| luma(*a).total_cmp(&luma(*b)));
            }
        }
        let (is_glossy, light) = (is_photo || dice.chance(0.5), dice.shift(0.22));
        let is_outlined = !is_photo && dice.chance(0.35);
        let glint =
            dice.chance(0.12).then(|| (light, dice.between(0.05, 0.15), dice.between(0.2, 0.9)));
        let stones = [false, true].map(|is_white| {
            let color = colors[usize::from(is_white)];
            let is_lost = distance(color, ground) < if is_glossy { 0.05 } else { 0.09 };
            let rim = if luma(color).max(luma(ground)) < 0.35 {
                dice.grey(0.35, 1.0)
            } else {
                dice.grey(-0.3, 0.6)
            };
            let outline =
                (is_outlined || is_lost).then(|| (rim, dice.scale(0.02, 0.08).max(0.7 * pixel)));
            let shading = is_glossy.then(|| match is_white {
                true => (
                    light,
                    blend(color, WHITE, 0.7),
                    dice.between(0.45, 0.9),
                    blend(color, BLACK, dice.between(0.05, 0.4)),
                ),
                false => (
                    light,
                    blend(color, WHITE, dice.between(0.15, 0.9)),
                    dice.scale(0.1, 0.6),
                    color,
                ),
            });
            StoneStyle { color, outline, shading, glint }
        });
        let has_shadow = dice.chance(if is_photo { 0.9 } else { 0.35 });
        let shadow = has_shadow.then(|| (dice.shift(0.12), dice.between(0.2, 0.7)));
        let line_width = dice.scale(0.018, 0.1).max(pixel * dice.between(0.5, 1.1));
        let has_square_stones = !is_photo && dice.chance(0.015);
        Self { ground, line, line_width, radii, turn, has_square_stones, stones, shadow }
    }

    pub fn draw_shadow(&self, canvas: &mut Canvas, middle: Vector) {
        if let Some((shift, depth)) = self.shadow {
            let (middle, radius) = (middle + shift, self.radii.x + 0.1);
            canvas.fill(
                circle(middle, radius),
                glow(middle, radius, [(0.7, BLACK, depth), (1.0, BLACK, 0.0)]),
            );
        }
    }

    pub fn draw_stone(&self, canvas: &mut Canvas, middle: Vector, side: usize) {
        let StoneStyle { color, outline, shading, glint } = self.stones[side];
        let shader = shading.map_or(flat(color), |(shift, light, reach, shade)| {
            glow(middle + shift, reach, [(0.1, light, 1.0), (1.0, shade, 1.0)])
        });
        let shape = match self.has_square_stones {
            true => rounded_square(middle, 0.9 * self.radii.x, 0.5 * self.radii.x),
            false => turned(oval(middle, self.radii), middle, self.turn),
        };
        canvas.fill(shape.clone(), shader);
        if let Some((shift, radius, opacity)) = glint {
            canvas
                .fill(circle(middle + shift * (2.0 * self.radii.x), radius), faint(WHITE, opacity));
        }
        if let Some((rim, width)) = outline {
            canvas.stroke(shape, width, flat(rim));
        }
    }
}

/// A dot, a ring, a cross, a square or a triangle, such as marks a last move or a forbidden point.
pub fn draw_mark(canvas: &mut Canvas, middle: Vector, under: Rgb, size: f32, dice: &mut Dice) {
    let (ink, width) = (dice.ink(under, 0.65), dice.between(0.04, 0.12));
    let (small, large) = (size * dice.between(0.07, 0.2), size * dice.between(0.14, 0.33));
    let square =
        |reach: f32| rectangle(middle - vector(reach, reach), middle + vector(reach, reach));
    match dice.below(11) {
        0 | 1 => canvas.fill(circle(middle, small), flat(ink)),
        2 => canvas.fill(square(small), flat(ink)),
        3 => canvas.fill(triangle(middle, large), flat(ink)),
        4 => canvas.stroke(triangle(middle, large), width * 0.7, flat(ink)),
        5 => canvas.stroke(cross(middle, large, dice.chance(0.3)), width, flat(ink)),
        6 => {
            canvas.fill(circle(middle, small), flat(WHITE));
            canvas.stroke(circle(middle, small), width * 0.5, flat(BLACK));
        }
        7 => canvas.stroke(circle(middle, dice.between(0.15, 0.55)), width, flat(dice.vivid())),
        8 => canvas.stroke(square(dice.between(0.15, 0.52)), width * 0.6, flat(ink)),
        9 => {
            // A sight's four corners.
            for corner in [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)] {
                let out = vector(corner.0, corner.1);
                let tip = middle + out * (large + 0.18);
                let arms =
                    [vector(out.x, 0.0), vector(0.0, out.y)].map(|arm| [tip, tip - arm * 0.2]);
                canvas.stroke(segments(&arms), width * 0.6, flat(ink));
            }
        }
        _ => canvas.fill(square(0.5), faint(dice.vivid(), dice.between(0.1, 0.3))),
    }
}
