//! What can be said of a game afterwards: its figures, a verdict on each move, and what mattered.

mod better;
mod caveat;
mod coach;
mod figures;
mod highlight;
mod judge;
mod pace;
mod peers;
mod report;
mod statistics;
mod summary;
mod technique;

#[cfg(test)]
mod tests;
mod verdict;

pub use better::Better;
pub use caveat::Caveat;
pub use coach::Focus;
pub use figures::Figures;
pub use highlight::{Highlight, HighlightKind};
pub use judge::{JudgedMove, Judgement};
pub use pace::{Pace, Stall, TimeSplit};
pub use peers::{Form, Peers};
pub use report::Review;
pub use statistics::{Category, Cost, Luck, Statistics, Totals};
pub use summary::{Outcome, PastGame, Summary};
pub use technique::Technique;
pub use verdict::Verdict;
