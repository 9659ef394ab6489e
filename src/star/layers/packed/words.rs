//! Arithmetic on all the bytes of a word at once.

/// Cells, with a byte for each class.
pub type Cells = u32;

/// An equation is a byte: a bit for each of these, and one for its right side.
pub const UNKNOWNS: usize = 7;

/// The set bits in each byte.
#[inline]
pub fn counts(word: u32) -> u32 {
    let pairs = word - (word >> 1 & 0x5555_5555);
    let nibbles = (pairs & 0x3333_3333) + (pairs >> 2 & 0x3333_3333);
    (nibbles + (nibbles >> 4)) & 0x0f0f_0f0f
}

/// Bit `i` is the parity of byte `i`.
#[inline]
pub fn parities(word: u32) -> usize {
    let word = word ^ word >> 4;
    let word = word ^ word >> 2;
    // The product lines up bits 0, 8, 16 and 24 at the top.
    (((word ^ word >> 1) & 0x0101_0101).wrapping_mul(0x1020_4080) >> 28) as usize
}

/// Bit `k` of byte `i` is the parity of byte `i` of `words[k]`.
#[inline]
pub fn parity_table(words: [u64; 8]) -> u64 {
    // Each round folds the fields of two words to half their width, and so fits both in one.
    let fold = |low: u64, high: u64, width: u32, lows: u64| {
        (low ^ low >> width) & lows | (high ^ high << width) & !lows
    };
    let [a, b, c, d] = [0, 1, 2, 3].map(|k| fold(words[k], words[k + 4], 4, 0x0f0f_0f0f_0f0f_0f0f));
    let [a, b] = [(a, c), (b, d)].map(|(low, high)| fold(low, high, 2, 0x3333_3333_3333_3333));
    fold(a, b, 1, 0x5555_5555_5555_5555)
}

/// Bit `x` of entry `terms` tells whether `x & terms` is even: the solutions of one equation.
/// The top bit of `terms` asks for odd instead.
pub static SOLUTIONS: [u128; 256] = {
    let (mut table, mut at) = ([0; 256], 0_usize);
    while at < 256 * 128 {
        let (terms, x) = (at / 128, at % 128);
        table[terms] |= (((terms & (x | 128)).count_ones() + 1) as u128 & 1) << x;
        at += 1;
    }
    table
};

/// Fills `sums`, after its first entry, with that entry plus every choice of `terms`. Entry `i`
/// has the terms that `i` has a bit for.
#[inline]
pub fn span<T: Copy>(sums: &mut [T], terms: impl IntoIterator<Item = T>, add: impl Fn(T, T) -> T) {
    for (at, term) in terms.into_iter().enumerate() {
        let (known, new) = sums.split_at_mut(1 << at);
        known.iter().zip(new).for_each(|(&sum, new)| *new = add(sum, term));
    }
}
