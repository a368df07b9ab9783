//! Colours, and how a skin chooses them.

use super::chance::Chance;

/// Red, green and blue, from 0 to 255.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colour(pub [f32; 3]);

impl Colour {
    pub const BLACK: Self = Self([0.0; 3]);
    pub const WHITE: Self = Self([255.0; 3]);
    pub const RED: Self = Self([235.0, 15.0, 10.0]);

    /// Most often a grey or a pale one, as windows are.
    pub fn any(chance: &mut Chance) -> Self {
        let level = match chance.whole(0, 9) {
            0..=4 => chance.between(170.0, 260.0),
            5..=7 => chance.between(15.0, 90.0),
            _ => chance.between(80.0, 180.0),
        };
        let spread = chance.pick(&[0.0, 0.0, 8.0, 25.0, 60.0, 110.0]);
        Self([level; 3]).varied(spread, chance)
    }

    pub fn vivid(chance: &mut Chance) -> Self {
        Self([128.0; 3]).varied(190.0, chance)
    }

    pub fn varied(self, spread: f32, chance: &mut Chance) -> Self {
        Self(self.0.map(|channel| (channel + chance.around(spread)).clamp(0.0, 255.0)))
    }

    pub fn lighter(self, by: f32) -> Self {
        Self(self.0.map(|channel| (channel + by).clamp(0.0, 255.0)))
    }

    /// Lighter or darker by at least `least`, as there is room.
    pub fn shifted(self, least: f32, most: f32, chance: &mut Chance) -> Self {
        let by = chance.between(least, most) * chance.sign();
        if self.lighter(by).distance(self) >= 0.99 * least { self.lighter(by) } else { self.lighter(-by) }
    }

    pub fn mix(self, other: Self, share: f32) -> Self {
        Self([0, 1, 2].map(|channel| self.0[channel] + share * (other.0[channel] - self.0[channel])))
    }

    pub fn brightness(self) -> f32 {
        0.3 * self.0[0] + 0.59 * self.0[1] + 0.11 * self.0[2]
    }

    pub fn distance(self, other: Self) -> f32 {
        (0..3).map(|channel| (self.0[channel] - other.0[channel]).abs()).fold(0.0, f32::max)
    }

    /// Black or white, whichever shows better on it.
    pub fn opposite(self) -> Self {
        if self.brightness() > 125.0 { Self::BLACK } else { Self::WHITE }
    }

    /// Changed until it can be read on `ground`.
    pub fn legible_on(mut self, ground: Self, contrast: f32) -> Self {
        for _ in 0..20 {
            if (self.brightness() - ground.brightness()).abs() + 0.2 * self.distance(ground) < contrast {
                self = self.mix(ground.opposite(), 0.15);
            }
        }
        self
    }
}
