//! Looking at what is stored: scores, past games and saved ones.

mod habit_card;
mod import;
mod open;
mod past_games;
mod resume;
mod scores;
mod statistics;
mod trends;

pub use import::ImportPanel;
pub use open::OpenPanel;
pub use resume::ResumePanel;
pub use scores::ScorePanel;
pub use statistics::StatisticsPanel;
