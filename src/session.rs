//! A game as it is played: it records what happens, and plays each event as it does.

use std::sync::Arc;
use std::time::Duration;

use crate::game::{Game, Layout, Move, Setup, Stage};
use crate::grid::Cell;
use crate::recording::{BoardPoint, Event, Playback, Recording, TimedEvent, Unranked};
use crate::time::Time;

/// The least time between two points of the pointer's path, unless it rests or clicks between them.
const PATH_STEP_MS: u64 = 40;
/// Past this many events the path is left out, so that a game's file stays within its limit.
const MOST_EVENTS_WITH_PATH: usize = 200_000;

/// A live game and its recording.
#[derive(Clone, Debug)]
pub struct Session {
    setup: Setup,
    events: Vec<TimedEvent>,
    playback: Playback,
    /// A moment of this run, and the time in the recording that it stands for.
    anchor: Option<(Time, u64)>,
    /// The pointer's latest place, which is recorded only if it turns out to matter.
    loose_end: Option<TimedEvent>,
}

impl Session {
    /// With no event yet.
    pub fn new(setup: Setup, layout: Option<Arc<Layout>>) -> Self {
        let game = layout.map_or_else(|| Game::undealt(setup), Game::new);
        Self { setup, events: Vec::new(), playback: Playback::new(game), anchor: None, loose_end: None }
    }

    /// Goes on where `recording` ends, with no time passing in between.
    pub fn restore(recording: Recording) -> Self {
        Self {
            setup: recording.setup(),
            playback: Playback::of(&recording),
            events: recording.events().into(),
            anchor: None,
            loose_end: None,
        }
    }

    /// None until the board is dealt. The date is the store's to fill in.
    pub fn recording(&self, player: &str) -> Option<Recording> {
        let mut recording = Recording::new(self.game().layout()?.clone(), self.setup.rules).ok()?;
        recording.player = player.into();
        for &timed in &self.events {
            recording.push(timed);
        }
        Some(recording)
    }

    /// All that has happened.
    pub fn events(&self) -> &[TimedEvent] {
        &self.events
    }

    /// The kind of game.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// The game with its clock and rank.
    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    /// As it stands.
    pub fn game(&self) -> &Game {
        self.playback.game()
    }

    /// Whether something is open, and the game is not over.
    pub fn is_under_way(&self) -> bool {
        self.game().stage() == Stage::Playing
    }

    /// Where the latest move was made.
    pub fn last_cell(&self) -> Option<Cell> {
        self.game().moves().next_back().map(Move::cell)
    }

    /// The first reason for which it lost its rank.
    pub fn unranked(&self) -> Option<Unranked> {
        self.playback.unranked()
    }

    /// The time in the recording.
    pub fn time_of(&self, now: Time) -> u64 {
        self.anchor.map_or(0, |(moment, time)| time + now.since(moment)).max(self.playback.milliseconds())
    }

    /// What the clock shows.
    pub fn milliseconds(&self, now: Time) -> u64 {
        self.playback.clock_at(self.time_of(now))
    }

    /// When the clock next shows a multiple of `step` milliseconds.
    pub fn next_tick(&self, step: u64, now: Time) -> Option<Time> {
        self.playback.is_clock_running().then(|| now + Duration::from_millis(step - self.milliseconds(now) % step))
    }

    /// `setup` may differ from the session's in its rules, where a no-guess deal fell back.
    pub fn lay(&mut self, setup: Setup, layout: Arc<Layout>) {
        self.setup = setup;
        self.playback.lay(layout);
    }

    /// Returns whether the event changed the board or the game's stage.
    pub fn record(&mut self, event: Event, now: Time) -> bool {
        // Once a game is over, only Undo can add to it.
        if self.game().is_over() && !matches!(event, Event::Undo | Event::Unranked(_)) {
            return false;
        }
        if event.is_of_pointer() && self.events.len() > MOST_EVENTS_WITH_PATH {
            return false;
        }
        if let Some(loose_end) = self.loose_end.take() {
            self.append(loose_end);
        }
        let milliseconds = self.time_of(now);
        self.anchor.get_or_insert((now, milliseconds));
        self.append(TimedEvent { milliseconds, event })
    }

    fn append(&mut self, event: TimedEvent) -> bool {
        self.events.push(event);
        self.playback.apply(event)
    }

    /// Adds to the pointer's path, which starts with the player's first click.
    pub fn follow_pointer(&mut self, at: BoardPoint, now: Time) {
        if self.playback.clicks().total() == 0 || self.game().is_over() || self.events.len() > MOST_EVENTS_WITH_PATH {
            return;
        }
        let milliseconds = self.time_of(now);
        if let Some(earlier) = self.loose_end.replace(TimedEvent { milliseconds, event: Event::Pointer(at) })
            && (earlier.milliseconds - self.playback.milliseconds())
                .max(milliseconds.saturating_sub(earlier.milliseconds))
                >= PATH_STEP_MS
        {
            self.append(earlier);
            self.loose_end = Some(TimedEvent { milliseconds: self.time_of(now), event: Event::Pointer(at) });
        }
    }

    /// A game that is unranked from its start, if there is a `reason`.
    pub fn beginning(setup: Setup, layout: Option<Arc<Layout>>, reason: Option<Unranked>, now: Time) -> Self {
        let mut session = Self::new(setup, layout);
        if let Some(reason) = reason {
            session.record(Event::Unranked(reason), now);
        }
        session
    }

    /// A game with no layout has nothing to give away, and one that is over has its rank for good.
    /// Returns whether it had a rank to lose.
    pub fn unrank(&mut self, reason: Unranked, now: Time) -> bool {
        let has_rank = self.is_under_way() && self.unranked().is_none();
        if has_rank {
            self.record(Event::Unranked(reason), now);
        }
        has_rank
    }

    /// Stops or starts the clock of a game under way.
    pub fn set_paused(&mut self, is_paused: bool, now: Time) {
        if self.is_under_way() && is_paused != self.playback.is_paused() {
            self.record(if is_paused { Event::Pause } else { Event::Continue }, now);
        }
    }

    /// Returns whether there was a move to undo.
    pub fn undo(&mut self, now: Time) -> bool {
        let can_undo = self.playback.own_moves() > 0;
        // Before the deal there are only marks, and taking one back is no help.
        if can_undo && self.game().layout().is_some() && self.unranked().is_none() {
            self.record(Event::Unranked(Unranked::Undo), now);
        }
        self.record(Event::Undo, now)
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;

    use crate::recording::Clicks;
    use crate::sample_games::{SMALL_LAYOUT, click};
    use crate::samples::layout;

    pub fn small_session() -> Session {
        let layout = layout(SMALL_LAYOUT);
        Session::new(layout.setup().unwrap(), Some(Arc::new(layout)))
    }

    #[test]
    fn the_clock_runs_from_the_first_opening_to_the_end_except_in_a_pause() {
        let mut session = small_session();
        session.record(click(Move::Mark, 7), Time(50));
        assert_eq!(session.next_tick(1000, Time(500)), None);
        session.record(click(Move::Open, 0), Time(1000));
        assert_eq!(session.next_tick(1000, Time(1300)), Some(Time(2000)));
        session.set_paused(true, Time(1400));
        session.set_paused(false, Time(9000));
        session.record(click(Move::Open, 9), Time(9007));
        assert_eq!((session.milliseconds(Time(20_000)), session.next_tick(1000, Time(20_000))), (407, None));
    }

    #[test]
    fn undo_takes_back_a_fatal_move_and_unranks_but_the_recording_keeps_it() {
        let mut session = small_session();
        let now = Time(0);
        session.record(click(Move::Open, 0), now);
        let before = session.game().position().clone();
        session.record(click(Move::Open, 9), now);
        assert!(session.undo(now));
        assert_eq!(session.game().position(), &before);
        assert!(session.is_under_way());
        assert!(session.next_tick(1000, now).is_some());
        assert_eq!((session.unranked(), session.events()[1].event), (Some(Unranked::Undo), click(Move::Open, 9)));
    }

    #[test]
    fn the_path_is_thinned_but_keeps_where_the_pointer_rested() {
        let mut session = small_session();
        session.record(click(Move::Open, 0), Time(0));
        for time in (1..=100).chain([900, 901]) {
            session.follow_pointer(BoardPoint { x: time as i32, y: 0 }, Time(time));
        }
        session.record(Event::Hint, Time(902));
        let path = session.events().iter().filter(|timed| timed.event.is_of_pointer());
        assert_eq!(path.map(|timed| timed.milliseconds).collect::<Vec<_>>(), [40, 80, 100, 900, 901]);
    }

    #[test]
    fn clicks_are_counted_by_kind_from_the_last_time_that_the_board_was_bare() {
        let mut session = small_session();
        let before = [click(Move::Mark, 3), click(Move::Mark, 3), click(Move::Chord, 3), click(Move::Mark, 7)];
        let after = [
            click(Move::Open, 0),
            click(Move::Open, 0),
            click(Move::Mark, 2),
            Event::RetractMark,
            click(Move::Chord, 2),
        ];
        for event in before.into_iter().chain(after) {
            session.record(event, Time(0));
        }
        assert_eq!(session.playback().clicks(), Clicks { left: 2, right: 1, chord: 1, unknown: 0 });
    }
}
