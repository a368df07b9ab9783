//! What outlasts a run: scores, preferences and saved games. `docs/files.md` has the formats.

mod file;
mod folders;
mod journal;
pub mod legacy;
mod preferences;
mod request;
mod saved;
mod scores;
mod shared_file;
#[cfg(test)]
mod tests;
mod worker;

pub use preferences::Switch;

pub use folders::Store;
pub use preferences::{Preference, Preferences};
pub use request::{GameId, Report, RequestId, StoreReply, StoreRequest};
pub use saved::{SavedGame, Slot};
pub use scores::{Score, Scores, place_name};
pub use worker::Worker;
