//! Versioned JSON files that survive crashes, rivals and damage.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;

use crate::formats::recording_text::RecordingFault;
use crate::text::{self, MEGABYTE};

const MOST_LINKS: usize = 40;

/// Each message has its cause first, since the window may have to cut it short.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("there is no home folder")]
    NoHome,
    #[error("{}: {}", text::cause(error), path.display())]
    Io { path: PathBuf, error: io::Error },
    #[error("locked by another program: {}", .0.display())]
    Busy(PathBuf),
    #[error("damaged file {} ({cause})", path.display())]
    Damaged { path: PathBuf, cause: String },
    #[error("a newer xbomb wrote {} (format {version}), so it is left untouched", path.display())]
    Newer { path: PathBuf, version: u64 },
}

pub fn at(path: &Path) -> impl FnOnce(io::Error) -> StoreError {
    move |error| StoreError::Io { path: path.to_owned(), error }
}

pub trait Stored: Serialize + DeserializeOwned {
    const VERSION: u64;
    const LARGEST: usize;

    /// The oldest version that can hold this, so that older releases are locked out no sooner than need be.
    fn version(&self) -> u64 {
        Self::VERSION
    }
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
        Ok(found) if !found.is_file() => Err(io::Error::other("not a regular file")),
        _ => text::read_file(path, largest),
    };
    bytes.map(Some).map_err(|error| match error.kind() {
        ErrorKind::FileTooLarge => damaged(path, text::cause(&error)),
        _ => at(path)(error),
    })
}

/// None if there is no such file.
pub fn read<T: Stored>(path: &Path) -> Result<Option<T>, StoreError> {
    read_json(path, T::VERSION, T::LARGEST)
}

pub fn read_json<T: DeserializeOwned>(
    path: &Path,
    newest_version: u64,
    largest: usize,
) -> Result<Option<T>, StoreError> {
    let Some(bytes) = read_bytes(path, largest)? else { return Ok(None) };
    let json = text::decode(&bytes);
    let Version { version } = serde_json::from_str(&json).map_err(|error| damaged(path, error))?;
    if version > newest_version {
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
                return Err(at(&path)(io::Error::other("not a regular file")));
            }
            Err(_) => return Ok(path),
        }
    }
    Err(at(&path)(io::Error::other("too many symbolic links")))
}

/// New folders are private, as the XDG specification asks.
pub fn create_folder(folder: &Path) -> Result<(), StoreError> {
    fs::DirBuilder::new().recursive(true).mode(0o700).create(folder).map_err(at(folder))
}

/// A name is only sure to outlast a power cut once its folder is synced.
pub fn sync_folder_of(path: &Path) {
    // Some file systems cannot sync a folder, and the change is made all the same.
    let _ = File::open(path.with_file_name(".")).and_then(|folder| folder.sync_all());
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)?;
    sync_folder_of(to);
    Ok(())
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
        let (folder, path) = (path.with_file_name(""), with_suffix(path, ".lock"));
        create_folder(&folder)?;
        let file = File::options().read(true).append(true).create(true).open(&path).map_err(at(&path))?;
        match file.try_lock() {
            Ok(()) => Ok(Self { _file: file }),
            Err(TryLockError::WouldBlock) => Err(StoreError::Busy(path)),
            Err(TryLockError::Error(error)) => Err(at(&path)(error)),
        }
    }

    pub fn replace<T: Stored>(&self, path: &Path, contents: &T) -> Result<(), StoreError> {
        let versioned = Versioned { version: contents.version(), contents };
        let mut json = serde_json::to_vec_pretty(&versioned).map_err(|error| at(path)(error.into()))?;
        json.push(b'\n');
        if json.len() > T::LARGEST {
            return Err(at(path)(too_large(T::LARGEST)));
        }
        write_whole(path, &json)
    }
}

pub fn too_large(limit: usize) -> io::Error {
    io::Error::other(format!("it would pass the limit of {} MB", limit / MEGABYTE))
}

/// A synced file of these bytes beside `path`, under a name of its own. It goes when it is dropped.
fn draft_for(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(".xbomb-").suffix(".new");
    // With a closure, an error keeps its plain cause and names no draft.
    let mut draft = builder.make_in(path.with_file_name("."), |name| File::create_new(name))?;
    if let Ok(old) = fs::metadata(path) {
        // Some file systems have no permissions to keep.
        let _ = draft.as_file().set_permissions(old.permissions());
    }
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

/// At every moment, `path` is either all the old file or all the new.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
    let draft = draft_for(path, bytes).map_err(at(path))?;
    draft.persist(path).map_err(|failure| at(path)(failure.error))?;
    sync_folder_of(path);
    Ok(())
}

/// As `write_whole`, but it fails where there is a file already.
pub fn write_new(path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
    let draft = draft_for(path, bytes).map_err(at(path))?;
    draft.persist_noclobber(path).map_err(|failure| at(path)(failure.error))?;
    sync_folder_of(path);
    Ok(())
}

pub fn refusal(path: &Path, fault: RecordingFault) -> StoreError {
    match fault {
        RecordingFault::Newer(version) => StoreError::Newer { path: path.to_owned(), version },
        RecordingFault::Damaged(cause) => damaged(path, cause),
    }
}

/// Renames a damaged file to a name not yet taken, and returns a notice for the player.
pub fn set_aside(path: &Path, damage: &StoreError) -> Result<String, StoreError> {
    let mut names = (1..).map(|number: u64| with_suffix(path, &format!(".damaged-{number}")));
    let aside = names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
    rename(path, &aside).map_err(at(path))?;
    Ok(format!("Set aside as {}: {damage}", aside.file_name().unwrap_or_default().display()))
}
