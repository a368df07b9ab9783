//! Learning to play, and to play better.

mod course;
mod help;
mod learn;
mod lesson;

#[cfg(test)]
pub use course::LESSONS;
pub use course::Lesson;
pub use help::HelpPanel;
pub use learn::LearnPanel;
pub use lesson::LessonScreen;
