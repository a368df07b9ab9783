//! What outlasts a run: scores, preferences and saved games. `docs/files.md` has the formats.

mod file;
pub mod legacy;
mod preferences;
mod request;
mod saved;
mod scores;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

pub use file::StoreError;
use file::{Locked, Stored};
pub use preferences::{Preference, Preferences};
pub use request::{RequestId, StoreReply, StoreRequest};
pub use saved::{SavedGame, Slot};
pub use scores::{Score, Scores, place_name};

#[derive(Debug)]
pub struct Store {
    data: Option<PathBuf>,
    state: Option<PathBuf>,
    notices: Vec<String>,
}

impl Store {
    pub fn of_user() -> Self {
        let own = |folder: Option<PathBuf>| folder.map(|folder| folder.join("xbomb"));
        let state = dirs::state_dir().or_else(dirs::data_dir);
        Self { data: own(dirs::data_dir()), state: own(state), notices: Vec::new() }
    }

    /// What the player should be told about files that were set aside or passed over.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    fn scores_path(&self) -> Result<PathBuf, StoreError> {
        Ok(self.data.as_ref().ok_or(StoreError::NoHome)?.join("scores.json"))
    }

    fn state_path(&self, name: &str) -> Result<PathBuf, StoreError> {
        Ok(self.state.as_ref().ok_or(StoreError::NoHome)?.join(name))
    }

    /// Reads a file, setting it aside if it is damaged.
    fn load<T: Stored + Default>(&mut self, path: PathBuf) -> Result<T, StoreError> {
        match file::read(&path) {
            Err(StoreError::Damaged { .. }) => self.lock_and_read(path).map(|(contents, ..)| contents),
            read => read.map(Option::unwrap_or_default),
        }
    }

    /// Changes a file under its lock, so that what other instances wrote is kept.
    fn update<T: Stored + Default, R>(
        &mut self,
        path: PathBuf,
        change: impl FnOnce(&mut T) -> R,
    ) -> Result<R, StoreError> {
        let (mut contents, target, lock) = self.lock_and_read(path)?;
        let result = change(&mut contents);
        lock.replace(&target, &contents)?;
        Ok(result)
    }

    fn lock_and_read<T: Stored + Default>(&mut self, path: PathBuf) -> Result<(T, PathBuf, Locked), StoreError> {
        let target = file::follow_links(path)?;
        let lock = Locked::beside(&target)?;
        let contents = match file::read(&target) {
            Err(damage @ StoreError::Damaged { .. }) => {
                self.notices.push(lock.set_aside(&target, &damage)?);
                None
            }
            read => read?,
        };
        Ok((contents.unwrap_or_default(), target, lock))
    }
}
