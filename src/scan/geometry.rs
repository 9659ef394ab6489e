//! Places in a picture, and the perspective that takes a board's lines to them.

use std::ops::{Add, Mul, Sub};

/// In a picture, pixels from the top left corner. On a lattice, columns and rows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vector {
    pub x: f32,
    pub y: f32,
}

pub const fn vector(x: f32, y: f32) -> Vector {
    Vector { x, y }
}

impl Vector {
    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }
}

impl Add for Vector {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        vector(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vector {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        vector(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Vector {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        vector(self.x * factor, self.y * factor)
    }
}

/// A point of a lattice, and the steps to the next column and the next row.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub origin: Vector,
    pub right: Vector,
    pub down: Vector,
}

impl Frame {
    /// The place that lies so many cells from the origin.
    pub fn at(&self, cells: Vector) -> Vector {
        self.origin + self.right * cells.x + self.down * cells.y
    }

    /// The inverse of `at`.
    pub fn cells_to(&self, place: Vector) -> Vector {
        let (step, area) = (place - self.origin, self.right.cross(self.down));
        vector(step.cross(self.down) / area, self.right.cross(step) / area)
    }

    #[must_use]
    pub fn moved(&self, cells: Vector) -> Self {
        Self { origin: self.at(cells), ..*self }
    }

    #[must_use]
    pub fn scaled(&self, factor: f32) -> Self {
        Self { right: self.right * factor, down: self.down * factor, ..*self }
    }

    pub fn is_upright(&self) -> bool {
        self.right.y.abs() < 0.1 * self.right.x && self.down.x.abs() < 0.1 * self.down.y
    }

    /// A cell's side in pixels, were it square.
    pub fn spacing(&self) -> f32 {
        self.right.cross(self.down).abs().sqrt()
    }
}

/// A point of the lattice, where it was seen, and how much that counts.
pub struct Sighting {
    pub cell: Vector,
    pub place: Vector,
    pub weight: f32,
}

/// From a lattice to a picture: the first eight entries of a 3x3 matrix whose last is 1.
#[derive(Clone, Copy, Debug)]
pub struct Homography([f32; 8]);

impl From<Frame> for Homography {
    fn from(Frame { origin, right, down }: Frame) -> Self {
        Self([right.x, down.x, origin.x, right.y, down.y, origin.y, 0.0, 0.0])
    }
}

impl Homography {
    pub fn at(&self, Vector { x, y }: Vector) -> Vector {
        let [a, b, c, d, e, f, g, h] = self.0;
        vector(a * x + b * y + c, d * x + e * y + f) * (g * x + h * y + 1.0).recip()
    }

    pub fn frame(&self, cell: Vector) -> Frame {
        let across = |half: Vector| self.at(cell + half) - self.at(cell - half);
        let (right, down) = (across(vector(0.5, 0.0)), across(vector(0.0, 0.5)));
        Frame { origin: self.at(cell), right, down }
    }

    /// The same, with its origin so many cells further on.
    #[must_use]
    pub fn moved(&self, Vector { x, y }: Vector) -> Self {
        let [a, b, c, d, e, f, g, h] = self.0;
        let entries = [a, b, a * x + b * y + c, d, e, d * x + e * y + f, g, h];
        Self(entries.map(|entry| entry / (g * x + h * y + 1.0)))
    }

    /// By least squares. `stiffness`, in square pixels, holds the perspective back while the
    /// sightings are too few to tell it from noise.
    pub fn fit(sightings: &[Sighting], stiffness: f32) -> Option<Self> {
        let mut normal = [[0.0f64; 9]; 8];
        for Sighting { cell, place, weight } in sightings {
            let [u, v, x, y] = [cell.x, cell.y, place.x, place.y].map(f64::from);
            let equations = [
                [u, v, 1.0, 0.0, 0.0, 0.0, -u * x, -v * x, x],
                [0.0, 0.0, 0.0, u, v, 1.0, -u * y, -v * y, y],
            ];
            for equation in equations {
                for (row, factor) in normal.iter_mut().zip(equation) {
                    let factor = factor * f64::from(*weight);
                    row.iter_mut().zip(equation).for_each(|(sum, term)| *sum += factor * term);
                }
            }
        }
        normal[6][6] += f64::from(stiffness);
        normal[7][7] += f64::from(stiffness);
        // Gauss-Jordan elimination. Normal equations are positive definite, so need no pivoting.
        for index in 0..8 {
            let pivot = normal[index];
            if pivot[index].is_nan() || pivot[index] < 1e-6 {
                return None;
            }
            for row in &mut normal {
                let factor = row[index] / pivot[index];
                row.iter_mut().zip(pivot).for_each(|(entry, term)| *entry -= factor * term);
            }
            normal[index] = pivot.map(|term| term / pivot[index]);
        }
        Some(Self(normal.map(|row| row[8] as f32)))
    }
}
