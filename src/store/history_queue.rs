//! The changes to the history that are still to be made, in order.

use std::collections::VecDeque;
use std::sync::Arc;

use super::file::StoreError;
use super::folders::Store;
use super::history::LockedHistory;
use super::journal::Journal;
use super::replays::ReplayName;
use super::request::{GameId, Report, RequestId, StoreReply};
use super::shared_file::Notices;
use crate::recording::Recording;
use crate::review::{PastGame, Review};

pub struct EndedGame {
    pub recording: Recording,
    /// When it ended, in Unix time.
    pub date: i64,
    /// It goes once neither the history nor the scores are waiting for it.
    pub journal: Option<Arc<Journal>>,
    /// None for a game that an earlier run left behind, and may have entered already.
    pub game: Option<GameId>,
}

pub enum HistoryChange {
    Enter(Box<EndedGame>),
    /// Takes back the latest game that this window entered.
    Withdraw(GameId),
    Keep(ReplayName, bool),
    /// One game, or all.
    Delete(Option<ReplayName>),
}

#[derive(Default)]
pub struct HistoryQueue {
    changes: VecDeque<(RequestId, HistoryChange)>,
    last_entered: Option<(GameId, ReplayName)>,
}

impl HistoryQueue {
    pub fn push(&mut self, id: RequestId, change: HistoryChange) {
        self.changes.push_back((id, change));
    }

    pub fn is_empty(&self) -> bool {
        self.changes.is_empty()
    }

    /// Makes the changes up to the first that fails, and reports on each.
    pub fn make(&mut self, store: &Store, notices: &mut Notices, report: &dyn Fn(Report)) -> Result<(), StoreError> {
        let history = store.history.lock(notices)?;
        while let Some((id, change)) = self.changes.front() {
            let reply = match change {
                HistoryChange::Enter(ended) => {
                    let name = enter(ended, &history, store)?;
                    self.last_entered = ended.game.zip(name).or(self.last_entered);
                    name.map(StoreReply::Entered)
                }
                &HistoryChange::Withdraw(game) => {
                    let name = self.last_entered.filter(|&(own, _)| own == game).map(|(_, name)| name);
                    name.map(|name| history.delete(name)).transpose()?;
                    None
                }
                &HistoryChange::Keep(name, is_kept) => {
                    history.replays.set_kept(name, is_kept)?;
                    Some(StoreReply::Kept(name, is_kept))
                }
                &HistoryChange::Delete(which) => {
                    which.map_or_else(|| history.delete_all(), |name| history.delete(name))?;
                    Some(StoreReply::Deleted(which))
                }
            };
            reply.into_iter().for_each(|reply| report(Report::Reply(*id, reply)));
            if let Some((_, HistoryChange::Enter(ended))) = self.changes.pop_front() {
                ended.journal.and_then(Arc::into_inner).into_iter().for_each(Journal::discard);
            }
        }
        Ok(())
    }

    /// Games are tried again later. What the player asked for must not happen by surprise then.
    pub fn give_up_wishes(&mut self) {
        self.changes.retain(|(_, change)| matches!(change, HistoryChange::Enter(_) | HistoryChange::Withdraw(_)));
    }

    /// The journal of each game that is still not entered.
    pub fn into_journals(self) -> impl Iterator<Item = Option<Arc<Journal>>> {
        self.changes
            .into_iter()
            .filter_map(|(_, change)| if let HistoryChange::Enter(ended) = change { Some(ended.journal) } else { None })
    }
}

/// None if it was there already.
fn enter(ended: &EndedGame, history: &LockedHistory, store: &Store) -> Result<Option<ReplayName>, StoreError> {
    let summary = Review::summary_of(&ended.recording);
    let is_same = |game: &PastGame| {
        game.date >= ended.recording.date
            && (game.summary.setup, game.summary.figures) == (summary.setup, summary.figures)
    };
    if ended.game.is_none() && store.history.read(&mut Notices::new())?.iter().any(is_same) {
        return Ok(None);
    }
    let name = history.add(ended.date, summary, &ended.recording)?;
    history.replays.prune(|| store.scores.peek().ok());
    Ok(Some(name))
}
