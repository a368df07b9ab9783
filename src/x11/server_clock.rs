//! Turns the server's event times into moments, so that what counts is when the player acted, and
//! not when a slow link or a busy machine told us.

use std::time::Instant;

use x11rb::protocol::xproto::Timestamp;

use crate::time::Time;

#[derive(Clone, Copy, Debug)]
pub struct ServerClock {
    /// The latest moment that is known, and when we learnt of it.
    known: Time,
    learnt_at: Instant,
    /// The server's name for `known`, once an event has had a time.
    stamp: Option<Timestamp>,
}

impl ServerClock {
    pub fn new(now: Instant) -> Self {
        Self { known: Time::default(), learnt_at: now, stamp: None }
    }

    /// For what has no time of its own. It is late by the latest event's delay, and never early.
    pub fn estimate(self, now: Instant) -> Time {
        self.known + now.saturating_duration_since(self.learnt_at)
    }

    /// The moment of an event that arrives `now`.
    pub fn read(&mut self, stamp: Timestamp, now: Instant) -> Time {
        let estimate = self.estimate(now);
        self.known = match self.stamp {
            None => estimate,
            // Stamps wrap every 50 days, so of the moments that fit, take the nearest to the estimate.
            Some(earlier) => {
                let expected = earlier.wrapping_add(estimate.since(self.known) as u32);
                Time(estimate.0.saturating_add_signed((stamp.wrapping_sub(expected) as i32).into())).max(self.known)
            }
        };
        self.learnt_at = now;
        self.stamp = Some(stamp);
        self.known
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn the_time_between_events_is_the_servers_whatever_the_delay_and_across_a_wrap() {
        const DAYS_60: u64 = 60 * 24 * 3600 * 1000;
        let start = Instant::now();
        let arrival = |milliseconds| start + Duration::from_millis(milliseconds);
        let mut clock = ServerClock::new(start);
        let first = clock.read(u32::MAX - 100, arrival(50));
        assert_eq!(clock.read(199, arrival(5000)).since(first), 300);
        assert_eq!(clock.read(899, arrival(5001)).since(first), 1000);
        assert_eq!(clock.estimate(arrival(5008)).since(first), 1007);
        assert_eq!(clock.read((899 + DAYS_60) as u32, arrival(5001 + DAYS_60)).since(first), 1000 + DAYS_60);
    }
}
