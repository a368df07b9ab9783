//! What can be said of a game afterwards: its figures, and a verdict on each move.

mod better;
mod caveat;
mod figures;
mod judge;
#[cfg(test)]
mod tests;
mod verdict;

pub use better::Better;
pub use caveat::Caveat;
pub use figures::{Figures, Headway, Performance};
pub use judge::{JudgedMove, Judgement, judge};
pub use verdict::Verdict;
