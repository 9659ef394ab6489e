//! Sets of values as words: bit `v` stands for the value `v`.

pub type Values = u64;

/// Entry `low`, modulo 256, is the values from `low` to `low + 63`.
static WINDOWS: [Values; 256] = {
    let (mut windows, mut shift) = ([0; 256], 0);
    while shift < 64 {
        windows[shift] = !0 << shift;
        windows[(256 - shift) % 256] = !0 >> shift;
        shift += 1;
    }
    windows
};

/// The values `c` for which `base + c` is in the set. `base` counts modulo 256.
#[inline]
pub fn rising(values: Values, base: i32) -> Values {
    values.rotate_left(-base as u32) & WINDOWS[usize::from(-base as u8)]
}

/// The same for `base - c`, in a set whose bits are reversed.
#[inline]
pub fn falling(reversed: Values, base: i32) -> Values {
    rising(reversed, 63 - base)
}

/// The set of `value` alone; empty if no star has such a value.
#[inline]
pub fn only(value: i32) -> Values {
    if (1..64).contains(&value) { 1 << value } else { 0 }
}

/// All values from `low` to `high`.
#[inline]
pub fn between(low: i32, high: i32) -> Values {
    let (low, high) = (low.max(1), high.min(62));
    if low > high { 0 } else { (2 << high) - (1 << low) }
}

#[inline]
pub fn lowest(values: Values) -> i32 {
    values.trailing_zeros() as i32
}

#[inline]
pub fn highest(values: Values) -> i32 {
    63 - values.leading_zeros() as i32
}

/// The values that make `sum` with a member of a set, given that set with its bits reversed.
#[inline]
pub fn partners(reversed: Values, sum: i32) -> Values {
    // Reversing moved v to 63 - v; the shift moves it on to sum - v.
    match sum {
        0..=63 => reversed >> (63 - sum),
        64..=126 => reversed << (sum - 63),
        _ => 0,
    }
}

/// The set that holds half of `sum`, the one value that cannot be in a pair with that sum.
#[inline]
pub fn half(sum: i32) -> Values {
    u64::from(sum & 1 == 0) << (sum >> 1 & 63)
}

/// Entry `[k][s]` is the number of ways to choose `k` of these values so that they sum to `s`.
pub fn sum_counts(values: Values) -> [[u32; 256]; 5] {
    let mut counts = [[0; 256]; 5];
    counts[0][0] = 1;
    for value in crate::bits::ones(values) {
        for size in (1..5).rev() {
            for sum in value..=size * value {
                counts[size][sum] += counts[size - 1][sum - value];
            }
        }
    }
    counts
}
