//! The random choices that pictures are made of.

use star_omok::internals::random::Random;
use star_omok::internals::scan::geometry::{Vector, vector};
use star_omok::internals::scan::picture::{Rgb, luma};
use std::ops::{Deref, DerefMut};

pub struct Dice(pub Random);

impl Deref for Dice {
    type Target = Random;

    fn deref(&self) -> &Random {
        &self.0
    }
}

impl DerefMut for Dice {
    fn deref_mut(&mut self) -> &mut Random {
        &mut self.0
    }
}

impl Dice {
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * (self.bits() >> 40) as f32 / (1 << 24) as f32
    }

    /// With each ratio equally likely.
    pub fn scale(&mut self, low: f32, high: f32) -> f32 {
        self.between(low.ln(), high.ln()).exp()
    }

    pub fn around(&mut self, reach: f32) -> f32 {
        self.between(-reach, reach)
    }

    pub fn shift(&mut self, reach: f32) -> Vector {
        vector(self.around(reach), self.around(reach))
    }

    pub fn chance(&mut self, chance: f32) -> bool {
        self.between(0.0, 1.0) < chance
    }

    pub fn color(&mut self) -> Rgb {
        [(); 3].map(|()| self.between(0.0, 1.0))
    }

    /// Nearly without hue.
    pub fn grey(&mut self, low: f32, high: f32) -> Rgb {
        let (light, tint) = (self.between(low, high), self.pick(&[0.0, 0.02, 0.06]));
        [(); 3].map(|()| light + self.around(tint))
    }

    /// Such as marks are drawn in.
    pub fn vivid(&mut self) -> Rgb {
        let any = self.color();
        let red = [0.95, 0.1, 0.1];
        self.pick(&[red, red, [0.1, 0.2, 0.9], [0.1, 0.7, 0.2], [0.9, 0.1, 0.9], any])
    }

    /// A colour that can be read on `ground`.
    pub fn ink(&mut self, ground: Rgb, vivid_share: f32) -> Rgb {
        let vivid = self.vivid();
        if self.chance(vivid_share) && (luma(vivid) - luma(ground)).abs() > 0.12 {
            vivid
        } else if luma(ground) > 0.45 {
            self.grey(-0.1, 0.2)
        } else {
            self.grey(0.75, 1.1)
        }
    }
}
