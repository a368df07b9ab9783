//! Deleting, and taking it back. The files change at once, and what went stays here until the window closes.

use std::path::PathBuf;

use super::disk;
use super::file::{self, StoreError};
use super::folders::Store;
use super::game_id::GameId;
use super::history::RemovedLine;
use super::litter::{self, FolderInUse};
use super::progress::Progress;
use super::replays::{ReplayName, Replays};
use super::room;
use super::shared_file::Notices;

/// What the player asks to have deleted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doomed {
    Game(ReplayName),
    AllGames,
    /// Their games stay in the history.
    OldReplays,
    Progress,
}

/// What went at one time, and can be taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deletion {
    Games(usize),
    Replays(usize),
    Progress,
}

/// A file under a name that nothing looks for.
struct HiddenFile {
    from: PathBuf,
    to: PathBuf,
}

struct BinnedGames {
    deletion: Deletion,
    lines: Vec<RemovedLine>,
    files: Vec<HiddenFile>,
}

/// In each list, the latest is the last, and the first to be taken back.
#[derive(Default)]
pub struct Bin {
    games: Vec<BinnedGames>,
    progress: Vec<Progress>,
    replays_in_use: Option<FolderInUse>,
}

impl Bin {
    pub fn latest_of_games(&self) -> Option<Deletion> {
        self.games.last().map(|binned| binned.deletion)
    }

    pub fn has_progress(&self) -> bool {
        !self.progress.is_empty()
    }

    /// Lines of the history that cannot be read stay as they are, unless all games go.
    pub fn delete(&mut self, doomed: Doomed, now: i64, store: &Store, notices: &mut Notices) -> Result<(), StoreError> {
        match doomed {
            Doomed::Progress => {
                self.progress.push(store.progress.try_update(notices, Progress::reset)?);
                Ok(())
            }
            Doomed::Game(name) => {
                let history = store.history.lock(notices)?;
                let lines = history.remove_lines(|game| game.is_some_and(|game| ReplayName::of(game) == name))?;
                self.take_in(Deletion::Games(1), lines, &[name], &history.replays)
            }
            Doomed::AllGames => {
                let history = store.history.lock(notices)?;
                let deletion = Deletion::Games(history.games()?.len());
                let lines = history.remove_lines(|_| true)?;
                self.take_in(deletion, lines, &history.replays.list(), &history.replays)
            }
            Doomed::OldReplays => {
                let history = store.history.lock(notices)?;
                let scores = store.scores.peek().unwrap_or_default();
                let old = room::games_with_old_replays(&history.replays, &history.games()?, &scores, now);
                let names: Vec<ReplayName> = old.iter().map(ReplayName::of).collect();
                self.take_in(Deletion::Replays(names.len()), Vec::new(), &names, &history.replays)
            }
        }
    }

    /// The replays only get other names, which even a full disk allows.
    fn take_in(
        &mut self,
        deletion: Deletion,
        lines: Vec<RemovedLine>,
        names: &[ReplayName],
        replays: &Replays,
    ) -> Result<(), StoreError> {
        self.replays_in_use = Some(FolderInUse::of(&replays.folder));
        let mut binned = BinnedGames { deletion, lines, files: Vec::new() };
        let mut outcome = Ok(());
        for from in names.iter().flat_map(|&name| replays.files_of(name)) {
            let to = from.with_file_name(format!("{}{}{}", litter::PREFIX, GameId::fresh().0, litter::DELETED_SUFFIX));
            match disk::rename(&from, &to) {
                Ok(()) => binned.files.push(HiddenFile { from, to }),
                Err(error) => outcome = Err(file::at(&from)(error)),
            }
        }
        self.games.push(binned);
        outcome
    }

    /// Undoes the latest deletion of that kind. Where it fails, it can be asked for again.
    pub fn take_back(&mut self, deletion: Deletion, store: &Store, notices: &mut Notices) -> Result<(), StoreError> {
        match deletion {
            Deletion::Progress => self.take_back_progress(store, notices),
            Deletion::Games(_) | Deletion::Replays(_) => self.take_back_games(store, notices),
        }
    }

    fn take_back_progress(&mut self, store: &Store, notices: &mut Notices) -> Result<(), StoreError> {
        let Some(earlier) = self.progress.last() else { return Ok(()) };
        store.progress.try_update(notices, |progress| progress.restore(earlier.clone()))?;
        self.progress.pop();
        Ok(())
    }

    fn take_back_games(&mut self, store: &Store, notices: &mut Notices) -> Result<(), StoreError> {
        let Some(binned) = self.games.last_mut() else { return Ok(()) };
        let history = store.history.lock(notices)?;
        if !binned.lines.is_empty() {
            history.restore_lines(&binned.lines)?;
            binned.lines.clear();
        }
        while let Some(HiddenFile { from, to }) = binned.files.last() {
            disk::rename(to, from).map_err(file::at(from))?;
            binned.files.pop();
        }
        self.games.pop();
        Ok(())
    }

    /// For good. A later start removes whatever will not go.
    pub fn empty(self) {
        for hidden in self.games.into_iter().flat_map(|binned| binned.files) {
            let _ = disk::remove(&hidden.to);
        }
    }
}
