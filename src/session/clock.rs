use std::time::{Duration, Instant};

/// A stopwatch on the monotonic clock.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    banked: Duration,
    running_since: Option<Instant>,
}

impl Clock {
    pub fn stopped_at(banked: Duration) -> Self {
        Self { banked, running_since: None }
    }

    pub fn elapsed(self, now: Instant) -> Duration {
        self.banked + self.running_since.map_or(Duration::ZERO, |since| now.saturating_duration_since(since))
    }

    pub fn set_running(&mut self, running: bool, now: Instant) {
        *self = Self { banked: self.elapsed(now), running_since: running.then_some(now) };
    }

    /// When the whole seconds next change.
    pub fn next_tick(self, now: Instant) -> Option<Instant> {
        let into_second = Duration::from_nanos(self.elapsed(now).subsec_nanos().into());
        self.running_since.map(|_| now + (Duration::from_secs(1) - into_second))
    }
}
