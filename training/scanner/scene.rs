//! A random picture of a small board, or part of one, with the truth about it.

use super::canvas::{
    Canvas, Lettering, blend, blob, circle, faint, flat, glow, rectangle, segments,
};
use super::dice::Dice;
use super::squares::Tile;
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
    /// `None` away from the lines.
    pub arms: Option<[bool; 4]>,
}

impl Truth {
    pub fn new(middle: Vector, class: Class) -> Self {
        Self { middle, class, arms: None }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    OnLines,
    BetweenLines,
    Tiles,
    Pegs,
    Characters,
    NoBoard,
}

impl Style {
    fn new(is_photo: bool, is_for_glyphs: bool, dice: &mut Dice) -> Self {
        match dice.below(100) {
            0..10 if !is_for_glyphs => Self::NoBoard,
            _ if is_photo => Self::OnLines,
            10..22 => Self::BetweenLines,
            _ if is_for_glyphs => Self::OnLines,
            22..41 => Self::Tiles,
            41..43 => Self::Pegs,
            43..52 => Self::Characters,
            _ => Self::OnLines,
        }
    }

    /// Terminals and web pages are seldom of wood.
    fn ground(self, dice: &mut Dice) -> Rgb {
        let (any, dark, pale) = (ground(dice), dice.grey(-0.1, 0.25), dice.grey(0.8, 1.1));
        match self {
            Self::OnLines | Self::NoBoard => any,
            Self::Characters => dice.pick(&[any, dark, dark, pale]),
            _ => dice.pick(&[any, any, dark, pale]),
        }
    }

    /// From a crossing to the next place where a piece may lie.
    pub fn phase(self) -> Vector {
        if self == Self::OnLines { Vector::default() } else { vector(0.5, 0.5) }
    }
}

pub fn crossings() -> impl Iterator<Item = Vector> {
    (0..LINES * LINES).map(|index| vector((index % LINES) as f32, (index / LINES) as f32))
}

/// Their middles.
pub fn squares() -> impl Iterator<Item = Vector> {
    crossings().filter(|at| at.x.max(at.y) < LAST).map(|at| at + vector(0.5, 0.5))
}

pub struct Scene {
    pub picture: Pyramid,
    pub frame: Frame,
    pub style: Style,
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

pub struct Painter<'a> {
    pub canvas: Canvas,
    pub dice: &'a mut Dice,
    pub faces: &'a [Face<'a>],
    pub theme: Theme,
    /// One pixel's width in cells.
    pub pixel: f32,
    style: Style,
    sides: [Side; 4],
    is_photo: bool,
    /// Whether it is for the reader of numbers, and so is full of them.
    pub is_for_glyphs: bool,
    pub points: Vec<Truth>,
    writings: Vec<(Vector, Writing)>,
}

impl Scene {
    pub fn new(faces: &[Face], is_for_glyphs: bool, dice: &mut Dice) -> Self {
        let spacing = if is_for_glyphs { dice.scale(15.0, 42.0) } else { dice.scale(10.0, 36.0) };
        let is_photo = dice.chance(if is_for_glyphs { 0.05 } else { 0.18 });
        let style = Style::new(is_photo, is_for_glyphs, dice);
        let sides = [(); 4].map(|()| {
            let is_cut = style == Style::OnLines && dice.chance(0.35);
            let stub = if is_cut { dice.scale(0.22, 1.0) } else { 0.0 };
            let room =
                if dice.chance(0.2) { dice.between(-0.05, 0.6) } else { dice.between(1.2, 2.0) };
            let margin = if dice.chance(0.3) { 3.0 } else { stub + dice.between(0.1, 1.3) };
            let is_flush = dice.chance(if style == Style::OnLines { 0.15 } else { 0.4 });
            let margin = if is_flush { stub } else { margin };
            Side { stub, margin, room }
        });
        let (from, to) = bounds(sides.map(|side| side.room));
        let (origin, size) = (from * -spacing, (to - from) * spacing);
        let canvas = Canvas {
            pixmap: Pixmap::new(size.x as u32, size.y as u32).expect("it has pixels"),
            to_pixels: Transform::from_row(spacing, 0.0, 0.0, spacing, origin.x, origin.y),
            is_smooth: true,
        };
        let theme = Theme::new(style.ground(dice), spacing.recip(), is_photo, dice);
        let (points, writings) = Default::default();
        let mut painter = Painter {
            canvas,
            dice,
            faces,
            theme,
            pixel: spacing.recip(),
            style,
            sides,
            is_photo,
            is_for_glyphs,
            points,
            writings,
        };
        painter.draw();
        let Painter { canvas, points, writings, .. } = painter;
        let worn = wear(canvas.pixmap, spacing, is_photo, dice);
        Self {
            picture: Pyramid::new(worn.width() as usize, worn.height() as usize, &worn),
            frame: Frame { origin, right: vector(spacing, 0.0), down: vector(0.0, spacing) },
            style,
            points,
            writings,
        }
    }
}

impl Painter<'_> {
    fn draw(&mut self) {
        let (from, to) = bounds([3.0; 4]);
        let is_text = self.style == Style::Characters;
        let behind = if is_text { self.theme.ground } else { ground(self.dice) };
        self.canvas.fill(rectangle(from, to), flat(behind));
        match self.style {
            Style::NoBoard if self.dice.chance(0.25) => return self.draw_page(behind),
            Style::NoBoard => return self.draw_furniture(45, 1.0),
            Style::Characters => return self.draw_characters(),
            _ if !self.is_for_glyphs => self.draw_furniture(8, 1.0),
            _ => {}
        }
        let Theme { ground: face, line, line_width, .. } = self.theme;
        let mut tile = Tile::between(line_width);
        // Stones may also lie where the gaps between tiles cross.
        let is_uncut = self.sides.iter().all(|side| side.stub == 0.0);
        let is_tiled = self.style == Style::Tiles
            || self.style == Style::OnLines && is_uncut && !self.is_photo && self.dice.chance(0.25);
        if is_tiled {
            let near = blend(face, self.dice.pick(&[WHITE, BLACK]), self.dice.between(0.05, 0.5));
            let gaps = self.dice.pick(&[behind, behind, near, near, face, line]);
            self.draw_ground(gaps);
            tile = self.draw_tiles(gaps);
        } else {
            self.draw_ground(face);
        }
        if !self.is_for_glyphs && self.dice.chance(0.12) {
            // A picture behind the lines.
            let opacity = self.dice.between(0.1, 0.5);
            self.draw_furniture(30, opacity);
        }
        if !is_tiled && self.style != Style::Pegs {
            self.draw_lines();
        }
        self.draw_coordinates();
        self.canvas.is_smooth = self.is_photo || self.pixel > 1.0 / 17.0 || self.dice.chance(0.8);
        match self.style {
            Style::Pegs => self.draw_pegs(),
            Style::Tiles => self.fill_squares(tile),
            Style::BetweenLines => {
                self.fill_crossings(0.0);
                self.fill_squares(tile);
            }
            _ => {
                let density = self.density();
                self.fill_crossings(density);
            }
        }
        if self.dice.chance(0.25) {
            // A line through the winning stones, or an arrow.
            let start =
                vector(self.dice.below(3) as f32, self.dice.below(3) as f32) + self.style.phase();
            let step = self.dice.pick(
                &[(4.0, 0.0), (0.0, 4.0), (4.0, 4.0), (4.0, -4.0)].map(|(x, y)| vector(x, y)),
            );
            let start = if step.y < 0.0 { vector(start.x, LAST - start.y) } else { start };
            let (width, ink) = (self.dice.between(0.03, 0.14), flat(self.dice.vivid()));
            self.canvas.stroke(segments(&[[start, start + step]]), width, ink);
        }
    }

    /// The share of points that have a piece.
    pub fn density(&mut self) -> f32 {
        if self.is_for_glyphs { 0.8 } else { self.dice.pick(&[0.1, 0.3, 0.5, 0.85]) }
    }

    /// Lines of text, which repeat as a board's rows do.
    fn draw_page(&mut self, paper: Rgb) {
        let Self { canvas, dice, faces, .. } = self;
        let (leading, ink) = (dice.pick(&[0.5, 1.0, 1.0]), dice.ink(paper, 0.2));
        let lettering = Lettering::new(faces, leading * dice.between(0.4, 0.7), dice);
        let symbols = dice.pick(&["etaoinshrdlucmp  .,:_-()", "0123456789  .", "01 "]).as_bytes();
        for line in -4..(8.0 / leading) as i32 {
            let text: String = (0..40).map(|_| char::from(dice.pick(symbols))).collect();
            canvas.fill(lettering.path(&text, vector(2.5, line as f32 * leading), 40.0), flat(ink));
        }
    }

    /// Text, buttons and blotches, which are no board.
    fn draw_furniture(&mut self, count: usize, opacity: f32) {
        let Self { canvas, dice, faces, .. } = self;
        for _ in 0..count {
            let middle = vector(LAST, LAST) * 0.5 + dice.shift(4.5);
            let reach = vector(dice.scale(0.2, 4.0), dice.scale(0.2, 4.0));
            let (any, grey) = (dice.color(), dice.grey(-0.2, 1.2));
            let color = dice.pick(&[any, grey]);
            let ink = faint(color, opacity);
            match dice.below(9) {
                0 => canvas.fill(rectangle(middle - reach, middle + reach), ink),
                1 => canvas.stroke(
                    segments(&[[middle - dice.shift(3.0), middle]]),
                    dice.scale(0.03, 0.5),
                    ink,
                ),
                2 => canvas.fill(
                    circle(middle, reach.x),
                    glow(middle, reach.x, [(0.0, color, opacity), (1.0, color, 0.0)]),
                ),
                3 => canvas.fill(circle(middle, dice.between(0.8, 2.0)), ink),
                4 => canvas.fill(blob(&[(); 6].map(|()| middle + dice.shift(2.0))), ink),
                5 => canvas.stroke(
                    blob(&[(); 6].map(|()| middle + dice.shift(2.0))),
                    dice.scale(0.03, 0.15),
                    ink,
                ),
                _ => {
                    let text: String =
                        (0..8).map(|_| char::from(b'0' + dice.below(75) as u8)).collect();
                    let lettering = Lettering::new(faces, dice.scale(0.25, 1.2), dice);
                    canvas.fill(lettering.path(&text, middle, 9.0), ink);
                }
            }
        }
    }

    fn draw_ground(&mut self, color: Rgb) {
        let Self { canvas, dice, theme, .. } = self;
        let (from, to) = bounds(self.sides.map(|side| side.margin));
        canvas.fill(rectangle(from, to), flat(color));
        if dice.chance(0.3) {
            // A sheen.
            for _ in 0..3 {
                let (middle, radius) = (vector(2.5, 2.5) + dice.shift(3.0), dice.scale(0.8, 4.0));
                let any = dice.color();
                let tint = dice.pick(&[WHITE, BLACK, any]);
                let stops = [(0.0, tint, dice.between(0.05, 0.35)), (1.0, tint, 0.0)];
                canvas.fill(circle(middle, radius), glow(middle, radius, stops));
            }
        }
        if color != WHITE && dice.chance(0.4) {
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
            let away = self.dice.between((stub + 0.3).max(0.45), 1.3 - self.style.phase().x);
            if self.dice.chance(0.45) {
                continue;
            }
            for along in 0..LINES {
                let along = along as f32 + self.style.phase().x;
                let place = |step: i32| [-away, along, LAST + away][(step + 1) as usize];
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

    fn fill_crossings(&mut self, density: f32) {
        let scatter = if self.is_photo {
            self.dice.between(0.03, 0.16)
        } else {
            self.dice.pick(&[0.0, 0.0, 0.04])
        };
        let mut stones = Vec::new();
        for middle in crossings() {
            let ends = [middle.x, middle.y, LAST - middle.x, LAST - middle.y];
            let arms = Some([0, 1, 2, 3].map(|side| ends[side] + self.sides[side].stub > 0.0));
            if self.dice.chance(density) {
                stones.push((middle + self.dice.shift(scatter), arms));
            } else {
                self.draw_empty_point(middle, self.style == Style::OnLines);
                self.points.push(Truth { middle, class: Class::Empty, arms });
            }
        }
        if self.style == Style::OnLines {
            // A square with a stone at a corner is plainly no place for one.
            let is_bare = |at: &Vector| stones.iter().all(|stone| (stone.0 - *at).length() > 1.0);
            self.points.extend(squares().filter(is_bare).map(|at| Truth::new(at, Class::Square)));
        }
        self.draw_stones(stones);
    }

    fn draw_empty_point(&mut self, middle: Vector, may_be_marked: bool) {
        let Self { canvas, dice, theme, faces, .. } = self;
        match dice.below(if may_be_marked && !self.is_photo { 18 } else { 50 }) {
            0 | 1 => canvas.fill(
                circle(middle, dice.between(0.06, 0.52 * theme.radii.x).min(0.23)),
                flat(blend(theme.line, BLACK, dice.pick(&[0.0, 0.9]))),
            ),
            2 | 3 => draw_mark(canvas, middle, theme.ground, 1.0, dice),
            4 | 5 => {
                if dice.chance(0.6) {
                    canvas.fill(circle(middle, dice.between(0.2, 0.42)), flat(theme.ground));
                }
                let writings = [
                    Writing::Letter(dice.below(20)),
                    Writing::Number(dice.scale(1.0, 99.0) as usize),
                ];
                let text = dice.pick(&writings).spelt(dice.chance(0.6));
                let lettering = Lettering::new(faces, dice.between(0.3, 0.8), dice);
                canvas.fill(lettering.path(&text, middle, 0.85), flat(dice.ink(theme.ground, 0.5)));
            }
            _ => {}
        }
    }

    pub fn draw_stones(&mut self, places: Vec<(Vector, Option<[bool; 4]>)>) {
        let Self { canvas, dice, theme, faces, .. } = self;
        places.iter().for_each(|&(middle, _)| theme.draw_shadow(canvas, middle));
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
        for (middle, arms) in places {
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
                draw_mark(canvas, middle, under, 2.2 * theme.radii.x, dice);
            }
            self.points.push(Truth { middle, class: theme.stones[side].class(), arms });
            self.writings.push((middle, writing));
        }
    }
}
