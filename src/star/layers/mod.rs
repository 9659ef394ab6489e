//! Finds every answer by choosing all the values together, a bit at a time from the lowest.
//!
//! This is Hensel lifting: for each bit plane, or *layer*, the lines' sums are linear equations over
//! GF(2). So the time hardly depends on the pattern, and few drafts fail for each answer.

mod draft;
mod estimate;
mod packed;
mod parity;
mod symmetry;

pub use draft::Instance;
pub use estimate::estimate;

use super::{Part, Star};
use crate::{budget::Budget, random::mix};
use draft::{CHOICES_IN_A_STEP, Draft, STEPS_FOR_A_DRAFT};
use packed::Packed;
use symmetry::Symmetries;

pub fn count(instance: &Instance, part: Part, budget: &mut Budget) -> u64 {
    let (root, mut fillings) = (Draft::new(instance), 0);
    let all = root.symmetries.count();
    let visit = |left: u32, _: &dyn Fn() -> Star| fillings += u64::from(all / left);
    Walk { instance, part, is_distinct: false, packed: Packed::new(instance), budget, visit }
        .descend(&root);
    fillings
}

/// Of a blank star's answers, it visits one for each set of turns and mirror images.
#[cfg(feature = "internals")]
pub fn list(instance: &Instance, part: Part, budget: &mut Budget, visit: &mut dyn FnMut(&Star)) {
    let visit = |symmetries: u32, star: &dyn Fn() -> Star| {
        let mut star = star();
        visit(&star);
        // Any symmetry that is left makes the swapped star one of this star's images.
        if instance.clues.is_blank() && symmetries == 1 {
            let both = star.size() as u8 + 1;
            (0..star.size())
                .for_each(|cell| star.set(cell, star.get(cell).map(|value| both - value)));
            visit(&star);
        }
    };
    let root = Draft::new(instance);
    Walk { instance, part, is_distinct: true, packed: Packed::new(instance), budget, visit }
        .descend(&root);
}

struct Walk<'a, 'b, V> {
    instance: &'a Instance,
    part: Part,
    /// Whether no answer may be visited along with an image of it. A count allows that, since it
    /// weighs them.
    is_distinct: bool,
    packed: Packed,
    budget: &'a mut Budget<'b>,
    /// Takes the number of symmetries that an answer's draft still had, and how to get the answer.
    visit: V,
}

impl<V: FnMut(u32, &dyn Fn() -> Star)> Walk<'_, '_, V> {
    fn descend(&mut self, draft: &Draft) {
        let (instance, symmetries) = (self.instance, draft.symmetries.count());
        if draft.layers.len() == instance.layers {
            return (self.visit)(symmetries, &|| instance.star(&draft.layers));
        }
        if draft.is_for_packing(instance)
            && !(self.is_distinct && draft.symmetries != Symmetries::NONE)
        {
            let steps = self.packed.walk(instance, draft, |last_layers| {
                (self.visit)(symmetries, &|| {
                    instance.star(&[&draft.layers[..], &last_layers()].concat())
                });
            });
            self.budget.spend(steps);
            return;
        }
        // The parts take turns at the second layer, where there are choices enough for all.
        let (first, stride) = match draft.layers[..] {
            [lowest] => (self.part.first_after(mix(lowest) / 2), self.part.of),
            _ => (0, 1),
        };
        for layer in draft.next_layers(instance, first, stride) {
            if self.budget.spend(STEPS_FOR_A_DRAFT) {
                return;
            }
            if let Some(next) = draft.with(instance, layer) {
                self.descend(&next);
            }
        }
        self.budget.spend(draft.choices() / stride / CHOICES_IN_A_STEP);
    }
}
