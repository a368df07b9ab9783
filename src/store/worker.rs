//! Does the window's file work, in order, and tells the player of each failure. It never waits for
//! a lock or a sync: those take their turn aside, so that the journal goes on.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use super::chores::{Chores, Task};
use super::ended::{Arrival, EndedGame};
use super::errands::Errands;
use super::file::StoreError;
use super::folders::Store;
use super::game_id::GameId;
use super::history_answers;
use super::journal::Journal;
use super::litter;
use super::preferences::{Preference, Preferences};
use super::progress::{Feat, Progress};
use super::replays::{ReplayName, Replays};
use super::request::{Listener, Report, RequestId, Resumed, Standing, StoreReply, StoreRequest};
use super::room::Room;
use super::shared_file::{LOCK_PATIENCE, LOCK_RETRY, Notices};
use super::slot::{Lack, Slot};
use super::waiting::{self, Claimed, MOST_WAITING};
use crate::grid::Grid;
use crate::lane::Lane;
use crate::panics;
use crate::recording::{Event, Recording, TimedEvent};
use crate::session::Session;
use crate::words::say;

const SYNC_INTERVAL: Duration = Duration::from_secs(2);
/// How long a lock is waited for once a signal has asked the program to end.
const HURRIED_PATIENCE: Duration = Duration::from_millis(300);

pub struct Worker {
    store: Store,
    listener: Listener,
    /// Is set by a signal to end.
    hurry: Arc<AtomicBool>,
    syncs: Lane,
    last_sync: Option<Instant>,
    /// Of the games that are live in this window.
    journals: HashMap<GameId, Journal>,
    chores: Chores,
    pub errands: Errands,
    has_lost_a_game: bool,
    /// The latest ranked win, for the name that may yet be typed.
    latest_win: Option<LatestWin>,
    /// The grid and level that the preferences have, which need not be written again.
    remembered_game: Option<Preference>,
}

#[derive(Clone)]
struct LatestWin {
    id: GameId,
    recording: Recording,
    date: i64,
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
            chores: Chores::default(),
            errands: Errands::default(),
            has_lost_a_game: false,
            latest_win: None,
            remembered_game: None,
        }
    }

    fn tell(&self, notice: String) {
        (self.listener)(Report::Notice(notice));
    }

    fn reply(&self, id: RequestId, reply: StoreReply) {
        (self.listener)(Report::Reply(id, reply));
    }

    fn answer(&self, id: RequestId, answer: Result<StoreReply, String>) {
        match answer {
            Ok(reply) => self.reply(id, reply),
            Err(notice) => self.tell(notice),
        }
    }

    /// Passes on the notices of `work`.
    fn noting<T>(&self, work: impl FnOnce(&Store, &mut Notices) -> T) -> T {
        let mut notices = Notices::new();
        let result = work(&self.store, &mut notices);
        for notice in notices {
            self.tell(notice);
        }
        result
    }

    /// Where `read` fails, it says so and gives the default.
    fn read_or_default<T: Default>(
        &self,
        failure: fn(String) -> String,
        read: impl FnOnce(&Store, &mut Notices) -> Result<T, StoreError>,
    ) -> T {
        self.noting(read).unwrap_or_else(|error| {
            self.tell(failure(error.to_string()));
            T::default()
        })
    }

    /// A panic costs only this piece of work.
    fn guarded(&mut self, work: impl FnOnce(&mut Self)) {
        if let Err(panicked) = panics::caught(|| work(self)) {
            self.tell(say!("notice-file-work-not-done", cause = panicked.to_string()));
        }
    }

    pub fn preferences(&mut self) -> Preferences {
        let preferences = self.read_or_default(
            |cause| say!("notice-preferences-not-read", cause = cause),
            |store, notices| store.preferences.load(notices),
        );
        if let Some(grid) = preferences.grid
            && let Some(level) = preferences.level
        {
            self.remembered_game = Some(Preference::Game(grid, level));
        }
        preferences
    }

    /// Takes up the newest game that is live in no other window.
    pub fn resume_newest(&mut self) -> Option<Resumed> {
        self.store.games.slots().into_iter().find_map(|slot| self.resume(slot))
    }

    /// Whether there is anything that `StoreRequest::Sweep` should look at.
    pub fn has_past(&self) -> bool {
        self.store.folders.iter().any(|folder| folder.exists())
    }

    /// Whether something waits for a lock.
    pub fn is_waiting(&self) -> bool {
        self.chores.is_waiting()
    }

    /// Works until the requests end, and then keeps all that is worth keeping.
    pub fn run(mut self, requests: &mpsc::Receiver<(RequestId, StoreRequest)>) {
        loop {
            let next = match self.chores.time_to_rest() {
                Some(rest) => requests.recv_timeout(rest),
                None => requests.recv().map_err(Into::into),
            };
            match next {
                Ok((id, request)) => self.handle(id, request),
                Err(mpsc::RecvTimeoutError::Timeout) => self.do_chores(),
                Err(mpsc::RecvTimeoutError::Disconnected) => return self.finish(),
            }
        }
    }

    pub fn handle(&mut self, id: RequestId, request: StoreRequest) {
        self.guarded(|worker| worker.take(id, request));
        self.do_chores();
    }

    fn take(&mut self, id: RequestId, request: StoreRequest) {
        match request {
            StoreRequest::BeginJournal(game, mut recording) => {
                if let Some(journal) = self.journals.get_mut(&game) {
                    // A fair game has moved its bombs.
                    recording.date = journal.date;
                    journal.rewrite(game, &recording);
                    journal.note(Lack::Moves);
                } else {
                    recording.date = unix_time();
                    self.journals.insert(game, Journal::begin(game, &recording));
                }
                self.add_to_journal(game, &[]);
            }
            StoreRequest::AddToJournal(game, events) => self.add_to_journal(game, &events),
            StoreRequest::Shelve(game) => self.shelve(game),
            StoreRequest::Discard(game) => {
                if let Some(journal) = self.journals.remove(&game) {
                    journal.delete();
                }
            }
            StoreRequest::Conclude(game, recording) => self.conclude(id, game, recording),
            StoreRequest::Rename(name) => self.rename(name),
            StoreRequest::Sweep => self.sweep(),
            StoreRequest::Resume(slot) => self.swap_game(id, slot),
            StoreRequest::Remember(choice) => self.remember(choice),
            StoreRequest::Delete(doomed) => self.chores.add(Task::Delete { doomed, now: unix_time() }, id),
            StoreRequest::TakeBack(deletion) => self.chores.add(Task::TakeBack(deletion), id),
            StoreRequest::ListSavedGames => self.reply(id, StoreReply::SavedGames(self.noting(waiting::list))),
            StoreRequest::ReadScores { print } => self.read_scores(id, print),
            StoreRequest::Open(path) => self.errands.open(id, path, self.store.home.clone(), self.listener.clone()),
            StoreRequest::Import { paths, players } => {
                self.errands.import(id, paths, players, self.store.history.clone(), self.listener.clone())
            }
            StoreRequest::Train(feats) => self.train(id, feats),
            StoreRequest::FindMistakes => {
                self.errands.find_mistakes(id, self.progress(), self.store.history.clone(), self.listener.clone())
            }
            StoreRequest::ReadHistory => self.read_history(id),
            StoreRequest::AddLedgers(games) => {
                self.errands.add_ledgers(id, games, self.store.history.clone(), self.listener.clone())
            }
            StoreRequest::FindReplaysOfScores => self.reply(id, history_answers::replays_of_scores(&self.store)),
            StoreRequest::ReadReplay(name, moment) => {
                self.answer(id, history_answers::replay(&self.store.history, name, moment))
            }
            StoreRequest::ReadNewestReplay => self.answer(id, history_answers::newest_replay(&self.store.history)),
            StoreRequest::SaveReplay(recording, format) => self.answer(id, history_answers::save(&recording, format)),
        }
    }

    fn do_chores(&mut self) {
        let patience = if self.hurry.load(Ordering::Relaxed) { HURRIED_PATIENCE } else { LOCK_PATIENCE };
        self.guarded(|worker| worker.chores.work(&worker.store, patience, &*worker.listener));
    }

    /// A journal that fails says so once, and catches up when it can. Returns whether it is whole.
    fn write(&self, journal: &mut Journal) -> bool {
        let had_failed = journal.has_failed;
        let written =
            panics::caught(|| journal.write(&self.store.games)).unwrap_or_else(|panicked| Err(panicked.into()));
        if let Err(error) = &written
            && !had_failed
        {
            self.tell(game_not_saved(error));
        }
        written.is_ok()
    }

    fn add_to_journal(&mut self, game: GameId, events: &[TimedEvent]) {
        let Some(mut journal) = self.journals.remove(&game) else { return };
        journal.add(events);
        // A wait or a pause may be the last that comes for a long time.
        let is_resting = events.iter().any(|timed| matches!(timed.event, Event::Wait | Event::Pause));
        let is_sync_due = is_resting || self.last_sync.get_or_insert_with(Instant::now).elapsed() >= SYNC_INTERVAL;
        // One sync that is still to start covers whatever is written by then.
        if self.write(&mut journal) && is_sync_due && self.syncs.waiting() < 2 {
            self.sync_aside(&mut journal);
        }
        self.journals.insert(game, journal);
    }

    fn sync_aside(&mut self, journal: &mut Journal) {
        let Some(sync) = journal.syncing() else { return };
        self.last_sync = Some(Instant::now());
        let listener = self.listener.clone();
        self.syncs.push(move || {
            if let Err(error) = sync() {
                listener(Report::Notice(game_not_saved(&error)));
            }
        });
    }

    fn shelve(&mut self, game: GameId) {
        let Some(mut journal) = self.journals.remove(&game) else { return };
        // This is its last chance, so a failure is told again.
        journal.has_failed = false;
        self.has_lost_a_game |= !self.write(&mut journal);
        journal.put_in_front(&self.store.games);
        self.sync_aside(&mut journal);
    }

    fn claim(&self, slot: Slot) -> Option<Claimed> {
        self.noting(|store, notices| waiting::claim(store, slot, notices))
    }

    fn resume(&mut self, slot: Slot) -> Option<Resumed> {
        let mut claimed = self.claim(slot)?;
        let mut session = Session::restore(claimed.game.recording.clone());
        if !waiting::can_go_on(&self.store, &claimed.game, session.playback()) {
            self.end_claimed(claimed, Arrival::LeftBehind);
            return None;
        }
        // A crash leaves the clock running.
        if !session.playback().is_paused() {
            let mut recording = claimed.game.recording;
            claimed.journal.add_last(Event::Pause, &mut recording);
            session = Session::restore(recording);
        }
        claimed.journal.put_in_front(&self.store.games);
        self.journals.insert(claimed.game.id, claimed.journal);
        Some(Resumed { game: claimed.game.id, session })
    }

    /// The game that is live stays so, unless it can be saved.
    fn swap_game(&mut self, id: RequestId, slot: Slot) {
        for journal in self.journals.values_mut() {
            if let Err(error) = journal.write(&self.store.games) {
                return self.tell(game_not_saved(&error));
            }
        }
        match self.resume(slot) {
            Some(resumed) => self.reply(id, StoreReply::Resumed(Box::new(resumed))),
            None => self.tell(say!("notice-game-gone").into()),
        }
    }

    /// Enters the games that ended in an earlier run, which a crash or a failure kept out, and removes its litter.
    fn sweep(&mut self) {
        for slot in self.store.games.slots() {
            let has_ended =
                self.store.games.peek(slot).is_some_and(|game| waiting::standing(&self.store, &game).is_none());
            if has_ended && let Some(claimed) = self.claim(slot) {
                self.end_claimed(claimed, Arrival::LeftBehind);
            }
        }
        for folder in &self.store.folders {
            if litter::sweep(folder).iter().any(|slot| slot.lack == Lack::Win) {
                self.tell(say!("notice-win-lost").into());
            }
        }
        if self.store.games.take_note_of_oldest_ended() {
            self.tell(say!("notice-oldest-had-to-end").into());
        }
    }

    /// Only leaving adds to the games that wait, so the player hears of this from the next window.
    fn end_surplus(&mut self) {
        if self.store.games.slots().len() <= MOST_WAITING {
            return;
        }
        for surplus in self.noting(waiting::list).into_iter().skip(MOST_WAITING) {
            if let Some(claimed) = self.claim(surplus.slot) {
                self.end_claimed(Claimed { date: unix_time(), ..claimed }, Arrival::Surplus);
                self.store.games.note_oldest_ended();
            }
        }
    }

    fn end_claimed(&mut self, Claimed { game, journal, date, is_lost_win }: Claimed, arrival: Arrival) {
        if is_lost_win {
            self.tell(say!("notice-win-lost").into());
        }
        let ended = EndedGame::new(game.id, game.recording, date, arrival, journal);
        self.end(RequestId::default(), ended);
    }

    fn conclude(&mut self, request: RequestId, id: GameId, mut recording: Recording) {
        let date = unix_time();
        recording.date = self.journals.get(&id).map_or(date, |journal| journal.date);
        let journal = self.journals.remove(&id).unwrap_or_else(|| Journal::begin(id, &recording));
        let mut ended = EndedGame::new(id, recording, date, Arrival::Played, journal);
        if ended.winning_ms.is_some() {
            ended.journal.note(Lack::Win);
            self.latest_win = Some(LatestWin { id, recording: ended.recording.clone(), date });
        }
        self.end(request, ended);
    }

    /// Makes the end final in the journal, and then owes the game to the scores and the history.
    fn end(&mut self, request: RequestId, mut game: EndedGame) {
        if game.is_played {
            self.write(&mut game.journal);
            if game.winning_ms.is_some() {
                self.chores.add(Task::Score(game.id), request);
            }
            self.chores.add(Task::History(game.id), request);
        }
        self.chores.hold(game);
    }

    /// The win is entered once more, under its new name, by way of a journal as any game is.
    fn rename(&mut self, name: String) {
        let Some(LatestWin { id, mut recording, date }) = self.latest_win.clone() else { return };
        recording.player = name;
        let journal = self.chores.take(id).map_or_else(|| Journal::begin(id, &recording), |owed| owed.journal);
        let mut game = EndedGame::new(id, recording, date, Arrival::Played, journal);
        self.write(&mut game.journal);
        self.chores.add(Task::Score(id), RequestId::default());
        // A game that the player has deleted stays deleted.
        if self.store.history.replays().is_ok_and(|replays| replays.has(ReplayName::Of(id))) {
            self.chores.add(Task::History(id), RequestId::default());
        }
        self.chores.hold(game);
    }

    fn remember(&mut self, choice: Preference) {
        if matches!(choice, Preference::Game(..)) {
            if self.remembered_game.as_ref() == Some(&choice) {
                return;
            }
            self.remembered_game = Some(choice.clone());
        }
        self.chores.add(Task::Choose(choice), RequestId::default());
    }

    /// With all that is still owed to its file.
    fn progress(&self) -> Progress {
        let failure = |cause| say!("notice-progress-not-read", cause = cause);
        let mut progress = self.read_or_default(failure, |store, notices| store.progress.load(notices));
        self.chores.add_owed_feats(&mut progress);
        progress
    }

    fn train(&mut self, id: RequestId, feats: Vec<Feat>) {
        let now = unix_time();
        let mut progress = self.progress();
        for feat in &feats {
            progress.take(feat.clone(), now);
        }
        if !feats.is_empty() {
            self.chores.add(Task::Train { feats, now }, id);
        }
        let was_reset = self.chores.bin.has_progress();
        self.reply(id, StoreReply::Progress(Standing { progress: Arc::new(progress), now, was_reset }));
    }

    fn read_scores(&self, id: RequestId, print: Option<Grid>) {
        let mut scores = self.read_or_default(
            |cause| say!("notice-scores-not-read", cause = cause),
            |store, notices| store.scores.load(notices),
        );
        self.chores.add_owed_wins(&mut scores);
        if let Some(grid) = print {
            (self.listener)(Report::Print(grid, scores.clone()));
        }
        self.reply(id, StoreReply::Scores { scores, latest_win: self.latest_win.as_ref().map(|win| win.id) });
    }

    fn read_history(&self, id: RequestId) {
        let games = Arc::new(self.read_or_default(
            |cause| say!("notice-history-not-read", cause = cause),
            |store, notices| store.history.read(notices),
        ));
        let deletion = self.chores.bin.latest_of_games();
        let replays = Arc::new(self.store.history.replays().iter().flat_map(Replays::list).collect());
        self.reply(id, StoreReply::History { games: games.clone(), replays, deletion });
        // This may take longer, and the figures need not wait for it.
        if let Ok(replays) = self.store.history.replays() {
            let scores = self.store.scores.peek().unwrap_or_default();
            self.reply(id, StoreReply::Room(Room::of(&replays, &games, &scores, unix_time())));
        }
    }

    pub fn finish(mut self) {
        // What is still open was resumed too late for the window to hear of it.
        let open: Vec<GameId> = self.journals.keys().copied().collect();
        for game in open {
            self.guarded(|worker| worker.shelve(game));
        }
        self.guarded(Self::end_surplus);
        self.chores.try_a_last_time();
        self.do_chores();
        while self.is_waiting() {
            thread::sleep(LOCK_RETRY);
            self.do_chores();
        }
        let is_all_kept = panics::caught(|| self.chores.leave(&self.store)).unwrap_or(false);
        (self.listener)(Report::Finished(is_all_kept && !self.has_lost_a_game));
    }
}

fn game_not_saved(error: &StoreError) -> String {
    say!("notice-game-not-saved", cause = error.to_string())
}
