//! Every operation by which the store changes a file. Tests make each of them fail in turn.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::os::unix::fs::{DirBuilderExt, FileExt};
use std::path::Path;

use tempfile::NamedTempFile;

#[cfg(test)]
use super::faults::before;
use super::litter::{self, FolderInUse};
use super::operation::Operation;
#[cfg(not(test))]
use super::operation::before;

pub fn read(path: &Path, largest: usize) -> io::Result<Vec<u8>> {
    before(Operation::Read)?;
    crate::text::read_file(path, largest)
}

/// New folders are private, as the XDG specification asks.
pub fn create_folder(folder: &Path) -> io::Result<()> {
    before(Operation::Name)?;
    fs::DirBuilder::new().recursive(true).mode(0o700).create(folder)
}

pub fn create_new(path: &Path) -> io::Result<File> {
    before(Operation::Write)?;
    File::create_new(path)
}

/// Puts `bytes` at `offset`, as the end of the file. A failure leaves the file ending there.
pub fn write_end(file: &File, bytes: &[u8], offset: u64) -> io::Result<()> {
    // In two halves, so that a test can kill a write in its midst.
    let pieces = bytes.chunks(if cfg!(test) { bytes.len() / 2 + 1 } else { usize::MAX });
    let write = || {
        file.set_len(offset)?;
        let mut at = offset;
        for piece in pieces {
            before(Operation::Write)?;
            file.write_all_at(piece, at)?;
            at += piece.len() as u64;
        }
        Ok(())
    };
    let written = write();
    if written.is_err() {
        let _ = before(Operation::Name).and_then(|()| file.set_len(offset));
    }
    written
}

pub fn sync(file: &File) -> io::Result<()> {
    before(Operation::Write)?;
    file.sync_data()
}

/// A name is only sure to outlast a power cut once its folder is synced.
pub fn sync_folder_of(path: &Path) {
    // Some file systems cannot sync a folder, and the change is made all the same.
    let _ = File::open(path.with_file_name(".")).and_then(|folder| folder.sync_all());
}

/// The folder is still to be synced.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    before(Operation::Name)?;
    fs::rename(from, to)
}

/// A file that is gone already is no failure.
pub fn remove(path: &Path) -> io::Result<()> {
    before(Operation::Name)?;
    match fs::remove_file(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        removed => removed,
    }
}

/// A synced file that is to take the place of another. It goes if it is dropped.
pub struct Draft {
    file: NamedTempFile,
    _folder: FolderInUse,
}

impl Draft {
    pub fn beside(path: &Path, bytes: &[u8]) -> io::Result<Self> {
        let folder = path.with_file_name(".");
        let in_use = FolderInUse::of(&folder);
        let mut names = tempfile::Builder::new();
        let mut draft = names.prefix(litter::PREFIX).suffix(litter::DRAFT_SUFFIX).make_in(folder, create_new)?;
        if let Ok(old) = fs::metadata(path) {
            // Some file systems have no permissions to keep.
            let _ = draft.as_file().set_permissions(old.permissions());
        }
        before(Operation::Write)?;
        draft.as_file_mut().write_all(bytes)?;
        sync(draft.as_file())?;
        Ok(Self { file: draft, _folder: in_use })
    }

    pub fn file(&self) -> &File {
        self.file.as_file()
    }

    /// At every moment, `path` is either all the old file or all the new.
    pub fn replace(self, path: &Path) -> io::Result<File> {
        before(Operation::Name)?;
        let file = self.file.persist(path)?;
        sync_folder_of(path);
        Ok(file)
    }

    /// It fails where there is a file already.
    pub fn become_new(self, path: &Path) -> io::Result<()> {
        before(Operation::Name)?;
        self.file.persist_noclobber(path)?;
        sync_folder_of(path);
        Ok(())
    }
}
