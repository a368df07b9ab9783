//! Asking about a position: odds, hints and explanations.

pub mod advice;
pub mod cells;
mod choices;
mod editor;
pub mod explanation;
mod question;
mod screen;
mod share;
pub mod slides;

pub use editor::EditorScreen;
pub use question::QuestionPanel;
pub use screen::StudyScreen;
pub use share::SharePanel;
