//! What can be said of a game afterwards: its figures, a verdict on each move, and what mattered.

mod better;
mod caveat;
mod figures;
mod highlight;
mod judge;
mod report;
mod statistics;
mod summary;

#[cfg(test)]
mod tests;
mod verdict;

pub use better::Better;
pub use caveat::Caveat;
pub use figures::Figures;
pub use highlight::{Highlight, HighlightKind};
pub use judge::{JudgedMove, Judgement};
pub use report::Review;
pub use statistics::{Category, Cost, Statistics};
pub use summary::{Outcome, PastGame, Summary};
pub use verdict::Verdict;
