//! Numbers of layouts, which outgrow `f64` on large boards.

use std::ops::{AddAssign, Mul};

/// A count with about fifteen digits. It is zero only when there is nothing to count.
pub trait Weight: Copy + AddAssign + Mul<Output = Self> + PartialEq {
    const ZERO: Self;
    /// What one multiplication and addition costs.
    const STEPS: usize;

    fn of(value: f64) -> Self;
    fn ratio(self, whole: Self) -> f64;
    fn widen(self) -> Wide;
}

/// The most undecided cells whose layouts `f64` can count: it holds 2^1023.
pub const CELLS_WITHIN_F64: u32 = 1000;

impl Weight for f64 {
    const ZERO: Self = 0.0;
    const STEPS: usize = 1;

    fn of(value: f64) -> Self {
        value
    }

    fn ratio(self, whole: Self) -> f64 {
        self / whole
    }

    fn widen(self) -> Wide {
        Wide::of(self)
    }
}

/// `fraction` times `BASE` to the power `exponent`, with the fraction zero or from 1 to `BASE`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wide {
    fraction: f64,
    exponent: i32,
}

/// 2^256, so that scaling loses no digits.
const BASE: f64 = f64::from_bits((1023 + 256) << 52);

impl Wide {
    fn normalised(mut fraction: f64, mut exponent: i32) -> Self {
        if fraction == 0.0 {
            return Self::ZERO;
        }
        while fraction >= BASE {
            fraction /= BASE;
            exponent += 1;
        }
        while fraction < 1.0 {
            fraction *= BASE;
            exponent -= 1;
        }
        Self { fraction, exponent }
    }
}

impl AddAssign for Wide {
    fn add_assign(&mut self, other: Self) {
        let (large, small) = if self.exponent >= other.exponent { (*self, other) } else { (other, *self) };
        *self = match large.exponent - small.exponent {
            0 => Self::normalised(large.fraction + small.fraction, large.exponent),
            1 => Self::normalised(large.fraction + small.fraction / BASE, large.exponent),
            _ => large,
        };
    }
}

impl Mul for Wide {
    type Output = Self;
    fn mul(self, other: Self) -> Self {
        Self::normalised(self.fraction * other.fraction, self.exponent + other.exponent)
    }
}

impl Weight for Wide {
    /// The exponent is below any other, and can be doubled without overflow.
    const ZERO: Self = Self { fraction: 0.0, exponent: i32::MIN / 4 };
    const STEPS: usize = 4;

    fn of(value: f64) -> Self {
        Self::normalised(value, 0)
    }

    fn ratio(self, whole: Self) -> f64 {
        let powers = (self.exponent - whole.exponent).clamp(-6, 6);
        let step = if powers < 0 { 1.0 / BASE } else { BASE };
        (0..powers.abs()).fold(self.fraction / whole.fraction, |ratio, _| ratio * step)
    }

    fn widen(self) -> Wide {
        self
    }
}

/// Picks a place among `weights` in proportion to them, by a `roll` from 0 to 1.
pub fn pick(weights: &[Wide], mut roll: f64) -> usize {
    let mut whole = Wide::ZERO;
    for &weight in weights {
        whole += weight;
    }
    let mut picked = 0;
    for (place, &weight) in weights.iter().enumerate() {
        if weight != Wide::ZERO && roll >= 0.0 {
            picked = place;
            roll -= weight.ratio(whole);
        }
    }
    picked
}

/// The ways to choose `chosen` of `from` things.
pub fn binomial<W: Weight>(from: u32, chosen: u32) -> W {
    (0..chosen.min(from - chosen)).fold(W::of(1.0), |ways, i| ways * W::of(f64::from(from - i) / f64::from(i + 1)))
}
