//! What outlasts a run: scores, preferences, saved games and the history. `docs/files.md` has the formats.

mod bin;
mod chores;
mod disk;
mod ended;
mod errands;
#[cfg(test)]
pub mod faults;
mod file;
mod folders;
mod game_id;
mod history;
mod history_answers;
pub mod history_text;
mod import;
mod journal;
mod known_games;
pub mod legacy;
mod litter;
pub mod new_ledgers;
pub mod old_formats;
pub mod opening;
mod operation;
mod preferences;
mod progress;
pub mod replay_file;
mod replays;
mod request;
mod room;
mod saved;
mod scores;
mod shared_file;
mod slot;
mod stored_game;
#[cfg(test)]
pub mod tests;
pub mod waiting;
mod walk;
mod worker;

pub use bin::{Deletion, Doomed};
pub use folders::Store;
pub use game_id::GameId;
pub use history::History;
pub use import::{Import, ImportTally};
pub use preferences::{Preference, Preferences, Switch};
pub use progress::{Feat, Mistake, MistakeSource, Progress, Training};
pub use replays::{ReplayName, Replays};
pub use request::{Asker, ReplayMoment, Report, RequestId, Resumed, Standing, StoreReply, StoreRequest};
pub use room::{GameCount, OLD_AFTER_DAYS, Room};
pub use scores::{Score, Scores};
pub use slot::Slot;
pub use worker::Worker;
