//! Does the window's file work, in order, and tells the player of each failure. It never waits for
//! a lock or a sync: those take their turn aside, so that the journal goes on.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use super::file::StoreError;
use super::folders::Store;
use super::history_answers;
use super::history_queue::{EndedGame, HistoryChange, HistoryQueue};
use super::journal::Journal;
use super::preferences::{Preference, Preferences};
use super::request::{GameId, Report, RequestId, StoreReply, StoreRequest};
use super::saved::Slot;
use super::scores::{Score, Scores};
use super::shared_file::{LOCK_PATIENCE, LOCK_RETRY, Notices};
use crate::game::{Setup, Stage};
use crate::grid::Grid;
use crate::lane::Lane;
use crate::recording::{Event, Playback, Recording, Session, TimedEvent};

const SYNC_INTERVAL: Duration = Duration::from_secs(2);
/// How long a lock is waited for once a signal has asked the program to end.
const HURRIED_PATIENCE: Duration = Duration::from_millis(300);

pub type Listener = Arc<dyn Fn(Report) + Send + Sync>;

/// A win that is not in the score file yet.
struct UnsavedWin {
    setup: Setup,
    score: Score,
    /// Shared with the history, until that has the game.
    journal: Option<Arc<Journal>>,
    /// None for a win that an earlier run left behind.
    request: Option<RequestId>,
}

pub struct Worker {
    store: Store,
    listener: Listener,
    /// Is set by a signal to end.
    hurry: Arc<AtomicBool>,
    syncs: Lane,
    last_sync: Option<Instant>,
    journals: HashMap<GameId, Journal>,
    has_lost_a_game: bool,
    /// Those that could not be written are tried again with the next, and on leaving.
    wins: Vec<UnsavedWin>,
    /// Each entry as it is stored, and its new name.
    renames: Vec<(Setup, Score, String)>,
    latest_win: Option<(Setup, Score)>,
    history: HistoryQueue,
    choices: Vec<Preference>,
    remembered_game: Option<Preference>,
    /// When the wait for each file's lock began, while it goes on.
    scores_due: Option<Instant>,
    history_due: Option<Instant>,
    choices_due: Option<Instant>,
}

fn unix_time() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs() as i64)
}

impl Worker {
    pub fn new(store: Store, listener: Listener, hurry: Arc<AtomicBool>, syncs: Lane) -> Self {
        Self {
            store,
            listener,
            hurry,
            syncs,
            last_sync: None,
            journals: HashMap::new(),
            has_lost_a_game: false,
            wins: Vec::new(),
            renames: Vec::new(),
            latest_win: None,
            history: HistoryQueue::default(),
            choices: Vec::new(),
            remembered_game: None,
            scores_due: None,
            history_due: None,
            choices_due: None,
        }
    }

    /// Passes on the notices of `work`.
    fn noting<T>(&self, work: impl FnOnce(&Store, &mut Notices) -> T) -> T {
        let mut notices = Notices::new();
        let result = work(&self.store, &mut notices);
        notices.into_iter().for_each(|notice| (self.listener)(Report::Notice(notice)));
        result
    }

    fn complain(&self, failure: &str, error: &StoreError) {
        (self.listener)(Report::Notice(format!("{failure}: {error}")));
    }

    pub fn preferences(&mut self) -> Preferences {
        let read = self.noting(|store, notices| store.preferences.load(notices));
        let preferences = read.inspect_err(|error| self.complain("Preferences not read", error)).unwrap_or_default();
        self.remembered_game =
            preferences.grid.zip(preferences.level).map(|(grid, level)| Preference::Game(grid, level));
        preferences
    }

    /// Takes up the newest game that is live in no other window, under the default id.
    pub fn resume_newest(&mut self) -> Option<Session> {
        self.store.games.slots().into_iter().find_map(|slot| self.resume(slot, GameId::default()))
    }

    fn resume(&mut self, slot: Slot, game: GameId) -> Option<Session> {
        let (file, mut recording) = self.noting(|store, notices| store.games.claim(slot, notices))?;
        if slot.is_format_1 {
            recording.date = unix_time();
        }
        match Journal::resume(file, recording.clone(), &self.store.games) {
            Ok((journal, session)) => {
                self.journals.insert(game, journal);
                Some(session)
            }
            Err(file) => {
                // A crash came between the end of this game and its entries.
                let date = file.last_written().unwrap_or(recording.date);
                self.conclude(None, recording, date, Some(Journal::closed(file)));
                None
            }
        }
    }

    /// `asked` is None for a game that an earlier run left behind.
    fn conclude(
        &mut self,
        asked: Option<(RequestId, GameId)>,
        recording: Recording,
        date: i64,
        journal: Option<Journal>,
    ) {
        let (playback, setup) = (Playback::of(&recording), recording.setup);
        if playback.game().stage() == Stage::Ready || (playback.own_moves() == 0 && !playback.game().is_over()) {
            return journal.into_iter().for_each(Journal::discard);
        }
        let (journal, request) = (journal.map(Arc::new), asked.map(|(id, _)| id));
        let score = Score { name: recording.player.clone(), milliseconds: playback.clock(), date };
        let is_entered = |scores: Scores| {
            scores
                .table(setup)
                .iter()
                .any(|entry| entry.milliseconds == score.milliseconds && entry.date >= recording.date)
        };
        if playback.is_ranked_win() && (asked.is_some() || !self.store.scores.peek().is_ok_and(is_entered)) {
            self.latest_win = asked.map(|_| (setup, score.clone())).or(self.latest_win.take());
            self.wins.push(UnsavedWin { setup, score, journal: journal.clone(), request });
            self.scores_due = Some(Instant::now());
        }
        let ended = EndedGame { recording, date, journal, game: asked.map(|(_, game)| game) };
        self.change_history(request.unwrap_or_default(), HistoryChange::Enter(Box::new(ended)));
    }

    fn change_history(&mut self, id: RequestId, change: HistoryChange) {
        self.history.push(id, change);
        self.history_due = Some(Instant::now());
    }

    fn answer(&self, id: RequestId, reply: Result<StoreReply, String>) {
        (self.listener)(reply.map_or_else(Report::Notice, |reply| Report::Reply(id, reply)));
    }

    /// Whether something waits for a lock, and `try_locks` should be called again soon.
    pub fn is_waiting(&self) -> bool {
        self.scores_due.or(self.history_due).or(self.choices_due).is_some()
    }

    /// Works until the requests end, and then keeps all that is worth keeping.
    pub fn run(mut self, requests: &mpsc::Receiver<(RequestId, StoreRequest)>) {
        loop {
            let next =
                if self.is_waiting() { requests.recv_timeout(LOCK_RETRY) } else { requests.recv().map_err(Into::into) };
            match next {
                Ok((id, request)) => self.handle(id, request),
                Err(mpsc::RecvTimeoutError::Timeout) => self.try_locks(),
                Err(mpsc::RecvTimeoutError::Disconnected) => return self.finish(),
            }
        }
    }

    pub fn handle(&mut self, id: RequestId, request: StoreRequest) {
        match request {
            StoreRequest::BeginJournal(game, recording) => {
                self.journals.insert(game, Journal::begin(&Recording { date: unix_time(), ..recording }));
                self.add_to_journal(game, &[]);
            }
            StoreRequest::AddToJournal(game, events) => self.add_to_journal(game, &events),
            StoreRequest::Shelve(game) => self.shelve(game),
            StoreRequest::Discard(game) => self.journals.remove(&game).into_iter().for_each(Journal::discard),
            StoreRequest::Conclude(game, recording) => {
                let (journal, now) = (self.journals.remove(&game), unix_time());
                let began = journal.as_ref().map_or(now, |journal| journal.date);
                self.conclude(Some((id, game)), Recording { date: began, ..recording }, now, journal);
            }
            StoreRequest::Withdraw(game) => self.change_history(id, HistoryChange::Withdraw(game)),
            StoreRequest::KeepReplay(name, is_kept) => self.change_history(id, HistoryChange::Keep(name, is_kept)),
            StoreRequest::DeleteGames(which) => self.change_history(id, HistoryChange::Delete(which)),
            StoreRequest::ReadHistory => {
                self.answer(id, Ok(self.noting(|store, notices| history_answers::all_games(&store.history, notices))))
            }
            StoreRequest::ListReplays => {
                self.answer(id, Ok(StoreReply::Replays(history_answers::replays(&self.store.history))))
            }
            StoreRequest::ReadReplay(name) => self.answer(id, history_answers::replay(&self.store.history, name)),
            StoreRequest::SaveReplay(recording, format) => self.answer(id, history_answers::save(&recording, format)),
            StoreRequest::Rename(name) => self.rename(name),
            StoreRequest::ReadScores { print } => self.read_scores(id, print),
            StoreRequest::ListSavedGames => {
                let games = self.noting(|store, notices| store.games.list(notices));
                (self.listener)(Report::Reply(id, StoreReply::SavedGames(games)));
            }
            StoreRequest::Resume { slot, game } => self.swap_game(id, slot, game),
            StoreRequest::Remember(choice) => self.remember(choice),
        }
        self.try_locks();
    }

    /// A journal that fails says so once, and catches up when it can.
    fn add_to_journal(&mut self, game: GameId, events: &[TimedEvent]) {
        let Some(journal) = self.journals.get_mut(&game) else { return };
        journal.add(events);
        let written = journal.write(&self.store.games);
        let had_failed = std::mem::replace(&mut journal.has_failed, written.is_err());
        // A wait or a pause may be the last that comes for a long time.
        let is_resting = events.iter().any(|timed| matches!(timed.event, Event::Wait | Event::Pause));
        match written {
            Ok(()) if is_resting || self.last_sync.get_or_insert_with(Instant::now).elapsed() >= SYNC_INTERVAL => {
                self.sync(game)
            }
            Err(error) if !had_failed => self.complain("Game not saved", &error),
            _ => {}
        }
    }

    fn sync(&mut self, game: GameId) {
        // One sync that is still to start covers whatever is written by then.
        if self.syncs.waiting() < 2
            && let Some(sync) = self.journals.get_mut(&game).and_then(Journal::syncing)
        {
            self.last_sync = Some(Instant::now());
            self.sync_aside(sync);
        }
    }

    fn sync_aside(&self, sync: impl FnOnce() -> Result<(), StoreError> + Send + 'static) {
        let listener = self.listener.clone();
        self.syncs
            .push(move || sync().unwrap_or_else(|error| listener(Report::Notice(format!("Game not saved: {error}")))));
    }

    fn shelve(&mut self, game: GameId) {
        let Some(mut journal) = self.journals.remove(&game) else { return };
        if let Err(error) = journal.write(&self.store.games) {
            self.complain("Game not saved", &error);
            self.has_lost_a_game = true;
        }
        journal.put_in_front(&self.store.games);
        journal.syncing().into_iter().for_each(|sync| self.sync_aside(sync));
        drop(journal);
        for (file, recording) in self.noting(|store, notices| store.games.surplus(notices)) {
            self.conclude(None, recording, unix_time(), Some(Journal::closed(file)));
        }
    }

    fn swap_game(&mut self, id: RequestId, slot: Slot, game: GameId) {
        if let Err(error) = self.journals.values_mut().try_for_each(|journal| journal.write(&self.store.games)) {
            return self.complain("Game not saved", &error);
        }
        let report = match self.resume(slot, game) {
            Some(session) => Report::Reply(id, StoreReply::Resumed(game, Box::new(session))),
            None => Report::Notice("That game is gone; another window may have resumed it.".into()),
        };
        (self.listener)(report);
    }

    fn rename(&mut self, name: String) {
        let Some((setup, latest)) = &mut self.latest_win else { return };
        match self.wins.last_mut().filter(|win| win.score == *latest) {
            Some(unsaved) => unsaved.score.name = name.clone(),
            None => self.renames.push((*setup, latest.clone(), name.clone())),
        }
        latest.name = name;
        self.scores_due = Some(Instant::now());
    }

    /// Returns the place of each win.
    fn catch_up(&self, scores: &mut Scores) -> Vec<Option<usize>> {
        self.renames.iter().for_each(|(setup, score, name)| scores.rename(*setup, score, name));
        self.wins.iter().map(|win| scores.add(win.setup, win.score.clone())).collect()
    }

    fn read_scores(&self, id: RequestId, print: Option<Grid>) {
        let read = self.noting(|store, notices| store.scores.load(notices));
        let mut scores = read.inspect_err(|error| self.complain("Scores not read", error)).unwrap_or_default();
        self.catch_up(&mut scores);
        if let Some(grid) = print {
            (self.listener)(Report::Print(grid, scores.clone()));
        }
        (self.listener)(Report::Reply(id, StoreReply::Scores { scores, latest_win: self.latest_win.clone() }));
    }

    fn remember(&mut self, choice: Preference) {
        let is_game = matches!(choice, Preference::Game(..));
        if !is_game || self.remembered_game.replace(choice.clone()).as_ref() != Some(&choice) {
            self.choices.push(choice);
            self.choices_due = Some(Instant::now());
        }
    }

    /// Writes whatever is due, if its lock is free.
    fn try_locks(&mut self) {
        let patience = if self.hurry.load(Ordering::Relaxed) { HURRIED_PATIENCE } else { LOCK_PATIENCE };
        let goes_on =
            |error: &StoreError, since: Instant| matches!(error, StoreError::Busy(_)) && since.elapsed() < patience;
        if let Some(since) = self.scores_due.take() {
            match self.noting(|store, notices| store.scores.try_update(notices, |scores| self.catch_up(scores))) {
                Ok(places) => self.announce(places),
                Err(error) if goes_on(&error, since) => self.scores_due = Some(since),
                Err(error) => {
                    self.complain(if self.wins.is_empty() { "Name not saved" } else { "Score not saved" }, &error)
                }
            }
        }
        if let Some(since) = self.history_due.take() {
            let mut history = std::mem::take(&mut self.history);
            match self.noting(|store, notices| history.make(store, notices, &*self.listener)) {
                Ok(()) => {}
                Err(error) if goes_on(&error, since) => self.history_due = Some(since),
                Err(error) => {
                    self.complain("History not updated", &error);
                    history.give_up_wishes();
                }
            }
            self.history = history;
        }
        if let Some(since) = self.choices_due.take() {
            let take_all =
                |preferences: &mut Preferences| self.choices.iter().for_each(|choice| preferences.take(choice.clone()));
            match self.noting(|store, notices| store.preferences.try_update(notices, take_all)) {
                Ok(()) => self.choices.clear(),
                Err(error) if goes_on(&error, since) => self.choices_due = Some(since),
                Err(error) => self.complain("Choice not remembered", &error),
            }
        }
    }

    fn announce(&mut self, places: Vec<Option<usize>>) {
        self.renames.clear();
        for (win, place) in self.wins.drain(..).zip(places) {
            win.journal.and_then(Arc::into_inner).into_iter().for_each(Journal::discard);
            win.request.into_iter().for_each(|id| (self.listener)(Report::Reply(id, StoreReply::Recorded(place))));
        }
    }

    pub fn finish(mut self) {
        // What is still open was resumed too late for the window to hear of it.
        self.journals.keys().copied().collect::<Vec<_>>().into_iter().for_each(|game| self.shelve(game));
        if !self.wins.is_empty() || !self.renames.is_empty() {
            self.scores_due = Some(Instant::now());
        }
        self.history_due = (!self.history.is_empty()).then(Instant::now);
        self.try_locks();
        while self.is_waiting() {
            thread::sleep(LOCK_RETRY);
            self.try_locks();
        }
        let unentered: Vec<Option<Arc<Journal>>> = self.history.into_journals().collect();
        let is_all_kept = self.wins.is_empty()
            && !self.has_lost_a_game
            && unentered.iter().all(|own| own.as_deref().is_some_and(Journal::is_whole));
        // The journal of a game that is still unwritten stays, for the next start to enter.
        let journals = self.wins.into_iter().map(|win| win.journal).chain(unentered);
        for mut journal in journals.flatten().filter_map(Arc::into_inner) {
            journal.put_in_front(&self.store.games);
        }
        (self.listener)(Report::Finished(is_all_kept));
    }
}
