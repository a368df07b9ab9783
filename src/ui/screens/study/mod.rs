//! Asking about a position: odds, hints and explanations.

pub mod advice;
pub mod cells;
pub mod explanation;
mod screen;
pub mod slides;

pub use screen::StudyScreen;
