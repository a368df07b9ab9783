//! Looking at what is stored: scores, past games and saved ones.

mod resume;
mod scores;
mod statistics;

pub use resume::ResumePanel;
pub use scores::ScorePanel;
pub use statistics::StatisticsPanel;
