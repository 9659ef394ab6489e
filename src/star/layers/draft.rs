//! A *draft*, or partial assignment: a star whose values are known in their lowest bits.
//!
//! Values count from 0 here. A *layer* is the cells in which one bit is set, and a *class* is the
//! cells that agree in all bits so far. The next layer must take from each line a number of cells
//! whose parity is known, and from each class as many as the class has values with that bit.

use super::parity::LinearSystem;
use super::symmetry::Symmetries;
use crate::star::Star;
use crate::star::pattern::MAX_LINES;
use crate::{bits::ones, random::mix};
use arrayvec::ArrayVec;

pub const MAX_LAYERS: usize = 6;
/// Up to this many lines, the last three layers are searched in packed words.
pub const MAX_PACKED_LINES: usize = 16;
/// What a draft costs unpacked, in the steps of a budget.
pub const STEPS_FOR_A_DRAFT: u64 = 8;
pub const CHOICES_IN_A_STEP: u64 = 12;

/// What the clues settle for the whole search.
pub struct Instance {
    pub clues: Star,
    /// The empty cells of each line.
    pub lines: ArrayVec<u64, MAX_LINES>,
    /// The bits in the largest value.
    pub layers: usize,
    /// For each layer, how many cells it takes from each class.
    pub quotas: [[u8; 32]; MAX_LAYERS],
    /// For each layer, the equations of classes in which it is odd. Equation `r` is about the values
    /// that end in the bits of `r`: a layer adds one for its half of each class, and the other
    /// halves follow.
    pub class_parities: [u64; MAX_LAYERS],
}

impl Instance {
    /// The clues must have no conflict.
    pub fn new(clues: &Star) -> Self {
        let (pattern, unused) = (clues.pattern(), clues.unused() >> 1);
        let lines = (0..clues.points()).map(|line| pattern.line_bits(line) & clues.empty_bits());
        let (mut quotas, mut class_parities) = ([[0; 32]; MAX_LAYERS], [0; MAX_LAYERS]);
        for value in ones(unused) {
            let mut equations = 1;
            for layer in ones(value as u64) {
                quotas[layer][value % (1 << layer)] += 1;
                class_parities[layer] ^= equations;
                equations |= 1 << (value % (2 << layer));
            }
        }
        let layers = (clues.size() - 1).ilog2() as usize + 1;
        Self { clues: *clues, lines: lines.collect(), layers, quotas, class_parities }
    }

    pub fn is_packed(&self) -> bool {
        self.lines.len() <= MAX_PACKED_LINES
    }

    /// The star whose empty cells have the given layers.
    pub fn star(&self, layers: &[u64]) -> Star {
        let mut star = self.clues;
        for cell in self.clues.empty_cells() {
            let value = layers.iter().rev().fold(0, |value, layer| 2 * value + (layer >> cell & 1));
            star.set(cell, Some(value as u8 + 1));
        }
        star
    }
}

#[derive(Clone)]
pub struct Draft {
    pub layers: ArrayVec<u64, MAX_LAYERS>,
    /// Class `r` is the cells whose bits so far spell `r`.
    pub classes: ArrayVec<u64, 32>,
    /// What each line lacks, in units of the next bit.
    pub lacks: [u8; MAX_LINES],
    /// An equation for each line, and then one for each class.
    pub parities: LinearSystem,
    pub symmetries: Symmetries,
}

impl Draft {
    /// Nothing chosen yet.
    pub fn new(instance: &Instance) -> Self {
        let clues = &instance.clues;
        let (mut parities, mut lacks) = (LinearSystem::new(clues.empty_bits()), [0; MAX_LINES]);
        for (line, &cells) in instance.lines.iter().enumerate() {
            parities.add(cells);
            lacks[line] = clues.lack(line) as u8 - cells.count_ones() as u8;
        }
        parities.add(clues.empty_bits());
        let symmetries =
            if clues.is_blank() { Symmetries::all(clues.size()) } else { Symmetries::NONE };
        let classes = [clues.empty_bits()].into_iter().collect();
        Self { layers: ArrayVec::new(), classes, lacks, parities, symmetries }
    }

    pub fn is_for_packing(&self, instance: &Instance) -> bool {
        instance.is_packed() && self.layers.len() == 2
    }

    /// The number of next layers with the right parities, if there is any.
    pub fn choices(&self) -> u64 {
        1 << self.parities.kernel.len()
    }

    /// Of every `stride`th choice from `first` on, the layers that meet the quotas.
    pub fn next_layers(
        &self,
        instance: &Instance,
        first: u64,
        stride: u64,
    ) -> impl Iterator<Item = u64> {
        let depth = self.layers.len();
        let lines = self.lacks.iter().rev().fold(0, |odd, lack| 2 * odd + u64::from(lack & 1));
        let particular =
            self.parities.solve(lines | instance.class_parities[depth] << instance.lines.len());
        // The particular solution is lopsided, and so are all near it. A list that began there would
        // wait long for its first answer.
        let mut layer = particular
            .map_or(0, |layer| layer ^ self.parities.toggle(mix(!layer) % self.choices()));
        let (mut next, mut last) = (if particular.is_some() { first } else { u64::MAX }, 0);
        std::iter::from_fn(move || {
            while next < self.choices() {
                layer ^= self.parities.toggle(next ^ last);
                (last, next) = (next, next + stride);
                let mut quotas = self.classes.iter().zip(&instance.quotas[depth]);
                if quotas.all(|(class, &quota)| (layer & class).count_ones() == u32::from(quota)) {
                    return Some(layer);
                }
            }
            None
        })
    }

    /// The draft with one more layer. `None` if a line is then out of reach, or if an image of it
    /// is searched in its place.
    pub fn with(&self, instance: &Instance, layer: u64) -> Option<Self> {
        let size = instance.clues.size();
        let symmetries = self.symmetries.keeping(layer, self.swapped(layer, size), size)?;
        let most = (size - 1) as u8 >> (self.layers.len() + 1);
        let mut lacks = self.lacks;
        for (lack, cells) in lacks.iter_mut().zip(&instance.lines) {
            *lack = lack.checked_sub((layer & cells).count_ones() as u8)? / 2;
            (*lack <= most * cells.count_ones() as u8).then_some(())?;
        }
        let mut next = Self { lacks, symmetries, ..self.clone() };
        next.layers.push(layer);
        if next.layers.len() < instance.layers {
            for (class, cells) in self.classes.iter().enumerate() {
                next.classes[class] = cells & !layer;
                next.classes.push(cells & layer);
                next.parities.add(cells & layer);
            }
        }
        Some(next)
    }

    /// What `layer` becomes when each value is taken from the largest, as in long subtraction.
    fn swapped(&self, layer: u64, size: usize) -> u64 {
        let largest = |bit: usize| if (size - 1) >> bit & 1 == 1 { (1 << size) - 1 } else { 0 };
        let borrow =
            self.layers.iter().enumerate().fold(0, |borrow, (bit, layer)| {
                (layer & borrow) | (!largest(bit) & (layer | borrow))
            });
        largest(self.layers.len()) ^ layer ^ borrow
    }
}
