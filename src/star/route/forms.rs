//! The end of a route as linear algebra, for the sieve.
//!
//! What a line has yet to settle is a linear *form* of the choices: the value of the cell that it
//! forces, or a difference that must be 0. A choice adds to all forms at once, and until it is made
//! it counts as 0. Forms are kept modulo 256, which can only let more partial stars pass.

use super::plan::Choice;
use crate::star::values::Values;
use arrayvec::ArrayVec;
use std::ops::Range;

/// One for each line, and one for the balance.
pub type Forms = [u8; 32];

/// One choice.
pub struct Level {
    /// For each chosen value, what it adds to the forms.
    pub terms: [Forms; 64],
    /// The forms of the cells that it forces.
    pub forced: Range<u8>,
    /// The forms that it must make 0, and for each value before it, the choices that do.
    pub checks: Vec<(u8, [Values; 256])>,
}

/// The forms of a partial star, with 1 chosen for the cell `unit` and 0 for the others.
pub fn forms(choices: &[Choice], target: i32, mut values: [i32; 64], unit: Option<u8>) -> Forms {
    let mut forms = ArrayVec::<i32, 32>::new();
    for choice in choices {
        values[usize::from(choice.cell)] = i32::from(unit == Some(choice.cell));
        for forced in &choice.forced {
            values[usize::from(forced.cell)] = forced.lack(target, &values);
            forms.push(values[usize::from(forced.cell)]);
        }
        for line in &choice.completed {
            forms.push(line.lack(target, &values) - values[usize::from(line.cell)]);
        }
        forms.extend(choice.balance.iter().map(|(balance, _)| balance.lack(&values)));
    }
    std::array::from_fn(|form| forms.get(form).map_or(0, |&value| value as u8))
}

pub fn levels(choices: &[Choice]) -> Vec<Level> {
    let (origin, mut end) = (forms(choices, 0, [0; 64], None), 0);
    let level = |choice: &Choice| {
        let mut slopes = forms(choices, 0, [0; 64], Some(choice.cell));
        slopes.iter_mut().zip(origin).for_each(|(slope, from)| *slope = slope.wrapping_sub(from));
        let terms: [Forms; 64] =
            std::array::from_fn(|value| slopes.map(|slope| slope.wrapping_mul(value as u8)));
        let forced = end..end + choice.forced.len() as u8;
        end = forced.end + (choice.completed.len() + choice.balance.iter().len()) as u8;
        let check = |form: u8| {
            let mut roots = [0; 256];
            for (value, term) in terms.iter().enumerate() {
                roots[usize::from(term[usize::from(form)].wrapping_neg())] |= 1 << value;
            }
            (form, roots)
        };
        Level { checks: (forced.end..end).map(check).collect(), terms, forced }
    };
    choices.iter().map(level).collect()
}
