//! Boards that are played in the squares: between lines, on tiles or buttons, or in a terminal.

use super::canvas::{
    Lettering, blend, circle, cross, flat, middle_of, oval, rectangle, rounded_square, segments,
};
use super::scene::{LINES, Painter, Truth, squares};
use super::theme::{BLACK, WHITE, ground};
use star_omok::internals::scan::classifier::Class;
use star_omok::internals::scan::geometry::{Vector, vector};
use star_omok::internals::scan::picture::{Rgb, distance, luma};

const MARKS: [Class; 2] = [Class::Cross, Class::Nought];

/// The shape of each tile. Lengths are in cells.
#[derive(Clone, Copy)]
pub struct Tile {
    reach: f32,
    rounding: f32,
    outline: Option<(Rgb, f32)>,
    /// Its width, and the colours of its upper and its lower edge.
    bevel: Option<(f32, [Rgb; 2])>,
}

impl Tile {
    /// A square between lines.
    pub fn between(line_width: f32) -> Self {
        Self { reach: 0.5 - line_width / 2.0, rounding: 0.0, outline: None, bevel: None }
    }
}

impl Painter<'_> {
    fn draw_tile(&mut self, tile: Tile, middle: Vector, color: Rgb) {
        let Tile { reach, rounding, outline, bevel } = tile;
        let shape = || rounded_square(middle, reach, rounding);
        if let Some((width, [upper, lower])) = bevel {
            let shift = vector(width, width) * 0.5;
            self.canvas.fill(shape(), flat(lower));
            let lit = rounded_square(middle - shift, reach - width / 2.0, rounding);
            self.canvas.fill(lit, flat(upper));
            self.canvas.fill(rounded_square(middle, reach - width, rounding), flat(color));
        } else {
            self.canvas.fill(shape(), flat(color));
        }
        if let Some((ink, width)) = outline {
            self.canvas.stroke(shape(), width, flat(ink));
        }
    }

    /// The theme's ground is the tiles' colour, and `gaps` shows between them.
    pub fn draw_tiles(&mut self, gaps: Rgb) -> Tile {
        let Self { dice, theme, pixel, .. } = self;
        let face = theme.ground;
        let is_checked = dice.chance(0.1);
        let gap = if dice.chance(0.25) { 0.0 } else { dice.scale(0.04, 0.28).max(*pixel) };
        let bevel = dice.chance(0.25).then(|| {
            let mut edges = [WHITE, BLACK].map(|to| blend(face, to, dice.between(0.2, 0.8)));
            edges.rotate_left(usize::from(dice.chance(0.25)));
            (dice.between(0.03, 0.1).max(*pixel), edges)
        });
        let is_lost = !is_checked && bevel.is_none() && (gap == 0.0 || distance(face, gaps) < 0.04);
        let outline = (is_lost || dice.chance(0.3))
            .then(|| (theme.line, dice.scale(0.02, 0.08).max(0.7 * *pixel)));
        let rounding = if dice.chance(0.5) { 0.0 } else { dice.between(0.04, 0.22) };
        let tile = Tile { reach: 0.5 - gap / 2.0, rounding, outline, bevel };
        let step = if is_checked { dice.between(0.05, 0.25) } else { 0.0 };
        let faces = [face, blend(face, if luma(face) > 0.4 { BLACK } else { WHITE }, step)];
        for middle in squares() {
            self.draw_tile(tile, middle, faces[(middle.x + middle.y) as usize % 2]);
        }
        tile
    }

    /// The squares that have a piece. The others are noted as empty.
    fn take_squares(&mut self) -> Vec<Vector> {
        let density = self.density();
        let (taken, empty): (Vec<_>, Vec<_>) = squares().partition(|_| self.dice.chance(density));
        self.points.extend(empty.into_iter().map(|middle| Truth::new(middle, Class::Square)));
        taken
    }

    pub fn fill_squares(&mut self, tile: Tile) {
        let taken = self.take_squares();
        let face = self.theme.ground;
        let lit = blend(face, self.dice.vivid(), self.dice.between(0.15, 0.6));
        let lit_share = self.dice.pick(&[0.0, 0.0, 0.1, 0.3, 1.0]);
        for &middle in &taken {
            if self.dice.chance(lit_share) {
                self.draw_tile(tile, middle, lit);
            }
        }
        let colors = [0, 1].map(|side| self.theme.stones[side].color);
        let may_be_filled = colors.iter().all(|&color| distance(color, face) > 0.25);
        match self.dice.below(10) {
            0..5 if !self.is_for_glyphs => self.draw_noughts(&taken, tile),
            5 if may_be_filled && taken.len() < 12 && !self.is_for_glyphs => {
                for (middle, side) in taken.into_iter().zip([0, 1].into_iter().cycle()) {
                    self.draw_tile(tile, middle, colors[side]);
                    self.points.push(Truth::new(middle, self.theme.stones[side].class()));
                }
            }
            _ => {
                let shrunk = self.dice.pick(&[1.0, 1.0, 0.9, 0.75, 0.6]);
                let shrunk = if self.is_for_glyphs { 1.0 } else { shrunk };
                self.theme.radii = self.theme.radii * (2.0 * tile.reach).min(shrunk);
                self.draw_stones(taken.into_iter().map(|middle| (middle, None)).collect());
            }
        }
    }

    /// X and O, as strokes or as letters.
    fn draw_noughts(&mut self, places: &[Vector], tile: Tile) {
        let reach = self.dice.between(0.3, 0.85) * tile.reach;
        let reach = reach.max(2.5 * self.pixel);
        let width = (reach * self.dice.scale(0.15, 0.6)).max(0.9 * self.pixel);
        let lettering = Lettering::new(self.faces, 2.0 * reach, self.dice);
        let letters = self.dice.pick(&[None, None, Some(["X", "O"]), Some(["X", "O"])]);
        // In some programs each player's tiles have a colour.
        let backs = self.dice.chance(0.15).then(|| [ground(self.dice), self.dice.vivid()]);
        let backs = backs.map(|[a, b]| self.dice.pick(&[[a, b], [b, a]]));
        let inks = [0, 1]
            .map(|side| self.dice.ink(backs.map_or(self.theme.ground, |two| two[side]), 0.75));
        let (shift, arm) = (self.dice.shift(0.05), reach * self.dice.between(0.75, 1.0));
        for &middle in places {
            let side = self.dice.below(2);
            if let Some(backs) = backs {
                self.draw_tile(tile, middle, backs[side]);
            }
            let (at, ink) = (middle + shift, flat(inks[side]));
            match letters {
                Some(letters) => self.canvas.fill(lettering.path(letters[side], at, 0.9), ink),
                None if side == 0 => self.canvas.stroke(cross(at, arm, false), width, ink),
                None => self.canvas.stroke(circle(at, reach), width, ink),
            }
            self.points.push(Truth::new(middle, MARKS[side]));
        }
    }

    /// Stones among dots, with no lines.
    pub fn draw_pegs(&mut self) {
        let radius = self.dice.between(0.04, 0.14).max(self.pixel);
        squares().for_each(|at| self.canvas.fill(circle(at, radius), flat(self.theme.line)));
        let taken = self.take_squares();
        self.draw_stones(taken.into_iter().map(|middle| (middle, None)).collect());
    }

    /// A board as a terminal prints it, with its coordinates.
    pub fn draw_characters(&mut self) {
        let density = self.density();
        let Self { canvas, dice, theme, faces, pixel, points, .. } = self;
        // A cell is some characters wide and some lines high.
        let (across, down) =
            dice.pick(&[(2, 1), (2, 1), (2, 1), (3, 1), (4, 1), (3, 2), (4, 2), (6, 3)]);
        let height = (dice.between(0.5, 0.72) / down as f32).max(6.0 * *pixel);
        let stretch = (2.0 * down as f32 / across as f32).max(6.0 * *pixel / height);
        let lettering = Lettering::new(faces, height, dice).stretched(stretch);
        let plain = dice.ink(theme.ground, 0.1);
        let dim = blend(theme.ground, plain, dice.between(0.4, 1.6).min(1.0));
        let is_ruled = across > 2 && dice.chance(0.3);
        if is_ruled {
            let (bar, dash) = (dice.between(0.4, 0.5) / down as f32, dice.between(0.35, 0.5));
            for middle in squares() {
                for side in [-0.5, 0.5] {
                    let ends = [-bar, bar].map(|y| middle + vector(side, y));
                    canvas.stroke(segments(&[ends]), *pixel, flat(dim));
                    if down > 1 {
                        let ends = [-dash, dash].map(|x| middle + vector(x, side));
                        canvas.stroke(segments(&[ends]), *pixel, flat(dim));
                    }
                }
            }
        }
        let blank = dice.pick(&[".", ".", ".", "·", "-", "_", "+", "*"]);
        let blank = if is_ruled && dice.chance(0.7) { " " } else { blank };
        let letters = dice.pick(&[["X", "O"], ["X", "O"], ["X", "O"], ["x", "o"], ["×", "o"]]);
        let is_round = dice.chance(0.15);
        let inks = match dice.chance(0.5) {
            true => [plain; 2],
            false => [(); 2].map(|()| dice.ink(theme.ground, 0.9)),
        };
        for middle in squares() {
            let side = dice.chance(density).then(|| dice.below(2));
            let Some(side) = side else {
                let path = lettering.path(blank, middle, 0.9);
                points.push(Truth::new(path.as_ref().map_or(middle, middle_of), Class::Square));
                canvas.fill(path, flat(dim));
                continue;
            };
            let mut ink = inks[side];
            if dice.chance(0.06) {
                // The cursor, or the last move.
                let (reach, back) = (vector(0.55 * stretch, 0.8) * height, dice.vivid());
                canvas.fill(rectangle(middle - reach, middle + reach), flat(back));
                ink = dice.ink(back, 0.0);
            }
            let disc = oval(middle, vector(stretch, 1.0) * (0.5 * height));
            if is_round && side == 0 {
                canvas.fill(disc, flat(ink));
                let class = if luma(ink) > 0.42 { Class::White } else { Class::Black };
                points.push(Truth::new(middle, class));
            } else if is_round {
                canvas.stroke(disc, 0.05f32.max(*pixel), flat(ink));
                points.push(Truth::new(middle, Class::Nought));
            } else {
                let path = lettering.path(letters[side], middle, 0.9);
                points.push(Truth::new(path.as_ref().map_or(middle, middle_of), MARKS[side]));
                canvas.fill(path, flat(ink));
            }
        }
        let beyond = LINES as f32 - 0.5;
        for (is_row, away) in [(false, -0.5), (true, -0.5), (false, beyond), (true, beyond)] {
            let (is_shown, has_letters) = (dice.chance(0.6), dice.chance(0.4));
            let first = dice.pick(b"Aa");
            for along in (0..LINES - 1).filter(|_| is_shown).map(|index| index as f32 + 0.5) {
                let label = match has_letters {
                    true => char::from(first + dice.below(14) as u8).to_string(),
                    false => (1 + dice.below(19)).to_string(),
                };
                let middle = if is_row { vector(away, along) } else { vector(along, away) };
                canvas.fill(lettering.path(&label, middle, 1.0), flat(plain));
            }
        }
    }
}
