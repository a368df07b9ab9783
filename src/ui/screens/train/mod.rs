//! Learning to play, and to play better.

pub mod answer;
mod course;
mod finale;
mod help;
mod learn;
mod lesson;
mod playing;
mod posed;
mod puzzle;
mod regime;
mod sprint;
mod sprint_result;

#[cfg(test)]
pub use finale::FinalePanel;
pub use help::HelpPanel;
pub use learn::LearnPanel;
pub use puzzle::PuzzleScreen;
pub use regime::Regime;
