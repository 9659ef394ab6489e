//! Drawing, in cells of a board rather than in pixels.

use super::dice::Dice;
use star_omok::internals::scan::geometry::{Vector, vector};
use star_omok::internals::scan::picture::Rgb;
use tiny_skia::{
    Color, FillRule, GradientStop, Paint, Path, PathBuilder, Pixmap, Point, RadialGradient, Rect,
    Shader, SpreadMode, Stroke, Transform,
};
use ttf_parser::{Face, OutlineBuilder};

pub fn blend(from: Rgb, to: Rgb, share: f32) -> Rgb {
    [0, 1, 2].map(|at| from[at] + (to[at] - from[at]) * share)
}

fn color(rgb: Rgb, alpha: f32) -> Color {
    let [red, green, blue] = rgb.map(|value| value.clamp(0.0, 1.0));
    Color::from_rgba(red, green, blue, alpha).expect("all four are from 0 to 1")
}

pub fn flat(rgb: Rgb) -> Shader<'static> {
    faint(rgb, 1.0)
}

pub fn faint(rgb: Rgb, alpha: f32) -> Shader<'static> {
    Shader::SolidColor(color(rgb, alpha))
}

/// Each stop is a share of the radius, a colour and its opacity.
pub fn glow(middle: Vector, radius: f32, stops: [(f32, Rgb, f32); 2]) -> Shader<'static> {
    let middle = Point::from_xy(middle.x, middle.y);
    let stops = stops.map(|(at, rgb, alpha)| GradientStop::new(at, color(rgb, alpha))).to_vec();
    RadialGradient::new(middle, middle, radius, stops, SpreadMode::Pad, Transform::identity())
        .expect("the radius is positive")
}

pub fn oval(middle: Vector, radii: Vector) -> Option<Path> {
    let corner = middle - radii;
    PathBuilder::from_oval(Rect::from_xywh(corner.x, corner.y, 2.0 * radii.x, 2.0 * radii.y)?)
}

pub fn circle(middle: Vector, radius: f32) -> Option<Path> {
    oval(middle, vector(radius, radius))
}

pub fn rectangle(from: Vector, to: Vector) -> Option<Path> {
    Some(PathBuilder::from_rect(Rect::from_ltrb(from.x, from.y, to.x, to.y)?))
}

pub fn rounded_square(middle: Vector, reach: f32, rounding: f32) -> Option<Path> {
    let mut path = PathBuilder::new();
    path.move_to(middle.x, middle.y - reach);
    let (mut out, mut along) = (vector(0.0, -1.0), vector(1.0, 0.0));
    for _ in 0..4 {
        let corner = middle + (out + along) * reach;
        let (before, after) = (corner - along * rounding, corner - out * rounding);
        path.line_to(before.x, before.y);
        path.quad_to(corner.x, corner.y, after.x, after.y);
        (out, along) = (along, out * -1.0);
    }
    path.close();
    path.finish()
}

/// A closed curve that bends towards each of the places.
pub fn blob(places: &[Vector]) -> Option<Path> {
    let between = |at: usize| (places[at] + places[(at + 1) % places.len()]) * 0.5;
    let (mut path, start) = (PathBuilder::new(), between(places.len() - 1));
    path.move_to(start.x, start.y);
    for (at, place) in places.iter().enumerate() {
        path.quad_to(place.x, place.y, between(at).x, between(at).y);
    }
    path.finish()
}

pub fn turned(path: Option<Path>, middle: Vector, degrees: f32) -> Option<Path> {
    path?.transform(Transform::from_rotate_at(degrees, middle.x, middle.y))
}

pub fn middle_of(path: &Path) -> Vector {
    let bounds = path.bounds();
    vector(bounds.left() + bounds.right(), bounds.top() + bounds.bottom()) * 0.5
}

pub fn segments(ends: &[[Vector; 2]]) -> Option<Path> {
    let mut path = PathBuilder::new();
    for [from, to] in ends {
        path.move_to(from.x, from.y);
        path.line_to(to.x, to.y);
    }
    path.finish()
}

pub fn cross(middle: Vector, reach: f32, is_upright: bool) -> Option<Path> {
    let arm = vector(reach, if is_upright { 0.0 } else { reach });
    segments(&[arm, vector(-arm.y, arm.x)].map(|arm| [middle - arm, middle + arm]))
}

pub fn triangle(middle: Vector, reach: f32) -> Option<Path> {
    let mut path = PathBuilder::new();
    path.move_to(middle.x, middle.y - reach);
    path.line_to(middle.x + 0.87 * reach, middle.y + 0.5 * reach);
    path.line_to(middle.x - 0.87 * reach, middle.y + 0.5 * reach);
    path.close();
    path.finish()
}

struct Outline {
    path: PathBuilder,
    left: f32,
}

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.left + x, -y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.left + x, -y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(self.left + x1, -y1, self.left + x, -y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.cubic_to(self.left + x1, -y1, self.left + x2, -y2, self.left + x, -y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}

#[derive(Clone, Copy)]
pub struct Lettering<'a> {
    face: &'a Face<'a>,
    /// Of a digit.
    height: f32,
    stretch: f32,
    tracking: f32,
}

impl<'a> Lettering<'a> {
    pub fn new(faces: &'a [Face<'a>], height: f32, dice: &mut Dice) -> Self {
        let face = &faces[dice.below(faces.len())];
        Self { face, height, stretch: dice.between(0.85, 1.12), tracking: dice.between(0.88, 1.08) }
    }

    pub fn stretched(self, factor: f32) -> Self {
        Self { stretch: self.stretch * factor, ..self }
    }

    /// Centred, and squeezed or shrunk to `width`.
    pub fn path(&self, text: &str, middle: Vector, width: f32) -> Option<Path> {
        let mut outline = Outline { path: PathBuilder::new(), left: 0.0 };
        for glyph in text.chars().filter_map(|symbol| self.face.glyph_index(symbol)) {
            self.face.outline_glyph(glyph, &mut outline);
            outline.left += f32::from(self.face.glyph_hor_advance(glyph)?) * self.tracking;
        }
        let path = outline.path.finish()?;
        let digit = f32::from(self.face.glyph_bounding_box(self.face.glyph_index('8')?)?.y_max);
        let scale = self.height / digit;
        let fit = (width / (path.bounds().width() * scale * self.stretch)).min(1.0);
        let (across, down) = (scale * self.stretch * fit, scale * fit.sqrt());
        let corner = middle - vector(outline.left * across, -digit * down) * 0.5;
        path.transform(Transform::from_row(across, 0.0, 0.0, down, corner.x, corner.y))
    }
}

pub struct Canvas {
    pub pixmap: Pixmap,
    pub to_pixels: Transform,
    pub is_smooth: bool,
}

impl Canvas {
    pub fn fill(&mut self, path: Option<Path>, shader: Shader) {
        let paint = Paint { shader, anti_alias: self.is_smooth, ..Paint::default() };
        if let Some(path) = path {
            self.pixmap.fill_path(&path, &paint, FillRule::Winding, self.to_pixels, None);
        }
    }

    pub fn stroke(&mut self, path: Option<Path>, width: f32, shader: Shader) {
        let paint = Paint { shader, anti_alias: self.is_smooth, ..Paint::default() };
        if let Some(path) = path {
            let stroke = Stroke { width, ..Stroke::default() };
            self.pixmap.stroke_path(&path, &paint, &stroke, self.to_pixels, None);
        }
    }
}
