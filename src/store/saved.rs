//! Unfinished games, one to a file, so that damage to one costs no other. A window holds the lock
//! on the file of each game that is live in it, and every other file is a game that waits.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::sync::Arc;

use super::disk::{self, Draft};
use super::file::{self, StoreError};
use super::litter::FolderInUse;
use super::shared_file::Notices;
use super::slot::{Lack, Slot};
use super::stored_game::{LARGEST_GAME, StoredGame};
use crate::words::say;

/// The name of an empty file.
const OLDEST_ENDED: &str = "oldest-ended";

/// A game's file, with its lock.
#[derive(Debug)]
pub struct GameFile {
    pub slot: Slot,
    pub path: PathBuf,
    pub file: Arc<File>,
    /// Up to the end of its last whole line.
    pub length: u64,
}

impl GameFile {
    /// In Unix time.
    pub fn last_written(&self) -> Option<i64> {
        self.file.metadata().ok().map(|found| found.mtime())
    }

    pub fn is_empty(&self) -> bool {
        self.file.metadata().is_ok_and(|found| found.len() == 0)
    }

    /// The new file is locked before it takes the name, so that no other window gets in between.
    pub fn replace(&mut self, bytes: &[u8]) -> io::Result<()> {
        let draft = Draft::beside(&self.path, bytes)?;
        draft.file().try_lock()?;
        self.file = Arc::new(draft.replace(&self.path)?);
        self.length = bytes.len() as u64;
        Ok(())
    }

    /// Returns whether it has the name.
    pub fn take_name(&mut self, slot: Slot) -> bool {
        let path = self.path.with_file_name(slot.name());
        let is_renamed = disk::rename(&self.path, &path).is_ok();
        if is_renamed {
            self.slot = slot;
            self.path = path;
        }
        is_renamed
    }

    pub fn note_lack(&mut self, lack: Lack) {
        if lack > self.slot.lack
            && (lack == Lack::Win || !self.is_empty())
            && self.take_name(Slot { lack, ..Slot::numbered(self.slot.number) })
        {
            disk::sync_folder_of(&self.path);
        }
    }

    pub fn remove(self) {
        // Only an empty file comes here, and other windows pass over one that stays.
        let _ = disk::remove(&self.path);
    }
}

impl Drop for GameFile {
    /// A sync may keep the file open a little longer.
    fn drop(&mut self) {
        let _ = self.file.unlock();
    }
}

pub struct SavedGames {
    folder: Option<PathBuf>,
}

impl SavedGames {
    pub fn within(folder: Option<PathBuf>) -> Self {
        Self { folder }
    }

    /// The newest first.
    pub fn slots(&self) -> Vec<Slot> {
        let entries = self.folder.iter().flat_map(fs::read_dir).flatten().flatten();
        let mut slots: Vec<Slot> = entries.filter_map(|entry| Slot::named(entry.file_name().to_str()?)).collect();
        slots.sort_unstable_by(|a, b| b.cmp(a));
        slots
    }

    /// An empty file in the next slot. Other windows never claim an empty file.
    pub fn create(&self) -> Result<GameFile, StoreError> {
        let folder = self.folder.as_ref().ok_or(StoreError::NoHome)?;
        file::create_folder(folder)?;
        let _in_use = FolderInUse::of(folder);
        let mut number = self.slots().first().map_or(0, |newest| newest.number);
        loop {
            number = number.wrapping_add(1);
            let slot = Slot::numbered(number);
            let path = folder.join(slot.name());
            match disk::create_new(&path) {
                Ok(file) => {
                    file.try_lock().map_err(|error| file::at(&path)(error.into()))?;
                    return Ok(GameFile { slot, path, file: Arc::new(file), length: 0 });
                }
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                Err(error) => return Err(file::at(&path)(error)),
            }
        }
    }

    /// Makes a game that lacks nothing the newest, under a plain name. Its folder is still to be synced.
    pub fn move_to_front(&self, game: &mut GameFile) {
        if self.slots().first() == Some(&Slot::numbered(game.slot.number)) {
            return;
        }
        if let Ok(reserved) = self.create()
            && !game.take_name(reserved.slot)
        {
            reserved.remove();
        }
    }

    /// Has the next window say that a saved game was ended as this one closed.
    pub fn note_oldest_ended(&self) {
        if let Some(folder) = &self.folder {
            // Standard error has told of it too.
            let _ = disk::create_new(&folder.join(OLDEST_ENDED));
        }
    }

    /// Returns whether there was such a note. Only one window gets it.
    pub fn take_note_of_oldest_ended(&self) -> bool {
        self.folder.as_ref().is_some_and(|folder| fs::remove_file(folder.join(OLDEST_ENDED)).is_ok())
    }

    /// A game as it stands, live or not. It takes no lock, and passes over a file that cannot be read.
    pub fn peek(&self, slot: Slot) -> Option<StoredGame> {
        StoredGame::read(&self.folder.as_ref()?.join(slot.name()), slot.lack).ok().flatten()
    }

    /// Takes the lock on a game, unless it is live or gone. One that cannot be opened leaves a
    /// notice, and is set aside if it is damaged.
    pub fn claim(&self, slot: Slot, notices: &mut Notices) -> Option<(GameFile, StoredGame)> {
        match self.try_claim(slot, notices) {
            Ok(claimed) => claimed,
            Err(error) => {
                notices.push(say!("notice-saved-game-passed-over", cause = error.to_string()));
                None
            }
        }
    }

    fn try_claim(&self, slot: Slot, notices: &mut Notices) -> Result<Option<(GameFile, StoredGame)>, StoreError> {
        let Some(folder) = &self.folder else { return Ok(None) };
        let Some(mut game) = lock(slot, folder.join(slot.name()))? else { return Ok(None) };
        match StoredGame::read(&game.path, slot.lack) {
            Ok(Some(stored)) => {
                game.length = stored.sound_length.unwrap_or(0);
                Ok(Some((game, stored)))
            }
            Ok(None) => Ok(None),
            Err(damage @ StoreError::Damaged { .. }) => {
                notices.push(file::set_aside(&game.path, &damage)?);
                Ok(None)
            }
            Err(error) => Err(error),
        }
    }
}

/// Keeps a copy of a file that is about to be written anew without its garbled lines. Returns a notice.
pub fn copy_garbled(game: &GameFile, lines: usize) -> String {
    let copy = file::name_for_damaged(&game.path);
    let copied =
        file::read_bytes(&game.path, LARGEST_GAME).and_then(|bytes| file::write_new(&copy, &bytes.unwrap_or_default()));
    match copied {
        Ok(()) => say!("notice-garbled-game-copied", lines = lines, file = copy.display().to_string()),
        Err(error) => say!("notice-garbled-game-not-copied", lines = lines, cause = error.to_string()),
    }
}

fn lock(slot: Slot, path: PathBuf) -> Result<Option<GameFile>, StoreError> {
    let found = match fs::metadata(&path) {
        Ok(found) if !found.is_file() => return Err(file::at(&path)(io::Error::other(say!("fault-not-a-file")))),
        Ok(found) if found.len() > 0 => found,
        _ => return Ok(None),
    };
    let file = match File::options().read(true).write(true).open(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        opened => opened.map_err(file::at(&path))?,
    };
    match file.try_lock() {
        Ok(()) => {}
        Err(TryLockError::WouldBlock) => return Ok(None),
        Err(TryLockError::Error(error)) => return Err(file::at(&path)(error)),
    }
    // Its last owner may have moved or removed it just before letting go.
    let is_same = |now: io::Result<fs::Metadata>| now.is_ok_and(|now| now.ino() == found.ino());
    let is_in_place = is_same(fs::metadata(&path)) && is_same(file.metadata());
    Ok(is_in_place.then(|| GameFile { slot, path, file: Arc::new(file), length: 0 }))
}
