//! Replay files that the player names or asks for. An error is a message that starts with the file.

use std::fs;
use std::io::ErrorKind;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use super::file;
use super::file::StoreError;
use super::game_id::GameId;
use super::stored_game::StoredGame;
use crate::formats::replay::ReplayFormat;
use crate::formats::{Misfit, ReplayFault};
use crate::recording::Recording;
use crate::text;
use crate::words;

fn in_file(path: &Path, cause: impl std::fmt::Display) -> String {
    format!("{}: {cause}", path.display())
}

pub fn format_of(path: &Path) -> Option<&'static ReplayFormat> {
    ReplayFormat::of(&path.to_string_lossy())
}

/// Names the cause where `path` is missing or a folder.
pub fn check_is_file(path: &Path) -> Result<(), String> {
    match path.metadata() {
        Ok(found) if found.is_dir() => Err(in_file(path, "it is a folder; name a file in it")),
        Ok(_) => Ok(()),
        Err(error) => Err(in_file(path, words::cause(&error))),
    }
}

/// A file of one game or more, each of which is read only when it is wanted.
pub struct ReplayFile {
    path: PathBuf,
    format: &'static ReplayFormat,
    /// There is at least one.
    games: Vec<Vec<u8>>,
}

impl ReplayFile {
    pub fn open(path: &Path) -> Result<Self, String> {
        check_is_file(path)?;
        let Some(format) = format_of(path) else {
            return Err(in_file(path, format!("a replay's name ends in {}", words::endings(|_| true))));
        };
        let bytes = text::read_file(path, format.largest()).map_err(|error| in_file(path, words::cause(&error)))?;
        Self::of_bytes(&bytes, format, path).map_err(|fault| in_file(path, words::replay_fault(&fault)))
    }

    /// `path` is for messages.
    pub fn of_bytes(bytes: &[u8], format: &'static ReplayFormat, path: &Path) -> Result<Self, ReplayFault> {
        let games = format.split(bytes)?;
        Ok(Self { path: path.into(), format, games: games.into_iter().map(<[u8]>::to_vec).collect() })
    }

    /// The identity of the saved game that this is the file of, or a copy of that.
    pub fn saved_game(&self) -> Option<GameId> {
        if self.format.extension() != ReplayFormat::OURS.extension() || self.format.has_written(&self.games[0]) {
            return None;
        }
        StoredGame::of_bytes(&self.games[0], &self.path).ok().map(|game| game.id)
    }

    pub fn count(&self) -> usize {
        self.games.len()
    }

    /// Its name, with which game this is where it has several.
    pub fn name_of(&self, index: usize) -> String {
        match self.count() {
            1 => self.path.display().to_string(),
            _ => format!("{}, game {}", self.path.display(), index + 1),
        }
    }

    /// `index` is less than the count.
    pub fn game(&self, index: usize) -> Result<Recording, String> {
        self.read(index).map_err(|fault| format!("{}: {}", self.name_of(index), words::replay_fault(&fault)))
    }

    /// As `game`, for a caller that names the file itself.
    pub fn read(&self, index: usize) -> Result<Recording, ReplayFault> {
        let mut recording = self.format.read(&self.games[index])?;
        // Most often, the player is the one who reads it, and in the same place.
        if let Some(origin) = &mut recording.origin
            && origin.lacks_zone
        {
            origin.lacks_zone = false;
            recording.date = text::from_local_time(recording.date);
        }
        Ok(recording)
    }

    /// It replaces only a replay that xbomb wrote, and never this one.
    pub fn convert_to(&self, output: &Path) -> Result<(), String> {
        if self.count() > 1 {
            return Err(in_file(&self.path, format!("it holds {} games, and -convert takes one", self.count())));
        }
        let format = format_of(output).ok_or_else(|| in_file(output, words::misfit(Misfit::ReadOnly)))?;
        let bytes = format.write(&self.game(0)?).map_err(|fault| in_file(output, words::misfit(fault)))?;
        let target = file::follow_links(output.into()).map_err(|error| error.to_string())?;
        let written = match fs::metadata(&target) {
            Ok(found) => {
                self.check_may_replace(output, &found, format)?;
                file::write_whole(&target, &bytes)
            }
            Err(_) => file::write_new(&target, &bytes),
        };
        written.map_err(|error| error.to_string())
    }

    fn check_may_replace(&self, output: &Path, found: &fs::Metadata, format: &ReplayFormat) -> Result<(), String> {
        if self.path.metadata().is_ok_and(|own| own.dev() == found.dev() && own.ino() == found.ino()) {
            return Err(in_file(output, "it is the input; give -output another name"));
        }
        // An empty file is what mktemp leaves, and holds nothing to lose.
        let is_ours =
            text::read_file(output, format.largest()).is_ok_and(|old| old.is_empty() || format.has_written(&old));
        if !is_ours {
            return Err(in_file(
                output,
                "it exists, and is no replay that xbomb wrote; remove it or give another name",
            ));
        }
        Ok(())
    }
}

/// Of several games, the first.
pub fn read(path: &Path) -> Result<Recording, String> {
    ReplayFile::open(path)?.game(0)
}

/// Writes a file of a new name in `folder`, and returns its path.
pub fn save_in(folder: &Path, recording: &Recording, format: &ReplayFormat) -> Result<PathBuf, String> {
    let bytes = format.write(recording).map_err(words::misfit)?;
    let board = recording.setup().board();
    let date = if recording.date == 0 { String::new() } else { text::local_date(recording.date, "-%Y-%m-%d-%H%M") };
    let stem = format!("{}-{}x{}{date}", board.grid().word(), board.width(), board.height());
    let mut path = folder.join(format!("{stem}.{}", format.extension()));
    let mut copy = 1;
    loop {
        match file::write_new(&path, &bytes) {
            Ok(()) => return Ok(path),
            Err(StoreError::Io { error, .. }) if error.kind() == ErrorKind::AlreadyExists => {}
            Err(error) => return Err(error.to_string()),
        }
        copy += 1;
        path = folder.join(format!("{stem}-{copy}.{}", format.extension()));
    }
}
