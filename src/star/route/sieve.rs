//! Rules out partial stars that have no answer, about twice as fast as a walk can.
//!
//! A walk spends most of its time on mispredicted branches. This makes the same choices breadth
//! first, in batches, and each test is one pass over a batch with no branch in it.

use super::forms::{Forms, Level, forms, levels};
use super::plan::Choice;
use crate::star::values::{Values, falling, rising};
use std::hint::select_unpredictable;

const BATCH: usize = 256;
/// Above this many nodes the sieve gives up, so that the walk can watch the clock.
const MOST_NODES: u64 = 200_000;

/// Entry `value` is that value as a set, and the set reversed. It is empty for what is no value.
static SINGLETONS: [[Values; 2]; 256] = {
    let (mut sets, mut value) = ([[0; 2]; 256], 1);
    while value < 64 {
        sets[value] = [1 << value, 1 << (63 - value)];
        value += 1;
    }
    sets
};

/// A partial star.
#[derive(Clone, Copy, Default)]
struct Node {
    forms: Forms,
    /// The free values, and the same with the bits reversed. None are free if it has failed.
    free: [Values; 2],
}

impl Node {
    #[inline]
    fn form(&self, form: u8) -> u8 {
        self.forms[usize::from(form) % size_of::<Forms>()]
    }

    #[inline]
    fn take(&mut self, value: u8) {
        let taken = SINGLETONS[usize::from(value)];
        let left = select_unpredictable(self.free[0] & taken[0] == 0, 0, self.free[0] ^ taken[0]);
        self.free = [left, self.free[1] ^ taken[1]];
    }
}

pub struct Sieve<'a> {
    choices: &'a [Choice],
    target: i32,
    levels: Vec<Level>,
    batches: Vec<[Node; BATCH]>,
}

impl<'a> Sieve<'a> {
    /// For partial stars that have these choices yet to make.
    pub fn new(choices: &'a [Choice], target: i32) -> Self {
        let batches = vec![[Node::default(); BATCH]; choices.len()];
        Self { choices, target, levels: levels(choices), batches }
    }

    /// Adds its work to `nodes`.
    pub fn may_have_answer(&mut self, values: [i32; 64], free: Values, nodes: &mut u64) -> bool {
        let forms = forms(self.choices, self.target, values, None);
        let root = Node { forms, free: [free, free.reverse_bits()] };
        let mut tried = 0;
        let passes = search(&self.levels, &mut self.batches, &[root], &mut tried);
        // Each takes half the time of a walk's.
        *nodes += tried / 2;
        passes
    }
}

/// As a walk finds them, for each of the nodes.
#[inline]
fn find_candidates(level: &Level, nodes: &[Node], sets: &mut [Values]) {
    sets.iter_mut().zip(nodes).for_each(|(set, node)| *set = node.free[0]);
    for form in level.forced.clone() {
        let each = sets.iter_mut().zip(nodes).map(|(set, it)| (set, it.free, it.form(form).into()));
        match level.terms[1][usize::from(form)] as i8 {
            1 => each.for_each(|(set, free, base)| *set &= rising(free[0], base)),
            -1 => each.for_each(|(set, free, base)| *set &= falling(free[1], base)),
            _ => {}
        }
    }
    for (form, roots) in &level.checks {
        let each = sets.iter_mut().zip(nodes);
        each.for_each(|(set, node)| *set &= roots[usize::from(node.form(*form))]);
    }
}

/// Whether any of the parents gets as far as a candidate for the last choice.
fn search(
    levels: &[Level],
    batches: &mut [[Node; BATCH]],
    parents: &[Node],
    nodes: &mut u64,
) -> bool {
    let ([level, deeper @ ..], [children, batches @ ..]) = (levels, batches) else { return true };
    let (mut candidates, mut live, mut live_count) = ([0; BATCH], [0_u8; BATCH], 0);
    find_candidates(level, parents, &mut candidates);
    for (at, &set) in candidates[..parents.len()].iter().enumerate() {
        live[live_count % BATCH] = at as u8;
        live_count += usize::from(set != 0);
    }
    if deeper.is_empty() {
        return live_count > 0;
    }
    let place = |at: usize| usize::from(live[at % BATCH]);
    let (mut at, mut left) = (0, candidates[place(0)]);
    while at < live_count {
        let mut count = 0;
        while at < live_count && count < BATCH {
            let (parent, value) = (&parents[place(at)], left.trailing_zeros() as usize % 64);
            let terms = &level.terms[value];
            children[count] = Node {
                forms: std::array::from_fn(|form| parent.forms[form].wrapping_add(terms[form])),
                free: [0, 1].map(|side| parent.free[side] ^ SINGLETONS[value][side]),
            };
            let (rest, next) = (left & (left - 1), candidates[place(at + 1)]);
            (at, count) = (at + usize::from(rest == 0), count + 1);
            left = select_unpredictable(rest == 0, next, rest);
        }
        *nodes += count as u64;
        for form in level.forced.clone() {
            children[..count].iter_mut().for_each(|child| child.take(child.form(form)));
        }
        if *nodes > MOST_NODES || search(deeper, batches, &children[..count], nodes) {
            return true;
        }
    }
    false
}
