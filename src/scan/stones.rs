//! Which points hold stones, and of which colour.
//!
//! The network sees one point at a time, so cannot know what "white" looks like in this picture.
//! The stones are therefore also sorted into two shades, and a stone is sure only if both agree.

use super::classifier::{Class, Layout, Observation};
use super::grid::Grid;
use super::lattice::Cell;
use super::picture::{Pyramid, Rgb, distance, luma, median};
use crate::omok::Color;
use std::collections::BTreeMap;

/// The least chance that counts as sure.
const SURE: f32 = 0.9;

pub struct Stone {
    pub cell: Cell,
    pub color: Color,
}

/// A stone's own colour, from a ring that misses most of its number and all of its rim. `size` is 1
/// for a stone that fills its cell.
fn shade(picture: &Pyramid, seen: &Observation, size: f32) -> Rgb {
    const SIDE: usize = 14;
    let patch = picture.patch(&seen.centered(), SIDE, 0.72 * size);
    let from_middle = |at: usize| (2 * at + 1).abs_diff(SIDE).pow(2);
    let is_in_ring =
        |at: &usize| (64..SIDE * SIDE).contains(&(from_middle(at % SIDE) + from_middle(at / SIDE)));
    median(&(0..patch.len()).filter(is_in_ring).map(|at| patch[at]).collect::<Vec<_>>())
}

/// A point's cell, without the cross where its lines, or a mark like them, may lie.
fn quadrants(picture: &Pyramid, seen: &Observation) -> Vec<Rgb> {
    const SIDE: usize = 14;
    let patch = picture.patch(&seen.centered(), SIDE, 1.05);
    let is_kept = |at: &usize| {
        let [x, y] = [at % SIDE, at / SIDE].map(|at| (2 * at + 1).abs_diff(SIDE));
        x.min(y) > 1 && x * x + y * y < SIDE * SIDE
    };
    (0..patch.len()).filter(is_kept).map(|at| patch[at]).collect()
}

/// Cells that pass for empty but look like this picture's stones, as one does under a crosshair.
/// Each comes with the colour that it looks like.
fn overlooked(picture: &Pyramid, grid: &Grid) -> BTreeMap<Cell, Color> {
    let usual = |class: Class| -> Option<Vec<Rgb>> {
        let clear = grid.observations().filter(|(_, seen)| seen.chance(class) > SURE);
        let all: Vec<Vec<Rgb>> = clear.map(|(_, seen)| quadrants(picture, seen)).collect();
        let at = |at: usize| median(&all.iter().map(|one| one[at]).collect::<Vec<_>>());
        Some((0..all.first()?.len()).map(at).collect())
    };
    let [empty, black, white] = [Class::Empty, Class::Black, Class::White].map(usual);
    let like = |(cell, seen): (Cell, &Observation)| {
        let own = quadrants(picture, seen);
        let gap = |usual: &Option<Vec<Rgb>>| {
            Some(usual.as_ref()?.iter().zip(&own).map(|(a, b)| distance(*a, *b)).sum::<f32>())
        };
        // A picture behind the lines makes some empty points unlike the rest, but not like a stone.
        let limit = (0.4 * gap(&empty)?).min(0.06 * own.len() as f32);
        let is_near = |usual| gap(usual).is_some_and(|gap| gap < limit);
        let stones = [(Color::Black, &black), (Color::White, &white)];
        stones.into_iter().find(|(_, usual)| is_near(usual)).map(|(color, _)| (cell, color))
    };
    let is_whole =
        |seen: &Observation| picture.depth_of(seen.frame.origin) > 0.5 * seen.frame.spacing();
    // Where the network sees nothing, a dialog may hide the board with a stone's colour.
    let bare = grid.observations().filter(|(_, seen)| !seen.is_stone() && seen.on_board() > 0.5);
    bare.filter(|(_, seen)| is_whole(seen)).filter_map(like).collect()
}

/// The darker and the lighter shade, by 2-medians; `None` if the stones are all alike.
fn two_shades(shades: &[Rgb]) -> Option<[Rgb; 2]> {
    let split = |mut centers: [Rgb; 2]| {
        for _ in 0..3 {
            let is_first =
                |shade: &Rgb| distance(*shade, centers[0]) <= distance(*shade, centers[1]);
            let groups: (Vec<Rgb>, Vec<Rgb>) = shades.iter().copied().partition(is_first);
            if !groups.0.is_empty() && !groups.1.is_empty() {
                centers = [median(&groups.0), median(&groups.1)];
            }
        }
        let error = |shade: &Rgb| distance(*shade, centers[0]).min(distance(*shade, centers[1]));
        (shades.iter().map(error).sum::<f32>(), centers)
    };
    // Several starts, as one odd stone would otherwise get a shade to itself.
    let farthest = |from: Rgb| {
        shades.iter().copied().max_by(|a, b| distance(*a, from).total_cmp(&distance(*b, from)))
    };
    let starts = shades
        .iter()
        .step_by(shades.len() / 8 + 1)
        .filter_map(|&shade| Some([shade, farthest(shade)?]));
    let (_, mut centers) = starts.map(split).min_by(|a, b| a.0.total_cmp(&b.0))?;
    centers.sort_by(|a, b| luma(*a).total_cmp(&luma(*b)));
    (distance(centers[0], centers[1]) > 0.12).then_some(centers)
}

/// What this picture's stones look like.
struct Palette {
    /// As `shade` takes it.
    size: f32,
    /// Black's and white's.
    shades: [Rgb; 2],
    /// An empty point's.
    ground: Rgb,
}

impl Palette {
    /// `None` if the stones are all alike, or no point is empty.
    fn new(picture: &Pyramid, grid: &Grid) -> Option<Self> {
        let of_size = |size: f32| {
            let all = |is_stone: bool| -> Vec<Rgb> {
                let chosen = grid.observations().filter(|(_, seen)| seen.is_stone() == is_stone);
                chosen.map(|(_, seen)| shade(picture, seen, size)).collect()
            };
            let (shades, empty) = (two_shades(&all(true))?, all(false));
            (!empty.is_empty()).then(|| Self { size, shades, ground: median(&empty) })
        };
        // A stone in a square may be far smaller than it.
        let is_squares = grid.lattice.layout == Layout::Squares;
        let sizes = if is_squares { &[1.0, 0.55][..] } else { &[1.0] };
        sizes.iter().filter_map(|&size| of_size(size)).reduce(|large, small| {
            if small.contrast() > 1.5 * large.contrast() { small } else { large }
        })
    }

    fn contrast(&self) -> f32 {
        distance(self.shades[0], self.shades[1])
    }

    /// Whether the stones have hues, as red and blue ones do.
    fn is_colored(&self) -> bool {
        let chroma = |[red, green, blue]: Rgb| red.max(green).max(blue) - red.min(green).min(blue);
        self.shades.into_iter().any(|shade| chroma(shade) > 0.3)
    }

    /// The colour whose usual shade this is.
    fn color_of(&self, shade: Rgb) -> Option<Color> {
        let is_near =
            |&color: &Color| distance(shade, self.shades[color as usize]) < 0.3 * self.contrast();
        [Color::Black, Color::White].into_iter().find(is_near)
    }

    /// Whether a shade is plainly a stone's rather than the ground's. On paper, white's is not.
    fn is_stone(&self, shade: Rgb) -> bool {
        self.shades.into_iter().any(|stone| {
            let apart = distance(stone, self.ground);
            apart > 0.12 && distance(shade, stone) < 0.3 * apart
        })
    }

    /// Whether a shade is too far from both stones' to be either, as a letter's or a cursor's is.
    fn is_foreign(&self, shade: Rgb) -> bool {
        let is_far =
            |stone: Rgb| distance(shade, stone) > (0.6 * distance(stone, self.ground)).max(0.12);
        self.shades.into_iter().all(is_far)
    }
}

/// The stones in reading order, and the cells that may have been misread.
pub fn read(picture: &Pyramid, grid: &Grid) -> (Vec<Stone>, Vec<Cell>) {
    let taken = || grid.observations().filter(|(_, seen)| seen.is_stone());
    let [black, white, cross, nought] = [Class::Black, Class::White, Class::Cross, Class::Nought]
        .map(|class| taken().map(|(_, seen)| seen.chance(class)).sum::<f32>());
    let are_drawn = 2.0 * (cross + nought) > black + white;
    let is_cross_played = 2.0 * cross > black + white;
    let whites: &[Class] = match are_drawn {
        // Whatever plays against X is O.
        true if is_cross_played => &[Class::Black, Class::White, Class::Nought],
        // Among light discs, as in a terminal, a ring is the dark stone.
        true if white > black => &[Class::White],
        _ => &[Class::White, Class::Nought],
    };
    let palette = if are_drawn { None } else { Palette::new(picture, grid) };
    let (mut stones, mut unsure) = (Vec::new(), Vec::new());
    let overlooked = overlooked(picture, grid);
    for (cell, seen) in grid.observations() {
        if let Some(&color) = overlooked.get(&cell) {
            stones.push(Stone { cell, color });
            unsure.push(cell);
            continue;
        }
        // Among stones, an X marks a point.
        if !is_cross_played && seen.chance(Class::Cross) > 0.5 {
            unsure.push(cell);
            continue;
        }
        // Where a picture is cropped, little of a crossing is left, but half of a stone would be.
        let depth = picture.depth_of(seen.frame.origin) / seen.frame.spacing();
        let is_visible = depth < 0.2 || seen.on_board() > 0.6;
        let mut is_sure = is_visible && seen.stone().max(1.0 - seen.stone()) > SURE;
        let mut is_stone = seen.is_stone();
        let shaded = palette.as_ref().map(|palette| (palette, shade(picture, seen, palette.size)));
        if let Some((palette, shade)) = shaded.filter(|_| depth > 0.4) {
            // Where the network wavers, the shade decides.
            if is_stone && !is_sure && palette.is_foreign(shade) {
                is_stone = false;
            } else if !is_stone && palette.is_stone(shade) {
                (is_stone, is_sure) = (seen.stone() > 1.0 - SURE, false);
            }
        }
        if is_stone {
            let whiteness =
                whites.iter().map(|&class| seen.chance(class)).sum::<f32>() / seen.stone();
            let by_network = Color::ALL[usize::from(whiteness > 0.5)];
            let by_shade = shaded.and_then(|(palette, shade)| palette.color_of(shade));
            is_sure &= match &palette {
                None => whiteness.max(1.0 - whiteness) > SURE,
                // The network cannot know which of red and blue is the darker.
                Some(palette) if palette.is_colored() => by_shade.is_some(),
                Some(_) => by_shade == Some(by_network),
            };
            let miss = grid.lattice.frame(cell).cells_to(seen.centered().origin);
            is_sure &= miss.x.abs().max(miss.y.abs()) < 0.33;
            stones.push(Stone { cell, color: by_shade.unwrap_or(by_network) });
        }
        unsure.extend((!is_sure).then_some(cell));
    }
    (stones, unsure)
}
