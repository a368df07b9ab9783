//! The screens, in a folder for each thing that a player does. The game is always at the bottom of
//! the stack, and the others open above it.

// A folder uses only those above it.
mod parts;

pub mod study;

mod play;
mod records;
mod review;
mod setup;
pub mod train;

#[cfg(test)]
pub use parts::deleting::DeletePanel;
pub use parts::noted_board::NotedBoard;
pub use parts::panel::Panel;
#[cfg(test)]
pub use parts::terms::Term;
pub use play::{DealOptions, PauseScreen, PlayScreen};
pub use records::{ImportPanel, OpenPanel, ResumePanel, ScorePanel, StatisticsPanel};
pub use review::{Provenance, ReviewScreen};
pub use setup::{BoardsPanel, CustomPanel, SettingsPanel};
pub use study::{EditorScreen, QuestionPanel, SharePanel, StudyScreen};
#[cfg(test)]
pub use train::FinalePanel;
pub use train::{HelpPanel, LearnPanel, PuzzleScreen, Regime};
