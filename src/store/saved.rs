//! Unfinished games, one to a file, so that damage to one costs no other. A window holds the lock
//! on the file of each game that is live in it, and every other file is a saved game.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::sync::Arc;

use super::file::{self, StoreError};
use super::shared_file::Notices;
use crate::formats::recording_text::{self};
use crate::formats::replay::ReplayFormat;
use crate::formats::saved_game_v1::SavedGameV1;
use crate::game::{Setup, Stage};
use crate::recording::{Playback, Recording};

const KEPT: usize = 5;
pub const LARGEST_GAME: usize = ReplayFormat::OURS.largest;

/// Numbered in the order of saving, which a wall clock that jumps cannot upset.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot {
    pub number: u64,
    pub is_format_1: bool,
}

impl Slot {
    /// The two formats differ in their endings, so that an older xbomb passes over the newer one.
    fn name(self) -> String {
        format!("game-{}.{}", self.number, if self.is_format_1 { "json" } else { "xbomb" })
    }

    fn named(name: &str) -> Option<Self> {
        let (number, ending) = name.strip_prefix("game-")?.split_once('.')?;
        Some(Self { number: number.parse().ok()?, is_format_1: ending == "json" }).filter(|slot| slot.name() == name)
    }
}

/// Enough to tell saved games apart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub slot: Slot,
    pub setup: Setup,
    pub milliseconds: u64,
    pub percent_open: u32,
    /// When it was left, in Unix time.
    pub date: i64,
}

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

    pub fn remove(self) {
        // A finished game that stays behind is dropped at the next start.
        let _ = fs::remove_file(&self.path);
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

    /// An empty file in the next slot. Other windows leave an empty file alone.
    pub fn create(&self) -> Result<GameFile, StoreError> {
        let folder = self.folder.as_ref().ok_or(StoreError::NoHome)?;
        file::create_folder(folder)?;
        let mut number = self.slots().first().map_or(0, |newest| newest.number);
        loop {
            number = number.wrapping_add(1);
            let slot = Slot { number, is_format_1: false };
            let path = folder.join(slot.name());
            match File::create_new(&path) {
                Ok(file) => {
                    file.try_lock().map_err(|error| file::at(&path)(error.into()))?;
                    return Ok(GameFile { slot, path, file: Arc::new(file), length: 0 });
                }
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                Err(error) => return Err(file::at(&path)(error)),
            }
        }
    }

    /// Makes a game the newest. Its folder is still to be synced.
    pub fn move_to_front(&self, game: &mut GameFile) {
        if self.slots().first() != Some(&game.slot)
            && let Ok(reserved) = self.create()
        {
            if fs::rename(&game.path, &reserved.path).is_ok() {
                game.slot = reserved.slot;
                game.path = reserved.path.clone();
            } else {
                reserved.remove();
            }
        }
    }

    /// Takes the lock on a game, unless it is live or gone. One that cannot be opened leaves a
    /// notice, and is set aside if it is damaged.
    pub fn claim(&self, slot: Slot, notices: &mut Notices) -> Option<(GameFile, Recording)> {
        let path = self.folder.as_ref()?.join(slot.name());
        let claimed = lock(slot, path.clone()).and_then(|game| {
            let Some(mut game) = game else { return Ok(None) };
            match read(&mut game) {
                Err(damage @ StoreError::Damaged { .. }) => {
                    file::set_aside(&path, &damage).map(|notice| notices.push(notice)).map(|()| None)
                }
                read => Ok(read?.map(|recording| (game, recording))),
            }
        });
        claimed.inspect_err(|error| notices.push(format!("A saved game was passed over: {error}"))).ok().flatten()
    }

    /// The games that can be resumed, the newest first.
    fn unfinished(&self, notices: &mut Notices) -> impl Iterator<Item = (GameFile, Recording, SavedGame)> {
        self.slots().into_iter().filter_map(move |slot| {
            let (game, recording) = self.claim(slot, notices)?;
            let playback = Playback::of(&recording);
            let summary = SavedGame {
                slot,
                setup: recording.setup,
                milliseconds: playback.clock(),
                percent_open: playback.game().percent_open(),
                date: game.last_written().unwrap_or(recording.date),
            };
            (playback.game().stage() == Stage::Playing).then_some((game, recording, summary))
        })
    }

    pub fn list(&self, notices: &mut Notices) -> Vec<SavedGame> {
        self.unfinished(notices).map(|(.., summary)| summary).take(KEPT).collect()
    }

    /// The games that are older than the newest five.
    pub fn surplus(&self, notices: &mut Notices) -> Vec<(GameFile, Recording)> {
        if self.slots().len() <= KEPT {
            return Vec::new();
        }
        self.unfinished(notices).skip(KEPT).map(|(game, recording, _)| (game, recording)).collect()
    }
}

fn lock(slot: Slot, path: PathBuf) -> Result<Option<GameFile>, StoreError> {
    let found = match fs::metadata(&path) {
        Ok(found) if !found.is_file() => return Err(file::at(&path)(io::Error::other("not a regular file"))),
        Ok(found) if found.len() > 0 || slot.is_format_1 => found,
        _ => return Ok(None),
    };
    let file = match File::options().read(true).write(!slot.is_format_1).open(&path) {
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

/// Every saved game is opened through this, whatever its format.
fn read(game: &mut GameFile) -> Result<Option<Recording>, StoreError> {
    let path = &game.path;
    if game.slot.is_format_1 {
        return file::read_json(path, 1, LARGEST_GAME)?
            .map(|old: SavedGameV1| old.migrate().map_err(|cause| file::damaged(path, cause)))
            .transpose();
    }
    let Some(bytes) = file::read_bytes(path, LARGEST_GAME)? else { return Ok(None) };
    let whole = recording_text::whole_lines(&bytes);
    game.length = whole.len() as u64;
    recording_text::read_journal(whole).map(Some).map_err(|fault| file::refusal(path, fault))
}
