use std::hash::{BuildHasher, RandomState};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// One deal in the series that a number stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed {
    series: u64,
    deal: u64,
}

impl Seed {
    /// The first deal of a series.
    pub fn new(series: u64) -> Self {
        Self { series, deal: 0 }
    }

    /// A series that nobody can foresee.
    pub fn fresh() -> Self {
        // Its keys come from the system's source of randomness.
        Self::new(RandomState::new().hash_one(()))
    }

    /// The deal `deals` further on in the series.
    pub fn skip(self, deals: u64) -> Self {
        Self { deal: self.deal.wrapping_add(deals), ..self }
    }
}

/// A generator that `rand` documents as portable. Ranges are cut here, because `rand` may change
/// how it does that.
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// The same seed gives the same throws.
    pub fn new(seed: Seed) -> Self {
        // Scrambling the series first keeps neighbouring series from sharing deals.
        let start = Xoshiro256PlusPlus::seed_from_u64(seed.series).next_u64();
        Self(Xoshiro256PlusPlus::seed_from_u64(start.wrapping_add(seed.deal)))
    }

    /// Uniform to within one part in 2^44 for the bounds that boards have.
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u128::from(self.0.next_u64()) * u128::from(bound)) >> 64) as u32
    }

    /// Removes and returns a random item.
    pub fn take<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len() as u32) as usize))
    }
}
