//! Answers the requests about past games that change nothing in the history. An error is a notice.

use std::sync::Arc;

use super::file::StoreError;
use super::history::History;
use super::replay_file;
use super::replays::{ReplayList, ReplayName};
use super::request::StoreReply;
use super::shared_file::Notices;
use crate::formats::replay::ReplayFormat;
use crate::recording::Recording;

pub fn all_games(history: &History, notices: &mut Notices) -> StoreReply {
    let games = history.read(notices).inspect_err(|error| notices.push(format!("History not read: {error}")));
    StoreReply::History(Arc::new(games.unwrap_or_default()))
}

pub fn replays(history: &History) -> ReplayList {
    history.replays().map(|replays| replays.list()).unwrap_or_default()
}

pub fn replay(history: &History, name: Option<ReplayName>) -> Result<StoreReply, String> {
    let all = replays(history);
    let (&name, &is_kept) = match (name, name.map_or(all.last_key_value(), |name| all.get_key_value(&name))) {
        (_, Some(found)) => found,
        (Some(_), None) => return Ok(StoreReply::NoReplay("The replay of that game is no longer kept.")),
        (None, None) => return Ok(StoreReply::NoReplay("There is no game to review yet. Finish one first.")),
    };
    let path = history.replays().map_err(|error| error.to_string())?.path(name);
    let recording = replay_file::read(&path).map_err(|cause| format!("Replay not read: {cause}"))?;
    Ok(StoreReply::Replay(Box::new(recording), name, is_kept))
}

/// Among the player's documents, or else in their home folder.
pub fn save(recording: &Recording, format: &ReplayFormat) -> Result<StoreReply, String> {
    let folder = dirs::document_dir().filter(|folder| folder.is_dir()).or_else(dirs::home_dir);
    let saved = folder
        .ok_or(StoreError::NoHome.to_string())
        .and_then(|folder| replay_file::save_in(&folder, recording, format));
    saved.map(StoreReply::Saved).map_err(|cause| format!("Replay not saved: {cause}"))
}
