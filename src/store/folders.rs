//! Where each stored thing lives.

use std::path::{Path, PathBuf};

use super::history::History;
use super::preferences::Preferences;
use super::progress::Progress;
use super::saved::SavedGames;
use super::scores::Scores;
use super::shared_file::SharedFile;
use super::{file, old_formats};

pub struct Store {
    pub scores: SharedFile<Scores>,
    pub preferences: SharedFile<Preferences>,
    pub progress: SharedFile<Progress>,
    pub games: SavedGames,
    pub history: History,
    /// Where Open starts.
    pub home: PathBuf,
    /// All that xbomb writes into.
    pub folders: Vec<PathBuf>,
}

impl Store {
    pub fn of_user() -> Self {
        let own = |folder: Option<PathBuf>| folder.map(|folder| folder.join("xbomb"));
        Self {
            home: dirs::home_dir().unwrap_or("/".into()),
            ..Self::within(own(dirs::data_dir()), own(dirs::state_dir().or_else(dirs::data_dir)))
        }
    }

    /// Each folder is absent where there is no home.
    pub fn within(data: Option<PathBuf>, state: Option<PathBuf>) -> Self {
        let replays = History::within(data.clone()).replays().ok().map(|replays| replays.folder);
        let preferences = || state.as_ref().map(|state| state.join("preferences.json"));
        let of_lessons = preferences();
        let read_progress = move |path: &Path| old_formats::read_progress(path, of_lessons.as_deref());
        Self {
            folders: [state.clone(), data.clone(), replays].into_iter().flatten().collect(),
            scores: SharedFile::at(data.as_ref().map(|data| data.join("scores.json")), Box::new(file::read)),
            home: data.clone().unwrap_or_default(),
            progress: SharedFile::at(data.as_ref().map(|data| data.join("progress.json")), Box::new(read_progress)),
            history: History::within(data),
            preferences: SharedFile::at(preferences(), Box::new(old_formats::read_preferences)),
            games: SavedGames::within(state),
        }
    }
}
