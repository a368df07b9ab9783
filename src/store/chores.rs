//! The one list of what is still owed to the shared files, and the one place where the journal of an
//! ended game is deleted: when nothing more is owed for it.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use super::bin::{Bin, Deletion, Doomed};
use super::ended::{Arrival, EndedGame};
use super::file::StoreError;
use super::folders::Store;
use super::game_id::GameId;
use super::preferences::Preference;
use super::progress::{Feat, Progress};
use super::replays::ReplayName;
use super::request::{Report, RequestId, StoreReply};
use super::scores::Scores;
use super::shared_file::{LOCK_RETRY, Notices};
use crate::panics;
use crate::words::say;

/// The least time between two tries at what has failed.
const REST: Duration = Duration::from_secs(1);
/// Slow work is tried again less often, so that it takes only one part in so many of the time.
const REST_PER_WORK: u32 = 20;

#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    Score(GameId),
    History(GameId),
    Delete { doomed: Doomed, now: i64 },
    TakeBack(Deletion),
    Choose(Preference),
    Train { feats: Vec<Feat>, now: i64 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ChoreTarget {
    Scores,
    History,
    Preferences,
    Progress,
}

impl Task {
    fn target(&self) -> ChoreTarget {
        match self {
            Self::Score(_) => ChoreTarget::Scores,
            Self::Delete { doomed: Doomed::Progress, .. } | Self::TakeBack(Deletion::Progress) => ChoreTarget::Progress,
            Self::History(_) | Self::Delete { .. } | Self::TakeBack(_) => ChoreTarget::History,
            Self::Choose(_) => ChoreTarget::Preferences,
            Self::Train { .. } => ChoreTarget::Progress,
        }
    }

    /// What the player has just asked for must not come by surprise later.
    fn may_wait(&self) -> bool {
        !matches!(self, Self::Delete { .. } | Self::TakeBack(_))
    }

    fn game(&self) -> Option<GameId> {
        match *self {
            Self::Score(game) | Self::History(game) => Some(game),
            Self::Delete { .. } | Self::TakeBack(_) | Self::Choose(_) | Self::Train { .. } => None,
        }
    }
}

impl ChoreTarget {
    fn failure(self, error: &StoreError) -> String {
        let cause = error.to_string();
        match self {
            Self::Scores => say!("notice-score-not-saved", cause = cause),
            Self::History => say!("notice-history-not-updated", cause = cause),
            Self::Progress => say!("notice-progress-not-saved", cause = cause),
            Self::Preferences => say!("notice-choice-not-remembered", cause = cause),
        }
    }
}

struct Chore {
    task: Task,
    request: RequestId,
    /// None while it is put off after a failure.
    due_since: Option<Instant>,
    /// Whether the player knows that it has failed.
    is_told: bool,
}

#[derive(Default)]
pub struct Chores {
    /// In the order in which they are done.
    list: Vec<Chore>,
    games: HashMap<GameId, EndedGame>,
    pub bin: Bin,
    /// When to try again with what has failed.
    next_try: Option<Instant>,
}

impl Chores {
    pub fn add(&mut self, task: Task, request: RequestId) {
        self.try_again(task.target());
        if task.game().is_none() || !self.list.iter().any(|chore| chore.task == task) {
            self.list.push(Chore { task, request, due_since: Some(Instant::now()), is_told: false });
        }
    }

    fn try_again(&mut self, target: ChoreTarget) {
        for chore in &mut self.list {
            if chore.task.target() == target {
                chore.due_since.get_or_insert_with(Instant::now);
            }
        }
    }

    fn try_games_again(&mut self) {
        self.next_try = None;
        self.try_again(ChoreTarget::Scores);
        self.try_again(ChoreTarget::History);
        self.try_again(ChoreTarget::Progress);
    }

    /// For leaving. A failure is told again, since it is then the last word.
    pub fn try_a_last_time(&mut self) {
        self.try_games_again();
        for chore in &mut self.list {
            chore.is_told = false;
        }
    }

    /// Holds a game, and its journal, until its chores are done.
    pub fn hold(&mut self, game: EndedGame) {
        self.try_games_again();
        self.games.insert(game.id, game);
    }

    /// The game is to be held again, and its chores stay meanwhile.
    pub fn take(&mut self, game: GameId) -> Option<EndedGame> {
        self.games.remove(&game)
    }

    /// Whether something waits for a lock.
    pub fn is_waiting(&self) -> bool {
        self.list.iter().any(|chore| chore.due_since.is_some())
    }

    /// How long until there is work of itself. None while nothing is owed.
    pub fn time_to_rest(&self) -> Option<Duration> {
        if self.is_waiting() {
            return Some(LOCK_RETRY);
        }
        self.next_try.map(|time| time.saturating_duration_since(Instant::now()))
    }

    /// Adds the wins that are not in the file yet.
    pub fn add_owed_wins(&self, scores: &mut Scores) {
        for chore in &self.list {
            if let Task::Score(id) = chore.task
                && let Some(game) = self.games.get(&id)
            {
                game.enter_in_scores(scores);
            }
        }
    }

    /// Adds the feats that are not in the file yet.
    pub fn add_owed_feats(&self, progress: &mut Progress) {
        for chore in &self.list {
            if let Task::Train { feats, now } = &chore.task {
                for feat in feats {
                    progress.take(feat.clone(), *now);
                }
            }
        }
    }

    /// Does each chore that is due, unless its file is locked. After `patience`, a lock is a failure.
    pub fn work(&mut self, store: &Store, patience: Duration, tell: &dyn Fn(Report)) {
        let began = Instant::now();
        if self.next_try.is_some_and(|time| time <= began) {
            self.try_games_again();
            self.write_journals(store);
        }
        let had_failures = self.has_failures();
        let mut locked = Vec::new();
        let mut failed = Vec::new();
        let mut told = Vec::new();
        for chore in std::mem::take(&mut self.list) {
            let target = chore.task.target();
            if locked.contains(&target) {
                self.list.push(chore);
                continue;
            }
            let Some(since) = chore.due_since else {
                self.list.push(chore);
                continue;
            };
            // Choices and ties must keep their order. In the history, one game must not hold up the rest.
            if failed.contains(&target) && target != ChoreTarget::History && chore.task.may_wait() {
                self.put_off(chore, tell);
                continue;
            }
            let mut notices = Notices::new();
            let outcome = panics::caught(|| self.carry_out(&chore.task, store, &mut notices));
            for notice in notices {
                tell(Report::Notice(notice));
            }
            match outcome.unwrap_or_else(|panicked| Err(panicked.into())) {
                Ok(Some(reply)) => tell(Report::Reply(chore.request, reply)),
                Ok(None) => {}
                Err(StoreError::Busy(_)) if since.elapsed() < patience => {
                    locked.push(target);
                    self.list.push(chore);
                }
                Err(error) => {
                    if !chore.is_told && !told.contains(&target) {
                        tell(Report::Notice(target.failure(&error)));
                        told.push(target);
                    }
                    failed.push(target);
                    self.put_off(chore, tell);
                    // No wait mends a missing home, or a newer file.
                    if !matches!(error, StoreError::NoHome | StoreError::Newer { .. }) {
                        self.next_try = Some(Instant::now() + REST.max(REST_PER_WORK * began.elapsed()));
                    }
                }
            }
        }
        if had_failures && !self.has_failures() {
            tell(Report::Reply(RequestId::default(), StoreReply::CaughtUp));
        }
        self.delete_spent_journals();
    }

    fn has_failures(&self) -> bool {
        self.list.iter().any(|chore| chore.is_told && chore.task.target() != ChoreTarget::Preferences)
    }

    fn put_off(&mut self, chore: Chore, tell: &dyn Fn(Report)) {
        if !chore.is_told && chore.task.game().is_some() {
            tell(Report::Reply(chore.request, StoreReply::NotSavedYet));
        }
        if chore.task.may_wait() {
            self.list.push(Chore { due_since: None, is_told: true, ..chore });
        }
    }

    /// One that catches up lets the next start enter its game, whatever else fails.
    fn write_journals(&mut self, store: &Store) {
        for game in self.games.values_mut() {
            let _ = game.journal.write(&store.games);
        }
    }

    fn carry_out(
        &mut self,
        task: &Task,
        store: &Store,
        notices: &mut Notices,
    ) -> Result<Option<StoreReply>, StoreError> {
        match task {
            Task::Score(id) => {
                let Some(game) = self.games.get_mut(id) else { return Ok(None) };
                let place = store.scores.try_update(notices, |scores| game.enter_in_scores(scores))?;
                game.journal.note_win_is_scored();
                Ok(Some(StoreReply::Recorded(place)))
            }
            Task::History(id) => {
                let Some(game) = self.games.get(id) else { return Ok(None) };
                let history = store.history.lock(notices)?;
                game.enter_in_history(&history)?;
                let name = ReplayName::Of(*id);
                if game.arrival == Arrival::Surplus {
                    let replay = history.replays.path(name);
                    notices.push(say!("notice-oldest-game-ended", file = replay.display().to_string()));
                }
                Ok(Some(StoreReply::Entered(name)))
            }
            &Task::Delete { doomed, now } => {
                self.bin.delete(doomed, now, store, notices)?;
                Ok(Some(StoreReply::Deleted(doomed)))
            }
            &Task::TakeBack(deletion) => {
                self.bin.take_back(deletion, store, notices)?;
                Ok(Some(StoreReply::TakenBack))
            }
            Task::Train { feats, now } => {
                store.progress.try_update(notices, |progress| {
                    for feat in feats {
                        progress.take(feat.clone(), *now);
                    }
                })?;
                Ok(None)
            }
            Task::Choose(choice) => {
                store.preferences.try_update(notices, |preferences| preferences.take(choice.clone()))?;
                Ok(None)
            }
        }
    }

    fn delete_spent_journals(&mut self) {
        let is_owed = |id: GameId| self.list.iter().any(|chore| chore.task.game() == Some(id));
        // One that will not go is held on to, so that a new name still reaches it.
        self.games.retain(|&id, game| is_owed(id) || !game.journal.delete());
    }

    /// Leaves the journals of the games that are still owed for the next start. Returns whether every
    /// win is in the scores, all progress in its file, and every other game in the history or whole in its journal.
    pub fn leave(mut self, store: &Store) -> bool {
        let is_missed = |chore: &Chore| matches!(chore.task.target(), ChoreTarget::Scores | ChoreTarget::Progress);
        let mut is_all_kept = !self.list.iter().any(is_missed);
        self.write_journals(store);
        for mut game in self.games.into_values() {
            game.journal.put_in_front(&store.games);
            is_all_kept &= game.journal.is_whole();
        }
        self.bin.empty();
        is_all_kept
    }
}
