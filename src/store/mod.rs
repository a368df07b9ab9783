//! What outlasts a run: scores, preferences, saved games and the history. `docs/files.md` has the formats.

mod file;
mod folders;
mod history;
mod history_answers;
mod history_queue;
mod journal;
pub mod legacy;
mod preferences;
pub mod replay_file;
mod replays;
mod request;
mod saved;
mod scores;
mod shared_file;
#[cfg(test)]
mod tests;
mod worker;

pub use folders::Store;
pub use preferences::{Preference, Preferences, Switch};
pub use replays::{ReplayList, ReplayName};
pub use request::{GameId, Report, RequestId, StoreReply, StoreRequest};
pub use saved::{SavedGame, Slot};
pub use scores::{Score, Scores, place_name};
pub use worker::Worker;
