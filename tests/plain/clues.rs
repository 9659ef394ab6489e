//! Stars to test with.

use star_omok::internals::{random::Random, star::count::Plan};
use star_omok::{Budget, Part, Pattern, Star};
use std::{cell::Cell, ops::RangeInclusive};

pub fn patterns(points: RangeInclusive<usize>) -> impl Iterator<Item = Pattern> {
    points.flat_map(|points| {
        Pattern::steps(points).map(move |step| Pattern::new(points, step).unwrap())
    })
}

/// Some answer, picked far more evenly than a solver would: the first of a random part.
pub fn random_answer(pattern: Pattern, random: &mut Random) -> Star {
    let (blank, found) = (Star::from(pattern), Cell::new(None::<Star>));
    let mut budget = Budget::new(|| f64::from(found.get().is_some()));
    let plan = Plan::new(&blank, &mut budget);
    let parts = if pattern.points() < 12 { 3 } else { 997 };
    while found.get().is_none() {
        plan.list(Part::new(random.below(parts), parts).unwrap(), &mut budget, &mut |star| {
            found.set(Some(*star))
        });
    }
    found.get().unwrap().images().nth(random.below(pattern.size())).unwrap()
}

/// `star` with all but `given` of its cells emptied.
pub fn keeping(star: &Star, given: usize, random: &mut Random) -> Star {
    let mut cells: Vec<usize> = (0..star.pattern().size()).collect();
    random.shuffle(&mut cells);
    cells[given..].iter().fold(*star, |star, &cell| star.with(cell, None))
}
