//! Files that are of use only while their window runs, and how a later start removes those that a kill left.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use super::slot::Slot;

/// A name with this start and one of these ends is litter once its window is gone.
pub const PREFIX: &str = ".xbomb-";
pub const DRAFT_SUFFIX: &str = ".new";
pub const DELETED_SUFFIX: &str = ".deleted";

/// Keeps every sweep out of a folder, until it is dropped or the process dies.
#[derive(Debug)]
pub struct FolderInUse {
    _folder: Option<File>,
}

impl FolderInUse {
    /// It never waits or fails: a folder that cannot be locked is not swept either.
    pub fn of(folder: &Path) -> Self {
        let locked = File::open(folder).ok().filter(|opened| opened.try_lock_shared().is_ok());
        Self { _folder: locked }
    }
}

fn is_named_as_litter(name: &str) -> bool {
    name.starts_with(PREFIX) && (name.ends_with(DRAFT_SUFFIX) || name.ends_with(DELETED_SUFFIX))
}

/// Removes drafts, deleted replays and empty journals, unless a window is at work there. Returns the slots
/// of those journals.
pub fn sweep(folder: &Path) -> Vec<Slot> {
    let mut litter: Vec<PathBuf> = Vec::new();
    let mut journals: Vec<Slot> = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let name = name.to_string_lossy();
        if is_named_as_litter(&name) {
            litter.push(entry.path());
        } else if let Some(slot) = Slot::named(&name)
            && entry.metadata().is_ok_and(|found| is_empty_file(&found))
        {
            journals.push(slot);
        }
    }
    // The list comes first. So if nobody is at work now, whoever made these files has done with them.
    if !File::open(folder).is_ok_and(|opened| opened.try_lock().is_ok()) {
        return Vec::new();
    }
    // What cannot be removed does no harm, and the next start tries again.
    for path in litter {
        let _ = fs::remove_file(path);
    }
    journals.retain(|slot| remove_if_empty(&folder.join(slot.name())));
    journals
}

/// Unless it is live in a window. Returns whether it is gone.
fn remove_if_empty(path: &Path) -> bool {
    let Ok(journal) = File::open(path) else { return false };
    let is_litter = journal.try_lock().is_ok() && journal.metadata().is_ok_and(|found| is_empty_file(&found));
    is_litter && fs::remove_file(path).is_ok()
}

fn is_empty_file(found: &fs::Metadata) -> bool {
    found.is_file() && found.len() == 0
}
