//! Answers the requests about past games that change nothing in the history. An error is a notice.

use std::collections::HashMap;

use super::file::StoreError;
use super::folders::Store;
use super::history::History;
use super::replay_file;
use super::replays::ReplayName;
use super::request::StoreReply;
use crate::formats::replay::ReplayFormat;
use crate::recording::Recording;
use crate::words::say;

pub fn replays_of_scores(store: &Store) -> StoreReply {
    let mut found = HashMap::new();
    if let Ok(scores) = store.scores.peek()
        && let Ok(replays) = store.history.replays()
    {
        // Only a score with no identity needs a search.
        let mut numbered = Vec::new();
        if scores.entries().any(|score| score.game.is_none()) {
            numbered = replays.list();
            numbered.retain(|name| matches!(name, ReplayName::Numbered { .. }));
        }
        for score in scores.entries() {
            let name =
                score.game.map(ReplayName::Of).or_else(|| numbered.iter().copied().find(|name| name.is_of(score)));
            if let Some(name) = name
                && replays.has(name)
            {
                found.insert(score.clone(), name);
            }
        }
    }
    StoreReply::ReplaysOfScores(found)
}

pub fn newest_replay(history: &History) -> Result<StoreReply, String> {
    match history.newest_replay().map_err(|error| say!("notice-history-not-read", cause = error.to_string()))? {
        Some(name) => replay(history, name),
        None => Ok(StoreReply::NoReplay(say!("notice-nothing-to-review"))),
    }
}

pub fn replay(history: &History, name: ReplayName) -> Result<StoreReply, String> {
    let replays = history.replays().map_err(|error| error.to_string())?;
    if !replays.has(name) {
        return Ok(StoreReply::NoReplay(say!("notice-replay-gone")));
    }
    let recording =
        replay_file::read(&replays.path(name)).map_err(|cause| say!("notice-replay-not-read", cause = cause))?;
    Ok(StoreReply::Replay(Box::new(recording), name))
}

/// Among the player's documents, or else in their home folder.
pub fn save(recording: &Recording, format: &ReplayFormat) -> Result<StoreReply, String> {
    let folder = dirs::document_dir().filter(|folder| folder.is_dir()).or_else(dirs::home_dir);
    let saved = folder
        .ok_or(StoreError::NoHome.to_string())
        .and_then(|folder| replay_file::save_in(&folder, recording, format));
    saved.map(StoreReply::Saved).map_err(|cause| say!("notice-replay-not-saved", cause = cause))
}
