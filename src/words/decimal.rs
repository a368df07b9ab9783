//! Numbers with decimals, which each language writes with its own sign.

use fluent_bundle::FluentValue;
use fluent_bundle::types::{FluentNumber, FluentNumberOptions};

use super::catalogue::say;

/// For a slot of a sentence, or to stand alone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Decimal {
    /// Rounded already.
    value: f64,
    places: usize,
}

impl Decimal {
    pub fn new(value: f64, places: usize) -> Self {
        let scale = 10f64.powi(places as i32);
        Self { value: (value * scale).round() / scale, places }
    }

    /// As "12.345".
    pub fn seconds(milliseconds: u64) -> Self {
        Self::new(milliseconds as f64 / 1000.0, 3)
    }

    /// As "12.3". Like a clock, it never rounds up.
    pub fn tenths(milliseconds: u64) -> Self {
        Self::new((milliseconds / 100) as f64 / 10.0, 1)
    }

    pub fn in_words(self) -> String {
        say!("game-number", number = self)
    }
}

impl From<Decimal> for FluentValue<'_> {
    fn from(decimal: Decimal) -> Self {
        // Asked for no decimals, Fluent would still write their sign.
        let minimum_fraction_digits = (decimal.places > 0).then_some(decimal.places);
        let options = FluentNumberOptions { minimum_fraction_digits, ..Default::default() };
        Self::Number(FluentNumber::new(decimal.value, options))
    }
}
