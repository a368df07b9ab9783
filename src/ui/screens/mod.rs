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
mod panel;
mod pause;
mod play;
mod resume;
mod scores;
mod settings;
mod slides;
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
pub use scores::ScorePanel;
pub use settings::SettingsPanel;
pub use study::StudyScreen;
#[cfg(test)]
pub use terms::Term;
