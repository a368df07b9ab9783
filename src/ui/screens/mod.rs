//! The screens. The game is always at the bottom of the stack, and the others open above it.

mod advice;
mod cells;
mod course;
mod custom;
mod explanation;
mod help;
mod learn;
mod lesson;
mod notes;
mod palette;
mod panel;
mod pause;
mod play;
mod resume;
mod review;
mod scores;
mod settings;
mod slides;
mod statistics;
mod study;
mod terms;

#[cfg(test)]
pub use course::LESSONS;
pub use course::Lesson;
pub use custom::CustomPanel;
pub use help::HelpPanel;
pub use learn::LearnPanel;
pub use lesson::LessonScreen;
pub use panel::Panel;
pub use pause::PauseScreen;
pub use play::{DealOptions, PlayScreen};
pub use resume::ResumePanel;
pub use review::ReviewScreen;
pub use scores::ScorePanel;
pub use settings::SettingsPanel;
pub use statistics::StatisticsPanel;
pub use study::StudyScreen;
#[cfg(test)]
pub use terms::Term;
