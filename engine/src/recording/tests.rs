use std::sync::Arc;

use super::clicks::Clicks;
use super::event::{BoardPoint, Device, Event, Recording, Unranked};
use super::playback::Playback;
use super::reel::Reel;
use super::session::Session;
use crate::deal;
use crate::deal::{Dice, Seed};
use crate::formats::recording_text;
use crate::game::{Level, Move, Position, Setup, Stage};
use crate::geometry::Point;
use crate::grid::{Cell, Grid};
use crate::moment::Moment;
use crate::mouse::MouseButton;
use crate::samples::{click, small_session};

#[test]
fn the_clock_runs_from_the_first_opening_to_the_end_except_in_a_pause() {
    let mut session = small_session();
    session.record(click(Move::Mark, 7), Moment(50));
    assert_eq!(session.next_tick(1000, Moment(500)), None);
    session.record(click(Move::Open, 0), Moment(1000));
    assert_eq!(session.next_tick(1000, Moment(1300)), Some(Moment(2000)));
    session.set_paused(true, Moment(1400));
    session.set_paused(false, Moment(9000));
    session.record(click(Move::Open, 9), Moment(9007));
    assert_eq!((session.milliseconds(Moment(20_000)), session.next_tick(1000, Moment(20_000))), (407, None));
}

#[test]
fn undo_takes_back_a_fatal_move_and_unranks_but_the_recording_keeps_it() {
    let mut session = small_session();
    let now = Moment(0);
    session.record(click(Move::Open, 0), now);
    let before = session.game().position().clone();
    session.record(click(Move::Open, 9), now);
    assert!(session.undo(now));
    assert_eq!(session.game().position(), &before);
    assert!(session.is_under_way() && session.next_tick(1000, now).is_some());
    assert_eq!((session.unranked(), session.events()[1].event), (Some(Unranked::Undo), click(Move::Open, 9)));
}

#[test]
fn the_path_is_thinned_but_keeps_where_the_pointer_rested() {
    let mut session = small_session();
    session.record(click(Move::Open, 0), Moment(0));
    for time in (1..=100).chain([900, 901]) {
        session.follow_pointer(BoardPoint(Point::new(time as i32, 0)), Moment(time));
    }
    session.record(Event::Hint, Moment(902));
    let path = session.events().iter().filter(|timed| timed.event.is_of_pointer());
    assert_eq!(path.map(|timed| timed.milliseconds).collect::<Vec<_>>(), [40, 80, 100, 900, 901]);
}

#[test]
fn clicks_are_counted_by_kind_from_the_last_time_that_the_board_was_bare() {
    let mut session = small_session();
    let before = [click(Move::Mark, 3), click(Move::Mark, 3), click(Move::Chord, 3), click(Move::Mark, 7)];
    let after =
        [click(Move::Open, 0), click(Move::Open, 0), click(Move::Mark, 2), Event::RetractMark, click(Move::Chord, 2)];
    for event in before.into_iter().chain(after) {
        session.record(event, Moment(0));
    }
    assert_eq!(session.playback().clicks(), Clicks { left: 2, right: 1, chord: 1, unknown: 0 });
}

/// A game on any grid, with slips, pauses and sometimes undo. It may be won, lost or unfinished.
pub fn random_session(seed: u64) -> Session {
    let mut dice = Dice::new(Seed::new(seed));
    let width = 4 + dice.below(9);
    let height = 4 + dice.below(9);
    let level = Level::new(width.into(), height.into(), (width * height / 6).into()).unwrap();
    let setup = Setup::classic(Grid::ALL[seed as usize % 3], level);
    let board = setup.board();
    let mut now = Moment(0);
    let layout = Arc::new(deal::ordinary(setup, board.centre(), Seed::new(seed)));
    let mut session = Session::new(setup, Some(layout.clone()));
    session.record(click(Move::Open, board.centre().0), now);
    for _ in 0..dice.below(900) {
        now = Moment(now.0 + u64::from(dice.below(400)));
        let cell = Cell(dice.below(board.area() as u32));
        let at = BoardPoint::middle_of(cell, board);
        let is_careless = dice.below(60) == 0;
        let played = match dice.below(12) {
            0 => Move::Chord(cell),
            _ if layout.is_bomb(cell) != is_careless => Move::Mark(cell),
            _ => Move::Open(cell),
        };
        session.set_paused(dice.below(30) == 0, now);
        if seed % 2 == 1 && dice.below(20) == 0 {
            session.undo(now);
        } else if !session.playback().is_paused() {
            session.follow_pointer(at, now);
            for event in [
                Event::Press(MouseButton::Left, at),
                Event::Move(played, Device::Mouse),
                Event::Release(MouseButton::Left, at),
            ] {
                session.record(event, now);
            }
        }
    }
    session
}

/// That of `random_session`.
pub fn random_recording(seed: u64) -> Recording {
    random_session(seed).recording("Zoë").unwrap()
}

fn state(playback: &Playback) -> (Position, Stage, u64, Clicks) {
    (playback.game().position().clone(), playback.game().stage(), playback.clock(), playback.clicks())
}

#[test]
fn a_recording_that_is_saved_loaded_and_played_back_is_the_same_game() {
    for seed in 0..60 {
        let session = random_session(seed);
        let recording = random_recording(seed);
        let loaded = recording_text::read_replay(recording_text::write_replay(&recording).as_bytes()).unwrap();
        assert_eq!(loaded, recording);
        assert_eq!(state(&Playback::of(&loaded)), state(session.playback()), "seed {seed}");
    }
}

#[test]
fn seeking_equals_playing_forward() {
    for seed in 0..30 {
        let recording = random_recording(seed);
        let mut reel = Reel::new(Arc::new(recording.clone()));
        let mut dice = Dice::new(Seed::new(seed));
        for _ in 0..20 {
            let event = dice.below(recording.events.len() as u32 + 1) as usize;
            reel.seek_event(event);
            let forward = Playback::of(&Recording { events: recording.events[..event].into(), ..recording.clone() });
            assert_eq!(state(reel.playback()), state(&forward), "seed {seed}, event {event}");
        }
    }
}
