//! A limit in steps inside another budget, which gives the same result on every machine.

use crate::budget::Budget;

/// About as many steps as a budget lets pass between two looks at its gauge.
const STEPS_FOR_A_LOOK: u64 = 2048;

/// Runs `work` for about `steps`, or until `budget` is spent.
pub fn with_step_limit<T>(
    steps: u64,
    budget: &mut Budget,
    work: impl FnOnce(&mut Budget) -> T,
) -> T {
    let mut spent = 0;
    // Work too short to reach the gauge must cost something too.
    budget.spend(STEPS_FOR_A_LOOK / 8);
    work(&mut Budget::new(|| {
        spent += STEPS_FOR_A_LOOK;
        if budget.spend(STEPS_FOR_A_LOOK) { 1.0 } else { spent as f64 / steps as f64 }
    }))
}
