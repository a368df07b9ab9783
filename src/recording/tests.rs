use std::sync::Arc;

use super::clicks::Clicks;
use super::event::{BoardPoint, Device, Event, Unranked};
use super::session::Session;
use crate::formats::board_text::tests::layout;
use crate::game::Move;
use crate::geometry::Point;
use crate::grid::Cell;
use crate::moment::Moment;

/// Its bombs are in cells 7 and 9, and opening 0 leaves 3, 8, 10 and 11 to open.
pub fn small_session() -> Session {
    let layout = layout("square 4x3 2\n....\n...*\n.*..");
    Session::new(layout.setup().unwrap(), Some(Arc::new(layout)))
}

pub fn click(played: fn(Cell) -> Move, cell: u32) -> Event {
    Event::Move(played(Cell(cell)), Device::Mouse)
}

#[test]
fn the_clock_runs_from_the_first_opening_to_the_end_except_in_a_pause() {
    let mut session = small_session();
    session.record(click(Move::Mark, 7), Moment(50));
    assert_eq!(session.next_tick(Moment(500)), None);
    session.record(click(Move::Open, 0), Moment(1000));
    assert_eq!(session.next_tick(Moment(1300)), Some(Moment(2000)));
    session.set_paused(true, Moment(1400));
    session.set_paused(false, Moment(9000));
    session.record(click(Move::Open, 9), Moment(9007));
    assert_eq!((session.milliseconds(Moment(20_000)), session.next_tick(Moment(20_000))), (407, None));
}

#[test]
fn undo_takes_back_a_fatal_move_and_unranks_but_the_recording_keeps_it() {
    let (mut session, now) = (small_session(), Moment(0));
    session.record(click(Move::Open, 0), now);
    let before = session.game().position().clone();
    session.record(click(Move::Open, 9), now);
    assert!(session.undo(now));
    assert_eq!(session.game().position(), &before);
    assert!(session.is_under_way() && session.next_tick(now).is_some());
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
