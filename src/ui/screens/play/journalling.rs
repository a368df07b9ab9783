//! Decides when a game's events go to the store.

use crate::game::Stage;
use crate::recording::{Event, TimedEvent};
use crate::session::Session;
use crate::store::{GameId, RequestId, StoreRequest};
use crate::ui::screen::{Context, Outbox};

const SHORTEST_WAIT_MS: u64 = 1000;
/// While nothing happens, the time is noted ever less often: once in this share of the lull.
const WAITS_PER_LULL: u64 = 16;

#[derive(Clone, Copy, Debug)]
pub struct Journalling {
    pub game: GameId,
    /// How many events the store has. None until there is a journal.
    sent: Option<usize>,
    /// Whether the journal has an earlier layout of a fair game.
    is_outdated: bool,
    /// How many have been looked at.
    seen: usize,
    /// The times in the recording of the latest event that mattered, and of the latest entry.
    last_change: u64,
    last_entry: u64,
}

impl Journalling {
    pub fn new() -> Self {
        Self { game: GameId::fresh(), sent: None, is_outdated: false, seen: 0, last_change: 0, last_entry: 0 }
    }

    /// For a game whose journal has all its events.
    pub fn resumed(game: GameId, session: &Session) -> Self {
        let events = session.events().len();
        Self { game, sent: Some(events), is_outdated: false, seen: events, last_change: 0, last_entry: 0 }
    }

    pub fn note_new_layout(&mut self) {
        self.is_outdated = true;
    }

    pub fn has_journal(self) -> bool {
        self.sent.is_some()
    }

    /// Sends a move at once. The pointer's path waits for the next move, or the next second.
    pub fn keep_up(&mut self, session: &Session, context: &Context, out: &mut Outbox) {
        let time = session.time_of(context.now);
        let has_changed = session.events()[self.seen..].iter().any(|timed| !timed.event.is_of_pointer());
        self.seen = session.events().len();
        if has_changed {
            self.last_change = time;
        }
        let wait = SHORTEST_WAIT_MS.max(time.saturating_sub(self.last_change) / WAITS_PER_LULL);
        let is_begun =
            self.has_journal() || (session.game().stage() != Stage::Ready && session.playback().own_moves() > 0);
        if is_begun && has_changed {
            self.send(session, None, context, out);
        } else if is_begun && session.playback().is_clock_running() && time >= self.last_entry + wait {
            self.send(session, Some(TimedEvent { milliseconds: time, event: Event::Wait }), context, out);
        }
    }

    /// Sends all that the store lacks, and begins the journal if need be.
    pub fn send(&mut self, session: &Session, wait: Option<TimedEvent>, context: &Context, out: &mut Outbox) {
        let request = match self.sent {
            Some(sent) if !self.is_outdated => {
                StoreRequest::AddToJournal(self.game, session.events()[sent..].iter().copied().chain(wait).collect())
            }
            _ => match session.recording(&context.settings.player) {
                Some(recording) => StoreRequest::BeginJournal(self.game, recording),
                None => return,
            },
        };
        out.ask_store(request);
        self.sent = Some(session.events().len());
        self.is_outdated = false;
        self.last_entry = session.time_of(context.now);
    }

    /// Leaves a game under way among the saved ones.
    pub fn shelve(mut self, session: &mut Session, context: &Context, out: &mut Outbox) {
        if session.is_under_way() {
            session.set_paused(true, context.now);
            self.send(session, None, context, out);
            out.ask_store(StoreRequest::Shelve(self.game));
        } else {
            self.discard(out);
        }
    }

    /// Hands the game over to the history. None for one that was never dealt.
    pub fn conclude(mut self, session: &Session, context: &Context, out: &mut Outbox) -> Option<RequestId> {
        self.send(session, None, context, out);
        Some(out.ask_store(StoreRequest::Conclude(self.game, session.recording(&context.settings.player)?)))
    }

    pub fn discard(self, out: &mut Outbox) {
        if self.has_journal() {
            out.ask_store(StoreRequest::Discard(self.game));
        }
    }
}
