//! Finds every answer by choosing all the values together, a bit at a time from the lowest.
//!
//! The sums of the lines then become linear equations modulo 2. So the time hardly depends on the
//! pattern, and few drafts fail for each answer.

mod draft;
mod estimate;
mod packed;
mod parity;
mod symmetry;

pub use draft::Task;
pub use estimate::estimate;

use super::{Part, Star};
use crate::{budget::Budget, random::mix};
use draft::Draft;
use packed::Packed;
use symmetry::Symmetries;

/// What a draft costs unpacked, in the steps of a budget.
const STEPS_FOR_A_DRAFT: u64 = 8;
const CHOICES_IN_A_STEP: u64 = 12;

pub fn count(task: &Task, part: Part, budget: &mut Budget) -> u64 {
    let (root, mut fillings) = (Draft::new(task), 0);
    let all = root.symmetries.count();
    let visit = |left: u32, _: &dyn Fn() -> Star| fillings += u64::from(all / left);
    Walk { task, part, is_distinct: false, packed: Packed::new(task), budget, visit }
        .descend(&root);
    fillings
}

/// Of a blank star's answers, it visits one for each set of turns and mirror images.
pub fn list(task: &Task, part: Part, budget: &mut Budget, visit: &mut dyn FnMut(&Star)) {
    let visit = |symmetries: u32, star: &dyn Fn() -> Star| {
        let mut star = star();
        visit(&star);
        // Any symmetry that is left makes the swapped star one of this star's images.
        if task.clues.is_blank() && symmetries == 1 {
            let both = star.size() as u8 + 1;
            (0..star.size())
                .for_each(|cell| star.set(cell, star.get(cell).map(|value| both - value)));
            visit(&star);
        }
    };
    let root = Draft::new(task);
    Walk { task, part, is_distinct: true, packed: Packed::new(task), budget, visit }.descend(&root);
}

struct Walk<'a, 'b, V> {
    task: &'a Task,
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
        let (task, symmetries) = (self.task, draft.symmetries.count());
        if draft.layers.len() == task.layers {
            return (self.visit)(symmetries, &|| task.star(&draft.layers));
        }
        if draft.is_for_packing(task) && !(self.is_distinct && draft.symmetries != Symmetries::NONE)
        {
            let steps = self.packed.walk(task, draft, |last_layers| {
                (self.visit)(symmetries, &|| {
                    task.star(&[&draft.layers[..], &last_layers()].concat())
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
        for layer in draft.next_layers(task, first, stride) {
            if self.budget.spend(STEPS_FOR_A_DRAFT) {
                return;
            }
            if let Some(next) = draft.with(task, layer) {
                self.descend(&next);
            }
        }
        self.budget.spend(draft.choices() / stride / CHOICES_IN_A_STEP);
    }
}
