//! A recording that can be wound to any event or time.

use std::sync::Arc;

use crate::game::Move;
use crate::recording::{BoardPoint, Device, Event, MouseButton, Playback, Recording};
use crate::tiling::Tiling;

const MOST_CHECKPOINTS: usize = 16;
/// In events and changed cells. Less than this is quicker to play again than to keep.
const LEAST_WORK_BETWEEN_CHECKPOINTS: usize = 200;
/// How long the pointer's trail is, and how long a press shows.
const TRAIL_MS: u64 = 600;
/// How many events back the pointer and its buttons are looked for.
const FARTHEST_BACK: usize = 2000;
const LONGEST_TRAIL: usize = 40;

/// What the player's hand is doing.
#[derive(Debug, Default, PartialEq)]
pub struct Hand {
    /// From where the pointer is, backwards.
    pub trail: Vec<BoardPoint>,
    /// The buttons that are down.
    pub held: Vec<MouseButton>,
    /// The presses within the trail.
    pub presses: Vec<(MouseButton, BoardPoint)>,
}

/// It keeps checkpoints, so that winding back is quick.
pub struct Reel {
    /// What it plays.
    pub recording: Arc<Recording>,
    /// What the clock showed at each event.
    clocks: Vec<u64>,
    /// The events that changed the board.
    stops: Vec<usize>,
    /// Each with how many events it has applied.
    checkpoints: Vec<(usize, Playback)>,
    playback: Playback,
    applied: usize,
}

impl Reel {
    /// Wound to the end.
    pub fn new(recording: Arc<Recording>) -> Self {
        let mut playback = Playback::before(&recording);
        let mut clocks = Vec::with_capacity(recording.events().len());
        let mut stops = Vec::new();
        let mut checkpoints = vec![(0, playback.clone())];
        let mut work = 0;
        let mut interval = LEAST_WORK_BETWEEN_CHECKPOINTS.max(recording.setup().board().area() / 8);
        for (index, &timed) in recording.events().iter().enumerate() {
            let has_changed = playback.apply(timed);
            clocks.push(playback.clock());
            if has_changed && timed.event != Event::RetractMark && !recording.is_retracted(index) {
                stops.push(index);
            }
            work += if has_changed { 1 + playback.game().last_changes().len() } else { 1 };
            if work >= interval {
                work = 0;
                checkpoints.push((index + 1, playback.clone()));
            }
            if checkpoints.len() > MOST_CHECKPOINTS {
                checkpoints = checkpoints.into_iter().step_by(2).collect();
                interval *= 2;
            }
        }
        Self { applied: clocks.len(), recording, clocks, stops, checkpoints, playback }
    }

    /// The game where the reel stands.
    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    /// The place of the next event.
    pub fn applied(&self) -> usize {
        self.applied
    }

    /// Whether every event has been played.
    pub fn is_at_end(&self) -> bool {
        self.applied == self.clocks.len()
    }

    /// The time of the whole game.
    pub fn length(&self) -> u64 {
        self.clocks.last().copied().unwrap_or(0)
    }

    /// Winds to just before `event`, and returns the time of that.
    pub fn seek_event(&mut self, event: usize) -> u64 {
        let event = event.min(self.clocks.len());
        let (applied, checkpoint) = &self.checkpoints[self.checkpoints.partition_point(|&(own, _)| own <= event) - 1];
        if !(*applied..=event).contains(&self.applied) {
            self.playback = checkpoint.clone();
            self.applied = *applied;
        }
        for &timed in &self.recording.events()[self.applied..event] {
            self.playback.apply(timed);
        }
        self.applied = event;
        self.clocks.get(event).copied().unwrap_or(self.length())
    }

    /// Winds past all that had happened when the clock showed this.
    pub fn seek_clock(&mut self, clock: u64) {
        self.seek_event(self.clocks.partition_point(|&own| own <= clock));
    }

    /// How many changes of the board have been played. It tells whether the board is the same.
    pub fn stops_passed(&self) -> usize {
        self.stops.partition_point(|&stop| stop < self.applied)
    }

    /// The event that is the `count`th change of the board, from 0, or else the end.
    pub fn stop(&self, count: usize) -> usize {
        self.stops.get(count).copied().unwrap_or(self.clocks.len())
    }

    /// The move that is the very next event, if that is one.
    pub fn next_move(&self) -> Option<Move> {
        if let Event::Move(played, _) = self.recording.events().get(self.applied)?.event { Some(played) } else { None }
    }

    /// `clock` lies between the latest event and the next.
    pub fn hand(&self, clock: u64) -> Hand {
        let mut hand = Hand::default();
        let mut is_known = [false; 3];
        for index in (0..self.applied).rev().take(FARTHEST_BACK) {
            let event = self.recording.events()[index].event;
            let is_recent = clock.saturating_sub(self.clocks[index]) < TRAIL_MS && hand.trail.len() < LONGEST_TRAIL;
            let at = match event {
                Event::Pointer(at) | Event::Press(_, at) | Event::Release(_, at) => at,
                Event::Move(played, Device::Keyboard) => {
                    let board = self.recording.setup().board();
                    let middle = Tiling::of_recordings(board.grid()).middle_of(played.cell(), board);
                    BoardPoint { x: middle.x, y: middle.y }
                }
                // A button that was down when the board was hidden has no release.
                Event::Pause => {
                    is_known = [true; 3];
                    continue;
                }
                _ => continue,
            };
            if (is_recent || hand.trail.is_empty()) && hand.trail.last() != Some(&at) {
                hand.trail.push(at);
            }
            if let Event::Press(button, _) | Event::Release(button, _) = event {
                let is_press = matches!(event, Event::Press(..));
                let was_known = is_known[button as usize];
                is_known[button as usize] = true;
                if is_press && !was_known {
                    hand.held.push(button);
                }
                if is_press && is_recent {
                    hand.presses.push((button, at));
                }
            }
        }
        hand
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::deal::{Dice, Seed};
    use crate::game::{Position, Stage};
    use crate::recording::Clicks;
    use crate::sample_games::random_recording;

    fn state(playback: &Playback) -> (Position, Stage, u64, Clicks) {
        (playback.game().position().clone(), playback.game().stage(), playback.clock(), playback.clicks())
    }

    #[test]
    fn seeking_equals_playing_forward() {
        for seed in 0..30 {
            let recording = random_recording(seed);
            let mut reel = Reel::new(Arc::new(recording.clone()));
            let mut dice = Dice::new(Seed::new(seed));
            for _ in 0..20 {
                let event = dice.below(recording.events().len() as u32 + 1) as usize;
                reel.seek_event(event);
                let mut forward = Playback::before(&recording);
                for &timed in &recording.events()[..event] {
                    forward.apply(timed);
                }
                assert_eq!(state(reel.playback()), state(&forward), "seed {seed}, event {event}");
            }
        }
    }
}
