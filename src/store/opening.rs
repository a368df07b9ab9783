//! What the player opens in the window: a folder to look into, a replay, or a board.

use std::fs;
use std::path::{Path, PathBuf};

use super::replay_file::{self, ReplayFile};
use crate::formats::board_text::layout_text;
use crate::formats::replay::mbf;
use crate::recording::Recording;
use crate::text::{self, MEGABYTE};
use crate::words::say;

/// Of a board's file, as text or as a picture.
pub const LARGEST_BOARD: usize = 32 * MEGABYTE;
/// Of a folder with more, the rest are not listed.
const MOST_ENTRIES: usize = 100_000;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct FolderEntry {
    /// Folders come first.
    pub is_file: bool,
    pub path: PathBuf,
}

#[derive(Clone, Debug)]
pub struct Listing {
    pub folder: PathBuf,
    /// Without hidden ones.
    pub entries: Vec<FolderEntry>,
}

#[derive(Debug)]
pub enum Opened {
    Folder(Listing),
    /// The first game of a file, which has this many.
    Replay {
        recording: Box<Recording>,
        games: usize,
        path: PathBuf,
    },
    /// To be read as if it were pasted.
    Board(Vec<u8>),
}

/// An error is a notice.
pub fn open(path: &Path) -> Result<Opened, String> {
    let in_file = |error| format!("{}: {}", path.display(), text::cause(&error));
    if path.is_dir() {
        return list(path).map(Opened::Folder).map_err(in_file);
    }
    if mbf::is_named(&path.to_string_lossy()) {
        return Ok(Opened::Board(layout_text(&replay_file::read_mbf(path)?).into()));
    }
    if replay_file::format_of(path).is_none() {
        return text::read_file(path, LARGEST_BOARD).map(Opened::Board).map_err(in_file);
    }
    let file = ReplayFile::open(path)?;
    if file.saved_game().is_some() {
        return Err(say!("notice-is-saved-game").into());
    }
    Ok(Opened::Replay { recording: Box::new(file.game(0)?), games: file.count(), path: path.into() })
}

fn list(folder: &Path) -> std::io::Result<Listing> {
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder)?.flatten().take(MOST_ENTRIES) {
        if !entry.file_name().as_encoded_bytes().starts_with(b".") {
            let path = entry.path();
            entries.push(FolderEntry { is_file: !path.is_dir(), path });
        }
    }
    entries.sort_by_cached_key(|entry| (entry.is_file, entry.path.to_string_lossy().to_lowercase()));
    Ok(Listing { folder: folder.into(), entries })
}
