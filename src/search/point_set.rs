//! A set of points that is cheap to copy and to walk.

use crate::omok::Point;

#[derive(Clone, Copy, Default)]
pub struct PointSet {
    /// Two rows a word.
    words: [u64; 11],
    /// The words that may hold anything.
    used: u64,
}

impl PointSet {
    /// It holds points that are on no board too, so it is for asking and not for walking.
    #[cfg(feature = "app-engine")]
    pub const EVERYWHERE: Self = Self { words: [u64::MAX; 11], used: (1 << 11) - 1 };

    #[inline]
    pub fn insert(&mut self, point: Point) {
        self.words[point.index() / 64] |= 1 << (point.index() % 64);
        self.used |= 1 << (point.index() / 64);
    }

    #[inline]
    pub fn remove(&mut self, point: Point) {
        self.words[point.index() / 64] &= !(1 << (point.index() % 64));
    }

    #[inline]
    pub fn set(&mut self, point: Point, is_in: bool) {
        let (at, bit) = (point.index() / 64, point.index() % 64);
        self.words[at] = self.words[at] & !(1 << bit) | u64::from(is_in) << bit;
        self.used = self.used & !(1 << at) | u64::from(self.words[at] != 0) << at;
    }

    #[inline]
    pub fn toggle_if(&mut self, point: Point, toggles: bool) {
        self.words[point.index() / 64] ^= u64::from(toggles) << (point.index() % 64);
        self.used |= 1 << (point.index() / 64);
    }

    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        self.words[point.index() / 64] >> (point.index() % 64) & 1 == 1
    }

    #[inline]
    pub fn count(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn add(&mut self, other: &Self) {
        self.words.iter_mut().zip(other.words).for_each(|(word, more)| *word |= more);
        self.used |= other.used;
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Point> {
        let (mut used, mut word, mut base) = (self.used, 0, 0);
        std::iter::from_fn(move || {
            while word == 0 {
                base = used.trailing_zeros() as usize;
                word = *self.words.get(base)?;
                used &= used - 1;
            }
            let point = Point::from_index(base * 64 + word.trailing_zeros() as usize);
            word &= word - 1;
            Some(point)
        })
    }
}

impl Extend<Point> for PointSet {
    #[inline]
    fn extend<I: IntoIterator<Item = Point>>(&mut self, points: I) {
        points.into_iter().for_each(|point| self.insert(point));
    }
}

impl FromIterator<Point> for PointSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let mut set = Self::default();
        set.extend(points);
        set
    }
}
