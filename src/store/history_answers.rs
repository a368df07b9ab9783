//! Answers the requests about past games that change nothing in the history. An error is a notice.

use super::file::StoreError;
use super::folders::Store;
use super::history::History;
use super::replay_file;
use super::replays::ReplayName;
use super::request::{ReplayMoment, StoreReply};
use crate::formats::replay::ReplayFormat;
use crate::recording::Recording;
use crate::words::say;

pub fn replays_of_scores(store: &Store) -> StoreReply {
    let scores = store.scores.peek().unwrap_or_default();
    StoreReply::ReplaysOfScores(store.history.replays().map(|replays| replays.of_scores(&scores)).unwrap_or_default())
}

pub fn newest_replay(history: &History) -> Result<StoreReply, String> {
    match history.newest_replay().map_err(|error| say!("notice-history-not-read", cause = error.to_string()))? {
        Some(name) => replay(history, name, None),
        None => Ok(StoreReply::NoReplay(say!("notice-nothing-to-review"))),
    }
}

pub fn replay(history: &History, name: ReplayName, moment: Option<ReplayMoment>) -> Result<StoreReply, String> {
    let replays = history.replays().map_err(|error| error.to_string())?;
    if !replays.has(name) {
        return Ok(StoreReply::NoReplay(say!("notice-replay-gone")));
    }
    let recording =
        replay_file::read(&replays.path(name)).map_err(|cause| say!("notice-replay-not-read", cause = cause))?;
    Ok(StoreReply::Replay(Box::new(recording), name, moment))
}

/// Among the player's documents, or else in their home folder.
pub fn save(recording: &Recording, format: &ReplayFormat) -> Result<StoreReply, String> {
    let folder = dirs::document_dir().filter(|folder| folder.is_dir()).or_else(dirs::home_dir);
    let saved = folder
        .ok_or(StoreError::NoHome.to_string())
        .and_then(|folder| replay_file::save_in(&folder, recording, format));
    saved.map(StoreReply::Saved).map_err(|cause| say!("notice-replay-not-saved", cause = cause))
}
