//! A file that several windows change, each under its lock and after reading it again.

use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use super::file::{self, Locked, StoreError, Stored};

/// Waiting without end would let a stopped instance hold up every other.
pub const LOCK_PATIENCE: Duration = Duration::from_secs(5);
pub const LOCK_RETRY: Duration = Duration::from_millis(5);

/// What the player should be told about files that were set aside or passed over.
pub type Notices = Vec<String>;

/// Gives the contents in today's format, or None if there are none.
type Loader<T> = dyn Fn(&Path) -> Result<Option<T>, StoreError> + Send + Sync;

pub struct SharedFile<T> {
    path: Option<PathBuf>,
    read: Box<Loader<T>>,
}

impl<T: Stored + Default> SharedFile<T> {
    pub fn at(path: Option<PathBuf>, read: Box<Loader<T>>) -> Self {
        Self { path, read }
    }

    fn path(&self) -> Result<&PathBuf, StoreError> {
        self.path.as_ref().ok_or(StoreError::NoHome)
    }

    /// Reads it and changes nothing, even if it is damaged.
    pub fn peek(&self) -> Result<T, StoreError> {
        (self.read)(self.path()?).map(Option::unwrap_or_default)
    }

    /// Reads it, and sets it aside if it is damaged.
    pub fn load(&self, notices: &mut Notices) -> Result<T, StoreError> {
        match self.peek() {
            Err(StoreError::Damaged { .. }) => self.lock_and_read(notices).map(|(contents, ..)| contents),
            read => read,
        }
    }

    /// Never waits: where another has the lock, the error is `Busy`.
    pub fn try_update<R>(&self, notices: &mut Notices, change: impl FnOnce(&mut T) -> R) -> Result<R, StoreError> {
        let (mut contents, target, lock) = self.lock_and_read(notices)?;
        let result = change(&mut contents);
        lock.replace(&target, &contents)?;
        Ok(result)
    }

    /// Waits for the lock, as only a command with no window may.
    pub fn update<R>(&self, notices: &mut Notices, change: impl Fn(&mut T) -> R) -> Result<R, StoreError> {
        let give_up = Instant::now() + LOCK_PATIENCE;
        loop {
            match self.try_update(notices, &change) {
                Err(StoreError::Busy(_)) if Instant::now() < give_up => thread::sleep(LOCK_RETRY),
                result => return result,
            }
        }
    }

    fn lock_and_read(&self, notices: &mut Notices) -> Result<(T, PathBuf, Locked), StoreError> {
        let target = file::follow_links(self.path()?.clone())?;
        let lock = Locked::beside(&target)?;
        let contents = match (self.read)(&target) {
            Err(damage @ StoreError::Damaged { .. }) => {
                notices.push(file::set_aside(&target, &damage)?);
                None
            }
            read => read?,
        };
        Ok((contents.unwrap_or_default(), target, lock))
    }
}
