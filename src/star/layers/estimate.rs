//! How long a count takes, from random paths through its search (Knuth's method).

use super::draft::{CHOICES_IN_A_STEP, Draft, Instance, STEPS_FOR_A_DRAFT};
use super::packed::Packed;
use super::symmetry::Symmetries;
use crate::random::Random;

/// A path looks at about this many of a layer's choices. It is odd, so that no bit of them is fixed.
const SAMPLE: u64 = 257;
/// It stops at whichever comes first.
const MOST_PATHS: u32 = 32;
const MOST_STEPS: u64 = 100_000;

/// In the steps of a budget.
pub fn estimate(instance: &Instance) -> f64 {
    let mut root = Draft::new(instance);
    // Few layers are the chosen one of their images, so paths that minded that would mostly end.
    let symmetries = std::mem::replace(&mut root.symmetries, Symmetries::NONE).count();
    let mut probe =
        Probe { instance, packed: Packed::new(instance), random: Random::new(0), spent: 0 };
    let (mut paths, mut steps) = (0, 0.0);
    while paths < MOST_PATHS && probe.spent < MOST_STEPS {
        (paths, steps) = (paths + 1, steps + probe.steps_below(&root));
    }
    steps / f64::from(paths * symmetries)
}

struct Probe<'a> {
    instance: &'a Instance,
    packed: Packed,
    random: Random,
    spent: u64,
}

impl Probe<'_> {
    /// Takes one of the next drafts to stand for them all.
    fn steps_below(&mut self, draft: &Draft) -> f64 {
        let instance = self.instance;
        if draft.layers.len() == instance.layers {
            return 0.0;
        }
        if draft.is_for_packing(instance) {
            let steps = self.packed.walk(instance, draft, |_| {});
            self.spent += steps;
            return steps as f64;
        }
        let stride = draft.choices() / SAMPLE + 1;
        let layers: Vec<_> =
            draft.next_layers(instance, self.random.bits() % stride, stride).collect();
        let steps =
            layers.len() as u64 * STEPS_FOR_A_DRAFT + draft.choices() / stride / CHOICES_IN_A_STEP;
        self.spent += steps;
        let next = layers
            .get(self.random.below(layers.len()))
            .and_then(|&layer| draft.with(instance, layer));
        let below = next.map_or(0.0, |next| self.steps_below(&next));
        stride as f64 * (steps as f64 + layers.len() as f64 * below)
    }
}
