//! How long a count takes, from random paths through its search (Knuth's method).

use super::draft::{Draft, Task};
use super::packed::Packed;
use super::symmetry::Symmetries;
use super::{CHOICES_IN_A_STEP, STEPS_FOR_A_DRAFT};
use crate::random::Random;

/// A path looks at about this many of a layer's choices. It is odd, so that no bit of them is fixed.
const SAMPLE: u64 = 257;
/// It stops at whichever comes first.
const MOST_PATHS: u32 = 32;
const MOST_STEPS: u64 = 100_000;

/// In the steps of a budget.
pub fn estimate(task: &Task) -> f64 {
    let mut root = Draft::new(task);
    // Few layers are the chosen one of their images, so paths that minded that would mostly end.
    let symmetries = std::mem::replace(&mut root.symmetries, Symmetries::NONE).count();
    let mut probe = Probe { task, packed: Packed::new(task), random: Random::new(0), spent: 0 };
    let (mut paths, mut steps) = (0, 0.0);
    while paths < MOST_PATHS && probe.spent < MOST_STEPS {
        (paths, steps) = (paths + 1, steps + probe.steps_below(&root));
    }
    steps / f64::from(paths * symmetries)
}

struct Probe<'a> {
    task: &'a Task,
    packed: Packed,
    random: Random,
    spent: u64,
}

impl Probe<'_> {
    /// Takes one of the next drafts to stand for them all.
    fn steps_below(&mut self, draft: &Draft) -> f64 {
        let task = self.task;
        if draft.layers.len() == task.layers {
            return 0.0;
        }
        if draft.is_for_packing(task) {
            let steps = self.packed.walk(task, draft, |_| {});
            self.spent += steps;
            return steps as f64;
        }
        let stride = draft.choices() / SAMPLE + 1;
        let layers: Vec<_> = draft.next_layers(task, self.random.bits() % stride, stride).collect();
        let steps =
            layers.len() as u64 * STEPS_FOR_A_DRAFT + draft.choices() / stride / CHOICES_IN_A_STEP;
        self.spent += steps;
        let next =
            layers.get(self.random.below(layers.len())).and_then(|&layer| draft.with(task, layer));
        let below = next.map_or(0.0, |next| self.steps_below(&next));
        stride as f64 * (steps as f64 + layers.len() as f64 * below)
    }
}
