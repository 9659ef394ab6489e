//! The prover's transposition tables, by Zobrist key. One starts small, for the cache's sake, and
//! grows up to a bound. In a full bucket, the entry that cost the least work gives way.

const BUCKET: usize = 4;

#[derive(Clone, Copy, Default)]
struct Slot<V> {
    key: u64,
    value: V,
}

pub trait Replaceable: Copy + Default {
    /// How much it would cost to work this entry out again.
    fn priority(&self) -> u32;
}

pub struct HashTable<V> {
    buckets: Vec<[Slot<V>; BUCKET]>,
    filled: usize,
    max_buckets: usize,
}

impl<V: Replaceable> HashTable<V> {
    /// A table that stays within `bytes`, even while it is copied to grow.
    pub fn new(bytes: usize) -> Self {
        let max_buckets = 1 << (bytes * 4 / 5 / size_of::<[Slot<V>; BUCKET]>()).max(64).ilog2();
        Self { buckets: vec![Default::default(); 64], filled: 0, max_buckets }
    }

    pub fn clear(&mut self) {
        self.buckets.fill(Default::default());
        self.filled = 0;
    }

    #[inline]
    fn index(&self, key: u64) -> usize {
        (key >> 32) as usize & (self.buckets.len() - 1)
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<V> {
        // The low bit marks a slot as taken.
        let mut bucket = self.buckets[self.index(key)].iter();
        bucket.find(|slot| slot.key == key | 1).map(|slot| slot.value)
    }

    #[inline]
    pub fn set(&mut self, key: u64, value: V) {
        if self.filled > self.buckets.len() * 3 / 2 && self.buckets.len() < self.max_buckets {
            self.grow();
        }
        let index = self.index(key);
        let bucket = &mut self.buckets[index];
        let free = bucket.iter().position(|slot| slot.key == key | 1 || slot.key == 0);
        let at =
            free.or_else(|| (0..BUCKET).min_by_key(|&at| bucket[at].value.priority())).unwrap_or(0);
        self.filled += usize::from(bucket[at].key == 0);
        bucket[at] = Slot { key: key | 1, value };
    }

    #[cold]
    fn grow(&mut self) {
        // Fourfold, in steps that end exactly on the bound.
        let mut length = self.max_buckets;
        while length / 4 > self.buckets.len() {
            length /= 4;
        }
        let old = std::mem::replace(&mut self.buckets, vec![Default::default(); length]);
        self.filled = 0;
        old.iter()
            .flatten()
            .filter(|slot| slot.key != 0)
            .for_each(|slot| self.set(slot.key, slot.value));
    }
}
