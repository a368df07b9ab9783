//! Seeded choices.

use xbomb_engine::deal::{Dice, Seed};

pub struct Chance(Dice);

impl Chance {
    pub fn new(seed: u64) -> Self {
        Self(Dice::new(Seed::new(seed)))
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.below(1 << 20) as f32 / (1 << 20) as f32
    }

    /// Up to `most`, either way.
    pub fn around(&mut self, most: f32) -> f32 {
        self.between(-most, most)
    }

    /// `high` is included.
    pub fn whole(&mut self, low: i32, high: i32) -> i32 {
        low + self.0.below((high - low + 1) as u32) as i32
    }

    pub fn happens(&mut self, share: f32) -> bool {
        self.between(0.0, 1.0) < share
    }

    /// Zero, except in a `share` of the cases.
    pub fn sometimes(&mut self, share: f32, low: f32, high: f32) -> f32 {
        if self.happens(share) { self.between(low, high) } else { 0.0 }
    }

    pub fn sign(&mut self) -> f32 {
        self.pick(&[-1.0, 1.0])
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.0.below(items.len() as u32) as usize].clone()
    }
}
