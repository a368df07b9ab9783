//! Undo can make a short recording open a huge board any number of times, so a replay has a limit.

use std::borrow::Cow;

use super::event::{Event, Recording};
use super::playback::Playback;
use crate::game::Stage;

/// About a second of work, to play through once.
const MOST_CHANGED_CELLS: usize = 50_000_000;

/// Whether it can be played through in about a second.
pub fn is_within_limit(recording: &Recording) -> bool {
    let mut playback = Playback::before(recording);
    let mut changed = 0;
    for &event in &recording.events {
        if playback.apply(event) {
            let game = playback.game();
            changed +=
                if game.stage() == Stage::Won { game.position().board.area() } else { game.last_changes().len() };
        }
        if changed > MOST_CHANGED_CELLS {
            return false;
        }
    }
    true
}

/// The recording itself or, if it is past the limit, the same game without the moves that were undone.
pub fn within_limit(recording: &Recording) -> Cow<'_, Recording> {
    if is_within_limit(recording) { Cow::Borrowed(recording) } else { Cow::Owned(without_undone_moves(recording)) }
}

fn without_undone_moves(recording: &Recording) -> Recording {
    let mut playback = Playback::before(recording);
    let mut events = Vec::new();
    // The places among `events` of the moves that stand.
    let mut standing = Vec::new();
    for &timed in &recording.events {
        let has_changed = playback.apply(timed);
        match timed.event {
            Event::Undo | Event::RetractMark if has_changed => {
                if let Some(place) = standing.pop() {
                    events.remove(place);
                }
            }
            Event::Move(..) if has_changed => {
                standing.push(events.len());
                events.push(timed);
            }
            // Among other moves, one that did nothing might do something.
            Event::Move(..) | Event::Undo | Event::RetractMark => {}
            _ => events.push(timed),
        }
    }
    Recording { events, ..recording.clone() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::recording::samples::random_recording;

    #[test]
    fn without_its_undone_moves_a_game_ends_in_the_same_position() {
        let mut undone = 0;
        for seed in 0..60 {
            let recording = random_recording(seed);
            let thinned = without_undone_moves(&recording);
            undone += recording.events.iter().filter(|timed| timed.event == Event::Undo).count();
            assert!(thinned.events.iter().all(|timed| timed.event != Event::Undo));
            assert_eq!(Playback::of(&thinned).game().position(), Playback::of(&recording).game().position());
        }
        assert!(undone > 50);
    }
}
