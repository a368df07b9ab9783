//! Turns what earlier releases stored into today's formats, as it is loaded.

mod json_files;
mod past_games;
mod saved_game_v1;

pub use json_files::{read_preferences, read_progress};
pub use past_games::{NamelessGame, lacks_time_of_day};
pub use saved_game_v1::SavedGameV1;
