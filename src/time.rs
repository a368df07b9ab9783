//! Time, as the window knows it.

use std::ops::Add;
use std::time::Duration;

/// Milliseconds from the start of the run, by the X server's clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Time(pub u64);

impl Time {
    /// In milliseconds, and 0 if `earlier` is not.
    pub fn since(self, earlier: Self) -> u64 {
        self.0.saturating_sub(earlier.0)
    }
}

impl Add<Duration> for Time {
    type Output = Self;
    fn add(self, later_by: Duration) -> Self {
        Self(self.0.saturating_add(later_by.as_millis() as u64))
    }
}
