//! What the player opens in the window: a folder to look into, or a file.

use std::fs;
use std::path::{Path, PathBuf};

use super::replay_file;
use crate::text::{self, MEGABYTE};
use crate::words;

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
    File { path: PathBuf, bytes: Vec<u8> },
}

/// An error is a notice.
pub fn open(path: &Path) -> Result<Opened, String> {
    let in_file = |error| format!("{}: {}", path.display(), words::cause(&error));
    if path.is_dir() {
        return list(path).map(Opened::Folder).map_err(in_file);
    }
    let largest = replay_file::format_of(path).map_or(LARGEST_BOARD, |format| format.largest());
    let bytes = text::read_file(path, largest).map_err(in_file)?;
    Ok(Opened::File { path: path.into(), bytes })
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
