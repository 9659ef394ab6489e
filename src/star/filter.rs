//! A Bloom filter that keeps each key's bits in one word, so that a look-up is one memory read.

#[derive(Default)]
pub struct Filter {
    words: Vec<u64>,
    shift: u32,
}

impl Filter {
    /// Forgets everything, then remembers `keys`, at 32 bits or more each.
    pub fn refill(&mut self, keys: &[u64]) {
        let words = (keys.len() / 2).next_power_of_two().max(2);
        self.words.clear();
        self.words.resize(words, 0);
        self.shift = 64 - words.trailing_zeros();
        for &key in keys {
            let (word, bits) = self.slot(key);
            self.words[word] |= bits;
        }
    }

    /// Never wrong when it says no.
    #[inline]
    pub fn may_hold(&self, key: u64) -> bool {
        let (word, bits) = self.slot(key);
        self.words[word] & bits == bits
    }

    #[inline]
    fn slot(&self, key: u64) -> (usize, u64) {
        let hash = key.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        ((hash >> self.shift) as usize, 1 << (hash >> 36 & 63) | 1 << (hash >> 30 & 63))
    }
}
