//! Unfinished games, one to a file, so that damage to one costs no other.

use std::fs;
use std::path::PathBuf;

use super::Store;
use super::file::{self, Locked, StoreError, Stored};
use crate::game::Setup;
use crate::moment::Moment;
use crate::session::{Record, Session};
use crate::text::MEGABYTE;

const KEPT: usize = 5;

impl Stored for Record {
    const VERSION: u64 = 1;
    const LARGEST: usize = 48 * MEGABYTE;
    const INDENTED: bool = false;
}

/// Numbered in the order of saving, which a wall clock that jumps cannot upset.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot(pub u32);

/// Enough to tell saved games apart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub slot: Slot,
    pub setup: Setup,
    pub milliseconds: u64,
    pub percent_open: u32,
}

impl Store {
    /// Saves a game, and drops those older than the newest five.
    pub fn save_game(&mut self, record: &Record) -> Result<(), StoreError> {
        let lock = self.lock_games()?;
        let slots = self.slots();
        let next = Slot(slots.first().map_or(1, |newest| newest.0.saturating_add(1)));
        lock.replace(&self.slot_path(next)?, record)?;
        if slots.len() >= KEPT {
            let sound: Vec<Slot> = slots.into_iter().filter(|&slot| self.open_slot(slot, &lock).is_some()).collect();
            for &old in sound.iter().skip(KEPT - 1) {
                // The new game is safe, and the next save tries again.
                let _ = fs::remove_file(self.slot_path(old)?);
            }
        }
        Ok(())
    }

    /// The newest first.
    pub fn saved_games(&mut self) -> Result<Vec<SavedGame>, StoreError> {
        if self.slots().is_empty() {
            return Ok(Vec::new());
        }
        let lock = self.lock_games()?;
        let slots = self.slots();
        let describe = |slot| {
            let session = self.open_slot(slot, &lock)?;
            let (milliseconds, percent_open) = (session.milliseconds(Moment::default()), session.game().percent_open());
            Some(SavedGame { slot, setup: session.setup(), milliseconds, percent_open })
        };
        Ok(slots.into_iter().filter_map(describe).take(KEPT).collect())
    }

    /// Takes the game in `wanted`, or else the newest, out of the store, so that it resumes once.
    pub fn claim_game(&mut self, wanted: Option<Slot>) -> Result<Option<Session>, StoreError> {
        if self.slots().is_empty() {
            return Ok(None);
        }
        let lock = self.lock_games()?;
        for slot in wanted.map_or_else(|| self.slots(), |slot| vec![slot]) {
            if let Some(session) = self.open_slot(slot, &lock) {
                let path = self.slot_path(slot)?;
                fs::remove_file(&path).map_err(file::at(&path))?;
                return Ok(Some(session));
            }
        }
        Ok(None)
    }

    fn lock_games(&self) -> Result<Locked, StoreError> {
        Locked::beside(&self.state_path("games")?)
    }

    fn slot_path(&self, slot: Slot) -> Result<PathBuf, StoreError> {
        self.state_path(&format!("game-{}.json", slot.0))
    }

    /// The newest first.
    fn slots(&self) -> Vec<Slot> {
        let entries = self.state.iter().flat_map(fs::read_dir).flatten().flatten();
        let slot = |name: &str| name.strip_prefix("game-")?.strip_suffix(".json")?.parse().ok().map(Slot);
        let mut slots: Vec<Slot> = entries.filter_map(|entry| slot(entry.file_name().to_str()?)).collect();
        slots.sort_unstable_by(|a, b| b.cmp(a));
        slots
    }

    /// A game that cannot be opened leaves a notice, and is set aside if it is damaged.
    fn open_slot(&mut self, slot: Slot, lock: &Locked) -> Option<Session> {
        let path = self.slot_path(slot).ok()?;
        let damaged = |cause: &str| StoreError::Damaged { path: path.clone(), cause: cause.into() };
        let restore = |record: Option<Record>| record.map(|record| record.restore().map_err(damaged)).transpose();
        let notice = match file::read(&path).and_then(restore) {
            Ok(session) => return session,
            Err(damage @ StoreError::Damaged { .. }) => lock.set_aside(&path, &damage),
            Err(other) => Err(other),
        };
        self.notices.push(notice.unwrap_or_else(|error| format!("A saved game was passed over: {error}")));
        None
    }
}
