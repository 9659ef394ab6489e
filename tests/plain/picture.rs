//! A picture of a board, computed pixel by pixel. It shares no code and no font with the trainer.

use star_omok::{Color, Point};

type Rgb = [f32; 3];

/// Five by seven dots each: the digits, and then the letters from a to o. A row is five bits.
#[rustfmt::skip]
const FONT: [[u8; 7]; 25] = [
    [14, 17, 17, 17, 17, 17, 14], [4, 12, 4, 4, 4, 4, 14], [14, 17, 1, 2, 4, 8, 31],
    [14, 17, 1, 6, 1, 17, 14], [2, 6, 10, 18, 31, 2, 2], [31, 16, 30, 1, 1, 17, 14],
    [6, 8, 16, 30, 17, 17, 14], [31, 1, 2, 4, 4, 8, 8], [14, 17, 17, 14, 17, 17, 14],
    [14, 17, 17, 15, 1, 2, 12], [4, 10, 10, 17, 31, 17, 17], [30, 17, 17, 30, 17, 17, 30],
    [14, 17, 16, 16, 16, 17, 14], [30, 17, 17, 17, 17, 17, 30], [31, 16, 16, 30, 16, 16, 31],
    [31, 16, 16, 30, 16, 16, 16], [14, 17, 16, 23, 17, 17, 15], [17, 17, 17, 31, 17, 17, 17],
    [4, 4, 4, 4, 4, 4, 4], [2, 2, 2, 2, 2, 18, 12], [17, 18, 20, 24, 20, 18, 17],
    [16, 16, 16, 16, 16, 16, 31], [17, 27, 21, 21, 17, 17, 17], [17, 25, 21, 21, 19, 17, 17],
    [14, 17, 17, 17, 17, 17, 14],
];

#[derive(Clone, Copy, PartialEq)]
pub enum Ruling {
    /// The stones lie where the lines cross.
    Crossings,
    Squares,
    /// In the lines' colour, with so much of a cell between them.
    Tiles(f32),
    /// Tiles with a lit and a shaded edge.
    Buttons,
    /// A dot for each empty point, as a terminal prints it.
    Dots,
}

#[derive(Clone, Copy)]
pub enum Pieces {
    Stones,
    /// Black's colour and white's.
    Discs([Rgb; 2]),
    CrossesAndNoughts([Rgb; 2]),
}

#[derive(Clone)]
pub struct Drawing {
    pub size: usize,
    /// Each with its number, or 0 for none.
    pub stones: Vec<(Point, Color, usize)>,
    /// The first and the last column that are shown, and the same for the rows from the top.
    pub shown: [[usize; 2]; 2],
    pub has_coordinates: bool,
    pub ruling: Ruling,
    pub pieces: Pieces,
    /// The board's, and the lines'.
    pub colors: [Rgb; 2],
    /// A stone's, in cells.
    pub radius: f32,
    /// In pixels.
    pub spacing: f32,
    /// The turn in radians, and how much smaller the far side is.
    pub slant: [f32; 2],
}

pub const WOOD: [Rgb; 2] = [[0.86, 0.7, 0.42], [0.2, 0.13, 0.05]];
pub const PAPER: [Rgb; 2] = [[1.0; 3], [0.0; 3]];
pub const NIGHT: [Rgb; 2] = [[0.13, 0.15, 0.2], [0.45, 0.47, 0.5]];

/// Whether a place, in cells from the middle of a text, is on its ink.
fn is_inked(glyphs: &[usize], x: f32, y: f32) -> bool {
    let (col, row) = (x / 0.055 + 3.0 * glyphs.len() as f32 - 0.5, y / 0.062 + 3.5);
    let dots = glyphs.get(col as usize / 6).and_then(|&glyph| FONT[glyph].get(row as usize));
    col.min(row) >= 0.0 && dots.is_some_and(|dots| dots << (col as usize % 6) & 16 != 0)
}

fn digits(number: usize) -> Vec<usize> {
    number.to_string().bytes().map(|digit| usize::from(digit - b'0')).collect()
}

impl Drawing {
    pub fn new(size: usize, stones: Vec<(Point, Color, usize)>) -> Self {
        let shown = [[0, size - 1]; 2];
        Self {
            size,
            stones,
            shown,
            has_coordinates: false,
            ruling: Ruling::Crossings,
            pieces: Pieces::Stones,
            colors: WOOD,
            radius: 0.46,
            spacing: 26.0,
            slant: [0.0; 2],
        }
    }

    /// At a place in cells from a piece's middle; `None` where the board shows.
    fn piece_at(&self, dx: f32, dy: f32, (color, number): (Color, usize)) -> Option<Rgb> {
        let (away, side) = (dx.hypot(dy), color as usize);
        match self.pieces {
            _ if away >= self.radius => None,
            Pieces::Stones if away > self.radius - 0.04 => {
                Some([if self.colors[0][0] < 0.3 { 0.6 } else { 0.1 }; 3])
            }
            Pieces::Stones => {
                let is_number = number > 0 && is_inked(&digits(number), dx, dy);
                Some([if (color == Color::White) != is_number { 0.97 } else { 0.04 }; 3])
            }
            Pieces::Discs(colors) => Some(colors[side]),
            Pieces::CrossesAndNoughts(inks) => {
                let strokes = [(dx.abs() - dy.abs()).abs() < 0.06, away > self.radius - 0.08];
                strokes[side].then_some(inks[side])
            }
        }
    }

    /// At a place in cells from the top left point.
    fn color_at(&self, x: f32, y: f32, stones: &[Option<(Color, usize)>]) -> Rgb {
        let ([ground, ink], [cols, rows]) =
            (self.colors, self.shown.map(|ends| ends.map(|end| end as f32)));
        let (col, row) = (x.round(), y.round());
        let (dx, dy) = (x - col, y - row);
        let is_within = |at: f32, [first, last]: [f32; 2], reach: f32| {
            (first - reach..=last + reach).contains(&at)
        };
        if !is_within(x, cols, 1.6) || !is_within(y, rows, 1.6) {
            return [0.35, 0.4, 0.45];
        }
        let (has_col, has_row) = (is_within(col, cols, 0.0), is_within(row, rows, 0.0));
        let stone = (has_col && has_row).then(|| stones[row as usize * self.size + col as usize]);
        if let Some(color) = stone.flatten().and_then(|stone| self.piece_at(dx, dy, stone)) {
            return color;
        }
        let is_label = self.has_coordinates
            && (has_col && row == rows[1] + 1.0 && is_inked(&[10 + col as usize], dx, dy)
                || has_row
                    && col == cols[0] - 1.0
                    && is_inked(&digits(self.size - row as usize), dx, dy));
        let reach = if self.ruling == Ruling::Crossings { 0.03 } else { 0.53 };
        let whole = [0.0, (self.size - 1) as f32];
        let is_on_board = [(x, cols), (y, rows)]
            .iter()
            .all(|&(at, ends)| is_within(at, whole, reach) && is_within(at, ends, 0.53));
        let out = dx.abs().max(dy.abs());
        let is_ink = match self.ruling {
            Ruling::Crossings => dx.abs().min(dy.abs()) < 0.03,
            Ruling::Squares => out > 0.47,
            Ruling::Tiles(gap) => stone.is_some() && out < 0.5 - gap / 2.0,
            Ruling::Buttons if stone.is_some() && out > 0.42 => {
                return [if dx + dy < 0.0 { 1.0 } else { 0.4 }; 3];
            }
            Ruling::Buttons => stone.is_some(),
            Ruling::Dots => stone == Some(None) && dx.hypot(dy - 0.2) < 0.07,
        };
        if is_label || is_on_board && is_ink { ink } else { ground }
    }

    /// The width, the height and the RGBA bytes.
    pub fn pixels(&self) -> (usize, usize, Vec<u8>) {
        let mut stones = vec![None; self.size * self.size];
        for &(point, color, number) in &self.stones {
            stones[(self.size - 1 - point.row()) * self.size + point.col()] = Some((color, number));
        }
        let room = 1.0 + 1.5 * self.slant[0].abs() + self.slant[1];
        let [width, height] = self
            .shown
            .map(|[first, last]| ((last - first + 5) as f32 * self.spacing * room) as usize);
        let middle = self.shown.map(|[first, last]| (first + last) as f32 / 2.0);
        let (sine, cosine) = self.slant[0].sin_cos();
        let sample = |x: f32, y: f32| {
            let (x, y) = (x - width as f32 / 2.0, y - height as f32 / 2.0);
            let scale = self.spacing * (1.0 + 2.0 * self.slant[1] * y / height as f32);
            self.color_at(
                middle[0] + (x * cosine + y * sine) / scale,
                middle[1] + (y * cosine - x * sine) / scale,
                &stones,
            )
        };
        let pixel = |at: usize| {
            let (x, y) = ((at % width) as f32, (at / width) as f32);
            let four = [(0.37, 0.12), (0.87, 0.37), (0.62, 0.87), (0.12, 0.62)]
                .map(|(dx, dy)| sample(x + dx, y + dy));
            let mean = |channel: usize| {
                (four.iter().map(|color| color[channel]).sum::<f32>() * 63.75) as u8
            };
            [mean(0), mean(1), mean(2), 255]
        };
        (width, height, (0..width * height).flat_map(pixel).collect())
    }
}
