//! Versioned JSON files that survive crashes, rivals and damage.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::disk::{self, Draft};
use crate::words;

use crate::formats::ReplayFault;
use crate::panics::Panicked;
use crate::text::{self, MEGABYTE};
use crate::words::say;

const MOST_LINKS: usize = 40;

/// Each message has its cause first, since the window may have to cut it short.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{}", say!("fault-no-home"))]
    NoHome,
    #[error("{}: {}", words::cause(error), path.display())]
    Io { path: PathBuf, error: io::Error },
    #[error(transparent)]
    Panicked(#[from] Panicked),
    #[error("{}", say!("fault-locked", file = _0.to_string_lossy()))]
    Busy(PathBuf),
    #[error("{}", say!("fault-damaged-file", file = path.to_string_lossy(), cause = cause))]
    Damaged { path: PathBuf, cause: String },
    #[error("{}", say!("fault-newer-file", file = path.to_string_lossy(), version = version.to_string()))]
    Newer { path: PathBuf, version: u64 },
}

pub fn at(path: &Path) -> impl FnOnce(io::Error) -> StoreError {
    move |error| StoreError::Io { path: path.to_owned(), error }
}

pub trait Stored: Serialize + DeserializeOwned {
    const VERSION: u64;
    const LARGEST: usize;
}

#[derive(Serialize, Deserialize)]
struct Version {
    version: u64,
}

#[derive(Serialize)]
struct Versioned<'a, T> {
    version: u64,
    #[serde(flatten)]
    contents: &'a T,
}

/// None if there is no such file.
pub fn read_bytes(path: &Path, largest: usize) -> Result<Option<Vec<u8>>, StoreError> {
    let bytes = match fs::metadata(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => return Ok(None),
        // A device must never be taken for a damaged file and moved.
        Ok(found) if !found.is_file() => Err(io::Error::other(say!("fault-not-a-file"))),
        _ => disk::read(path, largest),
    };
    bytes.map(Some).map_err(at(path))
}

/// None if there is no such file.
pub fn read<T: Stored>(path: &Path) -> Result<Option<T>, StoreError> {
    let Some(bytes) = read_bytes(path, T::LARGEST)? else { return Ok(None) };
    let json = text::decode(&bytes);
    let Version { version } = serde_json::from_str(&json).map_err(|error| damaged(path, error))?;
    if version > T::VERSION {
        return Err(StoreError::Newer { path: path.to_owned(), version });
    }
    serde_json::from_str(&json).map_err(|error| damaged(path, error))
}

pub fn damaged(path: &Path, cause: impl ToString) -> StoreError {
    StoreError::Damaged { path: path.to_owned(), cause: cause.to_string() }
}

/// The file that `path` stands for, so that replacing it leaves a symbolic link in place.
pub fn follow_links(mut path: PathBuf) -> Result<PathBuf, StoreError> {
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(target) => path = path.with_file_name("").join(target),
            Err(_) if fs::metadata(&path).is_ok_and(|found| !found.is_file()) => {
                return Err(at(&path)(io::Error::other(say!("fault-not-a-file"))));
            }
            Err(_) => return Ok(path),
        }
    }
    Err(at(&path)(io::Error::other(say!("fault-many-links"))))
}

pub fn create_folder(folder: &Path) -> Result<(), StoreError> {
    disk::create_folder(folder).map_err(at(folder))
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// The right to change files, held until it is dropped or the process dies.
pub struct Locked {
    _file: File,
}

impl Locked {
    pub fn beside(path: &Path) -> Result<Self, StoreError> {
        let folder = path.with_file_name("");
        let path = with_suffix(path, ".lock");
        create_folder(&folder)?;
        let file = File::options().read(true).append(true).create(true).open(&path).map_err(at(&path))?;
        match file.try_lock() {
            Ok(()) => Ok(Self { _file: file }),
            Err(TryLockError::WouldBlock) => Err(StoreError::Busy(path)),
            Err(TryLockError::Error(error)) => Err(at(&path)(error)),
        }
    }

    pub fn replace<T: Stored>(&self, path: &Path, contents: &T) -> Result<(), StoreError> {
        let versioned = Versioned { version: T::VERSION, contents };
        let mut json = serde_json::to_vec_pretty(&versioned).map_err(|error| at(path)(error.into()))?;
        json.push(b'\n');
        if json.len() > T::LARGEST {
            return Err(at(path)(too_large(T::LARGEST)));
        }
        write_whole(path, &json)
    }
}

pub fn too_large(limit: usize) -> io::Error {
    io::Error::other(say!("fault-would-pass", size = limit / MEGABYTE))
}

/// At every moment, `path` is either all the old file or all the new.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
    Draft::beside(path, bytes).and_then(|draft| draft.replace(path)).map_err(at(path))?;
    Ok(())
}

/// As `write_whole`, but it fails where there is a file already.
pub fn write_new(path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
    Draft::beside(path, bytes).and_then(|draft| draft.become_new(path)).map_err(at(path))
}

pub fn refusal(path: &Path, fault: ReplayFault) -> StoreError {
    match fault {
        ReplayFault::UnknownVersion(version) => StoreError::Newer { path: path.to_owned(), version },
        other => damaged(path, words::replay_fault(&other)),
    }
}

/// A name that is not yet taken, for the damaged contents of `path`.
pub fn name_for_damaged(path: &Path) -> PathBuf {
    let mut names = (1..).map(|number: u64| with_suffix(path, &format!(".damaged-{number}")));
    names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default()
}

/// Renames a damaged file, and returns a notice for the player.
pub fn set_aside(path: &Path, damage: &StoreError) -> Result<String, StoreError> {
    let aside = name_for_damaged(path);
    disk::rename(path, &aside).map_err(at(path))?;
    disk::sync_folder_of(path);
    Ok(say!(
        "notice-set-aside",
        file = aside.file_name().unwrap_or_default().to_string_lossy(),
        cause = damage.to_string()
    ))
}
