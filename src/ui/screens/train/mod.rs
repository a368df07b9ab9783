//! Learning to play, and to play better.

pub mod answer;
mod course;
mod finale;
mod help;
mod learn;
mod lesson;
mod playing;
mod puzzle;
mod sprint;

#[cfg(test)]
pub use finale::FinalePanel;
pub use help::HelpPanel;
pub use learn::LearnPanel;
pub use puzzle::{PuzzleScreen, Regime};
