use std::time::Duration;

use crate::moment::Moment;

/// A stopwatch on the server's clock.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    banked: Duration,
    running_since: Option<Moment>,
}

impl Clock {
    pub fn stopped_at(banked: Duration) -> Self {
        Self { banked, running_since: None }
    }

    pub fn elapsed(self, now: Moment) -> Duration {
        self.banked + self.running_since.map_or(Duration::ZERO, |since| Duration::from_millis(now.since(since)))
    }

    pub fn set_running(&mut self, running: bool, now: Moment) {
        if running != self.running_since.is_some() {
            *self = Self { banked: self.elapsed(now), running_since: running.then_some(now) };
        }
    }

    /// When the whole seconds next change.
    pub fn next_tick(self, now: Moment) -> Option<Moment> {
        let into_second = Duration::from_nanos(self.elapsed(now).subsec_nanos().into());
        self.running_since.map(|_| now + (Duration::from_secs(1) - into_second))
    }
}
