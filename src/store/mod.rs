//! What outlasts a run: scores, preferences, saved games and the history. `docs/files.md` has the formats.
//!
//! A change to the scores, the progress or the preferences takes a lock on a `.lock` file beside them, reads the file
//! again, writes and syncs a draft named `.xbomb-*.new`, renames that into place, and syncs the folder. A symbolic link
//! to one of them stays one.
//!
//! A game has one identity, a random number that its journal, replay, line of the history and score all carry. It is
//! live in a window, waiting, or ended, and ended is final. A game that was restarted waits until Undo can no longer
//! bring it back. Five games may wait. A sixth ends the oldest as the window closes, and leaves the empty file
//! `oldest-ended`, so that the next window says so.
//!
//! A game's file is its journal. Each move is added as it is made, and synced within about two seconds. A window holds
//! a lock on the file of its game, so no other takes it. After a crash the next start resumes the game, paused and
//! still ranked. Its clock may lose a second, or a sixteenth of a long think.
//!
//! When a game ends, its journal says so first. Its score, its replay and its line follow, each under its file's lock,
//! and the journal goes only after all three. Every start enters the ended games that it finds. Entering a game twice
//! changes nothing but its player's name, which is how a win is renamed.
//!
//! A deletion changes the files at once. The window remembers what went, and keeps the replays as `.xbomb-*.deleted`
//! until it closes, so each deletion can be taken back, the latest first. Whoever has such files or drafts in a folder
//! holds a shared lock on it. Every start removes those of an unlocked folder, and any empty journal that is not live.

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
