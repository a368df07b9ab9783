//! Where a replay stands, and its running.

use std::sync::Arc;
use std::time::Duration;

use crate::game::Game;
use crate::recording::Recording;
use crate::reel::Reel;
use crate::time::Time;

const FRAME: Duration = Duration::from_millis(25);
/// Each with the quarters of a millisecond that it plays in one.
const SPEEDS: [(&str, u64); 6] = [("¼×", 1), ("½×", 2), ("1×", 4), ("2×", 8), ("4×", 16), ("8×", 32)];
const USUAL_SPEED: usize = 2;

pub struct Transport {
    pub reel: Reel,
    clock: u64,
    /// While it plays: since when, and from what time on the clock.
    started: Option<(Time, u64)>,
    speed: usize,
}

impl Transport {
    /// Paused at the end.
    pub fn new(recording: Arc<Recording>) -> Self {
        let reel = Reel::new(recording);
        Self { clock: reel.length(), reel, started: None, speed: USUAL_SPEED }
    }

    pub fn game(&self) -> &Game {
        self.reel.playback().game()
    }

    pub fn clock(&self) -> u64 {
        self.clock
    }

    pub fn is_playing(&self) -> bool {
        self.started.is_some()
    }

    pub fn speed_in_words(&self) -> &'static str {
        SPEEDS[self.speed].0
    }

    /// At the end, it starts again.
    pub fn play(&mut self, now: Time) {
        if self.reel.is_at_end() {
            self.go_to_event(0);
        }
        self.started = Some((now, self.clock));
    }

    pub fn pause(&mut self) {
        self.started = None;
    }

    pub fn change_speed(&mut self, doublings: isize, now: Time) {
        self.speed = self.speed.saturating_add_signed(doublings).min(SPEEDS.len() - 1);
        self.started = self.started.map(|_| (now, self.clock));
    }

    pub fn cycle_speed(&mut self, now: Time) {
        self.change_speed(if self.speed + 1 == SPEEDS.len() { isize::MIN } else { 1 }, now);
    }

    /// Pauses just before `event`.
    pub fn go_to_event(&mut self, event: usize) {
        self.pause();
        self.clock = self.reel.seek_event(event);
    }

    /// Pauses just before a move, so that it can be seen coming.
    pub fn step(&mut self, moves: isize) {
        self.go_to_event(self.reel.stop(self.reel.stops_passed().saturating_add_signed(moves)));
    }

    /// If it was playing, it plays on from there.
    pub fn go_to_time(&mut self, clock: u64, now: Time) {
        self.wind(clock);
        self.started = self.started.map(|_| (now, self.clock));
    }

    fn wind(&mut self, clock: u64) {
        self.clock = clock.min(self.reel.length());
        self.reel.seek_clock(self.clock);
        if self.reel.is_at_end() {
            self.started = None;
        }
    }

    pub fn keep_up(&mut self, now: Time) {
        if let Some((since, from)) = self.started {
            self.wind(from + now.since(since) * SPEEDS[self.speed].1 / 4);
        }
    }

    pub fn next_frame(&self, now: Time) -> Option<Time> {
        self.started.map(|_| now + FRAME)
    }
}
