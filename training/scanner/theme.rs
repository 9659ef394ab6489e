//! How one program, book or table shows its board and its stones.

use super::canvas::{Canvas, blend, circle, cross, faint, flat, glow, oval, rectangle, triangle};
use super::dice::Dice;
use star_omok::internals::scan::geometry::{Vector, vector};
use star_omok::internals::scan::picture::{Rgb, distance, luma};

pub const BLACK: Rgb = [0.0; 3];
pub const WHITE: Rgb = [1.0; 3];

pub struct Theme {
    pub ground: Rgb,
    pub line: Rgb,
    pub line_width: f32,
    pub radii: Vector,
    /// Black's and white's.
    pub stones: [StoneStyle; 2],
    shadow: Option<(Vector, f32)>,
}

pub struct StoneStyle {
    pub color: Rgb,
    outline: Option<(Rgb, f32)>,
    /// Where the light falls, its colour, how far it reaches, and the colour in the shade.
    shading: Option<(Vector, Rgb, f32, Rgb)>,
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
    pub fn new(dice: &mut Dice, pixel: f32, is_photo: bool) -> Self {
        let ground = ground(dice);
        let is_light = luma(ground) < 0.25 || luma(ground) < 0.8 && dice.chance(0.08);
        let ink = if is_light { dice.grey(0.7, 1.0) } else { dice.grey(-0.1, 0.15) };
        let ink = if dice.chance(0.12) { blend(ink, dice.color(), 0.4) } else { ink };
        let line = blend(ground, ink, dice.between(0.15, 1.5).min(1.0));
        let radius =
            if dice.chance(0.7) { dice.between(0.42, 0.51) } else { dice.between(0.3, 0.45) };
        // From the side, a real stone covers more than its own point.
        let slant = if is_photo { dice.between(1.0, 1.2) } else { 1.0 };
        let radii = dice.pick(&[vector(radius, radius * slant), vector(radius * slant, radius)]);
        let mut colors = if is_photo {
            let light = (luma(ground) + dice.between(0.05, 0.4)).clamp(0.5, 1.0);
            [dice.grey(0.0, 0.22), blend(dice.grey(light, light), ground, dice.between(0.0, 0.3))]
        } else {
            [dice.grey(-0.15, 0.27), dice.grey(0.8, 1.2)]
                .map(|color| color.map(|part| part.clamp(0.0, 1.0)))
        };
        if dice.chance(0.05) {
            colors = [dice.vivid(), dice.vivid()];
            colors.sort_by(|a, b| luma(*a).total_cmp(&luma(*b)));
        }
        let (is_glossy, light) = (is_photo || dice.chance(0.5), dice.shift(0.22));
        let is_outlined = !is_photo && dice.chance(0.35);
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
            StoneStyle { color, outline, shading }
        });
        let has_shadow = dice.chance(if is_photo { 0.9 } else { 0.35 });
        let shadow = has_shadow.then(|| (dice.shift(0.12), dice.between(0.2, 0.7)));
        let line_width = dice.scale(0.018, 0.1).max(pixel * dice.between(0.5, 1.1));
        Self { ground, line, line_width, radii, stones, shadow }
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
        let StoneStyle { color, outline, shading } = self.stones[side];
        let shader = shading.map_or(flat(color), |(shift, light, reach, shade)| {
            glow(middle + shift, reach, [(0.1, light, 1.0), (1.0, shade, 1.0)])
        });
        canvas.fill(oval(middle, self.radii), shader);
        if let Some((rim, width)) = outline {
            canvas.stroke(oval(middle, self.radii), width, flat(rim));
        }
    }
}

/// A dot, a ring, a cross, a square or a triangle, such as marks a last move or a forbidden point.
pub fn draw_mark(canvas: &mut Canvas, middle: Vector, under: Rgb, dice: &mut Dice) {
    let (ink, width) = (dice.ink(under, 0.65), dice.between(0.04, 0.12));
    let (small, large) = (dice.between(0.07, 0.2), dice.between(0.14, 0.33));
    let square =
        |reach: f32| rectangle(middle - vector(reach, reach), middle + vector(reach, reach));
    match dice.below(10) {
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
        _ => canvas.fill(square(0.5), faint(dice.vivid(), dice.between(0.1, 0.3))),
    }
}
